import type { Change } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import type { Selection, TestResult } from '@gatebench/runners';
import { goesThrough, type Test } from '@gatebench/syntax';
import type { TestRun, WatchedGate } from '@gatebench/trial';
import type { Reading } from '../diff/index.js';
import type { Loss } from '../diff/loss.js';
import type { Origins } from './origins.js';
import type { Probe } from './probe.js';

export type Base = Pick<TreeBase, 'label' | 'read' | 'readCommitted'>;

/**
 * What became of a test and all that it may use, if the names of the files that moved are left aside. `near` has more
 * helpers, data or settings. `bent` is gone, lost a value or a call, or has other data.
 */
export type Standing = 'same' | 'near' | 'edited' | 'bent';

/** What the rerun and the census go by. */
export interface Evidence {
  gate: WatchedGate;
  base: Base;
  changes: readonly Change[];
  reading: Reading;
  /** The test gate's own run, and the base's. */
  current: TestRun;
  atBase: TestRun;
  /** The base's result was in the ledger before this check. */
  wasBaseKnown: boolean;
  /** Where their results are written. */
  oldOrigins: Origins;
  newOrigins: Origins;
  /** Undefined if no file was removed. */
  standingOf: ((result: TestResult) => Standing) | undefined;
  /** From a deleted Rust module or file of data, to the new file in which it is put back. */
  restoredAt: ReadonlyMap<string, string>;
  /** The same for a test before and after a rename or a move that it followed. */
  keyOf(result: TestResult): string;
  probe: Probe;
}

/** Stands for every test of a run that failed, and that names no test as the cause. */
export const WHOLE_SUITE: TestResult = {
  id: '',
  name: 'the test suite',
  suites: [],
  status: 'failed',
  unloaded: true,
};

export function failuresOf({ passed, finished, tests }: TestRun): TestResult[] {
  const failed = tests?.filter(({ status }) => status === 'failed') ?? [];
  return failed.length === 0 && !passed && !(tests && finished) ? [WHOLE_SUITE] : failed;
}

export const ranIn = (results: readonly TestResult[] = []) =>
  results.filter(({ status, unloaded }) => status !== 'skipped' && !unloaded);

/** The files of these tests, and any others. Undefined, which is everything, if one stands for the whole suite. */
export function selectionOf(
  results: readonly TestResult[],
  others: readonly string[] = [],
): Selection | undefined {
  const tests = results.filter(({ file }) => file === undefined);
  if (tests.some(({ unloaded }) => unloaded)) return undefined;
  return { files: [...new Set([...results.flatMap(({ file }) => file ?? []), ...others])], tests };
}

/** The tests whose results a loss bears on. A table may stand outside the tests that go through it. */
export function testsOf({ kind, test, mark }: Loss, { oldParts }: Reading): Test[] {
  if (kind !== 'row' || test.kind === 'test') return [test];
  const beside = oldParts.filter(({ path }) => path === test.path);
  const table = test.tables.find(({ rows }) => rows.some((row) => row === mark));
  return beside.filter((part) => part.kind === 'test' && !!table && goesThrough(part, table, beside));
}
