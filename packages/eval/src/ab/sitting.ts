import { countdown, mapParallel } from '../parallel.js';
import { openJournal } from './journal.js';
import { type Method, Unscored } from './method.js';
import type { ScoredTrial, Trial } from './report.js';
import { type Named, type Shard, type Slot, slotsOf } from './shard.js';

type Count = { done: number; total: number };

export type AbEvent =
  | { type: 'waiting'; pid: number }
  | { type: 'notice'; text: string }
  | ({ type: 'checked'; task: string; msLeft: number } & Count)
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
  const next = countdown(tasks.length, jobs);
  await mapParallel(tasks, { jobs, signal }, async (task) => {
    await method.checkTask(task, signal);
    onEvent?.({ type: 'checked', task: task.name, ...next(), total: tasks.length });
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
  const tasks = [...new Set(pending.map(({ task }) => task))];
  // The tasks are as they were. One is enough to show that the machine still is.
  await checkTasks(method, journal.areTasksChecked() ? tasks.slice(0, 1) : tasks, pace);
  journal.noteTasksChecked();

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

  const [total, before] = [slots.length, slots.length - pending.length];
  const next = countdown(pending.length, jobs);
  onEvent?.({ type: 'started', done: before, total });
  const trials = await mapParallel(slots, { jobs, signal }, async (slot) => {
    const earlier = journal.read(slot).scored;
    if (earlier) return earlier;
    const trial = await runTrial(slot);
    const { done, msLeft } = next();
    onEvent?.({ type: 'trial', done: before + done, total, trial, msLeft });
    return trial;
  });
  return { ...journal.clock(), trials };
}
