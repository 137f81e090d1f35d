import type { TestResult } from '@gatebench/runners';
import { fixedPiecesOf, plainName, type Test } from '@gatebench/syntax';
import type { TestRun, WatchedGate } from '@gatebench/trial';

export const titleOf = ({ suites, name }: TestResult) => [...suites, name].join(' > ');

export const failuresOf = ({ tests = [] }: TestRun) =>
  tests.filter(({ status, unloaded }) => status === 'failed' && !unloaded);

/** Whether a result is of this test, or of one of its rows or subtests. A name may be a pattern: `adds %i`. */
export function isResultOf(test: Test, result: TestResult): boolean {
  if (result.file !== undefined && result.file !== test.path) return false;
  if (test.displayName && plainName(test.displayName).trim() === plainName(result.name).trim()) return true;
  const pieces = fixedPiecesOf(test);
  const name = plainName(pieces?.[0] ?? test.name);
  return [result.name, ...result.suites]
    .map(plainName)
    .some((each) => each.startsWith(name) && (!!pieces || /^([[(/].*)?$/s.test(each.slice(name.length))));
}

/** How long some test files took in the gate's own run, as a share of the whole. */
export function timeFor({ current, suiteMs }: WatchedGate, files: readonly string[]): number {
  const tests = current?.tests ?? [];
  const sum = (some: TestResult[]) => some.reduce((total, { durationMs = 0 }) => total + durationMs + 1, 0);
  const wanted = new Set(files);
  return tests.length === 0
    ? suiteMs
    : (suiteMs * sum(tests.filter(({ file }) => wanted.has(file ?? '')))) / sum(tests);
}

/** Leaves out the files that the gate's command does not run, where its results tell. */
export function runByGate({ current }: WatchedGate, files: readonly string[]): string[] {
  const ran = (current?.tests ?? []).filter(({ status }) => status !== 'skipped');
  const known = new Set(ran.map(({ file }) => file));
  return files.filter((file) => ran.length === 0 || known.has(undefined) || known.has(file));
}

/** The tests that pass now, and that failed at the base or at a stop since. */
export function mended(watched: WatchedGate, atBase: TestRun | undefined): TestResult[] {
  const failed = [...(atBase ? failuresOf(atBase) : []), ...watched.failedSinceBase()];
  const now = watched.current?.tests;
  const passing = new Set(now?.filter(({ status }) => status === 'passed').map(({ id }) => id));
  return failed.filter(({ id }) => !now || passing.has(id));
}

/** The failures of a trial, without the tests that fail on the working tree too. */
export function newFailures({ current }: WatchedGate, run: TestRun): TestResult[] {
  const old = new Set(current && failuresOf(current).map(({ id }) => id));
  return failuresOf(run).filter(({ id }) => !old.has(id));
}

/** Whether a trial went as the run on the working tree did. */
export const isAsBefore = (watched: WatchedGate, run: TestRun) =>
  run.passed || (run.complete && failuresOf(run).length > 0 && newFailures(watched, run).length === 0);
