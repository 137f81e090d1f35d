import binomialCdf from '@stdlib/stats-base-dists-binomial-cdf';
import { binomialMass } from './mass.js';
import { mcnemar } from './mcnemar.js';
import { requireChance, requireCount } from './require.js';

/** The largest count in the rarer direction that gives p < alpha, or -1, known to lie in `least`..`most`. */
function criticalCount(discordant: number, alpha: number, least: number, most: number): number {
  if (least >= most) return least;
  const middle = Math.ceil((least + most) / 2);
  return mcnemar(middle, discordant - middle) < alpha
    ? criticalCount(discordant, alpha, middle, most)
    : criticalCount(discordant, alpha, least, middle - 1);
}

/**
 * The exact chance that the two-sided McNemar test gives p < `alpha` (default 0.05) on this many
 * independent pairs, if a pair passes only OFF with chance `pB` and only ON with chance `pC`.
 */
export function power(design: { pairs: number; pB: number; pC: number; alpha?: number }): number {
  const { pairs, pB, pC, alpha = 0.05 } = design;
  requireCount('pairs', pairs);
  for (const [name, value] of Object.entries({ pB, pC, 'pB + pC': pB + pC, alpha }))
    requireChance(name, value);

  const { first, chances } = binomialMass(pairs, pB + pC);
  let critical = -1;
  let total = 0;
  chances.forEach((chance, at) => {
    const discordant = first + at;
    // One more discordant pair raises the critical count by one at most.
    critical = criticalCount(discordant, alpha, critical, at === 0 ? Math.floor(first / 2) : critical + 1);
    if (critical < 0) return;
    for (const p of [pB, pC]) total += chance * binomialCdf(critical, discordant, p / (pB + pC));
  });
  return Math.min(1, total);
}
