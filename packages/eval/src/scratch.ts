import { cpSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeAtomic } from '@gatebench/base';
import { git } from '@gatebench/manifest/internal';
import { ADAPTER_DIR, type Project } from '@gatebench/project';
import type { Files } from './fields.js';
import { inTemporary } from './temporary.js';

/** What a scratch project starts with, beside the adapter. */
export interface Start {
  /** Paths of the real project, which keep their place. */
  copy: readonly string[];
  /** A folder whose contents go at the root. */
  tree?: string;
}

export function writeFiles(root: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const target = join(root, path);
    if (content === null) rmSync(target, { recursive: true, force: true });
    else writeAtomic(target, content, { durable: false, mode: content.startsWith('#!') ? 0o755 : undefined });
  }
}

/** Links are copied as what they point to, so that nothing written here can reach the original. */
function copyInto(root: string, project: Project, { copy, tree }: Start): void {
  const options = { recursive: true, dereference: true, filter: (path: string) => basename(path) !== '.git' };
  for (const path of [ADAPTER_DIR, ...copy]) cpSync(join(project.root, path), join(root, path), options);
  if (tree !== undefined) cpSync(tree, root, options);
}

/** No setting of the user's, and no clock, changes what git does with these. */
export const PLAIN_GIT = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  ...{ GIT_AUTHOR_NAME: 'Gatebench', GIT_COMMITTER_NAME: 'Gatebench' },
  ...{ GIT_AUTHOR_EMAIL: 'eval@gatebench.invalid', GIT_COMMITTER_EMAIL: 'eval@gatebench.invalid' },
  ...{ GIT_AUTHOR_DATE: '2020-01-01T00:00:00Z', GIT_COMMITTER_DATE: '2020-01-01T00:00:00Z' },
};

/** Gates that compare with HEAD get the starting files as that commit, less the paths that are `ignored`. */
export async function commitAll(root: string, ignored: readonly string[] = []): Promise<void> {
  const options = { env: PLAIN_GIT };
  await git(root, ['init', '-q', '--template='], options);
  const patterns = ignored.map((path) => `/${path.replace(/[\\*?[ ]/g, '\\$&')}\n`);
  if (ignored.length > 0) writeAtomic(join(root, '.git/info/exclude'), patterns.join(''), { durable: false });
  // With this threshold the files go into one pack, which is far quicker to write and to remove.
  await git(root, ['-c', 'core.bigFileThreshold=1', '-c', 'core.fsync=none', 'add', '-A'], options);
  await git(root, ['-c', 'maintenance.auto=false', 'commit', '-qm', 'start', '--allow-empty'], options);
}

/** Gives `work` a temporary repository that holds the project's adapter and the starting files. */
export function inScratch<T>(project: Project, start: Start, work: (root: string) => Promise<T>): Promise<T> {
  return inTemporary(async (root) => {
    copyInto(root, project, start);
    await commitAll(root);
    return work(root);
  });
}

export const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
