import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { errorCode, pathWithin, sha256, UserError } from '@gatebench/base';
import { git, matcher, tryGit } from '@gatebench/manifest/internal';
import { DEPENDENCY_FOLDERS, SNAPSHOT_FILES, TEST_FILES } from '@gatebench/toolchains';

const MOST_FILES = 5000;
const MOST_MB = 100;
const LITTER = ['.git', '.DS_Store', '__pycache__', '.pytest_cache', ...DEPENDENCY_FOLDERS];

export interface HeldOutFile {
  /** Where it is laid, from the project's root. */
  path: string;
  mode: number;
  read(): Promise<Buffer>;
}

/** Tests that are kept where the agent does not look. */
export interface HeldOut {
  /** Differs whenever they do. */
  digest: string;
  files: HeldOutFile[];
  /** They are from a ref that adds no test to this branch. */
  isBehind?: boolean;
  /** They are in a folder of this machine's, which no clone has. */
  isLocal?: true;
}

const tooMany = (where: string) =>
  new UserError(`"held_out" names more than ${MOST_FILES} files or ${MOST_MB} MB: ${where}`, {
    fix: 'keep only the tests there',
  });

function fromFolder(top: string, where: string): HeldOut {
  const files: (HeldOutFile & { hash: string })[] = [];
  let size = 0;
  function walk(folder: string): void {
    for (const name of readdirSync(join(top, folder)).sort()) {
      const path = folder ? `${folder}/${name}` : name;
      const stats = LITTER.includes(name) ? undefined : statSync(join(top, path), { throwIfNoEntry: false });
      if (stats?.isDirectory()) walk(path);
      if (!stats?.isFile()) continue;
      size += stats.size;
      if (files.length >= MOST_FILES || size > MOST_MB * 2 ** 20) throw tooMany(where);
      const bytes = readFileSync(join(top, path));
      files.push({ path, mode: stats.mode, hash: sha256(bytes), read: async () => bytes });
    }
  }
  try {
    walk('');
  } catch (error) {
    // The system's own words would name a file.
    if (!errorCode(error)) throw error;
    throw new UserError(`the held-out tests in ${where} cannot be read (${errorCode(error)})`, {
      fix: 'check the permissions and links there',
    });
  }
  return { files, isLocal: true, digest: sha256(JSON.stringify(files)) };
}

const linesOf = (output: Buffer | undefined) => output?.toString().split('\0').filter(Boolean) ?? [];

/** The ref's test files: those that it added or changed since it left this branch or, if there are none, all. */
async function fromCommit(root: string, commit: string, where: string): Promise<HeldOut> {
  const isTest = matcher([...TEST_FILES, ...SNAPSHOT_FILES]);
  const all = linesOf(await git(root, ['ls-tree', '-r', '-z', commit])).flatMap((line) => {
    const [mode = '', , blob = ''] = line.slice(0, line.indexOf('\t')).split(' ');
    const path = line.slice(line.indexOf('\t') + 1);
    const read = () => git(root, ['cat-file', 'blob', blob]);
    return mode.startsWith('100') && isTest(path) ? { path, mode: Number.parseInt(mode, 8), blob, read } : [];
  });
  // This fails for a ref that shares no history with the branch.
  const diff = await tryGit(root, ['diff', '--name-only', '--relative', '-z', `HEAD...${commit}`, '--']);
  const own = new Set(linesOf(diff));
  const added = all.filter(({ path }) => own.has(path));
  const files = added.length > 0 ? added : all;
  if (files.length > MOST_FILES) throw tooMany(where);
  const isBehind = diff !== undefined && added.length === 0;
  return { files, isBehind, digest: sha256(JSON.stringify([files, isBehind])) };
}

/** The same project in the repository's main worktree. */
async function mainRootOf(root: string): Promise<string> {
  const answer = await tryGit(root, ['rev-parse', '--git-common-dir', '--show-prefix']);
  const [shared, prefix = ''] = answer?.toString().split('\n') ?? [];
  return shared ? resolve(root, shared, '..', prefix) : root;
}

async function find(root: string, where: string): Promise<HeldOut> {
  const from = (start: string) => resolve(start, where.replace(/^~(?=\/|$)/, homedir()));
  const hasFolder = (start: string) => statSync(from(start), { throwIfNoEntry: false })?.isDirectory();
  const home = hasFolder(root) ? root : await mainRootOf(root);
  const isFolder = hasFolder(home);
  if (isFolder && pathWithin(home, realpathSync(from(home))) === undefined)
    return fromFolder(from(home), where);
  // A clone in CI has only the remote's branch.
  for (const ref of [where, `origin/${where}`]) {
    const commit = await tryGit(root, [
      'rev-parse',
      '--verify',
      '--quiet',
      '--end-of-options',
      `${ref}^{commit}`,
    ]);
    if (commit) return fromCommit(root, commit.toString().trim(), where);
  }
  throw isFolder
    ? new UserError(`"held_out" names ${where}, which is inside the project, where an agent reads it`, {
        fix: 'move it outside',
      })
    : new UserError(`"held_out" names ${where}, which is neither a folder nor a git ref here`, {
        fix: 'put the tests there, or fetch the ref',
      });
}

/** `where` is a folder outside the project, laid out like it, or a git ref. */
export async function openHeldOut(root: string, where: string): Promise<HeldOut> {
  const tests = await find(root, where);
  if (tests.files.length > 0) return tests;
  throw new UserError(`"held_out" names ${where}, which holds no tests`, {
    fix: 'put them there, at the paths that they would have in the project',
  });
}
