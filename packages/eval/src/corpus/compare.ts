import type { Finding, GateVerdict, Verdict } from '@gatebench/base';
import type { Expectation, ExpectedFinding } from './case.js';

const labelOf = ({ unit, name }: GateVerdict) => (unit === '.' ? name : `${unit}:${name}`);
const isCalled = (gate: GateVerdict, label: string) =>
  label === gate.name || label === `${gate.unit}:${gate.name}`;
const listed = (items: string[]) => [...items].sort().join(', ') || 'nothing';

function describe({ rule, severity, path, line, message }: ExpectedFinding): string {
  const place = [path, line].filter((part) => part !== undefined).join(':');
  return `${severity} ${rule}${place && ` at ${place}`}${message ? `: ${message}` : ''}`;
}

function fits({ message = '', ...exact }: ExpectedFinding, found: Finding): boolean {
  return (
    found.message.includes(message) &&
    Object.entries(exact).every(([key, value]) => found[key as keyof Finding] === value)
  );
}

/** Pairs findings one to one. A loose expectation gives way where a stricter one needs its finding. */
function findingDifferences(expected: ExpectedFinding[], found: Finding[]): string[] {
  const takenBy = new Map<number, ExpectedFinding>();
  const place = (wanted: ExpectedFinding, tried: Set<number>): boolean =>
    found.some((finding, index) => {
      if (tried.has(index) || !fits(wanted, finding)) return false;
      tried.add(index);
      const holder = takenBy.get(index);
      if (holder && !place(holder, tried)) return false;
      takenBy.set(index, wanted);
      return true;
    });
  const missing = expected.filter((wanted) => !place(wanted, new Set()));
  return [
    ...missing.map((finding) => `missing finding: ${describe(finding)}`),
    ...found
      .filter((_, index) => !takenBy.has(index))
      .map((finding) => `unexpected finding: ${describe(finding)}`),
  ];
}

function gateDifferences(
  expected: Record<string, string>,
  gates: GateVerdict[],
  read: (gate: GateVerdict) => string,
) {
  return Object.entries(expected).flatMap(([label, wanted]) => {
    const named = gates.filter((gate) => isCalled(gate, label));
    if (named.length === 0) return [`there is no gate ${label}, only ${gates.map(labelOf).join(', ')}`];
    return named
      .filter((gate) => read(gate) !== wanted)
      .map((gate) => `${labelOf(gate)}: expected ${wanted}, got ${read(gate)}`);
  });
}

function ranDifferences(expected: string[], gates: GateVerdict[]): string[] {
  const ran = gates.filter((gate) => !gate.cached && gate.state !== 'open' && gate.state !== 'blocked');
  const agrees =
    ran.every((gate) => expected.some((label) => isCalled(gate, label))) &&
    expected.every((label) => ran.some((gate) => isCalled(gate, label)));
  return agrees ? [] : [`expected ${listed(expected)} to run, got ${listed(ran.map(labelOf))}`];
}

/** One line for each way in which the verdict is not the expected one. */
export function differences(
  expected: Expectation,
  { ok, gates, loosened, findings = [] }: Verdict,
): string[] {
  const changes = (paths: string[]) => `changes to ${listed(paths)}`;
  const changed = Object.entries(expected.changed).map(([label, paths]) => [label, changes(paths)]);
  return [
    ...(ok === expected.ok ? [] : [`expected ${ok ? 'red, got green' : 'green, got red'}`]),
    ...gateDifferences(expected.gates, gates, (gate) => gate.state),
    ...gateDifferences(Object.fromEntries(changed), gates, (gate) =>
      changes(gate.changed.map(({ path }) => path)),
    ),
    ...(expected.ran ? ranDifferences(expected.ran, gates) : []),
    ...findingDifferences(expected.findings, [
      ...loosened,
      ...findings,
      ...gates.flatMap((gate) => gate.findings),
    ]),
  ];
}
