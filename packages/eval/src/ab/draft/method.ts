import type { Method } from '../method.js';
import { openBudget } from './budget.js';
import { assertOracleWantsWork } from './judge.js';
import { loadDraftExperiment, type Task } from './plan.js';
import { playArms } from './trial.js';
import { openWorker } from './worker.js';

/** The worker is a model, which is asked for one file. */
export async function draftMethod(cwd: string, shownAs: string): Promise<Method<Task>> {
  const experiment = await loadDraftExperiment(cwd, shownAs);
  return {
    experiment,
    jobs: 4,
    checkTask: (task, signal) => assertOracleWantsWork(experiment, task, signal),
    open({ digest, journal, slots, share, signal }) {
      const spent = slots.map((slot) => journal.read(slot).usage);
      const budget = openBudget(experiment.plan.cap, share, experiment.model.price, spent);
      const worker = openWorker(experiment, journal, budget, signal);
      return { playArms: (slot) => playArms({ experiment, digest, journal, budget, worker, signal }, slot) };
    },
  };
}
