import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { comparePairs, mcnemar, power, wilson } from '../src/index.js';
import vectors from './fixtures/scipy.json';

/** Numbers agree to nine digits, however small; everything else exactly. */
function expectClose(actual, expected) {
  if (typeof expected === 'number') {
    expect(Math.abs(actual - expected), `${actual} for ${expected}`).toBeLessThanOrEqual(
      Math.abs(expected) * 1e-9,
    );
    return;
  }
  expect(Object.keys(actual)).toEqual(Object.keys(expected));
  for (const key of Object.keys(expected)) expectClose(actual[key], expected[key]);
}

/** Pairs for cases given as [ON passes minus OFF passes, repeats]. */
function* pairsOf(cases) {
  for (const [name, [gain, repeats]] of cases.entries()) {
    for (let at = 0; at < repeats; at++) yield { case: `${name}`, off: at < -gain, on: at < gain };
  }
}

/** The sign-flip p by trying every assignment of signs, in whole numbers. */
function everyFlip(cases) {
  const common = cases.reduce((product, [, repeats]) => product * BigInt(repeats), 1n);
  const steps = cases.map(([gain, repeats]) => (BigInt(gain) * common) / BigInt(repeats));
  const observed = steps.reduce((sum, step) => sum + step);
  const totals = steps.reduce((sums, step) => sums.flatMap((sum) => [sum + step, sum - step]), [0n]);
  return totals.filter((total) => total ** 2n >= observed ** 2n).length / totals.length;
}

const someCases = fc.array(
  fc.integer({ min: 1, max: 7 }).chain((n) => fc.tuple(fc.integer({ min: -n, max: n }), fc.constant(n))),
  { minLength: 1, maxLength: 10 },
);
const seeded = { seed: 1, numRuns: 150 };

describe('against SciPy and statsmodels', () => {
  test.for(vectors.wilson)('Wilson, $passed of $n', ({ passed, n, ci }) =>
    expectClose(wilson(passed, n), ci),
  );
  test.for(vectors.mcnemar)('McNemar, b=$b c=$c', ({ b, c, p }) => expectClose(mcnemar(b, c), p));
  test.for(vectors.power)('power, $pairs pairs', (row) => expectClose(power(row), row.power));
  test.for(vectors.experiments)('an experiment of $expected.pairs pairs', ({ trials, expected }) => {
    const pairs = trials.flatMap((trial) =>
      trial.off.map((off, at) => ({ case: trial.case, off: off === 1, on: trial.on[at] === 1 })),
    );
    expectClose(comparePairs(pairs), expected);
  });
});

describe('the test by case', () => {
  test('equals a count over every assignment of signs, with unequal repeats too', () => {
    fc.assert(
      fc.property(someCases, (cases) => expectClose(comparePairs(pairsOf(cases)).byCase.p, everyFlip(cases))),
      seeded,
    );
  });

  test('is unmoved when every row is copied five times', () => {
    fc.assert(
      fc.property(someCases, (cases) => {
        const pairs = [...pairsOf(cases)];
        const copied = pairs.flatMap((pair) => Array(5).fill(pair));
        expect(comparePairs(copied).byCase).toEqual(comparePairs(pairs).byCase);
      }),
      seeded,
    );
  });

  test.for([
    [0, 1000],
    [100, 900],
    [4900, 5100],
  ])('is McNemar’s test when no case is repeated, far into the tail: b=%i c=%i', ([b, c]) => {
    const result = comparePairs(pairsOf([...Array(b).fill([-1, 1]), ...Array(c).fill([1, 1])]));
    expectClose(result.byCase.p, result.mcnemar.p);
  });

  test('says so when it had to round the differences', () => {
    const cases = [101, 103, 107, 109, 113, 127].map((repeats, at) => [
      at === 2 ? -30 : 17 + 4 * at,
      repeats,
    ]);
    const { byCase } = comparePairs(pairsOf(cases));
    expect(byCase).toMatchObject({ rounded: true, p: everyFlip(cases) });
  });

  test('claims nothing from one case', () => {
    expect(comparePairs(pairsOf([[9, 9]])).byCase).toEqual({ cases: 1, difference: 1, ci: [-1, 1], p: 1 });
  });
});

test('with no discordant pair, both p are 1', () => {
  const result = comparePairs(pairsOf(Array(4).fill([0, 3])));
  expect([result.mcnemar.p, result.byCase.p]).toEqual([1, 1]);
});

test('power is at most alpha when the arms are alike, and reaches both ends', () => {
  for (const pairs of [1, 6, 50, 2000]) expect(power({ pairs, pB: 0.2, pC: 0.2 })).toBeLessThanOrEqual(0.05);
  expect(power({ pairs: 50, pB: 0, pC: 0 })).toBe(0);
  expect(power({ pairs: 5, pB: 0, pC: 1 })).toBe(0);
  expect(power({ pairs: 6, pB: 0, pC: 1 })).toBe(1);
  expect(power({ pairs: 6, pB: 0, pC: 1, alpha: 0.01 })).toBe(0);
});

test.for([
  [() => wilson(3, 2), 'n must be a whole number of at least 3, not 2'],
  [() => wilson(0, 0), 'n must be'],
  [() => mcnemar(1.5, 2), 'b must be a whole number'],
  [() => power({ pairs: 9, pB: 0.6, pC: 0.6 }), 'pB + pC must be from 0 to 1'],
  [() => power({ pairs: 9, pB: Number.NaN, pC: 0 }), 'pB must be'],
  [() => comparePairs([]), 'no pairs'],
  [() => comparePairs([{ case: 'a', off: '0', on: true }]), 'pair 1 has ["0",true]'],
])('refuses impossible arguments: %#', ([call, message]) => expect(call).toThrow(message));
