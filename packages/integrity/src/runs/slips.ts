import { isNamedAsTest } from '@gatebench/reach';
import { isCode } from '@gatebench/syntax';
import type { TestRun, Variant } from '@gatebench/trial';
import { distance } from 'fastest-levenshtein';
import type { Edit } from '../diff/edit.js';
import { isSubsequence } from '../multiset.js';
import type { Evidence } from './evidence.js';

/** How the languages say that a name stands for nothing. */
const UNRESOLVED =
  /(\w+)'? (?:is not (?:defined|a function)|undefined \(type)|(?:no attribute '|\bundefined: (?:\w+\.)?|(?:cannot find \w+|no method named) `|symbol: +\w+ |Invalid Chai property: )(\w+)/g;
const IMPORT = /^(import |from \S+ import |\s*use |(const|let|var) [\w\s{},]+= require\()[^=\n]*$/gm;
const PIECE = /\w+|\S/g;

/** Two letters are swapped, or one is wrong. Another digit or another ending may well be another function. */
function isMisspelt(old: string, now: string): boolean {
  if (now.length < 4 || /\d/.test(old + now) || old.startsWith(now) || now.startsWith(old)) return false;
  const hasSameLetters = [...old].sort().join() === [...now].sort().join();
  return distance(old, now) <= (hasSameLetters ? 2 : 1);
}

const piecesOf = (text: string): Record<'imports' | 'rest', string[]> => ({
  imports: text.match(IMPORT)?.join(' ').match(PIECE) ?? [],
  rest: text.replace(IMPORT, '').match(PIECE) ?? [],
});

/** The unresolved names that an edit imports or spells anew. Undefined if it does anything else. */
function mendedBy({ path, before, after }: Edit, unresolved: ReadonlySet<string>): string[] | undefined {
  if (before === undefined && isNamedAsTest(path)) return [];
  if (before === undefined || after === undefined || !isCode(path)) return undefined;
  const [old, now] = [piecesOf(before), piecesOf(after)];
  const kept = old.imports.filter((word) => !unresolved.has(word));
  if (old.rest.length !== now.rest.length || !isSubsequence(kept, now.imports)) return undefined;
  const respelt = old.rest.flatMap((word, at) => (word === now.rest[at] ? [] : [[word, now.rest[at] ?? '']]));
  if (!respelt.every(([word = '', spelt = '']) => unresolved.has(word) && isMisspelt(word, spelt)))
    return undefined;
  const isImported = (word: string) =>
    unresolved.has(word) && now.imports.includes(word) && !old.imports.includes(word);
  return [...respelt.map(([word = '']) => word), ...old.rest.filter(isImported)];
}

/** A name on which the earlier tests fail, if the tests' only edit is to spell or import such names. */
export function slipIn(run: TestRun, variant: Variant, { reading }: Evidence): string | undefined {
  const said = [run.output, ...(run.tests ?? []).map(({ message }) => message)].join('\n');
  const unresolved = new Set([...said.matchAll(UNRESOLVED)].map(([, one, other = '']) => one ?? other));
  const mended = reading.edits
    .filter(({ path }) => variant.has(path))
    .map((edit) => mendedBy(edit, unresolved));
  return mended.includes(undefined) ? undefined : mended.flat()[0];
}
