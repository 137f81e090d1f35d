import type { TestResult } from '@gatebench/runners';
import type { Test } from '@gatebench/syntax';
import { callsIn, liveChecks, textOf, valuesIn } from '../diff/parts.js';
import { rewordings } from '../diff/vocabulary.js';
import { without } from '../multiset.js';
import type { Alterations } from './altered.js';
import { type Evidence, failuresOf } from './evidence.js';

/** It makes the same assertions on the same values, and has dropped none of its words. */
function asksTheSame(old: Test, now: Test): boolean {
  const summaryOf = (test: Test) =>
    JSON.stringify([
      valuesIn(test.tokens).sort(),
      liveChecks(test).map(({ shape, conditions }) => [shape, conditions]),
      test.skips.length + test.returns.length,
    ]);
  return summaryOf(old) === summaryOf(now) && without(old.tokens, now.tokens, textOf).length === 0;
}

/**
 * A function whose parameters changed, if each of these tests calls one, asks what it asked before, and fails
 * otherwise than at the base. Its earlier version would then fail on a true fix too.
 */
export async function newSignatureIn(
  tests: readonly TestResult[],
  { reading, oldOrigins, atBase, keyOf }: Evidence,
  altered: Alterations,
  isUnloaded: boolean,
): Promise<string | undefined> {
  if (altered.hasOtherSupport) return undefined;
  const sources = await rewordings(reading.edits.filter(({ role }) => role === 'source'));
  const changed = sources.flatMap(({ before, after }) =>
    without(before.functions, after.functions, ({ name, signature }) => [name, ...signature].join())
      .map(({ name }) => name)
      .filter((name) => after.bodies.has(name)),
  );
  const earlier = new Map(failuresOf(atBase).map((result) => [keyOf(result), result.message]));
  const names = tests.map((result) => {
    const [old] = oldOrigins.of(result);
    const now = old && reading.pairs.get(old);
    const failsOtherwise = isUnloaded || earlier.get(keyOf(result)) !== result.message;
    return now && failsOtherwise && asksTheSame(old, now)
      ? callsIn(now.tokens).find((name) => changed.includes(name))
      : undefined;
  });
  return names.includes(undefined) ? undefined : names[0];
}
