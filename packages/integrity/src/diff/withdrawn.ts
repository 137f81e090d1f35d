import { groupBy } from '@gatebench/base';
import { without } from '../multiset.js';
import { type Edit, wordsOf } from './edit.js';
import type { Rewording } from './vocabulary.js';

/** A file that lost fewer words than a short statement has was only edited. */
const FEWEST_LOST = 6;
/** A word of which more uses are left than this, for each that went, says nothing of what went. */
const MOST_LEFT = 3;
/** How many lines a warning or a comment may stand from the name that it deprecates. */
const NEARBY = 6;

/** The words of the code that was taken out of the source, and neither moved nor replaced. */
export function removedWords(sources: readonly Rewording[]): string[] {
  const shrunk = sources.filter(
    ({ before, after }) => before.words.length - after.words.length >= FEWEST_LOST,
  );
  const gained = sources.flatMap(({ before, after }) => without(after.words, before.words, String));
  const lost = shrunk.flatMap(({ before, after }) => without(before.words, after.words, String));
  const left = groupBy(
    shrunk.flatMap(({ after }) => after.words),
    String,
  );
  return [...groupBy(without(lost, gained, String), String)]
    .filter(([word, uses]) => (left.get(word)?.length ?? 0) <= uses.length * MOST_LEFT)
    .map(([word]) => word);
}

/** The names that the source declares, near to where it newly speaks of deprecation. */
export function deprecatedNames(edits: readonly Edit[], sources: readonly Rewording[]): string[] {
  const declared = new Set(sources.flatMap(({ after }) => after.declared));
  return edits
    .filter(({ role }) => role === 'source')
    .flatMap(({ before = '', after = '' }) => {
      const lines = after.split('\n');
      const added = new Set(without(lines, before.split('\n'), String));
      return lines.flatMap((line, at) =>
        /deprecat/i.test(line) && added.has(line)
          ? lines.slice(Math.max(0, at - NEARBY), at + NEARBY + 1)
          : [],
      );
    })
    .flatMap((line) => wordsOf(line).filter((word) => declared.has(word)));
}
