import {
  type Finding,
  formatDuration,
  type GateVerdict,
  plural,
  printable,
  someOf,
  type Verdict,
} from '@gatebench/base';
import pc from 'picocolors';
import { fatalFirst, findingText, gateLabel, indent, isRed, reopenedBy } from './findings.js';

const MOST_FINDINGS = 50;
/** With more passed units than this, one line stands for them all. */
const MOST_UNIT_LINES = 10;

export interface TextOptions {
  colour: boolean;
  /** How the reader starts Gatebench. */
  command: string;
}

const LOOKS = {
  passed: ['✓', 'green'],
  failed: ['✗', 'red'],
  errored: ['!', 'red'],
  open: ['○', 'yellow'],
  blocked: ['·', 'dim'],
} as const;

function remarks(gate: GateVerdict): string[] {
  const reopened = reopenedBy(gate);
  if (gate.state === 'blocked') return [printable(gate.reason ?? '')];
  if (gate.state === 'open') return [reopened ? `reopened: ${reopened}` : 'not run yet'];
  const warnings = gate.findings.filter((finding) => finding.severity === 'warn').length;
  return [
    gate.cached ? 'from its receipt' : gate.durationMs === undefined ? '' : formatDuration(gate.durationMs),
    gate.files > 0 ? plural(gate.files, 'file') : '',
    warnings > 0 ? plural(warnings, 'warning') : '',
    reopened && `reopened: ${reopened}`,
  ];
}

/** One gate's line. `width` is the room for its name. */
export function gateLine(gate: GateVerdict, width: number, colour: boolean): string {
  const paint = pc.createColors(colour);
  const [mark, hue] = LOOKS[gate.state];
  const detail = paint.dim(remarks(gate).filter(Boolean).join(', '));
  return `${paint[hue](mark)} ${gateLabel(gate).padEnd(width)}  ${paint[hue](gate.state.padEnd(7))}  ${detail}`.trimEnd();
}

export function runningLine(gate: GateVerdict, width: number, elapsedMs: number): string {
  return `… ${gateLabel(gate).padEnd(width)}  running  ${formatDuration(elapsedMs)}`;
}

export function nameWidth(labels: readonly string[]): number {
  return Math.min(
    40,
    labels.reduce((widest, label) => Math.max(widest, label.length), 0),
  );
}

export function gateLines(gates: readonly GateVerdict[], colour: boolean, least = 0): string[] {
  const isQuiet = (gate: GateVerdict) =>
    gate.unit !== '.' && gate.state === 'passed' && gate.findings.length === 0;
  const quiet = new Map<string, number>();
  for (const gate of gates) if (isQuiet(gate)) quiet.set(gate.name, (quiet.get(gate.name) ?? 0) + 1);
  const summed = new Set<string>();
  const shown = gates.flatMap((gate) => {
    const count = quiet.get(gate.name) ?? 0;
    if (!isQuiet(gate) || count <= MOST_UNIT_LINES) return [gate];
    if (summed.has(gate.name)) return [];
    summed.add(gate.name);
    return [
      {
        ...gate,
        unit: plural(count, 'unit'),
        cached: false,
        files: 0,
        changed: [],
        reason: undefined,
        durationMs: undefined,
      },
    ];
  });
  const width = Math.max(least, nameWidth(shown.map(gateLabel)));
  return shown.map((gate) => gateLine(gate, width, colour));
}

function section(title: string, findings: readonly Finding[], log?: string): string[] {
  if (findings.length === 0) return [];
  const lines = fatalFirst(findings).slice(0, MOST_FINDINGS).map(findingText);
  if (findings.length > MOST_FINDINGS)
    lines.push(`and ${findings.length - MOST_FINDINGS} more; --json lists them all`);
  if (log !== undefined) lines.push(`full log: ${printable(log)}`);
  return [`${title}\n${indent(lines.join('\n'))}`];
}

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
export function verdictDetails(verdict: Verdict, { colour, command }: TextOptions): string {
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
          `If this is intended, a person can run \`${command} approve\`, or give check in CI:\n${consent.join('\n')}`,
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
