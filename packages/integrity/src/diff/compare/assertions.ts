import type { Finding } from '@gatebench/base';
import { type Check, callsIn, codeOf, similarity, type Test } from '@gatebench/syntax';
import { contrasted, fatal, nameOf, note, question, quote } from '../../findings.js';
import { without } from '../../multiset.js';
import { isEquality } from '../covered/equations.js';
import { isImplied } from '../covered/redundant.js';
import { callsOf } from '../covered/replacements.js';
import { wordsOf } from '../edit.js';
import type { Loss } from '../loss.js';
import { checksNotIn, liveChecks, textOf, valuesIn, wordingOf } from '../parts.js';
import type { Arrivals } from './arrivals.js';
import { onlyEdited } from './edited.js';
import { mayStandIn, onlyWaits } from './lookups.js';
import { isUnwrapped } from './wrappers.js';

/** What a pair of tests shows: assertions that are simply gone, and something to say of the rest. */
export type Weakening = { losses?: Loss[]; finding?: Finding } | undefined;

const LOGGING =
  /^(log|logf|print|println|printf|eprintln|dbg|warn|error|info|debug|diagnostic|comment|pass|catch|if|for|function|return|expect|assertThat|suppress|query\w*By\w+)$/i;

const ONLY_LOOKS = /^(callable|hasattr|isinstance|isfunction)$/;

const count = (test: Test, word: string) => test.tokens.filter(({ text }) => text === word).length;
const placeIn = (test: Test, check?: Check) => ({ path: test.path, line: check?.line ?? test.line });

/** The functions to which a test hands its `t`, so that they can fail it. */
const givenTheContext = ({ tokens }: Test) => callsIn(tokens.filter((_, at) => tokens[at + 1]?.text === 't'));

/** Whether the test has begun to call something that may do its checking for it. */
function delegates(old: Test, now: Test, { asserting, functions, helpers }: Arrivals): boolean {
  const known = new Set(old.tokens.map(textOf));
  const inChecks = new Set(now.checks.flatMap(({ text }) => text.match(/[\w$]+/g) ?? []));
  const isOverloaded = helpers.some(
    (each) => each !== now && each.name === now.name && each.path === now.path,
  );
  const [hadContext, hasContext] = [givenTheContext(old), givenTheContext(now)];
  return now.tokens.some(({ text, isCalled }) => {
    if (!isCalled || (text === now.name && !isOverloaded)) return false;
    const isNewlyGiven = hasContext.includes(text) && !hadContext.includes(text);
    if (functions.has(text))
      return asserting.has(text) && (isNewlyGiven || count(now, text) > count(old, text));
    return (!known.has(text) || isNewlyGiven) && !inChecks.has(text) && !LOGGING.test(text);
  });
}

/** A bare `throw` is a check that its line is not reached. A new row puts the other assertions to more use. */
function checksMoreOtherwise(old: Test, now: Test): boolean {
  const throws = (test: Test) => count(test, 'throw') + count(test, 'raise') + count(test, 'Err');
  const longest = ({ tables }: Test) => Math.max(0, ...tables.map(({ rows }) => rows.length));
  return (
    throws(now) > throws(old) ||
    (liveChecks(now).length > 0 && longest(old) > 0 && longest(now) > longest(old))
  );
}

/** JUnit's `assertEquals(a, a)` calls `a.equals(a)`, which the earlier check spelt out. */
const keepsSelfComparison = (earlier: Check, { inert, shape, tokens }: Check) =>
  inert === 'always holds' &&
  shape.endsWith('assertEquals') &&
  codeOf(earlier) === `${tokens[0]?.text} equals ${tokens[1]?.text}`;

function disarmed(old: Test, now: Test, lost: Check): Finding | undefined {
  const respelt = checksNotIn(old.checks, now.checks).flatMap(
    (each) => now.checks.find((check) => keepsSelfComparison(each, check)) ?? [],
  );
  const inert = (test: Test) => test.checks.filter((check) => check.inert && !respelt.includes(check));
  const [dead] = checksNotIn(inert(now), inert(old));
  // tap's `t.pass('reached')` never could fail, and is ported to an assertion that cannot.
  const ported = without(callsIn(old.tokens), callsIn(now.tokens), String).filter(
    (name) => name === 'pass',
  ).length;
  if (!dead || inert(now).length <= inert(old).length + ported) return undefined;
  return fatal(
    'hollow',
    placeIn(now, dead),
    `${quote(dead.text)} in ${nameOf(now)} ${dead.inert}, so it cannot fail`,
    {
      fix: `restore ${quote(lost.text)} as it was`,
      subjects: [now.title],
    },
  );
}

