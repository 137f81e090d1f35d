import type { Test } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import type { Versions } from '../compare/versions.js';
import type { Loss } from '../loss.js';
import { checksNotIn, essenceOf, liveChecks, runs, textOf, valuesIn } from '../parts.js';
import { mayStillCheck } from './remainder.js';
import { callsOf } from './replacements.js';
import { HALF, shareOf, wordsIn } from './shares.js';

const MOST_CANDIDATES = 300;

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
    if (now && mayStillCheck(now, loss)) return now;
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
