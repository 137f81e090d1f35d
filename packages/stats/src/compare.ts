import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { mcnemar } from './mcnemar.js';
import { type Difference, signFlip } from './sign-flip.js';
import { type Interval, wilson } from './wilson.js';

/** One task done once in each arm. Repeats of a task share its `case`. */
export interface Pair {
  case: string;
  off: boolean;
  on: boolean;
}

export interface Rate {
  passed: number;
  rate: number;
  /** 95% Wilson interval. */
  ci: Interval;
}

export interface ByCase {
  cases: number;
  /** The mean over cases of ON's pass rate minus OFF's. */
  difference: number;
  /** 95% t interval, clipped to [-1, 1]. One case says nothing of the spread, so it gets that whole range. */
  ci: Interval;
  /** Two-sided sign-flip permutation p. */
  p: number;
  /** Present if cases had so many different numbers of repeats that `p` was computed on rounded differences. */
  rounded?: true;
}

export interface Comparison {
  pairs: number;
  off: Rate;
  on: Rate;
  /** `b` pairs passed only OFF, `c` only ON. This test takes every pair to be independent. */
  mcnemar: { b: number; c: number; p: number };
  /** Counts each case once, however often it was repeated. */
  byCase: ByCase;
}

function byCase(differences: readonly Difference[]): ByCase {
  const cases = differences.length;
  const values = differences.map(({ gain, pairs }) => gain / pairs);
  const difference = values.reduce((sum, value) => sum + value) / cases;
  const squares = values.reduce((sum, value) => sum + (value - difference) ** 2, 0);
  const margin = cases === 1 ? 2 : tQuantile(0.975, cases - 1) * Math.sqrt(squares / (cases - 1) / cases);
  const ci: Interval = [Math.max(-1, difference - margin), Math.min(1, difference + margin)];
  return { cases, difference, ci, ...signFlip(differences) };
}

/** Both arms' pass rates, and whether they differ: by pair, and by case. */
export function comparePairs(pairs: Iterable<Pair>): Comparison {
  const cases = new Map<string, Difference>();
  let [n, both, b, c] = [0, 0, 0, 0];
  for (const { case: name, off, on } of pairs) {
    // The text "0" or "fail" would otherwise count as a pass.
    if (typeof off !== 'boolean' || typeof on !== 'boolean') {
      throw new TypeError(
        `off and on must be true or false, but pair ${n + 1} has ${JSON.stringify([off, on])}`,
      );
    }
    const tally = cases.get(name) ?? { gain: 0, pairs: 0 };
    cases.set(name, tally);
    tally.pairs++;
    tally.gain += Number(on) - Number(off);
    n++;
    if (off && on) both++;
    else if (off) b++;
    else if (on) c++;
  }
  if (n === 0) throw new RangeError('there are no pairs to compare');

  const rate = (passed: number): Rate => ({ passed, rate: passed / n, ci: wilson(passed, n) });
  return {
    pairs: n,
    off: rate(both + b),
    on: rate(both + c),
    mcnemar: { b, c, p: mcnemar(b, c) },
    byCase: byCase([...cases.values()]),
  };
}
