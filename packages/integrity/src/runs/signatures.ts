import type { TestResult } from '@gatebench/runners';
import { callsIn, type Test, type Token } from '@gatebench/syntax';
import { formOf, textOf } from '../diff/parts.js';
import { isSubsequence, without } from '../multiset.js';
import type { Alterations } from './altered.js';
import { type Evidence, failuresOf } from './evidence.js';

/** What a test may call to have something to pass. */
const MAKES_AN_ARGUMENT = /^(Background|TODO|Context|New\w*)$/;

/** A function that is called in another way. Its `arity` is 0 unless its parameters are only in another order. */
interface Changed {
  name: string;
  arity: number;
  becameGetter: boolean;
}

const isReordered = (old: readonly string[], now: readonly string[]) =>
  old.join() !== now.join() && [...old].sort().join() === [...now].sort().join();

/** Its code differs only in the order of the first `arity` words after each call of a function. */
function followsOrder(old: readonly string[], now: readonly string[], { name, arity }: Changed): boolean {
  const isArgument = (at: number) => old.slice(Math.max(0, at - arity), at).includes(name);
  return isReordered(old, now) && old.every((word, at) => word === now[at] || isArgument(at));
}

/**
 * It is as it was, but for some plain names more, or for an order that its function took too: no value, operator or
 * step that could change a result.
 */
function asksTheSame(old: Test, now: Test, changed: Changed): boolean {
  const isPlain = ({ kind, text, isCalled, isMember }: Token) =>
    kind === 'word' && (isCalled || isMember ? MAKES_AN_ARGUMENT.test(text) : true);
  const [before, after] = [old.tokens.map(textOf), now.tokens.map(textOf)];
  return (
    formOf(old) === formOf(now) &&
    (isSubsequence(before, after) || followsOrder(before, after, changed)) &&
    without(now.tokens, old.tokens, textOf).every(isPlain) &&
    without(callsIn(old.tokens), callsIn(now.tokens), String).every(
      (name) => changed.becameGetter && name === changed.name,
    )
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
    without(before.functions, after.functions, ({ name, signature, isGetter }) =>
      [name, isGetter, ...signature].join(),
    ).flatMap(({ name, signature, isGetter }) => {
      const later = after.functions.find((each) => each.name === name);
      if (!later) return [];
      const arity = isReordered(signature, later.signature) ? later.arity : 0;
      return { name, arity, becameGetter: later.isGetter && !isGetter };
    }),
  );
  const earlier = new Map(failuresOf(atBase).map((result) => [keyOf(result), result.message]));
  const names = tests.map((result) => {
    const [old] = oldOrigins.of(result);
    const now = old && reading.pairs.get(old);
    const failsOtherwise = isUnloaded || earlier.get(keyOf(result)) !== result.message;
    if (!old || !now || !failsOtherwise) return undefined;
    const calls = callsIn([...old.tokens, ...now.tokens]);
    return changed.find((each) => calls.includes(each.name) && asksTheSame(old, now, each))?.name;
  });
  return names.includes(undefined) ? undefined : names[0];
}
