import { realpathSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { UserError } from '@gatebench/base';
import { openTree } from '@gatebench/manifest';
import type { Policy } from '../policy.js';
import { ignoredGlobs } from '../scope.js';
import { ignoredAmong } from './ignored.js';

async function projectFiles(root: string, policy: Policy): Promise<string[]> {
  const snapshot = await openTree({ root }).snapshot();
  return snapshot.list({ includeIgnored: ignoredGlobs(policy) }, { unexamined: true });
}

/**
 * The files to scan, relative to the root: those at `paths`, or with none, all that git does not ignore and
 * those that a rule names. A file or folder in `paths` counts even if git ignores it. Some may be gone.
 */
export async function selectFiles(
  given: string,
  policy: Policy,
  paths: readonly string[] = [],
): Promise<string[]> {
  const root = realpathSync(given);
  if (paths.length === 0) return projectFiles(root, policy);

  let all: Promise<string[]> | undefined;
  const selected = new Set<string>();
  for (const path of paths) {
    const stats = statSync(resolve(given, path), { throwIfNoEntry: false });
    if (!stats) throw new UserError('does not exist', { path, fix: 'name a file or a folder that does' });
    const real = realpathSync(resolve(given, path));
    const inner = relative(root, real);
    if (!stats.isDirectory()) {
      selected.add(inner);
      continue;
    }
    const prefix = inner && `${inner}/`;
    all ??= projectFiles(root, policy);
    const [listed, ignored] = await Promise.all([all, ignoredAmong(root, prefix ? [prefix] : [])]);
    let files = listed.filter((file) => file.startsWith(prefix));
    // A folder that is ignored, or lies outside the project, is listed as if it were a project of its own.
    if (prefix && (files.length === 0 || ignored.size > 0))
      files = files.concat((await projectFiles(real, {})).map((file) => prefix + file));
    for (const file of files) selected.add(file);
  }
  return [...selected];
}
