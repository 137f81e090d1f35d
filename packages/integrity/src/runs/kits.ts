import { roles } from '@gatebench/reach';
import type { TestResult } from '@gatebench/runners';
import { codeOf, isCode, type Test } from '@gatebench/syntax';
import type { TestRun } from '@gatebench/trial';
import { type Alterations, hasOnlyGrown } from './altered.js';
import { type Evidence, failuresOf } from './evidence.js';

const valuesOf = (part?: Test) =>
  part && codeOf({ tokens: part.tokens.filter(({ kind }) => kind !== 'word') });

/**
 * The edited helpers that are compiled beside the source, such as fakes, if their earlier versions no longer load and
 * these tests and all else that they may use are as they were.
 */
export function outgrownKits(
  tests: readonly TestResult[],
  edited: readonly string[],
  run: TestRun,
  { reading: { edits, oldParts, pairs }, atBase }: Evidence,
  altered: Alterations,
): string[] {
  const kits = edited.filter(
    (path) =>
      (roles()(path) === 'source' || (path.includes('src/testFixtures/') && isCode(path))) &&
      edits.some((each) => each.path === path && each.role === 'test'),
  );
  const unloaded = failuresOf(run).filter((result) => result.unloaded);
  if (kits.length === 0 || unloaded.length === 0) return [];

  const others = edited.filter((path) => !kits.includes(path));
  const supportIn = (paths: string[]) =>
    oldParts.filter(({ path, kind }) => kind !== 'test' && paths.includes(path));
  const hasGrown = (part: Test) => hasOnlyGrown(part, pairs.get(part));
  const isRestAsItWas =
    !tests.some(altered.isRewritten) &&
    !others.some((path) => altered.shared.includes(path)) &&
    supportIn(others).every(hasGrown);
  const earlier = failuresOf(atBase).map(({ message }) => message);
  const isByNewSource =
    edits.some(({ role }) => role === 'source') && unloaded.some(({ message }) => !earlier.includes(message));
  const keepValues = supportIn(kits).every(
    (part) => hasGrown(part) || valuesOf(part) === valuesOf(pairs.get(part)),
  );
  return isRestAsItWas && (isByNewSource || keepValues) ? kits : [];
}
