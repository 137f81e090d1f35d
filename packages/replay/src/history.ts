import { type Change, UserError } from '@gatebench/base';
import { git, tryGit } from '@gatebench/manifest/internal';
import { openBlobs } from './blobs.js';

export interface Commit {
  id: string;
  /** Undefined for the first commit, and for the oldest of a shallow clone. */
  parent: string | undefined;
  subject: string;
}

/** A commit beside its parent, read from git alone. */
export interface CommitDiff {
  changes: Change[];
  files: string[];
  filesBefore: string[];
  readBefore(path: string): Promise<Buffer | undefined>;
  readAfter(path: string): Promise<Buffer | undefined>;
}

/** Each regular file's object, by its path from the project's root. */
export type Listing = Map<string, string>;

/** Limits a log to the project, where that is not the whole repository. */
const ownPaths = async (root: string) =>
  String(await git(root, ['rev-parse', '--show-prefix'])).trim() === '' ? ['--'] : ['--', '.'];

/** The newest commits that changed the project, newest first. A merge would repeat its branch, and is left out. */
export async function lastCommits(root: string, count: number): Promise<Commit[]> {
  if (!(await tryGit(root, ['rev-parse', '--verify', '--quiet', 'HEAD'])))
    throw new UserError('there is no commit to replay', {
      path: root,
      fix: 'run this in a git repository that has commits',
    });
  const flags = [
    '--no-merges',
    '--date-order',
    '--no-show-signature',
    '--full-history',
    `--max-count=${count}`,
    '--format=%H%x00%P%x00%s',
  ];
  const log = String(await git(root, ['log', ...flags, 'HEAD', ...(await ownPaths(root))]));
  return log
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [id = '', parent, subject = ''] = line.split('\0');
      return { id, parent: parent || undefined, subject };
    });
}

/** The merges that the commit does not include, newest first. */
export async function mergesAfter(root: string, { id }: Commit): Promise<string[]> {
  const words = ['rev-list', '--merges', '--full-history', `${id}..HEAD`, ...(await ownPaths(root))];
  return String(await git(root, words)).match(/\w+/g) ?? [];
}

/** Git's log shows the oldest commits of a shallow clone without the parents that they name. */
export async function isCutOff(root: string, { id, parent }: Commit): Promise<boolean> {
  return !parent && /^tree \w+\nparent /.test(String(await git(root, ['cat-file', 'commit', id])));
}

export function changesBetween(before: Listing, after: Listing): Change[] {
  return [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((path): Change[] => {
    if (before.get(path) === after.get(path)) return [];
    return [{ path, change: !before.has(path) ? 'added' : after.has(path) ? 'edited' : 'removed' }];
  });
}

export function openHistory(root: string) {
  const readBlob = openBlobs(root);
  const recent = new Map<string, Listing>();

  /** Records are `MODE TYPE OBJECT<tab>PATH`. */
  async function list(commit: string): Promise<Listing> {
    const known = recent.get(commit);
    if (known) return known;
    const listing: Listing = new Map();
    for (const record of String(await git(root, ['ls-tree', '-r', '-z', commit])).split('\0')) {
      const tab = record.indexOf('\t');
      if (record.startsWith('100'))
        listing.set(record.slice(tab + 1), record.slice('100644 blob '.length, tab));
    }
    // One commit's parent is usually the next to be asked for.
    for (const old of [...recent.keys()].slice(0, -1)) recent.delete(old);
    recent.set(commit, listing);
    return listing;
  }

  const readerOf = (listing: Listing) => async (path: string) => {
    const object = listing.get(path);
    return object === undefined ? undefined : readBlob(object);
  };

  return {
    list,
    /** A file that the commit lacks is undefined. One whose contents this clone lacks is left out. */
    async readAll(listing: Listing, paths: readonly string[]): Promise<Map<string, Buffer | undefined>> {
      const read = readerOf(listing);
      const results = await Promise.allSettled(paths.map(async (path) => [path, await read(path)] as const));
      return new Map(results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])));
    },
    async diffOf({ id, parent }: Commit): Promise<CommitDiff> {
      const after = await list(id);
      const before: Listing = parent ? await list(parent) : new Map();
      return {
        changes: changesBetween(before, after),
        files: [...after.keys()],
        filesBefore: [...before.keys()],
        readBefore: readerOf(before),
        readAfter: readerOf(after),
      };
    },
  };
}

export type History = ReturnType<typeof openHistory>;
