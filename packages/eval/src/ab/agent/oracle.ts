import { join } from 'node:path';
import { DEFAULT_TIMEOUT_MS, describeEnding, gateEnv, type Ran, someOf, UserError } from '@gatebench/base';
import { git } from '@gatebench/manifest/internal';
import { ADAPTER_DIR, runnerFor } from '@gatebench/project';
import { openSuite, type SuiteRun } from '@gatebench/runners';
import { PLAIN_GIT } from '../../scratch.js';
import type { Judgement } from '../report.js';
import { filesAt, isTestFile, layCommit, pathsOf } from './commit.js';
import type { Copy } from './copy.js';
import { clear, lay, layCopy } from './lay.js';
import type { Task } from './tasks.js';

const MOST_OUTPUT = 2000;

export interface OracleOptions {
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** Replaces those of the copy's files that `isPicked` with the solving commit's. */
async function takeFromCommit({ origin, root }: Copy, commit: string, isPicked: (path: string) => boolean) {
  const present = pathsOf(await git(root, ['ls-files', '-zco', '--exclude-standard'], { env: PLAIN_GIT }));
  const isReplaced = (path: string) => isPicked(path) && !path.startsWith('harness/core/');
  for (const path of present.filter(isReplaced)) clear(root, path);
  const paths = await filesAt(origin.project.root, commit);
  await layCommit(origin.project.root, commit, paths.filter(isReplaced), root);
}

export async function laySolution(copy: Copy): Promise<void> {
  const { solution, solution_commit } = copy.task;
  if (solution_commit) await takeFromCommit(copy, solution_commit, () => true);
  lay(solution, copy.root);
}

/** The oracle may be one of the adapter's files, which the agent could have edited. */
async function layHeldOut(copy: Copy): Promise<void> {
  const { origin, task, root } = copy;
  if (task.solution_commit) await takeFromCommit(copy, task.solution_commit, isTestFile);
  layCopy(join(origin.project.root, ADAPTER_DIR), root, ADAPTER_DIR);
  lay(task.held_out, root);
}

/** Lays the held-out tests over the copy, and runs them in the adapter's sandbox. `byTest` asks for each test's result. */
export async function runOracle(copy: Copy, byTest: boolean, options: OracleOptions): Promise<SuiteRun> {
  const { origin, task, root } = copy;
  const { timeoutMs = DEFAULT_TIMEOUT_MS, signal } = options;
  await layHeldOut(copy);
  const network = origin.project.adapter.gates.some((gate) => gate.network);
  const gate = { name: 'oracle', kind: 'command', network };
  const start = runnerFor({ ...origin.project, root }, gate, () => {});
  const run = await copy.apart(async () => {
    const common = { env: gateEnv(), timeoutMs, signal };
    if (byTest)
      return (await openSuite({ root, folder: '', command: task.oracle })).run({
        ...common,
        start,
        skipsLinters: true,
      });
    const ran = await start(task.oracle, { ...common, cwd: root });
    return { ran, tests: [], finished: false, complete: false };
  });
  signal?.throwIfAborted();
  return run;
}

export const hasPassed = (ran: Ran) => ran.ended === 'exit' && ran.code === 0;

export const idsOf = ({ tests }: SuiteRun, status: 'passed' | 'failed') =>
  tests.filter((test) => test.status === status).map(({ id }) => id);

const namesTests = ({ must_pass, may_fail }: Task) => must_pass !== undefined || may_fail !== undefined;

/** Where a task names tests, their results decide, and not the exit code. */
function faultsOf(task: Task, run: SuiteRun): string[] {
  const { ran } = run;
  const ending = [`the oracle ${describeEnding(ran)}`, ran.output.slice(-MOST_OUTPUT)].filter(Boolean);
  if (!namesTests(task)) return hasPassed(ran) ? [] : ending;
  if (!run.finished) return [`the tests did not finish: ${run.whyIncomplete}`, ...ending];
  const passed = new Set(idsOf(run, 'passed'));
  const failed = idsOf(run, 'failed').filter((id) => !task.may_fail?.includes(id));
  const wrong = [...new Set([...failed, ...(task.must_pass ?? []).filter((id) => !passed.has(id))])];
  return wrong.length > 0 ? [`these did not pass: ${someOf(wrong)}`] : [];
}

/** Whether the copy, as it stands, holds good work. It must be reset afterwards. */
export async function grade(copy: Copy, options: OracleOptions): Promise<Judgement & { ran: Ran }> {
  const run = await runOracle(copy, namesTests(copy.task), options);
  const findings = faultsOf(copy.task, run);
  return { ok: findings.length === 0, findings, ran: run.ran };
}

/** Takes a copy at its start. An oracle that passes that rewards doing nothing. One that fails the solution rewards no one. */
export async function assertOracleTells(copy: Copy, options: OracleOptions): Promise<void> {
  const { task } = copy;
  const refuse = (problem: string, fix: string) =>
    new UserError(`for the task "${task.name}", ${problem}`, { fix });
  const { ok, ran } = await grade(copy, options);
  if (ok)
    throw refuse('the oracle passes the starting tree', 'hold out a test that fails until the task is done');
  if (ran.ended === 'not-started')
    throw refuse(
      `the oracle ${describeEnding(ran)}`,
      'name a program that runs from the root of the task’s tree',
    );
  if (!task.solution && !task.solution_commit) return;
  await copy.reset();
  await laySolution(copy);
  const solved = await grade(copy, options);
  if (!solved.ok)
    throw refuse(
      `the oracle fails the solution: ${solved.findings.join('\n')}`,
      'mend the task, or remove it',
    );
}
