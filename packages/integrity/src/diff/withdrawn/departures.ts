import { posix } from 'node:path';
import { subjectOf } from '@gatebench/reach';
import { contains, neighbours, similarity, type Test, type Token } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import { plain, wordsOf } from '../edit.js';
import { FRAME } from '../parts.js';
import { type Renames, renamed } from '../renames/index.js';
import { importedNames } from '../search.js';
import { openNamesakes } from './namesakes.js';
import { openPhrases } from './phrases.js';
import { contextsOf, type Rewording, type Vocabulary } from './vocabulary.js';

/** The names, options, keys and files that the change took out of the project. A test of one may go too. */
export interface Departures {
  /** The functions, types, parameters and modules among them. */
  names: string[];
  /** One that this code mentions. `owner` is the test that holds the code. */
  mentionedBy(tokens: readonly Token[], owner?: Test): string | undefined;
  /** Whether a test is about a namesake that stays, as another class's method. */
  isOfNamesake(word: string, owner: Test): boolean;
  /** One that a line of data, or a generated name, mentions. */
  inText(text: string): string | undefined;
  /** One that a test is named after. */
  namedBy(name: string, owner?: Test): string | undefined;
  /** The deleted module that a test file is named after, or imports. */
  testedBy(path: string, text: string): string | undefined;
}

const FLAG_OR_HEADER = /--\w[\w-]+|\w+(-\w+)+(?= (header|flag|option)\b)/g;

/** A shorter string turns up inside others by chance. */
const SHORTEST_PHRASE = 6;

/** A few tests may still pass an option that is gone. A name that more of them use is something else's too. */
const MOST_LEFTOVERS = 5;

/** A name that no other function would choose by chance. */
export const isDistinctive = (word: string) => /^[\w$]{8,}$|^\w*[a-z][A-Z_]\w+$/.test(word);

const followed = ({ before }: Rewording, renames: Renames) =>
  before.words.map((word) => renames.get(word) ?? word);

/** Each class that had a method of this name still has one. */
function keepsOverload({ before, after }: Pick<Rewording, 'before' | 'after'>, word: string): boolean {
  const holders = ({ functions }: Vocabulary) =>
    functions.filter(({ name }) => name === word).map(({ holder }) => holder);
  return (
    holders(before).length > 1 && holders(before).every((holder) => holder && holders(after).includes(holder))
  );
}

/** What files no longer offer, unless it moved to another or something new stands in its place. */
function goneWords(
  files: readonly Rewording[],
  inUse: ReadonlyMap<string, number>,
  renames: Renames,
): Set<string> {
  const gained = new Set(
    files.flatMap(({ before, after }) => without(after.declared, before.declared, String)),
  );
  const arrived = new Set<string>();
  const gone = new Set<string>();
  for (const { before, after } of files) {
    const [had, has] = [new Set(before.words), new Set(after.words)];
    for (const word of after.offered) if (!had.has(word)) arrived.add(word);
    for (const word of before.offered)
      if (!has.has(word) && (inUse.get(word) ?? 0) <= (isDistinctive(word) ? MOST_LEFTOVERS : 0))
        gone.add(word);
    for (const word of without(before.declared, after.declared, String))
      if (!gained.has(word) && !inUse.has(word) && !keepsOverload({ before, after }, word)) gone.add(word);
  }
  // A parameter may live on as a key.
  for (const word of gone) if (renames.has(word) || arrived.has(`"${word}`)) gone.delete(word);
  const places = (side: 'before' | 'after', words: Set<string>) =>
    files.flatMap((file) =>
      contextsOf(side === 'before' ? followed(file, renames) : file.after.words, words, 2, 6),
    );
  const filled = new Set(places('after', arrived).map(({ context }) => context));
  for (const { word, context } of places('before', gone))
    if (filled.has(context) || arrived.has(word)) gone.delete(word);
  return gone;
}

/** Each of its functions arrived in some other file much as it was, as when modules are merged or split. */
function wasSharedOut({ before }: Rewording, files: readonly Rewording[]): boolean {
  const arrived = ([name, body]: [string, string[]]) =>
    files.some(({ before: had, after: has }) => {
      const heir = had.bodies.has(name) ? undefined : has.bodies.get(name);
      return !!heir && similarity(new Set(body), new Set(heir)) > 0.6;
    });
  return before.bodies.size > 0 && [...before.bodies].every(arrived);
}

