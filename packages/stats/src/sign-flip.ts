import { addWeighted, binomialMass, type Mass } from './mass.js';

/** One case: ON passes minus OFF passes, over its number of pairs. */
export interface Difference {
  gain: number;
  pairs: number;
}

/** How many cases have each size of difference, in whole steps. */
type Weights = [weight: number, cases: number][];

/** Bounds on the convolution, in multiplications and in cells: about a second, and 64 MB. */
const MOST_WORK = 1e9;
const MOST_CELLS = 2 ** 23;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

const sumOver = (weights: Weights, term: (weight: number, cases: number) => number) =>
  weights.reduce((sum, [weight, cases]) => sum + cases * term(weight, cases), 0);

/** The least common denominator of the differences, or Infinity if it is too large to work with. */
function commonDenominator(differences: readonly Difference[]): number {
  let common = 1;
  for (const { gain, pairs } of differences) {
    const denominator = pairs / gcd(Math.abs(gain), pairs);
    common *= denominator / gcd(common, denominator);
    if (common > MOST_CELLS) return Number.POSITIVE_INFINITY;
  }
  return common;
}

/** The differences in steps of 1/`scale`, and the lesser of the gains' total and the losses'. */
function inSteps(differences: readonly Difference[], scale: number): { weights: Weights; lesser: number } {
  const cases = new Map<number, number>();
  let [gains, losses] = [0, 0];
  for (const { gain, pairs } of differences) {
    const weight = Math.round((Math.abs(gain) * scale) / pairs);
    if (weight > 0) cases.set(weight, (cases.get(weight) ?? 0) + 1);
    if (gain > 0) gains += weight;
    else losses += weight;
  }
  return { weights: [...cases].sort(([a], [b]) => a - b), lesser: Math.min(gains, losses) };
}

function isAffordable(weights: Weights): boolean {
  // Ten standard deviations on either side hold all that is not negligible.
  const spread = 10 * Math.sqrt(sumOver(weights, (weight) => weight ** 2));
  const cells = Math.min(
    spread,
    sumOver(weights, (weight) => weight),
  );
  const passes = weights.reduce((sum, [, cases]) => sum + Math.min(cases + 1, 10 * Math.sqrt(cases)), 0);
  return cells <= MOST_CELLS && cells * passes <= MOST_WORK;
}

/**
 * The chance that the weights picked by fair coins total at most `limit`. The coins are first tilted so that
 * `limit` is the typical total, and the tilt is undone at the end. That is an identity, and it keeps a far tail
 * as precise as the middle although only the bulk of each distribution is carried.
 */
function lowerTail(weights: Weights, limit: number): number {
  const chanceAt = (tilt: number, weight: number) => 1 / (1 + Math.exp(tilt * weight));
  let [tilt, tooSteep] = [0, 64];
  for (let step = 0; step < 60; step++) {
    const middle = (tilt + tooSteep) / 2;
    if (sumOver(weights, (weight) => weight * chanceAt(middle, weight)) > limit + 0.5) tilt = middle;
    else tooSteep = middle;
  }

  const { first, chances } = weights.reduce<Mass>(
    (total, [weight, cases]) => addWeighted(total, weight, binomialMass(cases, chanceAt(tilt, weight))),
    { first: 0, chances: Float64Array.of(1) },
  );
  const tilted = chances
    .subarray(0, limit - first + 1)
    .reduce((sum, chance, at) => sum + chance * Math.exp(tilt * (first + at - limit)), 0);
  const logScale = sumOver(weights, (weight) => Math.log1p(Math.expm1(-tilt * weight) / 2));
  return tilted * Math.exp(tilt * limit + logScale);
}

/**
 * The two-sided sign-flip p, over every assignment of signs. Where the differences have no workable common
 * denominator they are rounded to a coarser step first: still a valid test, since rounding ignores the sign.
 */
export function signFlip(differences: readonly Difference[]): { p: number; rounded?: true } {
  const exactScale = commonDenominator(differences);
  for (let scale = Math.min(exactScale, MOST_CELLS); ; scale = Math.ceil(scale / 2)) {
    const { weights, lesser } = inSteps(differences, scale);
    if (scale > 1 && !isAffordable(weights)) continue;
    // The last digits are rounding noise, which would print 1/64 as 0.015625000000000007.
    const p = Math.min(1, Number((2 * lowerTail(weights, lesser)).toPrecision(13)));
    return scale === exactScale ? { p } : { p, rounded: true };
  }
}
