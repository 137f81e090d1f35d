import { type Finding, plural, printable, shellLine, someOf, type Verdict } from '@gatebench/base';
import pc from 'picocolors';
import { condensed, withoutRequest } from './condense.js';
import { findingText, gateLabel, indent, isRed } from './findings.js';
import { gateLines } from './gate-lines.js';

const MOST_FINDINGS = 50;

export interface TextOptions {
  colour: boolean;
  /** How the reader starts Gatebench. */
  command: string;
  /** What `--base` was given. */
  base?: string;
}

function section(title: string, findings: readonly Finding[], log?: string): string[] {
  if (findings.length === 0) return [];
  const lines = condensed(findings.map(withoutRequest)).slice(0, MOST_FINDINGS).map(findingText);
  if (lines.length < findings.length) lines.push(`--json has each of the ${findings.length} findings`);
  if (log !== undefined) lines.push(`full log: ${printable(log)}`);
  return [`${title}\n${indent(lines.join('\n'))}`];
}

/** For a person who is asked to let them stand, and so needs no fix. */
export const findingsToApprove = (findings: readonly Finding[]) =>
  condensed(findings).map((finding) => findingText({ ...finding, fix: undefined }));

/** The command that shows what a check against this base needs a person for. */
export const approveLine = (command: string, base?: string) =>
  `${command} approve${base === undefined ? '' : ` --base ${printable(shellLine([base]))}`}`;

/** Why a verdict is not green, in a few words. */
export function whyNotDone({ gates, loosened, findings = [] }: Verdict): string {
  const causes = [
    ...gates.filter(isRed).map((gate) => `${gateLabel(gate)} ${gate.state}`),
    ...gates.filter((gate) => gate.state === 'open').map((gate) => `${gateLabel(gate)} is open`),
    ...(loosened.length > 0 ? [`${plural(loosened.length, 'rule')} loosened`] : []),
    ...new Set(findings.filter(({ severity }) => severity === 'fatal').map(({ rule }) => printable(rule))),
  ];
  return someOf(causes);
}

/** What follows the gates' lines: the findings, and a closing line. */
export function verdictDetails(verdict: Verdict, { colour, command, base }: TextOptions): string {
  const paint = pc.createColors(colour);
  const { gates, approvable = [] } = verdict;
  const hint = gates.some((gate) => gate.state === 'open') ? `; run \`${command} check\`` : '';
  const consent = approvable.map(({ subject, digest }) => `  --accept ${digest}  (${printable(subject)})`);
  return [
    ...gates.flatMap((gate) =>
      section(paint.bold(gateLabel(gate)), gate.findings, isRed(gate) ? gate.log : undefined),
    ),
    ...section(paint.bold('loosened rules'), verdict.loosened),
    ...section(paint.bold('project'), verdict.findings ?? []),
    ...(consent.length > 0
      ? [
          `If this is intended, a person can run \`${approveLine(command, base)}\`, or give check in CI:\n${consent.join('\n')}`,
        ]
      : []),
    verdict.ok
      ? paint.green(`done: ${plural(gates.length, 'gate')} passed`)
      : `${paint.red(`not done: ${whyNotDone(verdict)}`)}${hint}`,
  ].join('\n\n');
}

export function verdictText(verdict: Verdict, options: TextOptions): string {
  return `${gateLines(verdict.gates, options.colour).join('\n')}\n\n${verdictDetails(verdict, options)}\n`;
}
