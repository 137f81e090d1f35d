import { UserError } from '@gatebench/base';
import { git, tryGit } from '@gatebench/manifest/internal';
import { isTestFile, pathsOf } from '../ab/agent/commit.js';

export interface Commit {
  id: string;
  parent: string | undefined;
  message: string;
}

/** The last commits that changed the project, newest first. A merge is no one piece of work. */
export async function lastCommits(root: string, count: number): Promise<Commit[]> {
  const flags = ['-z', '--no-merges', '--no-show-signature', '--no-follow', '--encoding=UTF-8'];
  const log = await tryGit(root, ['log', ...flags, `-n${count}`, '--format=%H %P%n%B', '--', '.']);
  if (!log?.length)
    throw new UserError('the project has no commits', { fix: 'run this in a clone that has its history' });
  return pathsOf(log).map((entry) => {
    const [ids = '', ...lines] = entry.split(/\r?\n/);
    const [id = '', parent] = ids.split(' ');
    return { id, parent: parent || undefined, message: lines.join('\n').trim() };
  });
}

/** Why a commit can be no task, as far as that shows without running anything. */
export async function whyNoTask(root: string, { id, parent, message }: Commit): Promise<string | undefined> {
  if (!parent) return 'it has no parent in this clone';
  if (!message) return 'it has no message';
  const changed = pathsOf(
    await git(root, ['diff-tree', '-r', '-z', '--name-only', '--relative', parent, id]),
  );
  if (!changed.some((path) => isTestFile(path))) return 'it changes no test file';
  if (changed.every((path) => isTestFile(path))) return 'it changes only test files';
  return (await tryGit(root, ['cat-file', '-e', `${parent}:./`])) ? undefined : 'it creates the project';
}
