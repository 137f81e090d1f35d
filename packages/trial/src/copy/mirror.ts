import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  type Stats,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { errorCode, isMissing, pathWithin, UserError } from '@gatebench/base';
import { DEPENDENCY_FOLDERS } from '@gatebench/toolchains';
import { entryAt } from '../layer.js';
import { remove } from '../place.js';
import type { Project } from '../stage.js';
import { relocatedFile, relocatedLink } from './relocate.js';

const MOST_FILES = 500_000;
const MOST_GB = 10;
const FILES_PER_BREATH = 1000;

/** For each file, the original's and the copy's times and sizes when they were last alike. */
export type Stamps = Map<string, string>;

const stampOf = (stats: Stats | undefined) =>
  stats ? `${stats.ctimeMs} ${stats.mtimeMs} ${stats.size}` : '';

/** These would lead a tool from the copy to the original: its index, its sources or its build. */
function leadsBack(root: string, path: string, isFolder: boolean): boolean {
  const name = basename(path);
  if (name === '.git' || (name === '__pycache__' && !path.includes('/site-packages/'))) return true;
  return isFolder && name.includes('build') && existsSync(join(root, path, 'CMakeCache.txt'));
}

/**
 * Makes `copy` like the project, ignored files included, and touches only what differs. Every file is really
 * copied: through a link of any kind, the tests would import the original source, and an install would change it.
 */
export async function mirror(
  { root, leftOut, signal }: Project,
  copy: string,
  known: Stamps,
  isWanted: (path: string) => boolean = () => true,
): Promise<Stamps> {
  const stamps: Stamps = new Map();
  let bytes = 0;

  function write(path: string, original: Stats): void {
    const target = join(copy, path);
    remove(target);
    if (original.isSymbolicLink()) {
      symlinkSync(relocatedLink(root, copy, path), target);
      return;
    }
    const text = relocatedFile(root, copy, path, original.size);
    if (text === undefined) copyFileSync(join(root, path), target, constants.COPYFILE_FICLONE);
    else writeFileSync(target, text, { mode: original.mode });
    // What was built in the project is then as current in the copy as it is there.
    utimesSync(target, original.atimeMs / 1000, original.mtimeMs / 1000);
  }

  function mirrorFile(path: string, original: Stats): void {
    bytes += original.size;
    if (stamps.size >= MOST_FILES || bytes > MOST_GB * 2 ** 30) {
      throw new UserError(
        `the project has more than ${MOST_FILES} files or ${MOST_GB} GB, ignored ones included`,
        {
          fix: 'install bubblewrap 0.11 or later, with which nothing is copied',
        },
      );
    }
    const stamp = () => `${stampOf(original)} ${stampOf(entryAt(`${copy}/${path}`))}`;
    const isAlike = known.has(path) && known.get(path) === stamp();
    if (!isAlike) write(path, original);
    stamps.set(path, isAlike ? (known.get(path) as string) : stamp());
  }

  function originalAt(path: string, name: string): Stats {
    const stats = lstatSync(`${root}/${path}`);
    const isWrittenIn = stats.isSymbolicLink() && (DEPENDENCY_FOLDERS.includes(name) || name === 'target');
    const leadsOut = isWrittenIn && pathWithin(copy, relocatedLink(root, copy, path)) === undefined;
    return leadsOut ? statSync(join(root, path)) : stats;
  }

  /** Whether the entry belongs in the copy. */
  async function mirrorEntry(path: string, name: string): Promise<boolean> {
    if (!isWanted(path)) return false;
    try {
      const original = originalAt(path, name);
      if (leftOut.includes(path) || leadsBack(root, path, original.isDirectory())) return false;
      if (original.isDirectory()) await mirrorFolder(path);
      else if (original.isFile() || original.isSymbolicLink()) mirrorFile(path, original);
      else return false;
      if (stamps.size % FILES_PER_BREATH === 0) await breathe(undefined, { signal });
      return true;
    } catch (error) {
      // The tests could not read it either.
      if (isMissing(error) || errorCode(error) === 'EACCES') return false;
      throw error;
    }
  }

  async function mirrorFolder(folder: string): Promise<void> {
    const target = join(copy, folder);
    const found = entryAt(target);
    if (!found?.isDirectory() || (found.mode & 0o700) !== 0o700) {
      remove(target);
      mkdirSync(target, { recursive: true });
    }
    const extra = new Set(readdirSync(target));
    for (const name of readdirSync(join(root, folder)))
      if (await mirrorEntry(folder ? `${folder}/${name}` : name, name)) extra.delete(name);
    for (const name of extra) remove(join(target, name));
  }

  await mirrorFolder('');
  return stamps;
}
