import { isNamedAsTest } from '@gatebench/reach';
import type { TestResult } from '@gatebench/runners';
import { isCode } from '@gatebench/syntax';
import type { TestRun, Variant } from '@gatebench/trial';
import { distance } from 'fastest-levenshtein';
import type { Edit } from '../diff/edit.js';
import { isSubsequence, without } from '../multiset.js';
import type { Evidence } from './evidence.js';

/** How the languages say that a name stands for nothing. */
const UNRESOLVED = [
  /(\w+)'? is not (?:defined|a function)/g,
  /(?:no attribute '|Invalid Chai property: )(\w+)/g,
  /\bundefined: (?:\w+\.)?(\w+)/g,
  /(\w+) undefined \(type/g,
  /(?:cannot find \w+|no method named) `(\w+)/g,
  /symbol: +\w+ (\w+)/g,
];
const IMPORT = /^(import |from \S+ import |\s*use |(const|let|var) [\w\s{},]+= require\()[^=\n]*$/gm;
/** Runners have dropped spellings such as `assertEquals`. */
const MATCHER = /^assert|equal$/i;
/** They wait for a page to be drawn, and run their callback at once. */
const WAITS = /^(act|waitFor)$/;
const PIECE = /\w+|\S/g;

export const unresolvedIn = (text: string) =>
  UNRESOLVED.flatMap((form) => [...text.matchAll(form)].map(([, name = '']) => name));

/** Two letters are swapped, or one is missing or too many. Another letter, digit or ending may make another function. */
function isMisspelt(old: string, now: string): boolean {
  if (MATCHER.test(now) && /^[sp]$/.test(old.replace(now, ''))) return true;
  if (now.length < 4 || /\d/.test(old + now) || old.startsWith(now) || now.startsWith(old)) return false;
  if (old.length !== now.length) return distance(old, now) === 1;
  return distance(old, now) <= 2 && [...old].sort().join() === [...now].sort().join();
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
  // One more import may also put another function in the place of one that is tested.
  const added = without(now.imports, old.imports, String).filter((word) => /^(?!require$)\w/.test(word));
  const isRebound = (word: string, at: number) =>
    now.rest[at + 1] === '(' && word === old.rest[at] && added.includes(word) && !unresolved.has(word);
  if (now.rest.some(isRebound)) return undefined;
  const respelt = old.rest.flatMap((word, at) => (word === now.rest[at] ? [] : [[word, now.rest[at] ?? '']]));
  if (!respelt.every(([word = '', spelt = '']) => unresolved.has(word) && isMisspelt(word, spelt)))
    return undefined;
  const isImported = (word: string) =>
    unresolved.has(word) && now.imports.includes(word) && !old.imports.includes(word);
  return [...respelt.map(([word = '']) => word), ...old.rest.filter(isImported)];
}

/** A name on which the earlier tests fail, if each fails on one and the tests' only edit is to spell or import those. */
export function slipIn(
  tests: readonly TestResult[],
  run: TestRun,
  variant: Variant,
  { reading }: Evidence,
): string | undefined {
  const named = tests.map(({ message = '', unloaded }) =>
    unresolvedIn(unloaded ? `${message}\n${run.output}` : message),
  );
  const unresolved = new Set(named.flat());
  const edits = reading.edits
    .filter(({ path }) => variant.has(path))
    .map((edit) => mendedBy(edit, unresolved));
  const mended = edits.flat();
  const isAll =
    !mended.includes(undefined) && named.every((names) => names.some((name) => mended.includes(name)));
  return isAll ? mended[0] : undefined;
}

/** It awaits more, or takes the same names from its modules in another form, and is otherwise as it was. */
function isRewired({ path, before, after }: Edit): boolean {
  if (before === undefined) return isNamedAsTest(path);
  if (after === undefined || !isCode(path)) return false;
  const asIfThere = (text: string) => piecesOf(text.replace(/\bfind(?=(All)?By[A-Z])/g, 'get'));
  const [old, now] = [asIfThere(before), asIfThere(after)];
  const all = without(now.rest, old.rest, String);
  const waits = all.filter((word) => WAITS.test(word));
  const added = without(
    all,
    waits.flatMap((word) => [word, ...'(()=>{});,']),
    String,
  );
  // Nothing waits for the callback of a `forEach`, nor does unittest for a method.
  const mayTurnAsync = !path.endsWith('.py') && !/\.(forEach|map)\(async\b/.test(after);
  const namesIn = (imports: string[]) =>
    imports.filter((word) => /^(?!as$)\w/.test(word) && !WAITS.test(word)).join();
  return (
    namesIn(old.imports) === namesIn(now.imports) &&
    isSubsequence(old.rest, now.rest) &&
    added.every((word) => word === 'await' || (word === 'async' && mayTurnAsync)) &&
    (all.length > 0
      ? added.includes('await') || (waits.length > 0 && !waits.includes('waitFor'))
      : old.imports.join() !== now.imports.join())
  );
}

export const areOnlyRewired = (variant: Variant, { reading }: Evidence) =>
  reading.edits.filter(({ path }) => variant.has(path)).every(isRewired);
