import { type Finding, type GateVerdict, someOf, type Verdict } from '@gatebench/base';
import { condensed } from './condense.js';
import { findingText, firstLine, gateLabel, isFatal, isQuestion, strengthOf } from './findings.js';

const MOST_LINES = 10;
const LONGEST_LINE = 300;

/** Gates whose findings are about this change. A policy's warnings cover old files too, and would recur at every stop. */
const ABOUT_THE_CHANGE = ['integrity', 'proof'];
const ABOUT_UNITS = /^gate\/(unit-|stray-tests)/;

function listed(texts: string[]): string {
  const rest = texts.length - MOST_LINES;
  return [...texts.slice(0, MOST_LINES), ...(rest > 0 ? [`and ${rest} more`] : [])].join('\n');
}

/** A short list, with what settles each finding. */
export const findingLines = (findings: readonly Finding[]) =>
  listed(condensed(findings).map((finding) => findingText(finding).slice(0, 2 * LONGEST_LINE)));

const cut = (line: string) =>
  line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE).replace(/ \S{0,80}$/, ' ')}…` : line;

const headline = (finding: Finding) =>
  findingText({ ...finding, message: cut(firstLine(finding.message)), fix: undefined });

/** The note that tests were rewritten adds nothing for a person who is shown how each of them was. */
function repeatsOthers(finding: Finding, all: readonly Finding[]): boolean {
  const { rule, subjects = [] } = finding;
  const isShown = (test: string) =>
    all.some((each) => each.rule === 'integrity/loosen' && each.subjects?.includes(test));
  return (
    rule === 'integrity/rewritten' &&
    strengthOf(finding) === 'warning' &&
    subjects.length > 0 &&
    subjects.every(isShown)
  );
}

function worthShowing({ kind, state, findings }: GateVerdict): Finding[] {
  if (state === 'blocked') return [];
  if (ABOUT_THE_CHANGE.includes(kind)) return findings.filter((each) => !repeatsOthers(each, findings));
  return findings.filter(kind === 'command' ? (finding) => !isFatal(finding) : isQuestion);
}

/** What the person is told at a turn's end: the questions that still stand, notes, and what awaits their consent. */
export function adviceText({ gates, loosened, findings = [], approvable = [] }: Verdict, command: string) {
  const shown = [
    ...loosened,
    ...findings.filter((finding) => isFatal(finding) || ABOUT_UNITS.test(finding.rule)),
    ...gates.flatMap(worthShowing),
  ];
  // `approvable` is known only from a run, and an escalation runs nothing.
  const isOverrulable = ({ kind, state }: GateVerdict) =>
    state === 'failed' && [...ABOUT_THE_CHANGE, 'rubric'].includes(kind);
  const awaitsConsent = approvable.length > 0 || loosened.length > 0 || gates.some(isOverrulable);
  const lines = [
    listed(condensed(shown).map(headline)),
    awaitsConsent && `If this is intended, run \`${command} approve\`: it shows the diff first.`,
  ];
  return lines.filter(Boolean).join('\n') || undefined;
}

function oldFailuresOf(gate: GateVerdict): string {
  const names = gate.findings.filter(isFatal).flatMap(({ subjects = [] }) => subjects);
  const which =
    names.length > 0
      ? ` (${someOf(
          names.map((name) => name.slice(0, 80)),
          3,
        )})`
      : '';
  return `${gateLabel(gate)}${which}`;
}

/** What is left of a verdict whose gates are all passed or excused, to follow "The agent was let go, but". */
export function excuseText({ gates }: Verdict): string {
  const old = gates.filter(({ excused }) => excused === 'old-failures').map(oldFailuresOf);
  const affected = gates.filter(({ excused }) => excused === 'affected').map(gateLabel);
  return [
    old.length > 0 &&
      `old failures keep ${someOf(old, 3)} red: they were failing before this turn, and the change does not reach them`,
    affected.length > 0 &&
      `only the tests that the change reaches were run (hold_until: affected): the rest of ${someOf(affected, 3)} is open`,
  ]
    .filter(Boolean)
    .join('; ');
}
