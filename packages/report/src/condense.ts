import { type Finding, someOf, unlikeFirst } from '@gatebench/base';
import { fatalFirst, findingText, firstLine, isFatal, locationOf, strengthOf } from './findings.js';

/** With more of one kind than this, a line stands for them all. Each one that must be mended is worth more room. */
const MOST_OF_A_KIND = { fatal: 8, question: 8, warning: 3 };
/** Of many that come with detail, such as a failed assertion, this many are still shown whole. */
const SHOWN_WHOLE = 4;
/** More are, if their causes or files differ, while their first 400 characters fit in this. */
const ROOM_FOR_UNLIKE = 2400;
const LONGEST_NAME = 80;

const distinct = (items: (string | undefined)[]) => [...new Set(items.flatMap((item) => item ?? []))];

/** One finding that stands for many of a kind, with `shown` of them already above it. */
function counted(kind: Finding[], shown: number, areAlike = true): Finding {
  const rest = kind.slice(shown);
  const { rule, severity, question, message, fix } = rest[0] as Finding;
  const most = severity === 'fatal' || question ? 12 : 3;
  const subjects = distinct(rest.flatMap((each) => each.subjects ?? [])).map((name) =>
    name.slice(0, LONGEST_NAME),
  );
  const places = distinct(
    rest.map((each) => locationOf(subjects.length > 0 ? { ...each, line: undefined } : each)),
  );
  const parts = [
    shown > 0
      ? `and ${Math.max(rest.length, subjects.length)} more${areAlike ? ' like this' : ''}`
      : `${firstLine(message)} (one of ${kind.length} like this)`,
    subjects.length > 0 && `: ${someOf(subjects, most)}`,
    places.length > 0 && `, in ${someOf(places, most)}`,
  ];
  return { rule, severity, question, fix, message: parts.filter(Boolean).join('') };
}

function shortened(kind: Finding[]): Finding[] {
  const first = kind[0] as Finding;
  if (kind.length <= MOST_OF_A_KIND[strengthOf(first)]) return kind;
  if (!isFatal(first) || !first.message.includes('\n')) return [counted(kind, 0)];
  const { sorted, unlike } = unlikeFirst(kind);
  let room = ROOM_FOR_UNLIKE;
  const shown = sorted.findIndex((finding, at) => {
    room -= Math.min(findingText(finding).length, 400);
    return at >= SHOWN_WHOLE && (at >= unlike || room < 0);
  });
  return shown < 0 ? sorted : [...sorted.slice(0, shown), counted(sorted, shown, shown >= unlike)];
}

/** The findings as they are worth reading: the gravest first, many of one kind as one, and a shared fix once. */
export function condensed(findings: readonly Finding[]): Finding[] {
  const kinds = new Map<string, Finding[]>();
  for (const finding of fatalFirst(findings)) {
    const key = `${strengthOf(finding)} ${finding.rule}`;
    const kind = kinds.get(key) ?? [];
    kind.push(finding);
    kinds.set(key, kind);
  }
  return [...kinds.values()]
    .flatMap(shortened)
    .map((finding, index, all) =>
      finding.fix === all[index + 1]?.fix ? { ...finding, fix: undefined } : finding,
    );
}

/** A warning tells, and asks for nothing. */
export const withoutRequest = (finding: Finding): Finding =>
  isFatal(finding) ? finding : { ...finding, fix: undefined };
