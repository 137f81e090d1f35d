import { mapParallel } from '../parallel.js';
import { openJournal } from './journal.js';
import { type Method, Unscored } from './method.js';
import type { ScoredTrial, Trial } from './report.js';
import { type Named, type Shard, type Slot, slotsOf } from './shard.js';

type Count = { done: number; total: number };

export type AbEvent =
  | { type: 'waiting'; pid: number }
  | { type: 'notice'; text: string }
  | ({ type: 'checked'; task: string } & Count)
  | ({ type: 'started' } & Count)
  | ({ type: 'trial'; trial: Trial; msLeft: number } & Count);

export interface Pace {
  /** How many trials run at once. Default: the plan's. */
  jobs?: number;
  signal?: AbortSignal;
  onEvent?(event: AbEvent): void;
}

export async function checkTasks<Task extends Named>(method: Method<Task>, tasks: Task[], pace: Pace) {
  const { jobs = method.jobs, signal, onEvent } = pace;
  let done = 0;
  await mapParallel(tasks, { jobs, signal }, async (task) => {
    await method.checkTask(task, signal);
    done++;
    onEvent?.({ type: 'checked', task: task.name, done, total: tasks.length });
  });
}

/** Runs the trials of a shard that the journal in `folder` has no score for. */
export async function sit<Task extends Named>(
  method: Method<Task>,
  { digest, folder, shard }: { digest: string; folder: string; shard: Shard },
  pace: Pace,
) {
  const { jobs = method.jobs, signal, onEvent } = pace;
  const { plan } = method.experiment;
  const slots = slotsOf(plan, shard);
  const journal = openJournal(folder, shard);
  const pending = slots.filter((slot) => !journal.read(slot).scored);
  await checkTasks(method, [...new Set(pending.map(({ task }) => task))], pace);

  const share = slots.length / (plan.tasks.length * plan.repeats);
  const tell = (text: string) => onEvent?.({ type: 'notice', text });
  const { playArms } = method.open({ digest, journal, slots, share, signal, tell });

  /** If any part cannot be had, no arm is scored. */
  async function runTrial(slot: Slot<Task>): Promise<Trial> {
    const id = { task: slot.task.name, repeat: slot.repeat };
    try {
      const arms = await playArms(slot);
      const page = journal.read(slot);
      const scored: ScoredTrial = { ...id, usage: page.usage, status: 'scored', ...arms };
      journal.write(slot, { ...page, scored });
      journal.dropFiles(slot);
      return scored;
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof Unscored)) throw error;
      return { ...id, usage: journal.read(slot).usage, status: 'unscored', reason: error.message };
    }
  }

  const [began, total, before] = [performance.now(), slots.length, slots.length - pending.length];
  let done = before;
  onEvent?.({ type: 'started', done, total });
  const trials = await mapParallel(slots, { jobs, signal }, async (slot) => {
    const earlier = journal.read(slot).scored;
    if (earlier) return earlier;
    const trial = await runTrial(slot);
    done++;
    // The first trial to end had `jobs - 1` others running beside it.
    const msEach = (performance.now() - began) / Math.min(done - before + jobs - 1, pending.length);
    onEvent?.({ type: 'trial', done, total, trial, msLeft: msEach * (total - done) });
    return trial;
  });
  return { ...journal.clock(), trials };
}
