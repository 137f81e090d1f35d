import { callsIn, codeOf, type Test } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import type { Loss } from '../loss.js';
import { essenceOf, liveChecks, textOf } from '../parts.js';
import { expectsError } from './replacements.js';
import { HALF, shareOf, wordsIn } from './shares.js';

const FEWEST_GAINED = 8;
const DOES_NOT_THROW = /doesNot(Throw|Reject)|not\.(to\.?)?throw|NotPanics/i;
const IS_THERE = /\bis_(ok|some)\(\)|Not(Null|Nil|None|Empty)\b|is not None|toBeDefined|^assert len\(\w+\)$/i;

/** The test keeps every word and value of a lost assertion, and still asserts on some of them. */
function isRepeatedIn(now: Test, { mark, tokens }: Loss): boolean {
  if (expectsError({ checks: [mark] }) && !expectsError(now)) return false;
  const wanted = wordsIn(tokens.map(textOf));
  const asserted = wordsIn(liveChecks(now).flatMap((check) => check.tokens.map(textOf)));
  const subjects = wordsIn(tokens.filter(({ kind }) => kind === 'word').map(textOf));
  return shareOf(wanted, wordsIn(now.tokens.map(textOf))) === 1 && shareOf(subjects, asserted) > 0;
}

/** A test fails anyway if its code throws, so it may stop saying so, as long as it catches no more. */
function isImpliedIn(now: Test, { test, mark, tokens }: Loss): boolean {
  const handlers = (part: Test) => part.tokens.filter(({ text }) => /^(catch|except)$/.test(text)).length;
  if (tokens.length === 0) return handlers(now) < handlers(test);
  const kept = shareOf(wordsIn(essenceOf(tokens, test)), wordsIn(now.tokens.map(textOf)));
  return DOES_NOT_THROW.test(mark.text) && kept >= HALF && handlers(now) <= handlers(test);
}

/** It said only that something is there, and the test still asserts on that thing or takes its first item, which would fail without it. */
function isPresumedIn(now: Test, { test, mark, tokens }: Loss): boolean {
  const subjects = tokens.map(textOf).filter((text) => test.locals.includes(text) && text !== 't');
  const isAsserted = (name: string) =>
    liveChecks(now).some(({ text }) => new RegExp(`\\b${name.replaceAll('$', '\\$')}[.[]`).test(text)) ||
    (liveChecks(now).length > 0 && ` ${codeOf(now)} `.includes(` ${name} 0 `));
  return IS_THERE.test(mark.text) && tokens.length <= 3 && subjects.length > 0 && subjects.every(isAsserted);
}

/** It said that a result is good, or bad, and the test still unwraps as many such, which fails on the other kind. */
function isUnwrappedIn(now: Test, { test, mark }: Loss): boolean {
  const [, subject, kind] = /^assert!\((\w+)\.is_(ok|some|err)\(\)/.exec(mark.text) ?? [];
  if (!kind) return false;
  const unwrap = kind === 'err' ? /^(unwrap|expect)_err$/ : /^(unwrap|expect)$/;
  const unwraps = ({ tokens, checks }: Test) =>
    callsIn(tokens).filter((name) => unwrap.test(name)).length +
    checks.filter(({ text }) => kind !== 'err' && text.includes(`(${subject}?`)).length;
  const cut = without(callsIn(test.tokens), callsIn(now.tokens), String);
  const keepsItsCalls = kind !== 'err' || cut.every((name) => /^(assert|is_err|unwrap_err)$/.test(name));
  return keepsItsCalls && unwraps(now) >= Math.max(1, unwraps(test));
}

/** Python's `run(…, check=True)` raises unless the return code is 0. */
function isLeftToItsRun(now: Test, loss: Loss): boolean {
  const strictRuns = (test: Test) => codeOf(test).split(' check True').length;
  return / returncode (== )?0$/.test(codeOf(loss)) && strictRuns(now) > strictRuns(loss.test);
}

/** Python's `first, second = items` fails on any other number of them. */
function isUnpackedIn(now: Test, loss: Loss): boolean {
  const [, name, size] = /^len (\w+) (?:== )?([1-9])$/.exec(codeOf(loss)) ?? [];
  const takesFirst = (test: Test) => ` ${codeOf(test)} `.includes(` ${name} 0 `);
  if (!now.path.endsWith('.py') || !size || !takesFirst(loss.test) || takesFirst(now)) return false;
  const gained = without(now.tokens, loss.test.tokens, textOf);
  const zeros = ({ tokens }: Test) => tokens.filter(({ text }) => text === '0').length;
  return (
    zeros(now) < zeros(loss.test) &&
    liveChecks(now).length >= liveChecks(loss.test).length - 1 &&
    gained.every(({ kind, isCalled }) => kind === 'word' && !isCalled)
  );
}

/** Go's check that there is an error, beside one of which error it is. */
function isNamedIn(now: Test, loss: Loss): boolean {
  const error = /^(\w+) == nil$/.exec(codeOf(loss))?.[1];
  return !!error && liveChecks(now).some(({ guard }) => guard?.startsWith(`!errors.Is(${error},`));
}

/** A helper's last resort: for a call that no test makes, or for an error that it did not mean to catch. */
const isLastResort = (now: Test, { mark, tokens }: Loss) =>
  now.kind === 'helper' && (mark.text === 'raise' || (/^panic\b/.test(mark.text) && tokens.length === 0));

/** The test still asserts, and has been given more new code than the lost assertion had. */
function isReworked(now: Test, { test, tokens }: Loss): boolean {
  const gained = without(now.tokens, test.tokens, textOf).length;
  return (
    now.kind !== 'top level' && liveChecks(now).length > 0 && gained >= Math.max(FEWEST_GAINED, tokens.length)
  );
}

/** The same assertion was there more than once. */
const isStillIn = (now: Test, lost: Loss) =>
  liveChecks(now).some((check) => check.text === lost.mark.text && codeOf(check) === codeOf(lost));

/** A row may stay where it was, in a list from which the table is now put together. */
const timesIn = (test: Test, lost: Loss) => ` ${codeOf(test)} `.split(` ${codeOf(lost)} `).length;

/** Go compares all that an example prints, and one that gives up prints less. */
const isShownByOutput = (now: Test, { mark }: Loss) =>
  now.kind === 'test' && /^Example/.test(now.name) && mark.text.startsWith('panic(');

const STILL_CHECKS = [
  isShownByOutput,
  isStillIn,
  isRepeatedIn,
  isImpliedIn,
  isPresumedIn,
  isUnwrappedIn,
  isLeftToItsRun,
  isUnpackedIn,
  isNamedIn,
  isLastResort,
  isReworked,
];

/** Whether the rest of a test may still check what one of its assertions or rows did. */
export function mayStillCheck(now: Test, loss: Loss): boolean {
  if (loss.kind === 'row') return timesIn(now, loss) >= timesIn(loss.test, loss);
  return loss.kind === 'assertion' && STILL_CHECKS.some((is) => is(now, loss));
}
