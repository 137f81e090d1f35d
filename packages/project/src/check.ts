import type { Verdict } from '@gatebench/base';
import { type ChainEvent, openChain, type RunOptions } from '@gatebench/gates';
import { openTree } from '@gatebench/manifest';
import type { TreeBase } from '@gatebench/manifest/bases';
import { buildGate } from './chain.js';
import type { KindContext } from './kinds/kind.js';
import type { Project } from './project.js';
import { runnerFor } from './runner.js';
import type { Kind } from './schema/gate.js';
import { treeOptions } from './tree.js';

export type ProjectEvent = ChainEvent | { type: 'notice'; text: string };

export interface CheckOptions extends Omit<RunOptions, 'onEvent'> {
  /** Leave out the gates of these kinds. */
  skipKinds?: readonly Kind[];
  onEvent?(event: ProjectEvent): void;
}

async function chainOf(project: Project, options: CheckOptions) {
  const notice = (text: string) => options.onEvent?.({ type: 'notice', text });
  let base: Promise<TreeBase | undefined> | undefined;
  const context: KindContext = {
    project,
    notice,
    rulesRoot: project.root,
    runner: (gate, root) => runnerFor(project, gate, notice, root),
    base() {
      const worktree = { root: project.root, ...openTree(treeOptions(project)) };
      base ??= import('@gatebench/manifest/bases').then(({ headBase }) => headBase(worktree));
      return base;
    },
  };
  const configs = project.adapter.gates.filter((gate) => !options.skipKinds?.includes(gate.kind));
  const gates = await Promise.all(configs.map((gate) => buildGate(gate, context)));
  return openChain({ ...treeOptions(project), gates });
}

/** Runs the project's open gates. */
export async function checkProject(project: Project, options: CheckOptions = {}): Promise<Verdict> {
  return (await chainOf(project, options)).run(options);
}

/** The last results, checked against the files as they are now. Runs nothing. */
export async function projectStatus(project: Project, options: CheckOptions = {}): Promise<Verdict> {
  return (await chainOf(project, options)).status(options);
}
