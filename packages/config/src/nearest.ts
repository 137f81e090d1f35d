import { distance } from 'fastest-levenshtein';

const bare = (word: string) => word.toLowerCase().replace(/[\s_-]/g, '');

/** The known word that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = bare(typed);
  const [best] = known
    .map((candidate) => ({ candidate, gap: distance(word, bare(candidate)) }))
    .sort((a, b) => a.gap - b.gap);
  if (best && best.gap <= Math.max(word.length > 3 ? 2 : 1, word.length / 3)) return best.candidate;
  return word.length > 3 ? known.find((candidate) => bare(candidate).includes(word)) : undefined;
}
