import { type Diff, decoded, type Edit } from '../edit.js';
import { type LineChange, lineChange } from './patch.js';

const MOST_FILES = 200;

/** The work that the base held and no commit did, as an earlier turn leaves it. */
export interface Uncommitted {
  patch: Map<string, LineChange>;
  /** The files that have lost nothing since their last commit, each with its text in that commit. */
  intact: Map<string, string>;
}

const nothing = (): Uncommitted => ({ patch: new Map(), intact: new Map() });

/** `listed` gives the paths that a git command prints. Besides the change's own files, only source is read. */
export async function readUncommitted(
  { readBefore, readCommitted, roleOf }: Diff,
  edits: readonly Edit[],
  listed: (...args: string[]) => Promise<string[]>,
): Promise<Uncommitted> {
  if (!readCommitted) return nothing();
  const standing = [
    ...(await listed('diff', '-z', '--name-only', '--relative', '--no-renames', 'HEAD', '--')),
    ...(await listed('ls-files', '-z', '--others', '--exclude-standard')),
  ].filter((path) => roleOf(path) === 'source');
  const later = new Map(edits.map(({ path, after = '' }) => [path, after.split('\n')]));
  const paths = new Set([...later.keys(), ...standing]);
  if (paths.size > MOST_FILES) return nothing();

  const found = nothing();
  for (const path of paths) {
    const versions = await Promise.all([readCommitted(path), readBefore(path)]).catch(() => undefined);
    // What cannot be read may be work that still stands.
    if (!versions) return nothing();
    const [committed = '', before = ''] = versions.map(decoded);
    if (committed === before) continue;
    const lines = committed.split('\n');
    found.patch.set(path, lineChange(lines, before.split('\n')));
    if (lineChange(lines, later.get(path) ?? []).removed.length === 0) found.intact.set(path, committed);
  }
  return found;
}
