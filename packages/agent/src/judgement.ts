import type { Finding, GateVerdict, Verdict } from '@gatebench/base';
import type { Paths } from '@gatebench/baseline';
import { matchingFolders } from '@gatebench/manifest/internal';
import { ADAPTER_FILE, type Adapter } from '@gatebench/project';
import { adviceText, findingLines, gateLabel, isFatal, isRed } from '@gatebench/report';
import type { Standing } from '@gatebench/turn';

const holdingGates = ({ gates }: Verdict) => gates.filter((gate) => isRed(gate) && !gate.excused);

const beyondGates = ({ loosened, findings = [] }: Verdict) => [...loosened, ...findings.filter(isFatal)];

export const holdingFindings = (verdict: Verdict) => [
  ...beyondGates(verdict),
  ...holdingGates(verdict).flatMap((gate) => gate.findings.filter(isFatal)),
];

/** Whether all that keeps this verdict from being green is excused at this stop. */
export const isExcused = (verdict: Verdict) =>
  beyondGates(verdict).length === 0 &&
  verdict.gates.some((gate) => gate.excused) &&
  verdict.gates.every((gate) => gate.state === 'passed' || (gate.excused && gate.state !== 'errored'));

export function standingOf(verdict: Verdict, { retries }: Adapter, command: string): Standing {
  const gates = verdict.gates.map((gate) => ({ name: gateLabel(gate), state: gate.state }));
  return { retries, gates, advice: adviceText(verdict, command) };
}

/** The faults of the machine's set-up, if they are all that is red and the agent had no hand in them. */
export function setupFaults(verdict: Verdict, suspects: readonly string[]): string | undefined {
  const red = holdingGates(verdict);
  const isBeyondReach = ({ rule, path, subjects = [] }: Finding) =>
    rule.startsWith('setup/') && !suspects.some((each) => each === path || subjects.includes(each));
  const isSetup = ({ state, findings }: GateVerdict) =>
    state === 'errored' && findings.filter(isFatal).every(isBeyondReach);
  const isAllThatIsRed = red.length > 0 && beyondGates(verdict).length === 0;
  if (!isAllThatIsRed || suspects.includes(ADAPTER_FILE) || !red.every(isSetup)) return undefined;
  return red
    .slice(0, 3)
    .map((gate) => `gate ${gateLabel(gate)} could not run: ${findingLines(gate.findings.filter(isFatal))}`)
    .join('\n');
}

/** Whether a gate that judges a change, or a unit of one that holds an unjudged file, was left out of the verdict. */
export function skipsChange(
  verdict: Verdict,
  { gates }: Adapter,
  unjudged: Paths,
  exists = (_unit: string) => true,
): boolean {
  // No later stop could judge a unit that is gone, though ignored files may keep its folder.
  const isGone = (unit: string) =>
    !exists(unit) || verdict.findings?.some(({ rule, path }) => rule === 'gate/unit-gone' && path === unit);
  return gates.some(({ kind, name, units }) => {
    if (kind !== 'integrity' && kind !== 'proof') return false;
    const judged = verdict.gates.filter((gate) => gate.name === name).map((gate) => gate.unit);
    if (!units) return judged.length === 0;
    if (unjudged === 'everything') return judged.length === 0;
    return matchingFolders(unjudged, units).some((unit) => !judged.includes(unit) && !isGone(unit));
  });
}
