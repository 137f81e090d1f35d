import { git, tryGit } from '@gatebench/manifest/internal';

/** How a reflog describes an entry that made its commit, and did not just move to it. */
const MADE_HERE =
  /^(commit|cherry-pick|revert|am)\b|\((pick|reword|edit|squash|fixup|continue)\):|: Merge made by/;

export const lines = (output: Buffer | undefined) => output?.toString().split('\n').filter(Boolean) ?? [];
export const fields = (output: Buffer) => output.toString().split('\0').filter(Boolean);

/** The commits that `from` reaches and `not` does not, children first. */
export async function commitsBetween(root: string, from: string[], not: string[], ...alsoNot: string[]) {
  const input = `${[...from, ...not.map((commit) => `^${commit}`)].join('\n')}\n`;
  return lines(
    await git(root, ['rev-list', '--topo-order', '--ignore-missing', '--stdin', '--not', ...alsoNot, '--'], {
      input,
    }),
  );
}

/** The commits that `from` reaches and `not` does not, and that were not fetched. Dates cannot tell: they are a second wide. */
export async function localCommits(root: string, from: string[], not: string[]): Promise<string[]> {
  const all = await commitsBetween(root, from, not);
  if (all.length === 0) return [];
  const local = new Set(await commitsBetween(root, from, not, '--remotes', '--tags', 'FETCH_HEAD'));
  // One that was pushed at once looks like one that was fetched, except in the reflog.
  const recent = ['--walk-reflogs', '--all', '-n', '500', '--no-show-signature', '--format=%H %gs'];
  for (const entry of lines(await tryGit(root, ['log', ...recent, '--']))) {
    const [commit = '', ...subject] = entry.split(' ');
    if (MADE_HERE.test(subject.join(' '))) local.add(commit);
  }
  return all.filter((commit) => local.has(commit));
}

const PLAIN_PATHS = ['-z', '--no-renames', '--relative'];

export async function touchedBy(root: string, commits: string[]): Promise<string[]> {
  if (commits.length === 0) return [];
  // With -c, a merge touches only the files that it took from neither side.
  const args = [
    'diff-tree',
    '--stdin',
    '--no-commit-id',
    '-r',
    '-c',
    '--root',
    '--name-only',
    ...PLAIN_PATHS,
  ];
  return fields(await git(root, args, { input: `${commits.join('\n')}\n` }));
}

export const differing = async (root: string, ...args: string[]) =>
  new Set(fields(await git(root, ['diff', '--name-only', ...PLAIN_PATHS, ...args, '--'])));

/** Pairs of the old path and the new. */
export async function renamed(root: string, from: string, to: string): Promise<[string, string][]> {
  const args = [
    'diff',
    '--name-status',
    '-z',
    '--relative',
    '--find-renames',
    '--diff-filter=R',
    from,
    to,
    '--',
  ];
  const all = fields(await git(root, args));
  return all.flatMap((old, index) => (index % 3 === 1 ? [[old, all[index + 1] ?? old]] : []));
}
