import type { Verdict } from '@gatebench/base';
import type { Worktree } from '@gatebench/baseline';
import type { Adapter, Project } from '@gatebench/project';
import { assess } from './check.js';
import type { Compared } from './compared.js';
import { type Coverage, coverage } from './coverage.js';
import type { CheckOptions, PlanOptions, RunScope } from './options.js';
import { resolve } from './resolve.js';
import type { Rules } from './rules/in-force.js';

/** What one command judges, and by which rules. Open another once the adapter or the baseline may have moved. */
export interface Plan {
  project: Project;
  /** The adapter in force: the base's, while the working tree's is looser. */
  adapter: Adapter;
  rules: Rules;
  worktree: Worktree;
  /** Runs the open gates. */
  check(scope?: RunScope): Promise<Verdict>;
  /** The last results, checked against the files as they are now. Runs nothing. */
  status(scope?: RunScope): Promise<Verdict>;
  /** For every gate in force, or only the one named. With `fresh`, every file is read. */
  coverage(options?: { gate?: string; fresh?: boolean }): Promise<Coverage[]>;
  /** Each file's text at the base and now. Those larger than `mostBytes` are left out. */
  compare(paths: readonly string[], mostBytes: number): Promise<Map<string, Compared>>;
}

export async function openPlan(project: Project, options: PlanOptions = {}): Promise<Plan> {
  const resolved = await resolve(project, options);
  const { rules, worktree } = resolved;
  return {
    project,
    adapter: rules.project.adapter,
    rules,
    worktree,
    check: async (scope = {}) => (await assess(resolved, scope, 'run')).verdict,
    status: async (scope = {}) => (await assess(resolved, scope, 'status')).verdict,
    coverage: (wanted = {}) => coverage(resolved, wanted),
    compare: async (...what) => (await import('./compared.js')).compareFiles(resolved, ...what),
  };
}

export const checkProject = async (project: Project, options: CheckOptions = {}) =>
  (await openPlan(project, options)).check(options);

export const projectStatus = async (project: Project, options: CheckOptions = {}) =>
  (await openPlan(project, options)).status(options);

export const coverageOf = async (project: Project, options: PlanOptions & { gate?: string } = {}) =>
  (await openPlan(project, options)).coverage(options);
