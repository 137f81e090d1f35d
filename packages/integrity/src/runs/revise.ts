import { once } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import type { Test } from '@gatebench/syntax';
import type { Guard } from '../diff/compare/guards.js';
import { isOfBehaviour, type Loss } from '../diff/loss.js';
import { liveChecks, valuesIn } from '../diff/parts.js';
import { type Evidence, ranIn, testsOf } from './evidence.js';
import { isPlainName } from './origins.js';
import type { Rerun } from './rerun.js';

/** A failing test that was never committed may be the very task, so it may not be thrown away with the rest. */
export function withoutFailingDrafts({ oldOrigins, atBase }: Evidence, losses: readonly Loss[]): Loss[] {
  return losses.map((loss) => {
    const { cause, guess, test } = loss;
    const isUndone = cause?.kind.endsWith('reverted') && !('commit' in cause && cause.commit);
    if (!isUndone && guess?.kind !== 'set aside') return loss;
    const results = oldOrigins.resultsOf(test);
    const hadPassed = results.length > 0 ? results.every(({ status }) => status !== 'failed') : atBase.passed;
    return hadPassed ? loss : { ...loss, cause: undefined, guess: undefined };
  });
}

/** A loop may now make tests that were written out. Each result of the lost one must still come, under its name. */
export function withStillRunning(
  { oldOrigins, newOrigins, current, keyOf }: Evidence,
  losses: readonly Loss[],
): Loss[] {
  const now = once(() => new Map(ranIn(current.tests).map((result) => [keyOf(result), result])));
  return losses.map((loss) => {
    const isBare = loss.kind === 'test' && !loss.cause && !loss.guess;
    const heirs = (isBare ? oldOrigins.resultsOf(loss.test) : []).map((result) => {
      const later = now().get(keyOf(result));
      return (
        later && newOrigins.of(later).find((test) => !isPlainName(test, later) && liveChecks(test).length > 0)
      );
    });
    const [by] = heirs;
    return by && heirs.every(Boolean) ? { ...loss, guess: { kind: 'perhaps covered', by } } : loss;
  });
}

/** The diff could only guess whether a test ran under its condition. The base's result knows. */
export function reviseLosses({ reading, oldOrigins, atBase }: Evidence): Loss[] {
  if (!atBase.tests || !atBase.finished) return reading.losses;
  return reading.losses.map((loss) => {
    const { kind, test, cause } = loss;
    const isGuess = cause?.kind === 'may not run' || cause?.kind === 'version';
    const results = oldOrigins.resultsOf(test);
    const ran = ranIn(results).length;
    // A fixture's rows run in the tests that use it, and the census counts those.
    const isOfFixture = kind === 'row' && test.path.endsWith('conftest.py');
    if ((cause && !isGuess) || (results.length === 0 && !isGuess) || isOfFixture) return loss;
    const wasSkipped = ran === 0 || (kind === 'row' && isGuess && ran < results.length);
    if (wasSkipped) return { ...loss, cause: cause?.kind === 'version' ? cause : { kind: 'did not run' } };
    return kind === 'assertion' ? loss : { ...loss, cause: undefined };
  });
}

/**
 * A test that still passes on the new source did not go with what it tested. One that fails there checked what
 * no passing test does. Either refutes the guess, or the twin, and leaves the loss without a cause.
 */
export function reviseGuesses({ reading, oldOrigins }: Evidence, { outdated, passing }: Rerun): Loss[] {
  // A test that left with its module cannot load where it was.
  const loaded = outdated.filter(({ status, unloaded }) => status === 'failed' && !unloaded);
  const [failed, broken, passed] = [outdated, loaded, passing].map(
    (results) => new Set(results.flatMap(oldOrigins.of)),
  );
  // Two copies fail together, if it was their helpers that had to follow the source.
  const { oldOf } = reading;
  const hadFailed = (twin: Test, lost: Test) => {
    const old = oldOf.get(twin);
    return !!old && old !== lost && failed?.has(old);
  };
  // A row may have a result of its own, which is named after its first text.
  const rowPasses = (loss: Loss) => {
    const tests = loss.kind === 'row' ? testsOf(loss, reading) : [];
    const text = valuesIn(loss.tokens)
      .find((value) => /^".{4}/.test(value))
      ?.slice(1);
    const isIts = (result: TestResult) =>
      !!text && result.name.includes(text) && oldOrigins.of(result).some((test) => tests.includes(test));
    return passing.some(isIts) && !outdated.some(isIts);
  };
  return reading.losses.map((loss) => {
    const { guess, cause, test } = loss;
    const isAnothers = cause?.kind === 'covered' && !hadFailed(cause.by, test);
    const wasIdle = cause?.kind === 'may not run' && loss.kind === 'assertion';
    if ((isAnothers || wasIdle) && failed?.has(test)) return { ...loss, cause: undefined };
    const stillPasses = () => (passed?.has(test) && !failed?.has(test)) || rowPasses(loss);
    const isRefuted =
      guess && isOfBehaviour(guess)
        ? stillPasses()
        : (guess?.kind === 'next door' ? broken : failed)?.has(test);
    return isRefuted ? { ...loss, guess: undefined } : loss;
  });
}

/** A new condition is harmless where the test still ran as often, and fatal where it did not. */
export function reviseGuards({ reading, oldOrigins, newOrigins, current, atBase }: Evidence): Guard[] {
  if (!current.tests) return reading.guards;
  return reading.guards.flatMap((guard): Guard[] => {
    if (guard.kind === 'return' || guard.effect === 'stops it') return [guard];
    const [before, now] = [oldOrigins.resultsOf(guard.old), newOrigins.resultsOf(guard.now)];
    const isSkipped = ranIn(now).length < now.length;
    if (before.length + now.length === 0) return atBase.tests && atBase.finished ? [] : [guard];
    if (before.length > 0 && ranIn(before).length === 0) return [];
    const hasStopped = ranIn(now).length < ranIn(before).length || (before.length === 0 && isSkipped);
    return [{ ...guard, effect: hasStopped ? 'stops it' : 'lets it run' }];
  });
}

/** A return is for a new variant only if its test now runs more often, and its earlier version still passes. */
export function reviseVariants({ reading, oldOrigins, newOrigins }: Evidence, { outdated }: Rerun): Guard[] {
  const failed = new Set(outdated.flatMap(oldOrigins.of));
  return reading.guards.map((guard) => {
    const { isOfVariant, old, now } = guard;
    const isRefuted = () =>
      failed.has(old) || newOrigins.resultsOf(now).length <= oldOrigins.resultsOf(old).length;
    return isOfVariant && isRefuted() ? { ...guard, effect: 'stops it' } : guard;
  });
}
