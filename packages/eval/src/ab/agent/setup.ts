import { describeEnding, gateEnv, UserError } from '@gatebench/base';
import { createMasker } from '@gatebench/policy/mask';
import { runUnconfined } from '@gatebench/sandbox';
import { listingOf, MOST_GB, saveChanges } from './changes.js';

const MOST_OUTPUT = 1000;

interface Setup {
  argv: readonly string[];
  task: string;
  root: string;
  /** Where to keep what it changes. */
  store: string;
  signal: AbortSignal | undefined;
}

/** Runs the plan's `setup` on a task's start. Its changes are kept, so that it need not run for each arm. */
export async function setUp({ argv, task, root, store, signal }: Setup): Promise<void> {
  const before = listingOf(root);
  const ran = await runUnconfined(argv, { cwd: root, env: gateEnv(), mask: createMasker(), signal });
  signal?.throwIfAborted();
  const refuse = (problem: string) =>
    new UserError(`for the task "${task}", the setup ${problem}`, {
      fix: 'mend `setup`, or remove the task',
    });
  if (ran.ended !== 'exit' || ran.code !== 0)
    throw refuse(`${describeEnding(ran)}\n${ran.output.slice(-MOST_OUTPUT)}`.trim());
  if (!saveChanges(root, before, store)) throw refuse(`wrote more than ${MOST_GB} GB`);
}
