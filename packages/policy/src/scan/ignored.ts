import { posix } from 'node:path';
import { decodeText, findUp, readIfPresent } from '@gatebench/base';
import { tryGit } from '@gatebench/manifest/internal';

/** With no repository to ask, the `.gitignore` files say what would be ignored in one. The innermost decides. */
async function wouldBeIgnored(root: string, path: string): Promise<boolean> {
  const { default: ignore } = await import('ignore');
  for (let folder = posix.dirname(path); !folder.startsWith('..'); folder = posix.join(folder, '..')) {
    const bytes = readIfPresent(posix.join(root, folder, '.gitignore'));
    const inner = folder === '.' ? path : path.slice(folder.length + 1);
    const verdict = bytes && ignore({ ignorecase: false }).add(decodeText(bytes)).test(inner);
    if (verdict && (verdict.ignored || verdict.unignored)) return verdict.ignored;
  }
  return false;
}

/** Those of these root-relative paths that git ignores. They need not exist; a folder's ends with a slash. */
export async function ignoredAmong(root: string, paths: readonly string[]): Promise<Set<string>> {
  const ignored = new Set<string>();
  for (const path of paths) {
    const file = posix.resolve(root, path);
    // A file in a submodule or a neighbouring repository is for that one to judge.
    const repository = findUp(posix.dirname(file), '.git');
    const isIgnored = repository
      ? await tryGit(repository, ['check-ignore', '-q', `./${posix.relative(repository, file)}`])
      : await wouldBeIgnored(root, path);
    if (isIgnored) ignored.add(path);
  }
  return ignored;
}
