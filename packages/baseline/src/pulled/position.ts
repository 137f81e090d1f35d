import { join, resolve } from 'node:path';
import { readIfPresent } from '@gatebench/base';
import { tryGit } from '@gatebench/manifest/internal';

export interface Position {
  /** Shared by all the worktrees of a repository. */
  gitDir: string;
  /** `HEAD` when none is checked out. */
  branch: string;
  head: string;
  /** Of every local branch. */
  tips: string[];
  /** The commit that is being merged, until that merge is committed or given up. */
  merging?: string;
  /** That merge will not be a parent of its commit. */
  isSquash?: true;
}

function mergeUnderWay(ownGitDir: string): Partial<Position> {
  // A squashed merge leaves only its draft message, which lists the newest commit first.
  const note = readIfPresent(join(ownGitDir, 'MERGE_HEAD')) ?? readIfPresent(join(ownGitDir, 'SQUASH_MSG'));
  const [, listed, merging] = note?.toString().match(/^(commit )?([0-9a-f]{40,64})$/m) ?? [];
  return { merging, isSquash: listed ? true : undefined };
}

/** A rebase that has stopped is as a merge of the new base into the branch that it began on, wherever HEAD is now. */
function rebaseUnderWay(ownGitDir: string): Partial<Position> | undefined {
  for (const folder of ['rebase-merge', 'rebase-apply']) {
    const read = (name: string) =>
      readIfPresent(join(ownGitDir, folder, name))
        ?.toString()
        .trim();
    const merging = read('onto');
    const head = merging && read('orig-head');
    if (head) return { head, merging, branch: read('head-name') ?? 'HEAD' };
  }
  return undefined;
}

/** Undefined outside git, and before the first commit. */
export async function readPosition(root: string): Promise<Position | undefined> {
  const asked = ['--git-dir', '--git-common-dir', 'HEAD', '--branches', '--symbolic-full-name', 'HEAD'];
  const output = await tryGit(root, ['rev-parse', ...asked]);
  const [ownGitDir, gitDir, head, ...tips] = output?.toString().trimEnd().split('\n') ?? [];
  const branch = tips.pop();
  if (!ownGitDir || !gitDir || !head || !branch) return undefined;
  return {
    gitDir: resolve(root, gitDir),
    branch,
    head,
    tips,
    ...mergeUnderWay(resolve(root, ownGitDir)),
    ...rebaseUnderWay(resolve(root, ownGitDir)),
  };
}
