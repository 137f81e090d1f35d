import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { describeEnding, pathWithin, UserError } from '@gatebench/base';
import { tryGit } from '@gatebench/manifest/internal';
import type { Project } from '@gatebench/project';
import { type Hiding, runUnconfined, withHiding } from '@gatebench/sandbox';
import { DEPENDENCY_FOLDERS } from '@gatebench/toolchains';
import type { Start } from '../../scratch.js';
import { temporaryHome } from '../../temporary.js';

interface Wishes {
  /** What every task starts with. */
  start: Start;
  /** The files and folders that hold tasks' answers. */
  secrets: string[];
  /** The agent's own files. */
  shown: string[];
  /** Ignored paths that a copy needs, beyond the usual folders. */
  dependencies: string[];
  /** A command that installs or builds what a task's start needs. */
  setup?: string[];
  /** Where the report goes. Those of pilots and shards lie beside it. */
  report?: string;
}

/** The real project, as the source of trials' copies. */
export interface Origin extends Wishes {
  project: Project;
  /** What to hide from a trial. Absent, with the reason, where nothing can be. */
  hiding?: Omit<Hiding, 'writable'>;
  whyExposed?: string;
}

export const isUnder = (folders: readonly string[], path: string) =>
  folders.some((folder) => pathWithin(folder, path) !== undefined);

function outermost(paths: string[]): string[] {
  const kept: string[] = [];
  for (const path of paths.toSorted((a, b) => a.length - b.length)) if (!isUnder(kept, path)) kept.push(path);
  return kept;
}

const wordsOf = (output: Buffer | undefined, end: string) => output?.toString().split(end).filter(Boolean);

/** Not what was built: it comes from later source than a task's, and so would give the answer away. */
async function installedIn(root: string): Promise<string[]> {
  const listed = await tryGit(root, ['ls-files', '-zoi', '--exclude-standard', '--directory']);
  const isInstalled = (name: string) => DEPENDENCY_FOLDERS.includes(name) || name.startsWith('.pnp.');
  return (wordsOf(listed, '\0') ?? DEPENDENCY_FOLDERS)
    .filter((path) => path.split('/').some(isInstalled))
    .map((path) => join(root, path, '.'))
    .filter(existsSync);
}

/** Each checkout of the repository has the tests, and so have its objects. */
async function repositoryFolders(root: string): Promise<string[]> {
  const common = await tryGit(root, [
    'rev-parse',
    '--path-format=absolute',
    '--git-common-dir',
    '--show-toplevel',
  ]);
  const listed = wordsOf(await tryGit(root, ['worktree', 'list', '--porcelain']), '\n') ?? [];
  const checkouts = listed.filter((line) => line.startsWith('worktree ')).map((line) => line.slice(9));
  return [root, ...(wordsOf(common, '\n') ?? []), ...checkouts];
}

async function hidingOf(project: Project, wishes: Wishes, installed: string[]) {
  const real = (paths: string[]) => paths.filter(existsSync).map((path) => realpathSync(path));
  // Few programs work without the home folder.
  const whole = real(await repositoryFolders(project.root)).filter((each) => !isUnder([each], homedir()));
  const covered = outermost([...whole, temporaryHome()]);
  const readable = real([...wishes.shown, ...installed]).filter((path) => isUnder(covered, path));
  const secrets = real([...wishes.secrets, project.evidenceDir, ...covered.map((top) => join(top, '.git'))]);
  const inSight = secrets.filter((path) => !isUnder(covered, path) || isUnder(readable, path));
  return { hidden: [...covered, ...outermost(inSight)], readable };
}

async function whyNotHidden(hiding: Omit<Hiding, 'writable'>): Promise<string | undefined> {
  if (process.platform !== 'linux') return 'that needs Linux';
  const ran = await withHiding({ ...hiding, writable: [] }, () => runUnconfined(['true'], { cwd: '/' }));
  if (ran.ended === 'exit' && ran.code === 0) return undefined;
  return ran.ended === 'not-started' ? ran.reason : `a probe ${describeEnding(ran)}`;
}

export async function openOrigin(project: Project, wishes: Wishes): Promise<Origin> {
  const { root } = project;
  const named = wishes.dependencies.map((path) => {
    if (pathWithin(root, path) && existsSync(resolve(root, path))) return resolve(root, path);
    throw new UserError(`the dependency "${path}" is not in the project`, {
      fix: 'give its path from the project’s root',
    });
  });
  const found = (await installedIn(root)).filter((path) => !isUnder(wishes.secrets, path));
  const installed = outermost([...found, ...named]);
  const hiding = await hidingOf(project, wishes, installed);
  const whyExposed = isUnder([root], homedir())
    ? 'the project holds the home folder'
    : await whyNotHidden(hiding);
  const dependencies = installed.flatMap((path) => pathWithin(root, path) ?? []);
  return { ...wishes, project, dependencies, ...(whyExposed ? { whyExposed } : { hiding }) };
}
