import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Base } from '@gatebench/base';
import { tryGit } from '@gatebench/manifest/internal';
import type { Worktree } from '../worktree.js';
import type { Arrival } from './arrivals.js';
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
 * The baseline's version of each file with an arrival's changes merged in, so that only the rest of what differs
 * is held against anyone. Call it with the state's lock held. Files that git cannot merge are left out.
 */
export async function mergedInto(base: Base, { root, folder }: Worktree, arrival: Arrival) {
  const { from, to, paths, mergedOnto } = arrival;
  const onConflict = mergedOnto ? ['--diff3', `--marker-size=${MARK_SIZE}`] : ['--theirs'];
  const scratch = join(folder, 'merging');
  const merged = new Map<string, Merged>();
  const blob = (commit: string, path: string) =>
    tryGit(root, ['cat-file', '--filters', `${commit}:./${path}`]);
  mkdirSync(scratch, { recursive: true, mode: 0o700 });
  try {
    for (const path of paths.slice(0, MOST_FILES)) {
      const versions = await Promise.all([base.read(path), blob(from, path), blob(to, path)]).catch(() => []);
      if (!versions[2]) continue;
      for (const [index, side] of SIDES.entries()) writeFileSync(join(scratch, side), versions[index] ?? '');
      // Git fails for a conflict too, but then it has written the file.
      const isClean = await tryGit(scratch, ['merge-file', ...onConflict, ...SIDES]);
      const before = versions[0]?.toString('latin1');
      const after = readFileSync(join(scratch, 'baseline'), 'latin1');
      if (isClean || after !== (before ?? ''))
        merged.set(path, { before, after, wasRemoved: !versions[0] && !!versions[1] });
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return merged;
}
