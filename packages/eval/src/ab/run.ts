import { dirname, join, parse, relative, resolve } from 'node:path';
import { sha256, UserError, withLock } from '@gatebench/base';
import { mapParallel } from '../parallel.js';
import { openBudget } from './budget.js';
import { openJournal } from './journal.js';
import { assertOracleWantsWork } from './judge.js';
import { type Experiment, loadExperiment } from './plan.js';
import { digestOf, registrationOf } from './registration.js';
import { type AbReport, REPORT_VERSION, type Trial } from './report.js';
import { assertReplaceable, saveAbReport } from './save.js';
import { type Shard, slotsOf } from './shard.js';
import { runTrial } from './trial.js';
import { openWorker } from './worker.js';

const WHOLE: Shard = { index: 1, count: 1 };

export type AbEvent =
  | { type: 'waiting'; pid: number }
  | { type: 'started'; done: number; total: number }
  | { type: 'trial'; done: number; total: number; trial: Trial };

interface AbOptions {
  cwd: string;
  /** The plan's file. */
  plan: string;
  /** Run it although it is not committed, and say so in the report. */
  exploratory?: boolean;
  shard?: Shard;
  /** How many trials run at once. */
  jobs: number;
  out?: string;
  signal?: AbortSignal;
  onEvent?(event: AbEvent): void;
}

function describePlan(experiment: Experiment): AbReport['plan'] {
  const { project, path, model, plan } = experiment;
  const { repeats, retries, blind_arm: blindArm, criterion, cap } = plan;
  return {
    path: relative(project.root, path),
    digest: digestOf(experiment),
    model: model.model,
    tasks: plan.tasks.map(({ name }) => name),
    ...{ repeats, retries, blindArm, criterion, cap },
  };
}

/** A shard or a pilot gets a name of its own, so that it never replaces the real result. */
function reportPath({ path, plan }: Experiment, { cwd, out, exploratory, shard }: AbOptions): string {
  if (out !== undefined) return resolve(cwd, out);
  const { dir, name, ext } = parse(resolve(dirname(path), plan.report));
  const marks = `${exploratory ? '.exploratory' : ''}${shard ? `.${shard.index}-of-${shard.count}` : ''}`;
  return join(dir, `${name}${marks}${ext}`);
}

async function runTrials(experiment: Experiment, digest: string, folder: string, options: AbOptions) {
  const { shard = WHOLE, signal, onEvent } = options;
  const { plan, model } = experiment;
  const slots = slotsOf(plan, shard);
  const journal = openJournal(folder, shard);
  const pages = new Map(slots.map((slot) => [slot, journal.read(slot)]));
  const pending = slots.filter((slot) => !pages.get(slot)?.scored);

  const tasks = [...new Set(pending.map(({ task }) => task))];
  await mapParallel(tasks, options, (task) => assertOracleWantsWork(experiment, task, signal));

  const share = slots.length / (plan.tasks.length * plan.repeats);
  const spent = [...pages.values()].map(({ usage }) => usage);
  const budget = openBudget(plan.cap, share, model.price, spent);
  const worker = openWorker(experiment, journal, budget, signal);
  const progress = { done: slots.length - pending.length, total: slots.length };
  onEvent?.({ type: 'started', ...progress });
  const trials = await mapParallel(slots, options, async (slot) => {
    const earlier = pages.get(slot)?.scored;
    if (earlier) return earlier;
    const trial = await runTrial({ experiment, digest, journal, budget, worker, signal }, slot);
    progress.done++;
    onEvent?.({ type: 'trial', ...progress, trial });
    return trial;
  });
  return { ...journal.clock(), trials };
}

/** Runs a plan, or what is left of it, and saves the report. `path` is for showing. */
export async function runAb(options: AbOptions): Promise<{ report: AbReport; path: string }> {
  const { cwd, shard = WHOLE, signal, onEvent } = options;
  const experiment = await loadExperiment(cwd, options.plan);
  const registration = options.exploratory ? null : await registrationOf(experiment, options.plan);
  const plan = describePlan(experiment);
  const target = reportPath(experiment, options);
  const path = options.out ?? relative(cwd, target);
  assertReplaceable(target, path, { plan, registration });

  // The commit is part of the name, so that answers seen in a pilot cannot pass for pre-registered ones.
  const name = sha256(`${plan.digest} ${registration?.commit}`).slice(0, 16);
  const folder = join(experiment.project.evidenceDir, 'ab', name);
  const lock = { signal, onWait: (pid: number) => onEvent?.({ type: 'waiting', pid }) };
  const run = await withLock(join(folder, `lock-${shard.index}-of-${shard.count}`), lock, () =>
    runTrials(experiment, plan.digest, folder, options),
  );

  const [first] = run.trials;
  if (first?.status === 'unscored' && run.trials.every(({ status }) => status === 'unscored')) {
    throw new UserError(`no trial could be scored: ${first.reason}`, {
      path: options.plan,
      fix: 'mend that, and run the same command again',
    });
  }
  const report: AbReport = { schemaVersion: REPORT_VERSION, plan, registration, ...run };
  saveAbReport(target, path, report);
  return { report, path };
}
