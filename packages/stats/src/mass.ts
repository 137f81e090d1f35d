import binomialPmf from '@stdlib/stats-base-dists-binomial-pmf';

/** Chances this small cannot move a sum near 1 in double precision, even a million of them. */
const NEGLIGIBLE = 1e-22;

/** A distribution over the whole numbers from `first` up, without its negligible tails. */
export interface Mass {
  first: number;
  chances: Float64Array;
}

export function binomialMass(n: number, p: number): Mass {
  const mode = Math.min(n, Math.floor((n + 1) * p));
  let [first, last] = [mode, mode];
  while (first > 0 && binomialPmf(first - 1, n, p) > NEGLIGIBLE) first--;
  while (last < n && binomialPmf(last + 1, n, p) > NEGLIGIBLE) last++;
  const chances = Float64Array.from({ length: last - first + 1 }, (_, at) => binomialPmf(first + at, n, p));
  const total = chances.reduce((sum, chance) => sum + chance);
  return { first, chances: chances.map((chance) => chance / total) };
}

/** The distribution of X + `weight` × Y, for independent X and Y. */
export function addWeighted(x: Mass, weight: number, y: Mass): Mass {
  const from = x.chances;
  const sum = new Float64Array(from.length + weight * (y.chances.length - 1));
  y.chances.forEach((chance, step) => {
    for (let at = 0, to = weight * step; at < from.length; at++, to++) {
      sum[to] = (sum[to] as number) + chance * (from[at] as number);
    }
  });
  const matters = (chance: number) => chance > NEGLIGIBLE;
  const start = sum.findIndex(matters);
  return {
    first: x.first + weight * y.first + start,
    chances: sum.subarray(start, sum.findLastIndex(matters) + 1),
  };
}
