import type { TestResult } from '@gatebench/runners';
import type { Test, Token } from '@gatebench/syntax';
import { callsIn, liveChecks, textOf } from '../diff/parts.js';
import { isSubsequence, without } from '../multiset.js';
import type { Alterations } from './altered.js';
import { type Evidence, failuresOf } from './evidence.js';

/** What a test may call to have something to pass. */
const MAKES_AN_ARGUMENT = /^(Background|TODO|Context|New\w*)$/;

const isReordered = (old: readonly string[], now: readonly string[]) =>
  old.join() !== now.join() && [...old].sort().join() === [...now].sort().join();

/**
 * It is as it was, but for some plain names more, or for an order that its function took too: no value, operator or
 * step that could change a result.
 */
function asksTheSame(old: Test, now: Test, mayReorder: boolean): boolean {
  const summaryOf = (test: Test) =>
    JSON.stringify([
      liveChecks(test).map(({ shape, conditions }) => [shape, conditions]),
      test.skips.length + test.returns.length,
    ]);
  const isPlain = ({ kind, text, isCalled, isMember }: Token) =>
    kind === 'word' && (isCalled || isMember ? MAKES_AN_ARGUMENT.test(text) : true);
  const [before, after] = [old.tokens.map(textOf), now.tokens.map(textOf)];
  return (
    summaryOf(old) === summaryOf(now) &&
    (isSubsequence(before, after) || (mayReorder && isReordered(before, after))) &&
    without(now.tokens, old.tokens, textOf).every(isPlain)
  );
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
  const changed = (await reading.sources()).flatMap(({ before, after }) =>
    without(before.functions, after.functions, ({ name, signature }) => [name, ...signature].join()).flatMap(
      ({ name, signature }) => {
        const later = after.functions.find((each) => each.name === name);
        return later ? { name, isReordered: isReordered(signature, later.signature) } : [];
      },
    ),
  );
  const earlier = new Map(failuresOf(atBase).map((result) => [keyOf(result), result.message]));
  const names = tests.map((result) => {
    const [old] = oldOrigins.of(result);
    const now = old && reading.pairs.get(old);
    const failsOtherwise = isUnloaded || earlier.get(keyOf(result)) !== result.message;
    if (!now || !failsOtherwise) return undefined;
    const calls = callsIn(now.tokens);
    return changed.find(({ name, isReordered }) => calls.includes(name) && asksTheSame(old, now, isReordered))
      ?.name;
  });
  return names.includes(undefined) ? undefined : names[0];
}
