import type { CheckContext } from '@gatebench/gates';
import { matcher } from '@gatebench/manifest/internal';
import type { AnyAdapter } from '../kind.js';
import { same } from '../strictness.js';
import { buildersOf, type CommandGate, commandGates, isBuild, isWatched } from './keys.js';

const DEMANDS = ['needs', 'env', 'include_ignored', 'cache', 'sandbox', 'network'] as const;

/** Another gate that runs the visible tests just as this held-out one would, so that it need not. */
export function standInFor(adapter: AnyAdapter, gate: CommandGate): CommandGate | undefined {
  if (isBuild(gate) || isWatched(adapter, gate)) return undefined;
  const placeOf = (name: string | undefined) => adapter.gates.findIndex((each) => each.name === name);
  const runOf = (each: CommandGate) => [
    each.command,
    each.expect_exit ?? 0,
    each.units,
    buildersOf(adapter, each).length,
  ];
  const [place, lastHeld] = [placeOf(gate.name), placeOf(adapter.hold_until)];
  // A later gate serves only if it does not rely on this one in turn, and no stop ends between the two.
  const isSureToRun = ({ name, held_out }: CommandGate) =>
    placeOf(name) < place || (held_out === undefined && (lastHeld < place || placeOf(name) <= lastHeld));
  return commandGates(adapter).find(
    (other) =>
      isSureToRun(other) &&
      !isBuild(other) &&
      same(runOf(other), runOf(gate)) &&
      DEMANDS.every((key) => gate[key] === undefined || same(other[key], gate[key])),
  );
}

/** Anyone may add a gate, and a narrower one would keep its receipt through an edit that breaks the tests. */
export function coversAsMuch({ files: globs }: CommandGate, { unit, files, changed }: CheckContext): boolean {
  return !globs || [...files, ...changed.map(({ path }) => path)].every(matcher(globs, unit));
}
