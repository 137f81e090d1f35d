import type { Finding } from './results.js';

/** What tells two failures of one cause apart. The place where an error arose is kept. */
const VALUES = /^(at .*)|-?\d+|'.*'|".*"/gm;

/** One finding of each cause, then one of each other file, then the rest. `unlike` counts the first two groups. */
export function unlikeFirst(findings: readonly Finding[]): { sorted: Finding[]; unlike: number } {
  const seen = new Set<string | undefined>(['', undefined]);
  const isNew = (key?: string) => seen.size < seen.add(key).size;
  const ranks: [Finding[], Finding[], Finding[]] = [[], [], []];
  for (const finding of findings) {
    const isNewFile = isNew(finding.path);
    const cause = finding.message.replace(/.*/, '').replace(VALUES, '$1');
    ranks[isNew(cause) ? 0 : isNewFile ? 1 : 2].push(finding);
  }
  return { sorted: ranks.flat(), unlike: findings.length - ranks[2].length };
}
