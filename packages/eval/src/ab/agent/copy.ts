import { existsSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { checkEnv, pathWithin, withEnv } from '@gatebench/base';
import { worktreeOf } from '@gatebench/plan';
import { ADAPTER_DIR, CORE_DIR, EVIDENCE_DIR } from '@gatebench/project';
import { withHiding } from '@gatebench/sandbox';
import { environmentIn, mirror, type Stamps, tidy } from '@gatebench/trial/copy';
import { commitAll } from '../../scratch.js';
import { inTemporary } from '../../temporary.js';
import { applyChanges, isOutsideGit } from './changes.js';
import { filesAt, layCommit } from './commit.js';
import { lay, layCopy } from './lay.js';
import { isUnder, type Origin } from './origin.js';
import { setUp } from './setup.js';
import type { Task } from './tasks.js';

/** Where tools keep what they compiled from the project's own source and tests. */
const TOOL_CACHE = /(^|\/)node_modules\/\.(cache|vite|vitest)$/;

/** One task's own copy of the project. Its arms and its oracle take turns in it, so that a path means the same to all. */
export interface Copy {
  origin: Origin;
  task: Task;
  root: string;
  /** A folder beside it, which its commands can write in. */
  beside: string;
  /** Makes it the task's start: a new repository of one commit, with the project's dependencies and the plan's setup. */
  reset(): Promise<void>;
  /** The commands that `work` starts get an environment that leads to the copy, and cannot see the project. */
  apart<T>(work: () => Promise<T>): Promise<T>;
}

/** The tasks, and the reports that quote their tests, are in no copy, although a commit or a tree may hold them. */
function secretTest({ secrets, report }: Origin): (path: string) => boolean {
  const { dir, name, ext } = parse(report ?? '');
  const isReport = (path: string) => path.startsWith(`${join(dir, name)}.`) && path.endsWith(ext);
  return (path) => isUnder(secrets, path) || (report !== undefined && isReport(path));
}

async function layStart(origin: Origin, task: Task, root: string): Promise<void> {
  const { project, start } = origin;
  const isSecret = secretTest(origin);
  if (task.commit) {
    const replaced = [ADAPTER_DIR, CORE_DIR, EVIDENCE_DIR].map((path) => join(project.root, path));
    const isLeftOut = (path: string) => isSecret(path) || isUnder(replaced, path);
    const paths = await filesAt(project.root, task.commit);
    const wanted = paths.filter((path) => !isLeftOut(join(project.root, path)));
    await layCommit(project.root, task.commit, wanted, root);
  }
  for (const path of [ADAPTER_DIR, CORE_DIR, ...start.copy])
    if (existsSync(join(project.root, path))) layCopy(join(project.root, path), root, path, isSecret);
  for (const tree of [start.tree, task.tree]) {
    // A task's own start may lie in the folder of tasks.
    const inner = origin.secrets.filter((secret) => tree && pathWithin(tree, secret) !== undefined);
    lay(tree, root, (path) => isUnder(inner, path));
  }
  lay(task.files, root);
}

function openCopy(origin: Origin, task: Task, folder: string, signal?: AbortSignal): Copy {
  const { project, dependencies, hiding, setup } = origin;
  const [beside, store] = [join(folder, 'own'), join(folder, 'setup')];
  const root = join(beside, 'work', basename(project.root));
  const real = { root: project.root, folder: '', leftOut: [], env: checkEnv(), signal };
  const isInstalled = (path: string) =>
    !TOOL_CACHE.test(path) &&
    dependencies.some((each) => `${path}/`.startsWith(`${each}/`) || each.startsWith(`${path}/`));
  let stamps: Stamps = new Map();
  let env: NodeJS.ProcessEnv | undefined;
  let isSetUp = false;

  async function apart<T>(work: () => Promise<T>): Promise<T> {
    env ??= { ...(await environmentIn(root, real)), PWD: root };
    return withEnv(env, () => (hiding ? withHiding({ ...hiding, writable: [beside] }, work) : work()));
  }

  async function reset(): Promise<void> {
    stamps = await mirror(real, root, stamps, isInstalled);
    await layStart(origin, task, root);
    if (isSetUp) applyChanges(store, root, isOutsideGit);
    await commitAll(root, [EVIDENCE_DIR, ...dependencies]);
    tidy(worktreeOf(root).folder);
    if (isSetUp || !setup) return;
    await apart(() => setUp({ argv: setup, task: task.name, root, store, signal }));
    isSetUp = true;
    await reset();
  }

  return { origin, task, root, beside, reset, apart };
}

/** A copy with a `name` has the same path each time, so that what was built in it before a kill still works. */
export function inCopy<T>(
  origin: Origin,
  task: Task,
  { name, signal }: { name?: string; signal?: AbortSignal },
  work: (copy: Copy) => Promise<T>,
): Promise<T> {
  return inTemporary(async (folder) => {
    const copy = openCopy(origin, task, folder, signal);
    try {
      return await work(copy);
    } finally {
      if (existsSync(copy.root)) tidy(worktreeOf(copy.root).folder);
    }
  }, name);
}
