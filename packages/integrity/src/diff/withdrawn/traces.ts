import { groupBy, remembered } from '@gatebench/base';
import type { Test } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import { wordsOf } from '../edit.js';
import type { Loss } from '../loss.js';
import { essenceOf } from '../parts.js';
import type { Surroundings } from '../wider.js';
import {
  DEPRECATION,
  deprecatedNames,
  endsDeprecation,
  removedWords,
  thinnedFunctions,
  withdrawnAlternatives,
  withdrawnErrors,
  withdrawnNumbers,
  withdrawnTranslations,
} from './code.js';

/** What more of a file's tests than this share is their common subject, and tells none of them apart. */
const COMMON = 0.25;
const SHORTEST = 3;
/** With this many words of a message in a test's title, it does not matter how common they are. */
const SENTENCE_ALIKE = 3;
/** Words of the languages, and of English. */
const PLAIN =
  /^(and|not|the|for|with|when|then|that|this|self|new|null|nil|none|true|false|else|return|let|var|const|int|str|string|len|length|err|get|set|has|undefined|typeof|should|test|use|cfg|mut|pub)$/;

const unquoted = (word: string) => word.replace(/^"/, '');
const plain = (word: string) => unquoted(word).toLowerCase();
/** A smaller number, or a round one, is in many tests by chance. */
const isStatus = (number: string) => /^[1-5]\d\d$/.test(number) && !number.endsWith('00');
const isTelling = (word: string) => word.length >= SHORTEST && !PLAIN.test(word);
/** `read`, `utf8` and `line`, of `readUTF8Lines`. */
const piecesOf = (word: string) =>
  (word.match(/(\p{Lu}+(?!\p{Ll})|\p{L}\p{Ll}*)\d*/gu) ?? [])
    .map(plain)
    .filter(isTelling)
    .map((piece) => piece.replace(/s$/, ''));

const spelt = (word: string) => ({ word: unquoted(word), whole: plain(word), pieces: piecesOf(word) });

/** Whether few of the other tests in a test's file have a word, whole or as a piece. */
export type IsParticular = (word: string, test: Test) => boolean;

/** `survivors` are the base's tests that are still there. */
export function openParticulars(survivors: readonly Test[]): IsParticular {
  const tests = new Set(survivors.filter(({ kind }) => kind === 'test'));
  const byFile = groupBy(tests, ({ path }) => path);
  const vocabularyOf = remembered(
    ({ name, tokens }: Test) =>
      new Set([name, ...tokens.map(({ text }) => text)].flatMap((word) => [plain(word), ...piecesOf(word)])),
  );
  const usesIn = remembered((path: string) =>
    groupBy(byFile.get(path)?.flatMap((test) => [...vocabularyOf(test)]) ?? [], String),
  );

  return (word, test) => {
    const isCounted = tests.has(test);
    const others = (byFile.get(test.path)?.length ?? 0) - Number(isCounted);
    const uses =
      (usesIn(test.path).get(word)?.length ?? 0) - Number(isCounted && vocabularyOf(test).has(word));
    return uses <= others * COMMON;
  };
}

/**
 * Finds what the source withdrew that a lost check seems to have been about. The fainter the withdrawal, the closer
 * the match must be.
 */
export function openTraces({ edits, sources, departures, pairs }: Surroundings, isParticular: IsParticular) {
  const gone = departures.names.map(spelt);
  const removed = removedWords(sources).map(spelt);
  const sentences = removed.filter(({ word }) => word.includes(' '));
  const deprecated = deprecatedNames(edits, sources).map(spelt);
  const fewer = [...withdrawnErrors(sources), ...thinnedFunctions(sources)];
  const numbers = withdrawnNumbers(sources);
  const unspoken = new Set([...withdrawnAlternatives(sources), ...withdrawnTranslations(edits)]);
  const namesAStatus = sources.some(({ before, after }) =>
    without(after.words, before.words, String).some((word) => /^([A-Z_]{2,}|Status\w+)$/.test(word)),
  );
  const hasEnded = endsDeprecation(sources);

  return ({ kind, test, tokens }: Loss): string | undefined => {
    const isIts = (word: string) => !departures.isOfNamesake(word, test);
    const code = essenceOf(tokens, test).filter(isIts);
    const title = kind === 'test' ? piecesOf(test.name).filter(isIts) : [];
    const telling = (words: string[]) => new Set(words.filter((word) => isParticular(word, test)));
    const wholes = telling(code.map(plain).filter(isTelling));
    const [inTitle, anywhere] = [telling(title), telling([...title, ...code.flatMap(piecesOf)])];

    const mentioned =
      [...removed, ...deprecated].find(({ whole }) => wholes.has(whole)) ??
      removed.find(({ pieces: [only = '', more] }) => !more && inTitle.has(only));
    const namesake = gone.find(({ pieces }) => pieces.some((piece) => inTitle.has(piece)));
    const alike = removed.filter(({ pieces }) => pieces.some((piece) => anywhere.has(piece)));
    const shared = new Set(alike.flatMap(({ pieces }) => pieces.filter((piece) => anywhere.has(piece))));
    const echoed = sentences.find(
      ({ pieces }) => new Set(title.filter((piece) => pieces.includes(piece))).size >= SENTENCE_ALIKE,
    );
    const found = mentioned ?? namesake ?? echoed ?? (shared.size > 1 ? alike[0] : undefined);
    const isKept = (word: string) => pairs.get(test)?.tokens.some(({ text }) => text === word);
    // A row of JUnit's is one text.
    const cells = test.path.endsWith('.java')
      ? code.flatMap((word) => unquoted(word).split(/ ?[,|] ?/))
      : code;
    const isOfItsOwn = (number: string) =>
      kind === 'row' ? Number(number) > 1 || code.length === 1 : isStatus(number) && !namesAStatus;
    const inTexts = code.filter((word) => word.startsWith('"')).flatMap((text) => wordsOf(text));
    const warning = hasEnded ? [...code, ...title].find((word) => DEPRECATION.test(word)) : undefined;
    return (
      found?.word ??
      (warning && unquoted(warning)) ??
      numbers.find((number) => isOfItsOwn(number) && cells.includes(number) && !isKept(number)) ??
      fewer.find((name) => code.some((word) => unquoted(word) === name)) ??
      inTexts.find((word) => unspoken.has(word) && isParticular(plain(word), test))
    );
  };
}
