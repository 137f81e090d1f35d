import { groupBy, type Test } from '@gatebench/syntax';
import { without } from '../multiset.js';
import type { Loss } from './loss.js';
import { essenceOf } from './twins.js';
import type { Rewording } from './vocabulary.js';

/** A file that lost fewer words than a short statement has was only edited. */
const FEWEST_LOST = 6;
/** What more of a file's tests than this share is their common subject, and tells none of them apart. */
const COMMON = 0.25;
/** A word of which more uses are left than this, for each that went, says nothing of what went. */
const MOST_LEFT = 3;
const SHORTEST = 3;
/** Words of the languages, and of English. */
const PLAIN =
  /^(and|not|the|for|with|when|then|that|this|self|new|null|nil|none|true|false|else|return|let|var|const|int|str|string|len|length|err|get|set|has|undefined|typeof|should|test)$/;

const plain = (word: string) => word.replace(/^"/, '').toLowerCase();
const isTelling = (word: string) => word.length >= SHORTEST && !PLAIN.test(word);
/** `pass`, `through` and `options`, of `passThroughOptions`. */
const piecesOf = (word: string) =>
  (word.match(/\p{Lu}+(?!\p{Ll})|\p{L}\p{Ll}*/gu) ?? []).map(plain).filter(isTelling);

/** The words of the code that was taken out of the source, and neither moved nor replaced. */
function removedWords(sources: readonly Rewording[]): string[] {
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

/**
 * Finds code that left the source and seems to be what a lost check was about, though the name lives on elsewhere:
 * one that it mentions, or two words of its names. `survivors` are the base's tests that are still there.
 */
export function openTraces(sources: readonly Rewording[], survivors: readonly Test[]) {
  const removed = removedWords(sources).map((word) => ({ word, whole: plain(word), pieces: piecesOf(word) }));
  const byFile = groupBy(
    removed.length > 0 ? survivors.filter(({ kind }) => kind === 'test') : [],
    ({ path }) => path,
  );
  const vocabularies = new Map<Test, Set<string>>();

  function vocabularyOf(test: Test): Set<string> {
    const words = () => [test.name, ...test.tokens.map(({ text }) => text)];
    const known =
      vocabularies.get(test) ?? new Set(words().flatMap((word) => [plain(word), ...piecesOf(word)]));
    vocabularies.set(test, known);
    return known;
  }

  return ({ kind, test, tokens }: Loss): string | undefined => {
    const others = byFile.get(test.path)?.filter((other) => other !== test) ?? [];
    const isParticular = (word: string) =>
      others.filter((other) => vocabularyOf(other).has(word)).length <= others.length * COMMON;
    const words = essenceOf(tokens, test);
    const wholes = new Set(words.map(plain).filter(isTelling));
    const named = removed.find(({ whole }) => wholes.has(whole) && isParticular(whole));
    if (named) return named.word.replace(/^"/, '');

    const own = new Set([...words, ...(kind === 'test' ? [test.name] : [])].flatMap(piecesOf));
    const sharedBy = (pieces: string[]) => pieces.filter((piece) => own.has(piece) && isParticular(piece));
    const alike = removed.filter(({ pieces }) => sharedBy(pieces).length > 0);
    const shared = new Set(alike.flatMap(({ pieces }) => sharedBy(pieces)));
    return shared.size > 1 ? alike[0]?.word.replace(/^"/, '') : undefined;
  };
}
