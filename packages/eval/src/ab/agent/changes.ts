import {
  constants,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  type Stats,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { errorCode, writeAtomic } from '@gatebench/base';
import { EVIDENCE_DIR } from '@gatebench/project';
import { entryAt, makeFolders, remove } from '@gatebench/trial/copy';
import { clear } from './lay.js';

export const MOST_GB = 2;
const LIST = 'changes.json';

/** Every entry of a tree, ignored ones and git's own too. A folder comes before its contents. */
export type Listing = Map<string, Stats>;

/** A file's bytes are kept under its place in the list, so that no test runner takes it for one of the project's. */
type Change = { path: string } & (
  | { is: 'gone' | 'folder' }
  | { is: 'link'; target: string }
  | { is: 'file'; mtimeMs: number }
);

/** What its owner may not read, no test could read either. */
function unlessDenied<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (errorCode(error) !== 'EACCES') throw error;
    return undefined;
  }
}

export function listingOf(root: string, folder = '', listing: Listing = new Map()): Listing {
  for (const name of unlessDenied(() => readdirSync(join(root, folder))) ?? []) {
    const path = join(folder, name);
    const stats = path === EVIDENCE_DIR ? undefined : unlessDenied(() => entryAt(join(root, path)));
    if (stats?.isFile() || stats?.isSymbolicLink() || stats?.isDirectory()) listing.set(path, stats);
    if (stats?.isDirectory()) listingOf(root, path, listing);
  }
  return listing;
}

const isSame = (before: Stats | undefined, now: Stats) =>
  now.isDirectory()
    ? before?.isDirectory()
    : before?.ino === now.ino && before.ctimeMs === now.ctimeMs && before.size === now.size;

/** Keeps in `store` all that has changed under `root` since `before`. If that is too much, it keeps none, and says false. */
export function saveChanges(root: string, before: Listing, store: string): boolean {
  const now = listingOf(root);
  const changed = [...now].filter(([path, stats]) => !isSame(before.get(path), stats));
  const fits = changed.reduce((sum, [, { size }]) => sum + size, 0) <= MOST_GB * 2 ** 30;
  const changes = [...before.keys()].flatMap((path): Change[] =>
    now.has(path) ? [] : [{ path, is: 'gone' }],
  );
  remove(store);
  mkdirSync(store, { recursive: true });
  for (const [path, stats] of fits ? changed : []) {
    if (stats.isDirectory()) changes.push({ path, is: 'folder' });
    else if (stats.isSymbolicLink())
      changes.push({ path, is: 'link', target: readlinkSync(join(root, path)) });
    else
      unlessDenied(() => {
        copyFileSync(join(root, path), join(store, `${changes.length}`), constants.COPYFILE_FICLONE);
        changes.push({ path, is: 'file', mtimeMs: stats.mtimeMs });
      });
  }
  writeAtomic(join(store, LIST), JSON.stringify(changes), { durable: false });
  return fits;
}

export const isOutsideGit = (path: string) => path.split('/')[0] !== '.git';

/** Makes the saved changes again. Files keep their times, by which build tools tell what is stale. */
export function applyChanges(store: string, root: string, isWanted = (_path: string) => true): void {
  const changes: Change[] = JSON.parse(readFileSync(join(store, LIST), 'utf8'));
  // Backwards, a folder goes after its contents, and is not made again for their sake.
  for (const { path, is } of changes.toReversed()) if (is === 'gone' && isWanted(path)) clear(root, path);
  for (const [at, change] of changes.entries()) {
    if (!isWanted(change.path)) continue;
    if (change.is === 'folder') makeFolders(root, change.path);
    if (change.is === 'link') symlinkSync(change.target, clear(root, change.path));
    if (change.is !== 'file') continue;
    copyFileSync(join(store, `${at}`), clear(root, change.path), constants.COPYFILE_FICLONE);
    utimesSync(join(root, change.path), change.mtimeMs / 1000, change.mtimeMs / 1000);
  }
}
