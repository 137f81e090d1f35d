import { dirname, join, parse, relative, resolve } from 'node:path';
import { sha256, UserError, withLock } from '@gatebench/base';
import * as z from 'zod';
import { readYaml } from '../fields.js';
import { draftMethod } from './draft/method.js';
import type { Experiment } from './experiment.js';
import type { Method } from './method.js';
import { digestOf, registrationOf } from './registration.js';
import type { AbReport } from './report.js';
import { assertReplaceable, saveAbReport } from './save.js';
import type { Named, Shard } from './shard.js';
import { checkTasks, type Pace, sit } from './sitting.js';

const WHOLE: Shard = { index: 1, count: 1 };

export type AgentMethod = (cwd: string, plan: string) => Promise<Method<Named>>;

interface AbOptions extends Pace {
  cwd: string;
  /** The plan's file. */
  plan: string;
  /** Run it although it is not committed, and say so in the report. */
  exploratory?: boolean;
  shard?: Shard;
  out?: string;
  /** For a plan whose worker is an agent. */
  agentMethod: AgentMethod;
}

/** A worker is a model's name, or the words of a command. */
function methodOf({ cwd, plan, agentMethod }: AbOptions): Promise<Method<Named>> {
  const keys = readYaml(resolve(cwd, plan), plan, z.record(z.string(), z.unknown()));
  const isAgent = Array.isArray(keys.worker) || (/\s/.test(`${keys.worker}`) && !keys.draft_file);
  return isAgent ? agentMethod(cwd, plan) : draftMethod(cwd, plan);
}

function describePlan(experiment: Experiment): AbReport['plan'] {
  const { project, path, plan, terms } = experiment;
  return {
    path: relative(project.root, path),
    digest: digestOf(experiment),
    tasks: plan.tasks.map(({ name }) => name),
    ...{ repeats: plan.repeats, retries: plan.retries, blindArm: plan.blind_arm },
    ...terms,
  };
}

/** A shard or a pilot gets a name of its own, so that it never replaces the real result. */
function reportPath({ path, plan }: Experiment, { cwd, out, exploratory, shard }: AbOptions): string {
  if (out !== undefined) return resolve(cwd, out);
  const { dir, name, ext } = parse(resolve(dirname(path), plan.report));
  const marks = `${exploratory ? '.exploratory' : ''}${shard ? `.${shard.index}-of-${shard.count}` : ''}`;
  return join(dir, `${name}${marks}${ext}`);
}

/** Tries the oracle on every task of a plan, with no worker. Resolves to how many there are. */
export async function checkAb(options: AbOptions): Promise<number> {
  const method = await methodOf(options);
  const { tasks } = method.experiment.plan;
  await checkTasks(method, tasks, options);
  return tasks.length;
}

/** Runs a plan, or what is left of it, and saves the report. `path` is for showing. */
export async function runAb(options: AbOptions): Promise<{ report: AbReport; path: string }> {
  const { cwd, shard = WHOLE, signal, onEvent } = options;
  const method = await methodOf(options);
  const { experiment } = method;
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
    sit(method, { digest: plan.digest, folder, shard }, options),
  );

  const [first] = run.trials;
  if (first?.status === 'unscored' && run.trials.every(({ status }) => status === 'unscored')) {
    throw new UserError(`no trial could be scored: ${first.reason}`, {
      path: options.plan,
      fix: 'mend that, and run the same command again',
    });
  }
  const report: AbReport = { schemaVersion: plan.agent ? 2 : 1, plan, registration, ...run };
  saveAbReport(target, path, report);
  return { report, path };
}
