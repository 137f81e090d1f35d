import { type Finding, plural, printable, printableLines, someOf } from '@gatebench/base';
import { findingLines, isFatal, isQuestion } from '@gatebench/report';
import { type ReplayedCommit, SHALLOW } from './replay.js';

const asks = (finding: Finding) => isFatal(finding) || isQuestion(finding);
const wasNotDone = ({ rule }: Finding) => /^replay\/|\/not-done$/.test(rule);

const isCutOff = ({ findings }: ReplayedCommit) => findings.some(({ rule }) => rule === SHALLOW.rule);
const named = (ids: readonly string[]) =>
  someOf(
    ids.map((id) => id.slice(0, 7)),
    3,
  );

function commitText({ id, subject, ok, findings }: ReplayedCommit): string {
  const head = `${ok ? 'question' : 'red     '}  ${id.slice(0, 7)}  ${printable(subject)}`;
  const lines = findingLines(findings.filter(asks).map(({ fix, ...finding }) => finding));
  return `${head}\n${printableLines(lines).replace(/^/gm, '    ')}\n`;
}

/** The commits that would have been stopped or asked about, how many those are, and what was not judged. */
export function replayText(
  all: readonly ReplayedCommit[],
  wasRun: boolean,
  merges: readonly string[] = [],
): string {
  const cutOff = all.filter(isCutOff).map(({ id }) => id);
  const commits = all.filter((commit) => !isCutOff(commit));
  const count = (isCounted: (commit: ReplayedCommit) => boolean) => commits.filter(isCounted).length;
  const shown = commits.filter(({ findings }) => findings.some(asks));
  const red = count(({ ok }) => !ok);
  const noted = count(({ findings }) => findings.length > 0) - shown.length;
  const partly = count(({ findings }) => findings.some(wasNotDone));
  const undone = commits.flatMap(({ findings }) => findings).find(wasNotDone);
  const lines = [
    ...shown.map(commitText),
    `${plural(commits.length, 'commit')}: ${red} red, ${shown.length - red} with a question, ${noted} with only notes.`,
    undone &&
      `${plural(partly, 'commit')} could not be wholly read or run; --json says why for each. The newest: ${printable(undone.message.split('\n')[0] ?? '')}`,
    cutOff.length > 0 &&
      `Not judged, since the clone is shallow: ${named(cutOff)} and all before. To fetch them, ${SHALLOW.fix}.`,
    merges.length > 0 &&
      `Not judged: ${plural(merges.length, 'merge')} (${named(merges)}), and any edit made while merging.`,
    wasRun
      ? 'Not judged: linters, other gates, and edits that loosen a checker or the rules.'
      : 'Only diffs were read. --run also runs the tests, and the proof gate.',
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}
