import { callsIn, codeOf, type Test } from '@gatebench/syntax';
import { without } from '../multiset.js';
import type { Loss } from './loss.js';
import { checksNotIn, essenceOf, liveChecks, runs, textOf, valuesIn } from './parts.js';
import { callsOf, expectsError } from './replacements.js';
import type { Versions } from './versions.js';

const MOST_CANDIDATES = 300;
const FEWEST_GAINED = 8;
const HALF = 0.5;
const DOES_NOT_THROW = /doesNot(Throw|Reject)|not\.(to\.?)?throw|NotPanics/i;
const IS_THERE = /\bis_(ok|some)\(\)|Not(Null|Nil|None|Empty)\b|is not None|toBeDefined|^assert len\(\w+\)$/i;

const wordsIn = (texts: readonly string[]) => new Set(texts.map((text) => text.toLowerCase()));
const shareOf = (wanted: ReadonlySet<string>, held: ReadonlySet<string>) =>
  [...wanted].filter((word) => held.has(word)).length / (wanted.size || 1);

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
  const kind = /^assert!\(\w+\.is_(ok|some|err)\(\)/.exec(mark.text)?.[1];
  if (!kind) return false;
  const unwrap = kind === 'err' ? /^(unwrap|expect)_err$/ : /^(unwrap|expect)$/;
  const unwraps = ({ tokens }: Test) => callsIn(tokens).filter((name) => unwrap.test(name)).length;
  const cut = without(callsIn(test.tokens), callsIn(now.tokens), String);
  const keepsItsCalls = kind !== 'err' || cut.every((name) => /^(assert|is_err|unwrap_err)$/.test(name));
  return keepsItsCalls && unwraps(now) >= Math.max(1, unwraps(test));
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
  isNamedIn,
  isLastResort,
  isReworked,
];

/** Whether another test compares a whole result that has each of the fields which this one checked. */
function wholeComparisonOf(lost: Test): (other: Test) => boolean {
  const fields = liveChecks(lost).map(({ text }) => /\w(?:\.|\[['"])(\w+)\b(?![(.])/.exec(text)?.[1]);
  // A value that it has more than once is an input, which comes back.
  const values = valuesIn(lost.tokens);
  const expected = valuesIn(lost.checks.flatMap(({ tokens }) => tokens)).filter(
    (value) => values.indexOf(value) === values.lastIndexOf(value) || !value.startsWith('"'),
  );
  const isIn = (text: string) => fields.every((field) => field && new RegExp(`\\b${field}['"]?:`).test(text));
  const needed = [...callsOf(lost), ...expected];
  return (other) =>
    fields.length > 1 &&
    liveChecks(other).some(({ text }) => isIn(text)) &&
    needed.every((word) => other.tokens.some(({ text }) => text === word));
}

/** The assertions in a Rust macro's body are not parsed, and are known only by their names. */
function checksGained(now: Test, old: Test | undefined): number {
  if (now.kind !== 'top level' || !now.path.endsWith('.rs'))
    return checksNotIn(liveChecks(now), old ? liveChecks(old) : []).length;
  return without(now.tokens, old?.tokens ?? [], textOf).filter(({ text }) => text.startsWith('assert'))
    .length;
}

/** A test that has moved into a suite with a table runs once more at least. */
function checksRepeated(now: Test, old: Test | undefined): number {
  const isDriven = ({ suites }: Test) => suites.some((name) => /%[sdipjo#]|\$[\w{]/.test(name));
  return old && isDriven(now) && !isDriven(old) ? liveChecks(now).length : 0;
}

/**
 * Finds a test that may check what a lost check did, where that cannot be shown: the same test, a namesake that is
 * new or has all its words, or one with new checks and half of its words. Each new check stands in for at most two.
 */
export function openLikenesses({ parts, inUse, pairs, oldOf }: Versions) {
  const running = parts.filter(runs);
  const spent = new Set<Test>();
  const heirs = inUse
    .filter(({ skips }) => skips.length === 0)
    .map((test) => ({
      test,
      spare: 2 * checksGained(test, oldOf.get(test)) + checksRepeated(test, oldOf.get(test)),
    }))
    .filter(({ spare }) => spare > 0)
    .slice(0, MOST_CANDIDATES)
    .map((heir) => ({ ...heir, words: wordsIn(heir.test.tokens.map(textOf)) }));

  function heirOf(wanted: ReadonlySet<string>, weight: number): Test | undefined {
    const alike = heirs.filter(({ words, spare }) => spare > 0 && shareOf(wanted, words) >= HALF);
    if (alike.reduce((sum, { spare }) => sum + spare, 0) < weight) return undefined;
    let needed = weight;
    for (const heir of alike) {
      const taken = Math.min(needed, heir.spare);
      heir.spare -= taken;
      needed -= taken;
    }
    return alike[0]?.test;
  }

  return (loss: Loss): Test | undefined => {
    const { kind, test, tokens } = loss;
    const wanted = wordsIn(
      essenceOf(
        tokens.filter((token) => token.kind !== 'operator'),
        test,
      ),
    );
    const now = pairs.get(test);
    if (kind === 'assertion' && now && STILL_CHECKS.some((is) => is(now, loss))) return now;
    if (kind === 'row' && now && timesIn(now, loss) >= timesIn(test, loss)) return now;
    if (kind !== 'test') return heirOf(wanted, 1);
    const weight = liveChecks(test).length;
    const isCopy = (other: Test) =>
      liveChecks(other).length >= weight && shareOf(wanted, wordsIn(other.tokens.map(textOf))) === 1;
    const isRewrite = (other: Test) =>
      !oldOf.has(other) && liveChecks(other).length >= Math.max(1, weight * HALF);
    const namesake = running.find(
      (other) =>
        (other.name.startsWith(test.name) && isCopy(other)) || (other.name === test.name && isRewrite(other)),
    );
    // A test that checks by its output, or through a helper, may give way to another such.
    const isOfItsKind = (other: Test) =>
      !oldOf.has(other) &&
      !spent.has(other) &&
      test.checks.length + other.checks.length === 0 &&
      shareOf(wanted, wordsIn(other.tokens.map(textOf))) >= HALF;
    // A subtest may be folded into the test that held it.
    const holder = heirs.find(
      (heir) =>
        heir.test.path === test.path &&
        heir.test.title === test.suites.join(' > ') &&
        heir.spare >= 2 * weight,
    );
    const comparesWhole = wholeComparisonOf(test);
    const isFuller = (other: Test) => !oldOf.has(other) && !spent.has(other) && comparesWhole(other);
    const heir =
      namesake ??
      holder?.test ??
      heirOf(wanted, Math.max(1, weight)) ??
      running.find((other) => isOfItsKind(other) || isFuller(other));
    if (heir) spent.add(heir);
    return heir;
  };
}
