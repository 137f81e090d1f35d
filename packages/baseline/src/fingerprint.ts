import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isMissing, sha256 } from '@gatebench/base';
import type { ManifestEntry } from '@gatebench/manifest';
import type { Activity, Paths, State } from './state.js';

const MOST_BYTES = 32 * 2 ** 20;
export const ABSENT = 'absent';
/** Differs from everything, itself included. */
export const UNKNOWN = 'unknown';

export const fingerprintOf = (entry: Omit<ManifestEntry, 'path'>) =>
  `${entry.kind} ${entry.sha256.slice(0, 20)}`;

/** One file's fingerprint, with no git and no listing. */
export function fingerprint(root: string, path: string): string {
  const file = join(root, path);
  try {
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return fingerprintOf({ kind: 'link', sha256: sha256(readlinkSync(file)) });
    if (!stats.isFile()) return ABSENT;
    if (stats.size > MOST_BYTES) return UNKNOWN;
    return fingerprintOf({
      kind: stats.mode & 0o100 ? 'executable' : 'file',
      sha256: sha256(readFileSync(file)),
    });
  } catch (error) {
    return isMissing(error) ? ABSENT : UNKNOWN;
  }
}

/** The agent's changes, less those that are undone, or whose write never happened. */
export function netChanges(root: string, { changed }: Activity, { merged }: State): Paths {
  if (changed === 'everything') return changed;
  const differing = changed.filter(
    ([path, before]) => before === UNKNOWN || merged?.includes(path) || before !== fingerprint(root, path),
  );
  return differing.map(([path]) => path).sort();
}