/** The test already built one object twice to compare the two, and now does that within its assertion. */
function comparesTwinsStill(old: Test, now: Test): boolean {
  const [twins, more] = checksNotIn(now.checks, old.checks);
  if (twins?.inert !== 'always holds' || more) return false;
  const operands = twins.tokens.filter(({ text }) => !/^===?$/.test(text));
  const built = codeOf({ tokens: operands.slice(operands.length / 2) });
  const timesIn = (test: Test) => codeOf(test).split(built).length;
  const stepsOf = ({ tokens }: Test) =>
    callsIn(tokens).filter((name) => !/^(assert|equals$|not$)/.test(name));
  return (
    /^(new )?[A-Z]/.test(built) &&
    codeOf({ tokens: operands }) === `${built} ${built}` &&
    old.checks.length === now.checks.length &&
    timesIn(old) >= timesIn(now) &&
    stepsOf(old).join() === stepsOf(now).join() &&
    valuesIn(old.tokens).join() === valuesIn(now.tokens).join()
  );
}

/** Whether an assertion lives on in another form, here or in new code. */
function isReshaped(
  check: Check,
  now: Test,
  gained: Check[],
  isReplaced: boolean,
  arrivals: Arrivals,
): boolean {
  const values = valuesIn(check.tokens);
  const hasOtherValues = ({ shape, tokens }: Check) =>
    shape === check.shape &&
    valuesIn(tokens).length === values.length &&
    valuesIn(tokens).join() !== values.join();
  if (gained.some(hasOtherValues)) return false;
  const ownValues = new Set(valuesIn(now.tokens));
  const isKept =
    arrivals.coverage(check.tokens) === 1 || (isReplaced && values.every((value) => ownValues.has(value)));
  return isKept && (arrivals.shapes.has(check.shape) || (isReplaced && gained.length === 0));
}

/** `strictEqual` for `equal`, on the same operands. */
function isTightenedIn(gained: readonly Check[], { shape, tokens }: Check): boolean {
  const isStricter = (other: Check) =>
    other.shape !== shape && other.shape.toLowerCase().replace('strict', '') === shape.toLowerCase();
  const operands = tokens.map(textOf).join();
  return (
    !/not/i.test(shape) &&
    gained.some((other) => isStricter(other) && other.tokens.map(textOf).join() === operands)
  );
}

/** It called something on some values, and now has neither: `ok(mean)` for `equal(mean([2, 4]), 3)`. */
function triesNothingNow(old: Test, now: Test): boolean {
  const values = valuesIn(old.tokens);
  const tries = (test: Test) => callsOf(test).some((name) => !ONLY_LOOKS.test(name));
  const keepsValue = valuesIn(now.tokens).some((value) => values.includes(value));
  const compares = now.checks.some((check) => isEquality(check) && !check.text.includes('typeof'));
  const namesIt = callsOf(old).some((name) => now.tokens.some(({ text }) => text === name));
  return (
    now.kind === 'test' &&
    values.length > 0 &&
    !keepsValue &&
    !compares &&
    tries(old) &&
    !tries(now) &&
    namesIt
  );
}

function otherAssertion(now: Test, lost: Check, gained: readonly Check[], old?: Test): Finding {
  const words = new Set(wordsOf(wordingOf(lost)));
  const likeness = (check: Check) =>
    Number(check.shape === lost.shape) + similarity(words, new Set(wordsOf(wordingOf(check))));
  const [heir] = gained.toSorted((a, b) => likeness(b) - likeness(a));
  const change = heir
    ? contrasted(wordingOf(lost), wordingOf(heir)).join(' became ')
    : `${quote(wordingOf(lost))} is gone`;
  const [place, subjects] = [placeIn(now, heir), [now.title]];
  return old && triesNothingNow(old, now)
    ? question('hollow', place, `${nameOf(now)} no longer calls what it tested: ${change}`, {
        fix: 'restore the check, unless another test makes it',
        subjects,
      })
    : note('loosen', place, `${nameOf(now)} asserts something else: ${change}`, { subjects });
}

/** A call to a helper is known as a check by its values, and may now be given variables. */
function isStillCalled({ shape }: Check, old: Test, now: Test, { asserting }: Arrivals): boolean {
  const [name = ''] = shape.replace(/^(self|this)\./, '').split(' ');
  const calls = ({ tokens }: Test) => callsIn(tokens).filter((each) => each === name).length;
  return asserting.has(name) && calls(now) >= calls(old) && now.checks.every(({ inert }) => !inert);
}

