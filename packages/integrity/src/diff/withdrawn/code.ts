import { groupBy } from '@gatebench/base';
import { without } from '../../multiset.js';
import { type Edit, wordsOf } from '../edit.js';
import type { Rewording, Vocabulary } from './vocabulary.js';

/** A file or a function that lost fewer words than a short statement has was only edited. */
const FEWEST_LOST = 6;
/** A word of which more uses are left than this, for each that went, says nothing of what went. */
const MOST_LEFT = 3;
/** How many lines a warning or a comment may stand from the name that it deprecates. */
const NEARBY = 6;
const NUMBER = /^-?\d/;
const OF_A_LOCALE =
  /(^|\/)((locales?|i18n|l10n|langs?|translations)\/|messages([_./-][a-z]{2}\b|_[a-z]{2}_))/i;
/** It ends in a kind of error, which is more than any error. */
const RAISES = /\b((raise|throw new) (?!(Error|Exception)$)\w+|new \w+(Error|Exception))$/;
export const DEPRECATION = /deprecat/i;

/** The words of a file that shrank, or else of those functions in it that did. */
function shrunkParts({ before, after }: Rewording) {
  const hasShrunk = (part: { before: string[]; after: string[] }) =>
    part.before.length - part.after.length >= FEWEST_LOST;
  const whole = { before: before.words, after: after.words };
  if (hasShrunk(whole)) return [whole];
  return [...before.bodies]
    .map(([name, words]) => ({ before: words, after: after.bodies.get(name) ?? words }))
    .filter(hasShrunk);
}

/** The words of the code that was taken out of the source, and neither moved nor replaced. */
export function removedWords(sources: readonly Rewording[]): string[] {
  const shrunk = sources.flatMap(shrunkParts);
  const gained = sources.flatMap(({ before, after }) => without(after.words, before.words, String));
  // A number that gave way to another was changed, and not withdrawn.
  const lost = shrunk.flatMap(({ before, after }) => {
    const hasNewNumber = after.some((word) => NUMBER.test(word) && !before.includes(word));
    return without(before, after, String).filter((word) => !hasNewNumber || !NUMBER.test(word));
  });
  const left = groupBy(
    shrunk.flatMap(({ after }) => after),
    String,
  );
  return [...groupBy(without(lost, gained, String), String)]
    .filter(([word, uses]) => (left.get(word)?.length ?? 0) <= uses.length * MOST_LEFT)
    .map(([word]) => word);
}

/** The names that the source declares, near to where it newly speaks of deprecation. */
export function deprecatedNames(edits: readonly Edit[], sources: readonly Rewording[]): string[] {
  const declared = new Set(sources.flatMap(({ before, after }) => [...before.declared, ...after.declared]));
  return edits
    .filter(({ role }) => role === 'source')
    .flatMap(({ before = '', after = '' }) => {
      const lines = after.split('\n');
      const added = new Set(without(lines, before.split('\n'), String));
      return lines.flatMap((line, at) =>
        DEPRECATION.test(line) && added.has(line)
          ? lines.slice(Math.max(0, at - NEARBY), at + NEARBY + 1)
          : [],
      );
    })
    .flatMap((line) => wordsOf(line).filter((word) => declared.has(word)));
}

const nameOf = ({ name }: { name: string }) => name;
const functionsIn = (sources: readonly Rewording[], side: 'before' | 'after') =>
  sources.flatMap((file) => file[side].functions);

/** The functions that have lost a definition, though the name may have another use. One that was renamed has not. */
export function thinnedFunctions(sources: readonly Rewording[]): string[] {
  const [before, after] = [functionsIn(sources, 'before'), functionsIn(sources, 'after')];
  const [lost, gained] = [without(before, after, nameOf), without(after, before, nameOf)];
  const headOf = ({ name, signature }: Vocabulary['functions'][number]) =>
    without(signature, [name], String).join(' ');
  return without(lost, gained, headOf).map(nameOf);
}

/** The functions that take or return less than they did. */
export function shortenedSignatures(sources: readonly Rewording[]): Set<string> {
  const sizeOf = (all: Vocabulary['functions'] = []) => all.flatMap(({ signature }) => signature).length;
  const before = groupBy(functionsIn(sources, 'before'), nameOf);
  const after = [...groupBy(functionsIn(sources, 'after'), nameOf)];
  return new Set(after.flatMap(([name, now]) => (sizeOf(now) < sizeOf(before.get(name)) ? name : [])));
}

/** Whether the source has fewer warnings of deprecation than it had, as when their subject is at last removed. */
export function endsDeprecation(sources: readonly Rewording[]): boolean {
  const count = (side: 'before' | 'after') =>
    sources.flatMap((file) => file[side].words.filter((word) => DEPRECATION.test(word))).length;
  return count('after') < count('before');
}

/** The kinds of error that the source raises in fewer places than it did. */
export function withdrawnErrors(sources: readonly Rewording[]): string[] {
  const raised = (side: 'before' | 'after') =>
    sources.flatMap(({ [side]: { words } }) =>
      words.filter(
        (word, at) => /^[A-Z]/.test(word) && RAISES.test(words.slice(Math.max(0, at - 2), at + 1).join(' ')),
      ),
    );
  return without(raised('before'), raised('after'), String);
}

const EVERY_WORD = () => true;
const LABELS = (_: string, at: number, words: string[]) => words[at - 1] === 'case';

/** The numbers that a file no longer has at all, or as a `case`, and for which it has no other. */
export function withdrawnNumbers(sources: readonly Rewording[]): string[] {
  return [EVERY_WORD, LABELS].flatMap((isCounted) => {
    const numbers = ({ words }: Vocabulary) =>
      new Set(words.filter(isCounted).filter((word) => Number(word) > 0));
    return sources.flatMap(({ before, after }) => {
      const [had, has] = [numbers(before), numbers(after)];
      return [...has].every((number) => had.has(number)) ? [...had].filter((number) => !has.has(number)) : [];
    });
  });
}

/** The words that a pattern no longer has among its alternatives: `bmp`, of `(png|bmp)`. */
export function withdrawnAlternatives(sources: readonly Rewording[]): string[] {
  const alternatives = sources
    .flatMap(({ before }) => before.words.filter((word) => /^".*\|/.test(word)))
    .flatMap((pattern) => pattern.match(/(?<=[|(:"])\w{2,}(?=\|)|(?<=\|)\w{2,}(?=[)$]|$)/g) ?? []);
  const left = new Set(sources.flatMap(({ after }) => after.words.flatMap((word) => wordsOf(word))));
  return alternatives.filter((word) => !left.has(word));
}

/** The words of the translations that were deleted, and that no new file has. */
export function withdrawnTranslations(edits: readonly Edit[]): string[] {
  const deleted = edits.filter(
    ({ path, role, after }) => after === undefined && role !== 'test' && OF_A_LOCALE.test(path),
  );
  const added = deleted.length > 0 ? edits.filter(({ before }) => before === undefined) : [];
  const moved = new Set(added.flatMap(({ after }) => wordsOf(after)));
  return deleted.flatMap(({ before }) =>
    wordsOf(before).filter((word) => /^\D{4}/.test(word) && !moved.has(word)),
  );
}
