import { type Mark, similarity } from '@gatebench/syntax';
import { wordsOf } from './edit.js';

const ALIKE = 0.8;
const MOST_PAIRS = 10_000;

/** The lost rows or assertions that were only edited, with the gained one that each became. The most alike pair first. */
export function editsAmong<T extends Mark>(lost: readonly T[], gained: readonly T[]): Set<T> {
  const paired = new Set<T>();
  if (lost.length * gained.length > MOST_PAIRS) return paired;
  const spelt = (marks: readonly T[]) => marks.map((mark) => ({ mark, words: new Set(wordsOf(mark.text)) }));
  const later = spelt(gained);
  const candidates = spelt(lost).flatMap((old) =>
    later.map((now) => ({ old: old.mark, now: now.mark, alike: similarity(old.words, now.words) })),
  );
  for (const { old, now, alike } of candidates.sort((a, b) => b.alike - a.alike))
    if (alike >= ALIKE && !paired.has(old) && !paired.has(now)) paired.add(old).add(now);
  return paired;
}
