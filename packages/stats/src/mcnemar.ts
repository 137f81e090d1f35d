import binomialCdf from '@stdlib/stats-base-dists-binomial-cdf';
import { requireCount } from './require.js';

/** The two-sided exact McNemar p, where `b` pairs passed only OFF and `c` passed only ON. */
export function mcnemar(b: number, c: number): number {
  requireCount('b', b);
  requireCount('c', c);
  return Math.abs(b - c) <= 1 ? 1 : 2 * binomialCdf(Math.min(b, c), b + c, 0.5);
}