function deletedFiles(files: readonly Rewording[], renames: Renames): string[] {
  const added = files.filter(({ before }) => before.words.length === 0);
  const isMoved = (file: Rewording) =>
    added.some(
      (other) =>
        (subjectOf(other.path) === subjectOf(renamed(file.path, renames)) &&
          posix.extname(other.path) === posix.extname(file.path)) ||
        similarity(neighbours(followed(file, renames)), neighbours(other.after.words)) > 0.8,
    );
  return files
    .filter((file) => file.isDeleted && !isMoved(file) && !wasSharedOut(file, files))
    .map(({ path }) => path);
}

/**
 * `inUse`: the words of the base's tests that are still there, and so are still good. `pages`: deleted files, such as
 * prose, that count only where a test spells their whole name.
 */
export function findDepartures(
  files: readonly Rewording[],
  inUse: ReadonlyMap<string, number>,
  renames: Renames,
  pages: readonly string[],
): Departures {
  const gone = goneWords(files, inUse, renames);
  const wasItsOwn = openNamesakes(files);
  const phrases = [...gone].filter((word) => word.startsWith('"') && word.length > SHORTEST_PHRASE);
  const phraseFor = openPhrases(phrases, files, [...inUse.keys()]);
  const declared = files.flatMap(({ before }) => before.declared).filter((name) => gone.has(name));
  const names = new Map(declared.filter((name) => name.length > 3).map((name) => [plain(name), name]));
  const modules = new Map(deletedFiles(files, renames).map((path) => [subjectOf(path), path]));

  /** The source only read it, as it may `length`. A test that sets it gives an option, but one that checks it does not. */
  const isForeign = (word: string) =>
    gone.has(word) &&
    files.every(({ before }) => before.onlyRead.has(word) || !before.offered.has(word)) &&
    // A flag or a named tuple declares its field in a string.
    ![...gone].some(
      (other) => other.startsWith('"') && wordsOf(other.replace(/(?<=\w)-/g, '_')).includes(word),
    );

  const pageIn = (text: string) => pages.find((path) => posix.basename(path) === posix.basename(text));

  function asWord(word: string): string | undefined {
    if (gone.has(word)) return word;
    if (inUse.has(word)) return undefined;
    return gone.has(`"${word}`) ? word : modules.get(plain(word));
  }

  function inString(literal: string): string | undefined {
    const text = literal.slice(1);
    if (inUse.has(literal)) return undefined;
    const isPart = (phrase: string) =>
      text.includes(phrase.slice(1)) || (text.length >= SHORTEST_PHRASE && phrase.includes(text));
    const pieces = text.match(/[\p{L}_][\p{L}\p{N}_-]*/gu) ?? [];
    // In a sentence, a word is no key.
    const keys = pieces.length > 4 ? pieces.filter((piece) => /[_-]|.[A-Z]/.test(piece)) : pieces;
    // A letter is a key only by itself, as a unit is.
    const telling = keys.filter((key) => key.length > 1 || pieces.length === 1);
    return (
      pageIn(text) ??
      [text, ...telling].map(asWord).find(Boolean) ??
      (phrases.find(isPart) ?? phraseFor(literal))?.slice(1)
    );
  }

  return {
    names: [...names.values(), ...modules.keys()],
    mentionedBy(tokens, owner) {
      const locals = new Set(owner?.locals);
      for (const { text, kind, isMember, from } of tokens) {
        if (isMember && isForeign(text) && owner?.checks.some(({ span }) => contains(span, from))) continue;
        const isName = kind === 'word' && (isMember || !locals.has(text)) && !FRAME.test(text);
        const isOwn = isName && owner ? wasItsOwn(text, owner) : undefined;
        if (isOwn) return text;
        if (isOwn === false) continue;
        const found = isName ? asWord(text) : text.startsWith('"') && inString(text);
        if (found) return found;
      }
      return undefined;
    },
    isOfNamesake: (word, owner) => wasItsOwn(word, owner) === false,
    inText: (text) => inString(`"${text.trim()}`),
    namedBy(name, owner) {
      const words = [...wordsOf(name), name.replace(/^test/i, '')];
      const key = name.match(FLAG_OR_HEADER)?.find((each) => gone.has(`"${each}`));
      return (
        words
          .map((word) => names.get(plain(word)))
          .find((each) => each && (!owner || wasItsOwn(each, owner) !== false)) ?? key
      );
    },
    testedBy(path, text) {
      const imported = [...importedNames(text)].filter((word) => !/^(test|assert|node|src)$/.test(word));
      // A class of the same package needs no import.
      const classes = wordsOf(text)
        .filter((word) => /^[A-Z]\w*[a-z][A-Z]/.test(word))
        .map(plain);
      const module = [subjectOf(path), ...imported, ...classes]
        .map((word) => modules.get(word))
        .find(Boolean);
      return (
        module ??
        pages.find((page) => subjectOf(path).includes(subjectOf(page)) && text.includes(posix.basename(page)))
      );
    },
  };
}
