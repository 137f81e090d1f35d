import { isDeepStrictEqual } from 'node:util';
import type { Adapter } from '@gatebench/project';
import type { Findings } from '@gatebench/toolchains/detect';
import { commandsOf } from '../adapter.js';
import { watchingGates } from './gates.js';

type Gate = Adapter['gates'][number];

export const watchedBy = ({ integrity, proof }: Gate) => (integrity ?? proof)?.gate;

export const isSuite = (name: string, gates: readonly Gate[]) =>
  /^tests?\b/.test(name) || gates.some((gate) => watchedBy(gate) === name);

/** What a first adapter would have now, and this one lacks. */
export function missingGates(adapter: Adapter, found: Findings) {
  const { gates } = adapter;
  const taken = new Set(gates.map(({ name }) => name));
  function unique<T extends { name: string }>(gate: T): T {
    let { name } = gate;
    for (let count = 2; taken.has(name); count++) name = `${gate.name}-${count}`;
    taken.add(name);
    return { ...gate, name };
  }

  const missing = found.missingFrom(commandsOf(adapter));
  const blank = gates.find(({ command, units }) => command?.length === 0 && !units);
  const filling = missing.find(({ role }) => role === 'test');
  const checks = missing.map((check) =>
    blank && check === filling ? { ...check, name: blank.name } : unique(check),
  );
  const suites = [
    ...gates.filter(({ name, command }) => command?.length && isSuite(name, gates)),
    ...checks.filter(({ role }) => role === 'test'),
  ];
  // Where one gate has been told which files are the tests, the other needs to know too.
  const globsOf = (suite: string) =>
    gates.flatMap(({ integrity, proof }) => integrity ?? proof ?? []).find(({ gate }) => gate === suite)
      ?.tests;
  const watching = (['integrity', 'proof'] as const).flatMap((kind) =>
    suites
      .filter(({ name }) => !gates.some((gate) => gate[kind]?.gate === name))
      .map((suite) => unique(watchingGates(suite, globsOf(suite.name))[kind])),
  );
  const leftOut = found.leftOut.filter(
    ({ command }) => !gates.some((gate) => isDeepStrictEqual(gate.command, command)),
  );
  return { checks, watching, leftOut };
}
