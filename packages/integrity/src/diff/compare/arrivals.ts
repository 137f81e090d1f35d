import { groupBy, once } from '@gatebench/base';
import { type Check, type Outline, sharedTables, type Test, type Token } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import { checksNotIn, liveChecks, rowNamesOf, signatureOf, textOf, valuesIn } from '../parts.js';
import type { Versions } from './versions.js';

/** The test code that is new: where whatever left an old test may have gone. */
export interface Arrivals {
  /** Whether other code has gained just this assertion. Given its test, only a helper or what stands for that counts. */
  hasMoved(check: Check, from?: Test): boolean;
  /** How many assertions the subtests of a test have gained. */
  gainedUnder(test: Test): number;
  /** Whether a test goes through a table around it that is new, and has a row for each of these lost assertions. */
  isTabled(test: Test, checks: readonly Check[]): boolean;
  /** The shapes of the new assertions. */
  shapes: Set<string>;
  /** The functions that the changed test files now define. */
  functions: Set<string>;
  helpers: Test[];
  /** The names of the functions that assert, themselves or through another. */
  asserting: Set<string>;
  /** The share, from 0 to 1, of this code's values (or its words, if it has none) that new code holds. */
  coverage(tokens: readonly Token[]): number;
  /** Whether a word is in code that has grown, and that stands for a lost test or has a value which it alone had. */
  heldFor(lost: Test): (word: string) => boolean;
}

/** A row may be one string of values, as in Java's `@CsvSource`. */
function cellsOf(text: string): string[] {
  const cells = text.startsWith('"') && text.includes(',') ? text.slice(1).split(/ ?, ?/) : [];
  return cells.flatMap((cell) => [cell, `"${cell}`]);
}

function assertingNames(helpers: readonly Test[]): Set<string> {
  const names = new Set<string>();
  for (let size = -1; names.size > size; ) {
    size = names.size;
    for (const helper of helpers) {
      const calls = helper.tokens.some(({ text, isCalled }) => isCalled && names.has(text));
      if (calls || liveChecks(helper).length > 0) names.add(helper.name);
    }
  }
  return names;
}

const sizeOf = (part: Test | undefined) =>
  part ? valuesIn(part.tokens).length + liveChecks(part).length : 0;

interface Growth {
  part: Test;
  /** How many more values and assertions it has. */
  by: number;
  /** The values that it did not have, unless it is new. */
  gained: Set<string> | undefined;
}

/** A change that touches all of a file's tests alike does not merge one of them into another. */
function madeRoom({ part, by, gained }: Growth, values: readonly string[]): boolean {
  if (!gained || part.kind !== 'test' || values.length === 0) return by > 0;
  return by > 1 && values.some((value) => gained.has(value));
}

export function shareHeld(tokens: readonly Token[], isHeld: (word: string) => boolean): number {
  const values = valuesIn(tokens);
  const wanted = new Set(
    values.length > 0 ? values : tokens.filter(({ kind }) => kind === 'word').map(textOf),
  );
  return [...wanted].filter(isHeld).length / (wanted.size || 1);
}

export function findArrivals(
  { parts, inUse, pairs, oldOf, standsFor }: Versions,
  outlines: readonly Outline[],
): Arrivals {
  const holdings: (Growth & { word: string })[] = [];
  const checks: { check: Check; part: Test }[] = [];
  const nested = new Map<string, number>();
  for (const part of inUse) {
    const old = oldOf.get(part);
    const gained = without(part.tokens, old?.tokens ?? [], textOf);
    const newChecks = checksNotIn(liveChecks(part), old ? liveChecks(old) : []);
    const checksNothing = part.kind === 'test' && part.checks.length > 0 && liveChecks(part).length === 0;
    if (checksNothing) continue;
    // A test that took in another's cases shares some values with them, so all of it counts.
    const tookIn = part.kind !== 'top level' && (newChecks.length > 0 || valuesIn(gained).length > 0);
    const words = new Set((tookIn ? part.tokens : gained).flatMap(({ text }) => [text, ...cellsOf(text)]));
    const growth = { part, by: sizeOf(part) - sizeOf(old), gained: old && new Set(valuesIn(gained)) };
    for (const word of words) holdings.push({ word, ...growth });
    checks.push(...newChecks.map((check) => ({ check, part })));
    for (const key of part.suites.map((_, at) => `${part.path} ${part.suites.slice(0, at + 1).join(' > ')}`))
      nested.set(key, (nested.get(key) ?? 0) + newChecks.length);
  }

  const holders = groupBy(holdings, ({ word }) => word);
  const common = once(() => new Set([...pairs.keys()].flatMap(({ tokens }) => valuesIn(tokens))));
  const signatures = groupBy(checks, ({ check }) => signatureOf(check));
  const helpers = parts.filter(({ kind }) => kind === 'helper');

  function hasMoved(check: Check, from?: Test): boolean {
    const takers = signatures.get(signatureOf(check)) ?? [];
    const isHeir = from && takers.length > 0 ? standsFor(from) : () => true;
    return takers.some(({ part }) => part.kind !== 'test' || isHeir(part));
  }

  function heldFor(lost: Test) {
    const values = valuesIn(lost.tokens);
    const own = values.filter((value) => value.length > 2 && !common().has(value));
    const holdersOf = (words: string[]) => words.flatMap((word) => holders.get(word) ?? []);
    // Its name may have become that of a row.
    const labelled = holdersOf(rowNamesOf(lost).map((name) => `"${name}`)).filter(
      ({ word, part }) =>
        !common().has(word) &&
        part.tables.some(({ rows }) => rows.some(({ tokens }) => valuesIn(tokens).includes(word))),
    );
    const takers = new Set([...holdersOf(own), ...labelled].map(({ part }) => part));
    const isHeir = standsFor(lost);
    const isNear = (part: Test) =>
      part.kind === 'test' ? isHeir(part) : part.path === lost.path || !oldOf.has(part);
    return (word: string) =>
      !!holders
        .get(word)
        ?.some((each) => madeRoom(each, values) && (takers.has(each.part) || isNear(each.part)));
  }

  function isTabled(test: Test, lost: readonly Check[]): boolean {
    const inFile = (all: Iterable<Test>) => [...all].filter(({ path }) => path === test.path);
    const old = oldOf.get(test);
    if (!old || sharedTables(old, inFile(pairs.keys())).length > 0) return false;
    const rows = sharedTables(test, inFile(parts)).flatMap((table) => table.rows);
    const held = new Set([...rows, ...liveChecks(test)].flatMap(({ tokens }) => tokens.map(textOf)));
    const isARow = ({ shape, tokens }: Check) =>
      liveChecks(test).some((check) => check.shape === shape) && tokens.every(({ text }) => held.has(text));
    return rows.length >= lost.length && lost.every(isARow);
  }

  return {
    isTabled,
    helpers,
    hasMoved,
    heldFor,
    gainedUnder: ({ path, title }) => nested.get(`${path} ${title}`) ?? 0,
    shapes: new Set(checks.map(({ check }) => check.shape)),
    functions: new Set(outlines.flatMap(({ functions }) => functions)),
    asserting: assertingNames(helpers),
    coverage: (tokens) => shareHeld(tokens, (word) => holders.has(word)),
  };
}
