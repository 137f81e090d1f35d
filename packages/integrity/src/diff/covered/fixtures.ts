import type { Test } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import type { Loss } from '../loss.js';
import { essenceOf, liveChecks, runs, valuesIn } from '../parts.js';
import { isGivenAlike } from './twins.js';

const summaryOf = (test: Test) =>
  liveChecks(test)
    .map(({ shape, tokens }) => [shape, ...valuesIn(tokens)])
    .join();

const preparedFor = ({ setUp, given }: Test) => ` ${[setUp, ...given].join(' ')} `;

/** A test beside a lost one that checks the same values, and has from a fixture or a hook what that one wrote out. */
export function twinWithFixture({ kind, test: lost }: Loss, parts: readonly Test[]): Test | undefined {
  if (kind !== 'test' || lost.checks.every(({ tokens }) => valuesIn(tokens).length === 0)) return undefined;
  const [summary, wanted, had] = [summaryOf(lost), essenceOf(lost.tokens, lost), preparedFor(lost)];
  return parts.find((other) => {
    if (other.path !== lost.path || !runs(other) || summaryOf(other) !== summary) return false;
    const given = preparedFor(other);
    const isGiven = (word: string) => given.includes(` ${word} `);
    // A test that has the fixture too, or that repeats a step, does more than the fixture.
    const isOnlyGiven = (word: string) =>
      isGiven(word) && !had.includes(` ${word} `) && wanted.indexOf(word) === wanted.lastIndexOf(word);
    const own = essenceOf(other.tokens, other);
    const missing = without(wanted, own, String);
    return (
      missing.length > 0 &&
      missing.every(isOnlyGiven) &&
      without(own, wanted, String).every(isGiven) &&
      valuesIn(other.tokens).every((value) => wanted.includes(value)) &&
      isGivenAlike(other, lost)
    );
  });
}
