import type { Finding, GateVerdict } from '@gatebench/base';
import { findingText } from '@gatebench/report';
import { Unscored } from './method.js';

export const fatalLines = (findings: Finding[]) =>
  findings.filter(({ severity }) => severity === 'fatal').map(findingText);

/** Bad work may well crash a check or time it out. A missing program or reviewer says nothing about the work. */
const isBeyondTheWork = ({ state, kind, findings }: GateVerdict) =>
  state === 'errored' && (kind === 'rubric' || findings.some(({ rule }) => rule.startsWith('setup/')));

export function whyGatesDidNotRun(gates: GateVerdict[]): string | undefined {
  const broken = gates.find(isBeyondTheWork);
  return broken && `the gate "${broken.name}" did not run: ${fatalLines(broken.findings)[0]}`;
}

export function assertGatesRan(gates: GateVerdict[]): void {
  const problem = whyGatesDidNotRun(gates);
  if (problem) throw new Unscored(problem);
}
