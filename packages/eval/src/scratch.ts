import { cpSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { writeAtomic } from '@gatebench/base';
import { git } from '@gatebench/manifest/internal';
import { ADAPTER_DIR, type Project } from '@gatebench/project';
import type { Files } from './fields.js';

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

/** Gates that compare with HEAD get the starting files as that commit, whatever the user's git settings. */
async function commitAll(root: string): Promise<void> {
  const env = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const identity = ['-c', 'user.name=Gatebench', '-c', 'user.email=eval@gatebench.invalid'];
  await git(root, ['init', '-q', '--template='], { env });
  await git(root, ['add', '-A'], { env });
  await git(root, [...identity, '-c', 'maintenance.auto=false', 'commit', '-qm', 'start', '--allow-empty'], {
    env,
  });
}

/** Gives `work` a temporary repository that holds the project's adapter and the starting files. */
export async function inScratch<T>(
  project: Project,
  start: Start,
  work: (root: string) => Promise<T>,
): Promise<T> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'gatebench-eval-')));
  try {
    copyInto(root, project, start);
    await commitAll(root);
    return await work(root);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

export const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