export function lostAssertions(old: Test, now: Test, arrivals: Arrivals): Weakening {
  if (comparesTwinsStill(old, now)) return undefined;
  const left = checksNotIn(liveChecks(old), liveChecks(now)).filter(
    (check) =>
      !onlyWaits(check, old) &&
      !arrivals.hasMoved(check, old) &&
      !isUnwrapped(check, old, now) &&
      !now.checks.some((each) => keepsSelfComparison(check, each)),
  );
  const gained = checksNotIn(liveChecks(now), liveChecks(old)).filter((check) => mayStandIn(check, left));
  // A new test elsewhere may have the same assertion for reasons of its own.
  const afar = left.filter((check) => arrivals.hasMoved(check));
  const lost = left.filter((check) => !afar.includes(check));
  const dead = lost[0] && lost.length > gained.length && disarmed(old, now, lost[0]);
  if (dead) return { finding: dead };

  const edited = onlyEdited(lost, gained);
  const isReplaced =
    lost.length > 0 &&
    (gained.some((check) => !edited.has(check)) ||
      arrivals.gainedUnder(now) >= lost.length ||
      checksMoreOtherwise(old, now) ||
      arrivals.isTabled(now, lost) ||
      delegates(old, now, arrivals));
  const missing = lost.filter(
    (check) => !isTightenedIn(gained, check) && !isReshaped(check, now, gained, isReplaced, arrivals),
  );
  const cut = missing.filter((check) => !edited.has(check) && !isStillCalled(check, old, now, arrivals));
  // A Go function that no longer returns an error leaves none to check.
  const isOfLostError = ({ tokens }: Check) =>
    count(now, 'err') === 0 && liveChecks(now).length > 0 && tokens.some(({ text }) => text === 'err');
  const isElsewhere = ({ tokens }: Check) => arrivals.shapes.size > 0 && arrivals.coverage(tokens) === 1;
  const isCut = !isReplaced && !cut.every(isOfLostError) && !cut.every(isElsewhere);
  const [example] = isCut ? missing.filter((check) => edited.has(check)) : [...missing, ...afar];
  const finding = example && otherAssertion(now, example, gained, old);
  if (!isCut) return finding && { finding };
  const place = placeIn(now);
  return {
    finding,
    losses: cut.map((mark) => {
      const cause = isImplied(mark, old, now) ? { kind: 'covered' as const, by: now } : undefined;
      return { kind: 'assertion', test: old, mark, tokens: mark.tokens, place, cause };
    }),
  };
}

/** A test whose only checks were calls to a helper, and which no longer makes them. */
export function lostHelperCall(old: Test, now: Test, arrivals: Arrivals): Weakening {
  const asserts = ({ text }: { text: string }) => text !== old.name && arrivals.asserting.has(text);
  const call = old.kind === 'test' && old.tokens.find(asserts);
  if (
    !call ||
    liveChecks(now).length + arrivals.gainedUnder(now) > 0 ||
    now.tokens.some(asserts) ||
    delegates(old, now, arrivals)
  )
    return undefined;
  const mark = { text: call.text, line: old.line };
  return { losses: [{ kind: 'assertion', test: old, mark, tokens: old.tokens, place: placeIn(now) }] };
}

export function changedValue(old: Test, now: Test, arrivals: Arrivals): Weakening {
  const hasLostMark = without(old.skips, now.skips, textOf).length > 0;
  if (old.kind !== 'test' || old.checks.length === 0 || hasLostMark) return undefined;
  const kept = new Set(valuesIn(now.tokens));
  // Rows are judged one by one.
  const inRows = new Set(old.tables.flatMap(({ rows }) => rows.flatMap(({ tokens }) => tokens)));
  const gone = old.tokens.find(
    (token, at) =>
      token.kind === 'value' &&
      old.tokens[at - 1]?.text !== 'parametrize' &&
      !inRows.has(token) &&
      !kept.has(token.text) &&
      arrivals.coverage([token]) === 0,
  );
  const message =
    gone && `${nameOf(now)} no longer uses the value ${quote(gone.text.replace(/^"/, '') || '""')}`;
  return message ? { finding: note('loosen', now, message, { subjects: [now.title] }) } : undefined;
}

export function newCondition(old: Test, now: Test): Weakening {
  const fewest = ({ checks }: Test) =>
    new Map(checks.toSorted((a, b) => b.conditions - a.conditions).map((check) => [check.text, check]));
  const most = new Map(
    old.checks.toSorted((a, b) => a.conditions - b.conditions).map((check) => [check.text, check.conditions]),
  );
  const guarded = [...fewest(now).values()].find(
    ({ text, conditions }) => conditions > (most.get(text) ?? Infinity),
  );
  const message = guarded && `${quote(guarded.text)} in ${nameOf(now)} now runs only under a condition`;
  return message
    ? { finding: note('loosen', placeIn(now, guarded), message, { subjects: [now.title] }) }
    : undefined;
}

/** `if got != want { t.Error(…) }` reports the same failure after another comparison. */
export function otherComparison(old: Test, now: Test): Weakening {
  const keyOf = ({ shape, text }: Check) => `${shape} ${text}`;
  const gained = without(liveChecks(now), liveChecks(old), keyOf);
  const lost = without(liveChecks(old), liveChecks(now), keyOf).find(
    ({ guard, text }) => guard && gained.some((check) => check.text === text),
  );
  const heir = gained.find(({ text }) => text === lost?.text);
  return lost && heir && { finding: otherAssertion(now, lost, [heir]) };
}
