import type { Finding } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { type Check, nameWordsOf, similarity, type Test } from '@gatebench/syntax';
import type { Variant } from '@gatebench/trial';
import { callsOf } from '../diff/covered/replacements.js';
import { valuesIn } from '../diff/parts.js';
import { note, question, type Strength } from '../findings.js';
import type { Alterations } from './altered.js';
import { type Evidence, testsOf } from './evidence.js';
import { lenientTests } from './lenient.js';
import { numbTests } from './numb.js';
import { asksLess } from './weakened.js';
import { describe, namesOf } from './wording.js';

/** Under an unlike name, and without the value that it began with, it may be only a sibling of the earlier test. */
function triesAnother(old: Test, now: Test): boolean {
  const [input] = valuesIn(old.tokens);
  const isUnlike = similarity(nameWordsOf(old), nameWordsOf(now)) < 0.3;
  return isUnlike && input !== undefined && !valuesIn(now.tokens).includes(input);
}

const callsNothingNow = (old: Test, now: Test) => callsOf(old).length > 0 && callsOf(now).length === 0;

/** The usual ways to wait for a closure, or to run it at once. */
const RUNS_A_CLOSURE = /^(then|waitFor\w*|done|all|assertAll|[eE]ventually)$/;

/** An assertion now stands under a new condition, in a closure that may not run, or unawaited. */
function isShutAway(old: Test, now: Test): boolean {
  const has = (test: Test, word: RegExp) => test.tokens.some(({ text }) => word.test(text));
  const isDeeper = ({ text, conditions, depth }: Check) => {
    const later = now.checks.filter((check) => check.text === text);
    return (
      later.length > 0 &&
      later.every(
        (check) => check.conditions > conditions || (check.depth > depth && !has(now, RUNS_A_CLOSURE)),
      )
    );
  };
  const gained = (isGuarded: boolean) => {
    const count = ({ checks }: Test) =>
      checks.filter(({ conditions, shape }) => !shape.startsWith('fail') && conditions > 0 === isGuarded)
        .length;
    return count(now) - count(old);
  };
  const isUnawaited = has(now, /^async$/) && !has(old, /^async$/) && !has(now, /^(await|return)$/);
  return old.checks.some(isDeeper) || isUnawaited || (gained(true) > 0 && gained(false) < 0);
}

/**
 * Tests that passed at the base, fail on the new source, and were changed to match it. Given `oldTests`, the variant on
 * which they failed, more trials show whether they still check anything.
 */
export async function rewrittenFindings(
  outdated: TestResult[],
  evidence: Evidence,
  altered: Alterations,
  oldTests?: Variant,
): Promise<Finding[]> {
  const { gate, base, reading, oldOrigins, keyOf } = evidence;
  const numb = oldTests ? await numbTests(outdated, evidence) : [];
  const lost = new Map(
    reading.losses
      .filter(({ kind }) => kind !== 'assertion')
      .flatMap((loss) => testsOf(loss, reading).map((test) => [test, loss.cause?.kind] as const)),
  );
  const causesOf = (result: TestResult) =>
    oldOrigins
      .of(result)
      .filter((test) => lost.has(test))
      .map((test) => lost.get(test));
  // A test that is gone has its own finding, unless a new one was to stand in for it.
  const isSwapped = (result: TestResult) =>
    causesOf(result).includes('replaced') ||
    oldOrigins.of(result).some((old) => {
      if (asksLess(result, old, reading)) return true;
      const now = reading.pairs.get(old);
      return !!now && [triesAnother, isShutAway, callsNothingNow].some((is) => is(old, now));
    });
  const rewritten = outdated.filter(
    (result) =>
      !numb.includes(result) &&
      causesOf(result).every((cause) => cause === 'replaced' || cause === 'absorbed'),
  );
  const failedSince = new Set(gate.failedSinceBase().map(keyOf));
  const doubtful = rewritten.filter((result) => failedSince.has(keyOf(result)) || isSwapped(result));
  const others = rewritten.filter((result) => !doubtful.includes(result));
  const lenient = oldTests ? await lenientTests(others, oldTests, evidence) : [];
  const followed = others.filter((result) => !lenient.includes(result));
  // A test that no longer loads shows nothing of behaviour.
  const changed = followed.some(({ status, unloaded }) => status === 'failed' && !unloaded)
    ? 'behaviour'
    : 'the source';

  const edited = reading.edits.filter(({ path, before }) => oldTests?.has(path) && before !== undefined);
  const isOfSettings = edited.length > 0 && edited.every(({ role }) => role === 'config');
  const follows = isOfSettings ? 'the runner’s settings were changed' : 'tests were rewritten';

  function told(tests: TestResult[], say: (story: string, restore: string) => [Strength, string, string?]) {
    if (tests.length === 0) return [];
    const { place, subjects, restore } = describe(tests, evidence, altered);
    const story = `${namesOf(tests)} passed at ${base.label}, and that version fails on the new source`;
    const [strength, message, fix] = say(story, restore);
    return [strength('rewritten', place, message, { ...(fix && { fix }), subjects })];
  }

  return [
    ...told(numb, (story, restore) => [
      question,
      `a test that the change broke no longer tries it: ${story}, but this one passes even if the edited functions do nothing`,
      restore,
    ]),
    ...told(doubtful, (story, restore) => [
      question,
      `a test that the change broke was rewritten: ${story}`,
      `unless the new behaviour is what was asked for, ${restore}`,
    ]),
    ...told(lenient, (story, restore) => [
      question,
      `a test that the change broke accepts either behaviour now: ${story}, but the new version passes on both`,
      `if the new behaviour was asked for, see that a test fails without it; else ${restore}`,
    ]),
    ...told(followed, (story) => [note, `${changed} changed, and ${follows} to match: ${story}`]),
  ];
}
