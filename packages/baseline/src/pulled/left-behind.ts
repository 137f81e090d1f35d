import { tryGit } from '@gatebench/manifest/internal';
import type { State } from '../state.js';
import { commitsBetween, lines } from './commits.js';

/** A branch that is checked out is judged where it is. */
const UNLESS_CHECKED_OUT = '--format=%(if)%(worktreepath)%(then)%(else)%(refname:short)%(end)';

/** The branches that hold commits which agents made in this turn, and which the files here lack. */
export async function branchesLeftBehind(root: string, { made = [] }: State): Promise<string[]> {
  const absent = made.length > 0 ? await commitsBetween(root, made, ['HEAD']).catch(() => []) : [];
  const left = absent.filter((commit) => made.includes(commit));
  if (left.length === 0) return [];
  const holding = left.map((commit) => `--contains=${commit}`);
  return lines(await tryGit(root, ['for-each-ref', UNLESS_CHECKED_OUT, ...holding, 'refs/heads']));
}
