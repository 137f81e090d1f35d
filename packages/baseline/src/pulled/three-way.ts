import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Base, once } from '@gatebench/base';
import { tryGit } from '@gatebench/manifest/internal';
import type { Worktree } from '../worktree.js';
import type { Arrival } from './arrivals.js';
import { renamed } from './commits.js';
import { MARK_SIZE } from './conflicts.js';

/** Each costs three runs of git. */
const MOST_FILES = 200;
const SIDES = ['baseline', 'from', 'to'];

/** One file's texts, in Latin-1, which keeps every byte. */
export interface Merged {
  before: string | undefined;
  /** With the marks of its conflicts, if an agent is to resolve them. */
  after: string;
  /** Our side had removed the file, or moved it, and theirs edited it. */
  wasRemoved: boolean;
}

/**
 * Finds a file's three versions, and the path that they meet at, as git does where one side has renamed it. `held` is
 * what the baseline has at that path.
 */
function versionFinder(base: Base, root: string, { from, to, mergedOnto }: Arrival) {
  const blob = (commit: string, path: string) =>
    tryGit(root, ['cat-file', '--filters', `${commit}:./${path}`]);
  const ourRenames = once(async () => (mergedOnto ? renamed(root, from, mergedOnto) : []));
  const theirRenames = once(() => renamed(root, from, to));

  return async (path: string) => {
    const [ours, fork, theirs] = await Promise.all([base.read(path), blob(from, path), blob(to, path)]);
    const inPlace = { path, held: ours, versions: [ours, fork, theirs] };
    if (ours || !theirs || !mergedOnto) return inPlace;
    const [old, now] = fork
      ? ((await ourRenames()).find(([old]) => old === path) ?? [])
      : ((await theirRenames()).find(([, now]) => now === path) ?? []);
    // The baseline may have let go of the old path already.
    const moved =
      old && now && (fork ? await base.read(now) : ((await base.read(old)) ?? (await blob(mergedOnto, old))));
    return moved
      ? { path: now, held: fork ? moved : undefined, versions: [moved, await blob(from, old), theirs] }
      : inPlace;
  };
}

/**
 * The baseline's version of each file with an arrival's changes merged in, so that only the rest of what differs
 * is held against anyone. Call it with the state's lock held. Files that git cannot merge are left out.
 */
export async function mergedInto(base: Base, { root, folder }: Worktree, arrival: Arrival) {
  const { paths, mergedOnto } = arrival;
  const onConflict = mergedOnto ? ['--diff3', `--marker-size=${MARK_SIZE}`] : ['--theirs'];
  const scratch = join(folder, 'merging');
  const merged = new Map<string, Merged>();
  const versionsOf = versionFinder(base, root, arrival);
  mkdirSync(scratch, { recursive: true, mode: 0o700 });
  try {
    for (const arrived of paths.slice(0, MOST_FILES)) {
      const found = await versionsOf(arrived).catch(() => undefined);
      if (!found?.versions[2]) continue;
      const { path, held, versions } = found;
      for (const [index, side] of SIDES.entries()) writeFileSync(join(scratch, side), versions[index] ?? '');
      // Git fails for a conflict too, but then it has written the file.
      const isClean = await tryGit(scratch, ['merge-file', ...onConflict, ...SIDES]);
      const before = held?.toString('latin1');
      const after = readFileSync(join(scratch, 'baseline'), 'latin1');
      if (isClean || after !== (before ?? ''))
        merged.set(path, { before, after, wasRemoved: !versions[0] && !!versions[1] });
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return merged;
}
