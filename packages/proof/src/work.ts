import { type Change, type Finding, someOf } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import { type Codebase, isCommittedOutput, openCodebase, type Role, roles } from '@gatebench/reach';
import { isCode, lostAt, outline, pairTests, sharedTables, type Test } from '@gatebench/syntax';
import { behaviourOf, type Code, type Edit, readCode, readText, textAt } from './edits.js';
import { finding } from './findings.js';
import { type ChangedFunction, changedFunctions } from './functions.js';
import type { ProofOptions } from './options.js';

/** What was done since the base, as the rules read it. */
export interface Work extends Omit<ProofOptions, 'base'> {
  base: TreeBase;
  roleOf(path: string): Role;
  changes: Change[];
  /** The source files that do something else than they did. */
  sources: Edit[];
  /** The changed files that hold tests. */
  testFiles: Edit[];
  /** Those, and the changed files of helpers. */
  testCode: Edit[];
  functions: ChangedFunction[];
  newTests: Test[];
  /** The older tests that have more rows or assertions than they had. */
  grownTests: Test[];
  /** The new tests, and those that were edited. */
  touchedTests: Test[];
  codebase(): Promise<Codebase>;
  /** What could not be read. */
  unread: Finding[];
}

const MOST_FILES = 400;

export const nameOf = ({ path, name, suites }: Test) => ({ file: path, name, suites });

const whole = (code: Code | undefined) => (code ? behaviourOf(code) : '');

const casesIn = ({ checks, tables }: Test) => checks.length + tables.flatMap(({ rows }) => rows).length;

async function testsIn(edits: readonly Edit[], side: 'before' | 'after'): Promise<Test[]> {
  const tests: Test[] = [];
  for (const { path, role, [side]: code } of edits) {
    // Outside Rust, the source may have a method that is only named `test`.
    const mayHold = role === 'test' || path.endsWith('.rs');
    const found =
      mayHold && code?.tests.length ? await outline(path, code.source.text, role === 'source') : undefined;
    const parts = found?.parts ?? [];
    for (const test of parts.filter(({ kind, isExample }) => kind === 'test' && !isExample))
      tests.push({ ...test, tables: [...test.tables, ...sharedTables(test, parts)] });
  }
  return tests;
}

function unproven(paths: readonly string[], why: string, fix: string): Finding[] {
  const likewise = paths.length > 1 ? `; likewise ${someOf(paths.slice(1), 2)}` : '';
  const message = `unproven, since ${why}${likewise}`;
  return paths.length === 0
    ? []
    : [finding('unproven', 'note', { path: paths[0], message, fix, subjects: [...paths] })];
}

async function readEdit({ root }: ProofOptions, base: TreeBase, change: Change, role: Role): Promise<Edit> {
  const { path } = change;
  return {
    ...change,
    role,
    before: change.change === 'added' ? undefined : await readCode(path, await textAt(base, path)),
    after: change.change === 'removed' ? undefined : await readCode(path, readText(root, path)),
  };
}

export async function readWork(options: ProofOptions, base: TreeBase, changes: Change[]): Promise<Work> {
  const roleOf = roles(options.tests);
  const inCode = changes.filter(
    ({ path }) => /^(source|test)$/.test(roleOf(path)) && !isCommittedOutput(path),
  );
  const readable = inCode.filter(({ path }) => isCode(path));
  const all: Edit[] = [];
  for (const change of readable.slice(0, MOST_FILES))
    all.push(await readEdit(options, base, change, roleOf(change.path)));
  const isUnparsed = ({ change, after }: Edit) =>
    after ? lostAt(after.source, [...after.tests, ...after.definitions]) !== undefined : change !== 'removed';
  const edits = all.filter((edit) => !isUnparsed(edit));
  const sources = edits.filter(
    ({ role, before, after }) => role === 'source' && whole(before) !== whole(after),
  );
  const testFiles = edits.filter(({ before, after }) => before?.tests.length || after?.tests.length);

  const tests = await testsIn(testFiles, 'after');
  const earlier = new Map(
    [...pairTests(await testsIn(all, 'before'), tests)].map(([old, now]) => [now, old]),
  );
  const isSame = (test: Test, old?: Test) =>
    old?.tokens.map(({ text }) => text).join() === test.tokens.map(({ text }) => text).join();
  const pathsOf = (list: readonly Change[]) =>
    list.filter(({ change }) => change !== 'removed').map(({ path }) => path);
  let codebase: Promise<Codebase> | undefined;
  const open = async () =>
    openCodebase({
      ...options,
      files: await base.workingFiles(),
      changes,
      readBefore: (path) => base.read(path),
    });
  return {
    ...options,
    base,
    roleOf,
    changes,
    sources,
    testFiles,
    testCode: edits.filter(({ role, after }) => role === 'test' || after?.inline.length),
    functions: changedFunctions(sources),
    newTests: tests.filter((test) => !earlier.has(test)),
    grownTests: tests.filter((test) => casesIn(test) > casesIn(earlier.get(test) ?? test)),
    touchedTests: tests.filter((test) => !isSame(test, earlier.get(test))),
    codebase: () => (codebase ??= open()),
    unread: [
      ...unproven(
        pathsOf(all.filter(isUnparsed)),
        'it could not be parsed',
        'have a reviewer read the change to it',
      ),
      ...unproven(
        pathsOf(inCode.filter(({ path }) => !isCode(path))),
        'its language is not read',
        'have a reviewer read the change to it',
      ),
      ...unproven(
        pathsOf(readable.slice(MOST_FILES)),
        `only ${MOST_FILES} changed files are read`,
        'split the change',
      ),
    ],
  };
}
