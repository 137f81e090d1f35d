import { groupBy } from '@gatebench/base';
import { isNamedAsTest } from '@gatebench/reach';
import type { TestResult } from '@gatebench/runners';
import { outline } from '@gatebench/syntax';
import type { Edit } from '../diff/edit.js';
import type { Reading } from '../diff/index.js';
import { isPlainName, traceOrigins } from './origins.js';

/** The test file whose snapshots these are, by Jest's and Vitest's names. */
export const ownerOfSnapshot = (path: string) =>
  path.replace('__snapshots__/', '').replace(/\.snap(shot)?$/, '');

/** Each test that the file declares ran, and no other did. None can then have gone missing from it. */
async function ranAsWritten(path: string, text: string | undefined, results: readonly TestResult[]) {
  const found = text === undefined ? undefined : await outline(path, text);
  if (!found || found.unreadFrom || results.length === 0) return false;
  const tests = found.parts.filter(({ kind }) => kind === 'test');
  const origins = traceOrigins(tests, results, new Map());
  const isPlain = (result: TestResult) =>
    result.status !== 'skipped' && origins.of(result).some((test) => isPlainName(test, result));
  return results.length === tests.length && results.every(isPlain);
}

/**
 * The test files whose results at the base are needed: those that changed, and those that the change
 * reaches, unless they ran just as they are written. Undefined if it may be any.
 */
export async function filesInQuestion(
  reading: Reading,
  results: readonly TestResult[],
  reached: readonly string[],
) {
  if (reading.settings.length > 0 || results.some(({ file }) => file === undefined)) return undefined;
  const byFile = groupBy(results, ({ file }) => file);
  const hadTests = new Set(reading.oldParts.filter(({ kind }) => kind === 'test').map(({ path }) => path));
  const holdsTests = (path: string) => byFile.has(path) || hadTests.has(path) || isNamedAsTest(path);
  const isOfTests = ({ path, role }: Edit) => role === 'test' || role === 'data' || holdsTests(path);
  const edits = reading.edits.filter(isOfTests);
  if (!edits.every(({ path }) => holdsTests(ownerOfSnapshot(path)))) return undefined;

  const added = new Set(edits.filter(({ before }) => before === undefined).map(({ path }) => path));
  const files = new Set(edits.map(({ path }) => ownerOfSnapshot(path)));
  const texts = await reading.search('test', () => true);
  for (const path of reached.filter((each) => !files.has(each)))
    if (!(await ranAsWritten(path, texts.get(path), byFile.get(path) ?? []))) files.add(path);
  return [...files].filter((path) => !added.has(path));
}
