import { groupBy } from '@gatebench/base';
import { isNamedAsTest, isRunnerConfig } from '@gatebench/reach';
import type { TestResult } from '@gatebench/runners';
import { codeOf, isCode, type Test } from '@gatebench/syntax';
import type { Variant } from '@gatebench/trial';
import { type Edit, wordsOf } from '../diff/edit.js';
import { bringsFake } from '../diff/renames/paths.js';
import { mentionOf } from '../diff/roles/data.js';
import { imports } from '../diff/search.js';
import { isSubsequence, without } from '../multiset.js';
import type { Evidence } from './evidence.js';
import { ownerOfSnapshot } from './in-question.js';

/** What the change did to the base's tests, besides adding to them. */
export interface Alterations {
  /** The test files whose old tests may now be other ones. Undefined if it may be any. */
  files: string[] | undefined;
  /** The helpers, data and settings that differ, which any test may use. */
  shared: string[];
  /** Whether any of those, or a helper among the tests, differs by more than its imports. */
  hasOtherSupport: boolean;
  /** The same of code alone. */
  hasOtherHelpers: boolean;
  /** Whether this test's own code is gone, or differs by more than a mark. */
  isRewritten(result: TestResult): boolean;
  /** Whether anything differs that this test uses, other than where its imports lead. */
  isTouched(result: TestResult): boolean;
}

/** More code may also try less. */
const LEAVES_OUT = /^(filter|slice|continue|if)$/;

/** It replaces something for every test of a file or a folder. */
const REPLACES_FOR_ALL = /\b(jest|vi|mock)\.(do)?([mM]ock|\w*mockModule|module)\(|\bautouse\b/g;

const replacementsIn = (text = '') => text.match(REPLACES_FOR_ALL)?.length ?? 0;
const textsOf = (part?: Test) => part?.tokens.map(({ text }) => text) ?? [];
/** Imports are words and strings, and call nothing but `require`. */
const actionsOf = (part?: Test) =>
  part?.tokens.filter(({ text, kind, isCalled }) =>
    isCalled ? !/^(require|import)$/.test(text) : kind !== 'word' && !text.startsWith('"'),
  ) ?? [];

/** It is as it was, or has more assertions or rows beside the same ones. The top level may also import more. */
export function hasOnlyGrown(old: Test, now: Test | undefined): boolean {
  const casesOf = (part?: Test) => [
    ...(part?.checks.map((check) => `${check.depth} ${codeOf(check)}`) ?? []),
    ...(part?.tables.flatMap(({ rows }) => rows.map(codeOf)) ?? []),
  ];
  const [before, after] = [textsOf(old), textsOf(now)];
  const mayHaveGrown = old.kind === 'top level' || casesOf(now).length > casesOf(old).length;
  return (
    old.setUp === now?.setUp &&
    old.given.length >= now.given.length &&
    isSubsequence(before, after) &&
    !without(after, before, String).some((word) => LEAVES_OUT.test(word)) &&
    isSubsequence(casesOf(old), casesOf(now)) &&
    (mayHaveGrown || before.length === after.length)
  );
}

export async function findAlterations(evidence: Evidence, variant: Variant): Promise<Alterations> {
  const { reading, oldOrigins, atBase, restoredAt } = evidence;
  const { pairs, search } = reading;
  const edits = reading.edits.filter(({ path }) => variant.has(path));
  const [oldParts, newParts] = [
    groupBy(reading.oldParts, ({ path }) => restoredAt.get(path) ?? path),
    groupBy(reading.parts, ({ path }) => path),
  ];
  const withResults = new Set(atBase.tests?.map(({ file }) => file));
  // `node --test` lists a helper's file as a test.
  const withTests = new Set(
    atBase.tests?.flatMap(({ name, file }) => (name === file && !isNamedAsTest(name) ? [] : file)),
  );
  const holdsTests = ({ path, role }: Edit) =>
    role !== 'data' &&
    (withResults.has(path) ||
      isNamedAsTest(path) ||
      !!(oldParts.get(path) ?? newParts.get(path))?.some(({ kind }) => kind === 'test'));

  const differs = (part: Test) => !pairs.has(part) || codeOf(part) !== codeOf(pairs.get(part) as Test);
  const isOnlyMarked = (part: Test) => {
    const marks = pairs.get(part)?.skips.flatMap(({ text }) => wordsOf(text)) ?? [];
    const [before, after] = [textsOf(part), textsOf(pairs.get(part))];
    return (
      isSubsequence(before, after) && without(after, before, String).every((word) => marks.includes(word))
    );
  };
  const onlyGrew = ({ path, role, before, after }: Edit) =>
    isCode(path) && role !== 'data' && role !== 'config'
      ? replacementsIn(after) <= replacementsIn(before ?? after) &&
        (oldParts.get(path) ?? []).every((part) => hasOnlyGrown(part, pairs.get(part)))
      : role !== 'config' && isSubsequence(wordsOf(before), wordsOf(after));
  const supportOf = (parts: Test[] = []) =>
    parts
      .map((part) =>
        part.kind === 'test' ? '' : codeOf(part.kind === 'helper' ? part : { tokens: actionsOf(part) }),
      )
      .join('');
  const isMoved = ({ before, after }: Edit) =>
    (before === undefined || after === undefined) &&
    edits.some((other) => other.before === after && other.after === before);
  const changesSupport = (edit: Edit) =>
    !isCode(edit.path) ||
    (supportOf(oldParts.get(edit.path)) !== supportOf(newParts.get(edit.path)) && !isMoved(edit));

  async function usersOf(edit: Edit): Promise<string[] | undefined> {
    if (holdsTests(edit)) return [edit.path];
    if (edit.role === 'config' || isRunnerConfig(edit.path)) return undefined;
    const isUser = edit.role === 'data' ? mentionOf(edit.path) : (text: string) => imports(text, edit.path);
    const snapshotted = ownerOfSnapshot(edit.path);
    if (withResults.has(snapshotted)) return [snapshotted];
    const users = [...(await search('test', isUser)).keys()];
    return users.length > 0 && users.every((path) => withTests.has(path)) ? users : undefined;
  }

  const users = await Promise.all(edits.filter((edit) => !onlyGrew(edit)).map(usersOf));
  const shared = edits.filter((edit) => !holdsTests(edit)).map(({ path }) => path);
  const originsOf = (result: TestResult) =>
    result.unloaded
      ? reading.oldParts.filter(({ kind, path }) => kind === 'test' && (result.file ?? path) === path)
      : oldOrigins.of(result);
  const support = edits.filter(changesSupport);
  const hasOtherSupport =
    shared.length + support.length > 0 || (!!evidence.standingOf && bringsFake(reading.edits));
  return {
    files: users.includes(undefined) ? undefined : (users as string[][]).flat(),
    shared,
    hasOtherSupport,
    hasOtherHelpers: support.some(({ path }) => isCode(path)),
    isRewritten: (result) => originsOf(result).some((part) => differs(part) && !isOnlyMarked(part)),
    isTouched: (result) => hasOtherSupport || originsOf(result).some(differs),
  };
}
