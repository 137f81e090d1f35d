import { describeEnding, UserError } from '@gatebench/base';
import type { SuiteRun } from '@gatebench/runners';
import { isTestFile } from '../ab/agent/commit.js';
import type { Copy } from '../ab/agent/copy.js';
import { grade, hasPassed, idsOf, laySolution, type OracleOptions, runOracle } from '../ab/agent/oracle.js';
import type { Task } from '../ab/agent/tasks.js';

/** Any other test that fails makes the work bad too, so a few are enough to show that they ran. */
const MOST_NAMED = 20;
const MOST_FAILING = 50;
const MOST_OUTPUT = 600;

export type Examined = Pick<Task, 'must_pass' | 'may_fail'> | { reason: string; output?: string };

const FAIL_AFTER = 'its own tests do not pass on it here';
const PASS_BEFORE = 'no test fails before it and passes after it';

function failsAfter({ ran }: SuiteRun): Examined {
  const output = `${ran.output.slice(-MOST_OUTPUT).trim()}\nThe tests ${describeEnding(ran)}.`;
  return { reason: FAIL_AFTER, output };
}

async function runOn(copy: Copy, tree: 'start' | 'solution', options: OracleOptions): Promise<SuiteRun> {
  await copy.reset();
  if (tree === 'solution') await laySolution(copy);
  const run = await runOracle(copy, true, options);
  if (run.ran.ended !== 'not-started') return run;
  throw new UserError(`the tests ${describeEnding(run.ran)}`, {
    fix: 'install the project’s dependencies, or give another command after --',
  });
}

/** A test that lies in a source file, as Rust's may, is not held out, and so cannot be asked for. */
function compare(before: SuiteRun, after: SuiteRun): Examined {
  const passedBefore = new Set(idsOf(before, 'passed'));
  const mended = after.tests
    .filter(
      ({ id, status, file }) => status === 'passed' && !passedBefore.has(id) && (!file || isTestFile(file)),
    )
    .map(({ id }) => id);
  const failing = idsOf(after, 'failed');
  if (mended.length === 0)
    return failing.length > 0 ? { ...failsAfter(after), reason: PASS_BEFORE } : { reason: PASS_BEFORE };
  return { must_pass: mended.slice(0, MOST_NAMED), ...(failing.length > 0 && { may_fail: failing }) };
}

/** Whether a second run of each tree gives the same grade. */
async function isSteady(copy: Copy, options: OracleOptions): Promise<boolean> {
  await copy.reset();
  if ((await grade(copy, options)).ok) return false;
  await copy.reset();
  await laySolution(copy);
  return (await grade(copy, options)).ok;
}

/** Runs a commit's tests on it and on its parent. Where the runner gives no result for each test, the exit code decides. */
export async function examine(copy: Copy, options: OracleOptions): Promise<Examined> {
  const after = await runOn(copy, 'solution', options);
  const isByTest = after.finished && idsOf(after, 'passed').length > 0;
  if (isByTest ? idsOf(after, 'failed').length > MOST_FAILING : !hasPassed(after.ran))
    return failsAfter(after);
  const before = await runOn(copy, 'start', options);
  const byExit: Examined = hasPassed(before.ran) ? { reason: PASS_BEFORE } : {};
  const found = isByTest ? compare(before, after) : byExit;
  if ('reason' in found) return found;
  const isKept = await isSteady({ ...copy, task: { ...copy.task, ...found } }, options);
  return isKept ? found : { reason: 'its tests gave another result the second time' };
}
