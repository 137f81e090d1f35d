import { once, shellLine, UserError } from '@gatebench/base';
import { git, tryGit } from '../git.js';
import { compareWithCommit } from './compare.js';
import { findHidden } from './hidden.js';
import { findOpaque, LARGEST_COMPARED, TOO_LARGE } from './opaque.js';
import {
  commitOf,
  copyFromCommit,
  findRepository,
  listCommit,
  type Repository,
  sizesOf,
} from './repository.js';
import { readWorking, type TreeBase, type Worktree, writeFiles } from './tree-base.js';

export function commitBase(worktree: Worktree, repository: Repository, commit: string, label: string) {
  const { root } = worktree;
  const listing = once(() => listCommit(root, commit));
  const now = async () => (await worktree.snapshot()).manifest();
  const workingFiles = async () => (await now()).paths;
  const copyOf = async (path: string) => {
    const file = (await listing()).files.get(path);
    return file && copyFromCommit(root, commit, path, file.kind);
  };
  const read = async (path: string) => (await copyOf(path))?.bytes;

  const base: TreeBase = {
    id: commit,
    label,
    workingFiles,
    read,
    readCommitted: read,
    checkedOut: async () => commit,
    files: async () => [...(await listing()).files.keys()].sort(),
    async changes() {
      const changes = await compareWithCommit({
        root,
        repository,
        commit,
        listing: listing(),
        workingFiles: workingFiles(),
      });
      const { submodules } = await listing();
      return changes.filter(({ path }) => !submodules.some((folder) => path.startsWith(`${folder}/`)));
    },
    async writeTo(folder, paths) {
      if (paths) return writeFiles(folder, paths, copyOf);
      const changed = new Set((await base.changes()).map(({ path }) => path));
      const quickly = async (path: string) => (!changed.has(path) && readWorking(root, path)) || copyOf(path);
      return writeFiles(folder, await base.files(), quickly);
    },
    async hidden() {
      const seconds = Number(await git(root, ['show', '-s', '--no-show-signature', '--format=%ct', commit]));
      const before = { flagged: [], excluded: [] };
      const hidden = await findHidden({ root, repository, base, before, time: seconds * 1000 });
      if (hidden.every(({ by }) => by === 'ignore')) return hidden;
      // A commit does not say when a file was flagged. While its bytes are the commit's, the flag hides nothing.
      const changed = new Set((await base.changes()).map(({ path }) => path));
      return hidden.filter(({ path, by }) => by === 'ignore' || changed.has(path));
    },
    async opaque() {
      const [changes, { files }] = await Promise.all([base.changes(), listing()]);
      const sizes = await sizesOf(
        root,
        changes.flatMap(({ path }) => files.get(path)?.object ?? []),
      );
      const whyTooLarge = (path: string) =>
        (sizes.get(files.get(path)?.object ?? '') ?? 0) > LARGEST_COMPARED ? TOO_LARGE : undefined;
      return findOpaque(root, await now(), changes, whyTooLarge);
    },
  };
  return { base, copyOf };
}

/** Undefined outside git, and before the first commit. */
export async function headBase(worktree: Worktree): Promise<TreeBase | undefined> {
  const repository = await findRepository(worktree.root);
  return repository?.head ? commitBase(worktree, repository, repository.head, 'HEAD').base : undefined;
}

/** The command that fetches `ref`, with the history that leads to it. */
async function fetchCommand(root: string, ref: string, isShallow: boolean): Promise<string> {
  const remotes = String(await git(root, ['remote'])).split('\n');
  const named = remotes.find((remote) => remote && ref.startsWith(`${remote}/`));
  // A clone of one branch fetches no other unless it is named.
  const source = named ? [named, `+${ref.slice(named.length + 1)}:refs/remotes/${ref}`] : [];
  return shellLine(['git', 'fetch', ...(isShallow ? ['--unshallow'] : []), ...source]);
}

/** Where the current branch left `ref`. */
export async function mergeBase(worktree: Worktree, ref: string): Promise<TreeBase> {
  const { root } = worktree;
  const repository = await findRepository(root);
  if (!repository?.head) {
    const problem = repository ? 'this repository has no commit yet' : 'this is not a git repository';
    throw new UserError(`cannot compare with ${ref}: ${problem}`, { fix: 'leave out --base' });
  }
  const other = await commitOf(root, ref);
  const commit = other && (await tryGit(root, ['merge-base', repository.head, other]))?.toString().trim();
  if (commit) return commitBase(worktree, repository, commit, `the merge base with ${ref}`).base;

  const isShallow = String(await git(root, ['rev-parse', '--is-shallow-repository'])) === 'true\n';
  const fetch = await fetchCommand(root, ref, isShallow);
  if (isShallow) {
    throw new UserError(`this shallow clone lacks the history that it shares with ${ref}`, {
      fix: `run \`${fetch}\` (with actions/checkout, set fetch-depth: 0)`,
    });
  }
  throw other
    ? new UserError(`HEAD and ${ref} share no history`, { fix: 'name the branch that this one started from' })
    : new UserError(`git knows no commit called ${ref}`, { fix: `check the name, or run \`${fetch}\`` });
}
