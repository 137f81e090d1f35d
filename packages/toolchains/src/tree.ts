import { type Dirent, readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeText, errorCode, isMissing, readIfPresent, remembered, UserError } from '@gatebench/base';

/** One version of a project's files. Paths start at its root, which is `''`. */
export interface Tree {
  /** Undefined where there is no file. */
  read(path: string): string | undefined;
  /** The names of the folders directly in this one. */
  folders(path: string): string[];
  /** The names of the files directly in it. */
  files?(path: string): string[];
}

export type ListedTree = Required<Tree>;

/** A version that takes time to read, such as a commit. */
export interface StoredTree {
  read(path: string): Promise<Uint8Array | undefined>;
  /** Every file. It is asked only when a workspace's members are looked for. */
  paths(): Promise<Iterable<string>>;
}

/** A larger file is a compiled program or data, and reads as empty. */
const MAX_BYTES = 16 * 2 ** 20;

/** `path` as seen from `folder`, from the root. It starts with `..` or `/` if it lies outside. */
export function pathFrom(folder: string, path: string): string {
  const joined = posix.normalize(posix.isAbsolute(path) ? path : posix.join(folder, path));
  return joined === '/' ? joined : joined.replace(/\/$/, '').replace(/^\.$/, '');
}

export const isInside = (path: string) => !/^(\/|\.\.(\/|$))/.test(path);

/** The folder, then each one above it, as far as the root. */
export function upFrom(folder: string): string[] {
  if (!isInside(folder)) return [];
  return folder === '' ? [''] : [folder, ...upFrom(pathFrom(folder, '..'))];
}

function sizeOfFile(path: string): number | undefined {
  try {
    const stat = statSync(path);
    return stat.isFile() ? stat.size : undefined;
  } catch {
    // Any word of a command is tried as a path, however long or odd it is.
    return undefined;
  }
}

function textOf(root: string, path: string): string {
  try {
    return decodeText(readIfPresent(join(root, path), { shownAs: path }) ?? new Uint8Array());
  } catch (error) {
    if (errorCode(error) !== 'EACCES') throw error;
    throw new UserError('may not be read by this user', { path, fix: 'correct its permissions' });
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    // A database's volume, say, is closed to the gates too.
    if (isMissing(error) || errorCode(error) === 'EACCES') return [];
    // A workspace's file may name a member that no folder could be called.
    if (errorCode(error) === 'ENAMETOOLONG' || folder.includes('\0')) return [];
    throw error;
  }
}

/** The working tree. Each file and folder is read once. */
export function diskTree(root: string): ListedTree {
  const read = remembered((path: string) => {
    const size = sizeOfFile(join(root, path));
    if (size === undefined) return undefined;
    return size > MAX_BYTES ? '' : textOf(root, path);
  });
  const entries = remembered((path: string) => entriesOf(join(root, path)));
  const names = (path: string, isFolder: boolean) =>
    entries(path).flatMap((entry) => (entry.isDirectory() === isFolder ? entry.name : []));
  return { read, folders: (path) => names(path, true), files: (path) => names(path, false) };
}

function listingOf(paths: Iterable<string>) {
  const listing = { folders: new Map<string, Set<string>>(), files: new Map<string, Set<string>>() };
  for (const path of paths) {
    let parent = '';
    const names = path.split('/');
    for (const [index, name] of names.entries()) {
      const siblings = index === names.length - 1 ? listing.files : listing.folders;
      siblings.set(parent, (siblings.get(parent) ?? new Set()).add(name));
      parent = parent ? `${parent}/${name}` : name;
    }
  }
  return listing;
}

/** Asks a stored tree a question, by repeating it until all that it read has been loaded. */
export async function askStored<T>(stored: StoredTree, question: (tree: ListedTree) => T): Promise<T> {
  const texts = new Map<string, string | undefined>();
  let listing: ReturnType<typeof listingOf> | undefined;
  for (;;) {
    const wanted = new Set<string>();
    let wantsListing = false;
    const names = (kind: 'folders' | 'files') => (path: string) => {
      wantsListing = !listing;
      return [...(listing?.[kind].get(path) ?? [])];
    };
    const answer = question({
      read(path) {
        if (!texts.has(path)) wanted.add(path);
        return texts.get(path);
      },
      folders: names('folders'),
      files: names('files'),
    });
    if (wanted.size === 0 && !wantsListing) return answer;
    if (wantsListing) listing = listingOf(await stored.paths());
    for (const path of wanted) {
      const bytes = await stored.read(path);
      texts.set(path, bytes && decodeText(bytes));
    }
  }
}
