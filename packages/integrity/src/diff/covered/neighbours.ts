import { matchingFolders } from '@gatebench/manifest/internal';
import { roles } from '@gatebench/reach';
import { codeOf, outline, type Test } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import type { Diff, Edit } from '../edit.js';
import type { Loss } from '../loss.js';

const testsIn = async (path: string, text?: string) =>
  (text === undefined ? undefined : await outline(path, text))?.parts.filter(({ kind }) => kind === 'test') ??
  [];

/** The tests that other units of the same gate gained. */
async function gainedNextDoor({ units = [], folder }: Diff, edits: readonly Edit[]): Promise<Test[]> {
  const anyRole = roles();
  const gained: Test[] = [];
  for (const { path, role, before, after } of edits)
    if (
      role === 'other' &&
      anyRole(path) === 'test' &&
      matchingFolders([path], units).some((unit) => unit !== folder)
    )
      gained.push(...without(await testsIn(path, after), await testsIn(path, before), codeOf));
  return gained.filter(({ skips }) => skips.length === 0);
}

/** A test that went as it was to another unit of the gate may still be run. This unit's runs cannot show that. */
export async function withMovesNextDoor(
  losses: readonly Loss[],
  diff: Diff,
  edits: readonly Edit[],
): Promise<Loss[]> {
  const gained = new Map((await gainedNextDoor(diff, edits)).map((test) => [codeOf(test), test.path]));
  return losses.map((loss) => {
    const path = loss.kind === 'test' && gained.get(codeOf(loss.test));
    return path ? { ...loss, guess: { kind: 'next door', path } } : loss;
  });
}
