import { join } from 'node:path';
import { UserError } from '@gatebench/base';
import { git, matcher, tryGit } from '@gatebench/manifest/internal';
import { SNAPSHOT_FILES, TEST_FILES } from '@gatebench/toolchains';
import { inTemporary } from '../../temporary.js';

export const isTestFile = matcher([...TEST_FILES, ...SNAPSHOT_FILES]);

export const pathsOf = (output: Buffer) => output.toString().split('\0').filter(Boolean);

/** The files that the project at `root` has at a commit. */
export async function filesAt(root: string, commit: string): Promise<string[]> {
  const listed = await tryGit(root, ['ls-tree', '-rz', '--name-only', `${commit}^{commit}`]);
  if (listed) return pathsOf(listed);
  throw new UserError(`the repository has no commit ${commit}`, {
    fix: 'fetch it: a shallow clone needs `git fetch --unshallow`',
  });
}

/** Writes these files of a commit under `copy`. No object goes with them, and the repository is not touched. */
export function layCommit(root: string, commit: string, paths: string[], copy: string): Promise<void> {
  return inTemporary(async (folder) => {
    const where = await git(root, ['rev-parse', '--show-toplevel', '--show-prefix']);
    const [top = root, prefix = ''] = where.toString().split('\n');
    const env = { GIT_INDEX_FILE: join(folder, 'index') };
    const settings = ['core.splitIndex=false', 'core.sparseCheckout=false', 'core.hooksPath=/dev/null'];
    const plain = settings.flatMap((setting) => ['-c', setting]);
    await git(top, [...plain, 'read-tree', `${commit}:${prefix}`], { env });
    const input = paths.map((path) => `${path}\0`).join('');
    await git(top, [...plain, 'checkout-index', '-fz', '--stdin', `--prefix=${copy}/`], { env, input });
  });
}
