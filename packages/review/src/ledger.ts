import { join } from 'node:path';
import { openSealed, sha256, userStateDir } from '@gatebench/base';
import { sumUsage, type Usage } from '@gatebench/models';
import type { Review } from './types.js';

const VERSION = 1;

/** One reviewer's answer to one rubric and one set of texts. */
export type Entry = Pick<Review, 'reviewedAt' | 'reviewer' | 'grades' | 'usage'> & {
  /** Tells reviewers of the same name apart, such as two servers. */
  reviewerId: string;
};

/**
 * Every answer that a project's reviewers have given, and what they cost. It lives beside the sealing key:
 * a receipt remembers only the last run, and deleting the project's evidence must not buy a second opinion.
 */
export function openLedger(root: string) {
  const store = openSealed(join(userStateDir(), 'reviews', sha256(root).slice(0, 32)), VERSION);
  const latestName = (unit: string, gate: string) => `latest/${sha256(JSON.stringify([unit, gate]))}`;
  const spent = () => store.read<Usage>('spent');
  return {
    entries: (subject: string) => store.read<Entry[]>(`answers/${subject}`) ?? [],
    saveEntries: (subject: string, entries: Entry[]) => store.write(`answers/${subject}`, entries),
    latest: (unit: string, gate: string) => store.read<Review>(latestName(unit, gate)),
    saveLatest: (review: Review) => store.write(latestName(review.unit, review.gate), review),
    spent,
    spend: (usage: Usage) =>
      usage.calls > 0 && store.write('spent', sumUsage([spent() ?? sumUsage([]), usage])),
  };
}
