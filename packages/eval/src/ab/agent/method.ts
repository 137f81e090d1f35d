import { checkEnv, sha256, UserError } from '@gatebench/base';
import { checkProject } from '@gatebench/plan';
import { openProject } from '@gatebench/project';
import { diskTree, followCommand } from '@gatebench/toolchains/commands';
import { notInstalled } from '@gatebench/toolchains/installed';
import { whyGatesDidNotRun } from '../findings.js';
import type { Method } from '../method.js';
import { openAllowance } from './allowance.js';
import { type Copy, inCopy } from './copy.js';
import { assertOracleTells } from './oracle.js';
import { loadAgentExperiment } from './plan.js';
import type { Task } from './tasks.js';
import { playArms } from './trial.js';
import { assertAgentIsThere } from './worker.js';

/** Gates that cannot run here would escalate every trial, at the agent's full price. */
async function assertGatesCanRun(copy: Copy, signal: AbortSignal | undefined): Promise<void> {
  const project = await openProject(copy.root);
  const { gates } = await copy.apart(() => checkProject(project, { signal, skipKinds: ['rubric'] }));
  signal?.throwIfAborted();
  const problem = whyGatesDidNotRun(gates);
  if (!problem) return;
  throw new UserError(`in a copy of the task "${copy.task.name}", ${problem}`, {
    fix: 'install what it needs. If that is in the project and git ignores it, list it under `dependencies`',
  });
}

/** The gates would be red whatever the agent wrote, as for an old commit with the present packages. */
function assertInstalled({ origin, root, task }: Copy): void {
  const steps = origin.project.adapter.gates.flatMap(({ command, units }) =>
    command && !units ? followCommand(command, '.', diskTree(root)).steps : [],
  );
  const found = notInstalled(root, steps, checkEnv()).find(({ severity }) => severity === 'fatal');
  if (!found) return;
  throw new UserError(
    `for the task "${task.name}", ${[found.path, found.message].filter(Boolean).join(' ')}`,
    {
      fix: 'give the plan a `setup` that installs each task’s own, such as `setup: [npm, install]`',
    },
  );
}

/** The worker is an agent's command, which edits a copy of the project. */
export async function agentMethod(cwd: string, shownAs: string): Promise<Method<Task>> {
  const experiment = await loadAgentExperiment(cwd, shownAs);
  const { origin, plan, terms } = experiment;
  let areGatesTried = false;
  return {
    experiment,
    jobs: plan.jobs,
    checkTask: (task, signal) =>
      inCopy(origin, task, { signal }, async (copy) => {
        const isFirst = !areGatesTried;
        areGatesTried = true;
        await copy.reset();
        await copy.apart(async () => assertInstalled(copy));
        if (isFirst) {
          await assertAgentIsThere(experiment, copy);
          await assertGatesCanRun(copy, signal);
          await copy.reset();
        }
        await assertOracleTells(copy, { timeoutMs: plan.oracle_timeout, signal });
      }),
    open(sitting) {
      const { journal, slots, share, signal, tell } = sitting;
      if (origin.whyExposed)
        tell(`the held-out tests are in no copy, but cannot be hidden: ${origin.whyExposed}`);
      const allowance = openAllowance(terms.cap, share, slots.map(journal.read));
      return {
        playArms(slot) {
          const name = sha256(journal.files(slot)).slice(0, 16);
          return inCopy(origin, slot.task, { name, signal }, (copy) =>
            playArms({ ...sitting, experiment, allowance, slot, copy }),
          );
        },
      };
    },
  };
}
