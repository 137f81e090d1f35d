import { requireCount } from './require.js';

export type Interval = [low: number, high: number];

/** The normal distribution's 97.5th percentile. */
const Z = 1.959963984540054;

/** The 95% Wilson score interval of a pass rate, without continuity correction. */
export function wilson(passed: number, n: number): Interval {
  requireCount('passed', passed);
  requireCount('n', n, Math.max(passed, 1));
  const centre = (passed + Z ** 2 / 2) / (n + Z ** 2);
  const margin = (Z * Math.sqrt((passed * (n - passed)) / n + Z ** 2 / 4)) / (n + Z ** 2);
  return [passed === 0 ? 0 : centre - margin, passed === n ? 1 : centre + margin];
}
