import { once, remembered } from '@gatebench/base';
import { letters } from './patch.js';

const MOST_SHELVES = 4;

interface History {
  /** The commits that were checked out at the base, and now. */
  from: string;
  to: string;
  git(...args: string[]): Promise<string>;
  isUncommitted(path: string, code: string): Promise<boolean>;
}

/** Looks for a lost piece of a test file in the stash, and on the latest of the other branches. */
export function openShelves({ from, to, git, isUncommitted }: History) {
  const lettersOf = remembered(async (blob: string) => letters(await git('cat-file', 'blob', blob)));
  const forkPoint = once(async () => (await git('merge-base', from, to)).trim());
  /** A rebase or an amend leaves commits behind too, but they were this branch's. */
  const wasHere = once(async () => {
    const branch = (await git('rev-parse', '--symbolic-full-name', 'HEAD')).trim();
    return (await git('rev-list', '--walk-reflogs', branch, '--')).includes(from);
  });
  const shelves = once(async () => {
    const latest = [`--count=${MOST_SHELVES}`, '--sort=-committerdate', `--no-merged=${to}`];
    const names = await git(
      'for-each-ref',
      ...latest,
      '--format=%(refname:short)',
      'refs/stash',
      'refs/heads',
    );
    return names.split('\n').filter(Boolean);
  });

  return async (path: string, code: string): Promise<string | undefined> => {
    const holds = async (commit: string) => (await lettersOf(`${commit}:./${path}`)).includes(letters(code));
    const fork = await forkPoint();
    const isLeftBehind = !!fork && fork !== from && !(await holds(fork)) && !(await wasHere());
    if (!isLeftBehind && !(await isUncommitted(path, code))) return undefined;
    // A stash keeps untracked files in its third parent.
    for (const name of await shelves()) if ((await holds(name)) || (await holds(`${name}^3`))) return name;
    return undefined;
  };
}
