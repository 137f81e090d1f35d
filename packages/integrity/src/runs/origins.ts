import { groupBy } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { fixedPiecesOf, plainName, type Test } from '@gatebench/syntax';
import { type Renames, renamed } from '../diff/renames/index.js';

const plain = (name: string) => plainName(name).trim();
const shownAs = ({ name, displayName }: Test) => plain(displayName || name);

/** A reported name without its module's path, and without the parameters or the number of one row. */
export const stemOf = (name: string) =>
  name.replace(/(\(.*\))?(\[.*\])?( ?#\d+)?$/s, '').replace(/^[\w.:]*(::|\.)(?=\w+$)/, '');

/** Whether the runner reports this test under just the name that it is written with. */
export const isPlainName = (test: Test, { name }: TestResult) =>
  plain(name.replace(/\(\)$/, '')) === plain(test.name) || plain(name) === shownAs(test);

/** Ties results to the parsed tests that they come from. */
export interface Origins {
  of(result: TestResult): Test[];
  resultsOf(test: Test): TestResult[];
}

export function traceOrigins(
  parts: readonly Test[],
  results: readonly TestResult[],
  renames: Renames,
  homes?: ReadonlyMap<string, string>,
): Origins {
  const tests = parts.filter(({ kind }) => kind === 'test');
  const byName = groupBy(tests, ({ name }) => plain(name));
  const byDisplayName = groupBy(tests, shownAs);
  const computed = tests.filter(fixedPiecesOf);

  function find({ name: reported, suites, file }: TestResult): Test[] {
    const name = renamed(reported, renames);
    const isHere = ({ path }: Test) => file === undefined || path === file || homes?.get(path) === file;
    const named = (wanted = '') =>
      [byDisplayName, byName]
        .map((by) => by.get(plain(wanted))?.filter(isHere) ?? [])
        .find((some) => some.length > 0) ?? [];
    // A row of a table may be reported as a test within its own.
    const [found = []] = [name, stemOf(name), ...suites.map(stemOf).reverse()]
      .map(named)
      .filter((some) => some.length > 0);
    const candidates =
      found.length > 0
        ? found
        : computed.filter(
            (test) => isHere(test) && fixedPiecesOf(test)?.every((piece) => name.includes(piece)),
          );
    const around = plain(renamed(suites.join(' '), renames));
    const inSuite = candidates.filter((test) => around.endsWith(plain(test.suites.join(' '))));
    const deepest = Math.max(...inSuite.map((test) => test.suites.length));
    return inSuite.length > 0 ? inSuite.filter((test) => test.suites.length === deepest) : candidates;
  }

  const found = new Map(results.map((result) => [result, find(result)]));
  const byTest = groupBy(
    [...found].flatMap(([result, origins]) => origins.map((test) => ({ result, test }))),
    ({ test }) => test,
  );
  return {
    of: (result) => found.get(result) ?? find(result),
    resultsOf: (test) => byTest.get(test)?.map(({ result }) => result) ?? [],
  };
}
