import type { Experiment } from './experiment.js';
import type { Journal } from './journal.js';
import type { Trial } from './report.js';
import type { Named, Slot } from './shard.js';

/** Ends one trial without a score. */
export class Unscored extends Error {}

/** One run of the command, which may go on from where another was stopped. */
export interface Sitting<Task extends Named> {
  /** The experiment's, when the sitting began. */
  digest: string;
  journal: Journal;
  /** This shard's trials, scored or not. */
  slots: Slot<Task>[];
  /** The part of the cap that this shard may spend. */
  share: number;
  signal: AbortSignal | undefined;
  /** Says what a trial is busy with, or what a person should know. */
  tell(text: string): void;
}

/** How trials are run for one kind of worker. */
export interface Method<Task extends Named> {
  experiment: Experiment<Task>;
  /** How many trials run at once, unless the command says. */
  jobs: number;
  /** Rejects if the oracle could not tell good work on this task from none. */
  checkTask(task: Task, signal: AbortSignal | undefined): Promise<void>;
  /** A trial resolves to its arms, or rejects with `Unscored`. */
  open(sitting: Sitting<Task>): { playArms(slot: Slot<Task>): Promise<Arms> };
}

export type Arms = Pick<Extract<Trial, { status: 'scored' }>, 'first' | 'on' | 'blind' | 'exposed'>;
