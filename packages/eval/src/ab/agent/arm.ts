import { join } from 'node:path';
import { type AgentRun, agentInput, holdToGates } from '@gatebench/agent/exec';
import type { Verdict } from '@gatebench/base';
import { sumUsage, type Usage } from '@gatebench/models';
import { reviewCost } from '@gatebench/plan/reviews';
import { openProject, type Project } from '@gatebench/project';
import { seedOf } from '../experiment.js';
import { assertGatesRan, fatalLines } from '../findings.js';
import type { Stop, Try } from '../journal.js';
import type { Sitting } from '../method.js';
import { assertUnchanged } from '../registration.js';
import { trialName } from '../report.js';
import type { Slot } from '../shard.js';
import type { Allowance } from './allowance.js';
import { applyChanges } from './changes.js';
import type { Copy } from './copy.js';
import type { AgentExperiment } from './plan.js';
import type { Task } from './tasks.js';
import { runAgent } from './worker.js';

const MOST_FINDINGS = 20;
const LONGEST_FINDING = 1000;

/** In place of whatever the gates said. */
const BLIND_WORDS = 'Your work was not accepted. Find what is wrong with it, and mend it.';

export interface Bench extends Sitting<Task> {
  experiment: AgentExperiment;
  allowance: Allowance;
  slot: Slot<Task>;
  copy: Copy;
}

type Arm = 'on' | 'blind';

const turnName = (arm: Arm, number: number) => (number === 1 ? 'first' : `${arm}-${number - 1}`);

/** A try that the journal has is played back, so the arms share the first, and a resumed run pays for none twice. */
async function makeTry(bench: Bench, arm: Arm, number: number, run: AgentRun): Promise<Try> {
  const { experiment, journal, allowance, slot, copy, signal } = bench;
  const turn = turnName(arm, number);
  const store = join(journal.files(slot), turn);
  const page = journal.read(slot);
  const known = page.tries?.[turn];
  signal?.throwIfAborted();
  if (known) {
    applyChanges(store, copy.root);
    await run.repeat(known.words);
    return known;
  }

  assertUnchanged(experiment, bench.digest);
  allowance.claim();
  const name = trialName({ task: slot.task.name, repeat: slot.repeat });
  bench.tell(`${name}: try ${number}${number > 1 ? ` of ${arm.toUpperCase()}` : ''}`);
  const input = agentInput(slot.task.prompt, run.sentBack && (arm === 'on' ? run.sentBack : BLIND_WORDS));
  const env = {
    ...run.env,
    GATEBENCH_TASK: slot.task.name,
    GATEBENCH_TRY: `${number}`,
    GATEBENCH_SEED: `${seedOf(experiment, slot, `${number}`)}`,
  };
  const ended = { ...(await runAgent(experiment, copy, { input, env, store, signal })), words: run.words() };
  const usage = sumUsage([page.usage, ended.usage]);
  journal.write(slot, { ...page, tries: { ...page.tries, [turn]: ended }, usage });
  allowance.settle(ended);
  return ended;
}

function findingsOf({ loosened, findings = [], gates }: Verdict): string[] {
  const all = [...loosened, ...findings, ...gates.flatMap((gate) => gate.findings)];
  return fatalLines(all)
    .slice(0, MOST_FINDINGS)
    .map((line) => line.slice(0, LONGEST_FINDING));
}

/** Charges what the gates' reviewers use while `work` runs. */
async function payingReviewers<T>(bench: Bench, project: Project, work: () => Promise<T>): Promise<T> {
  const { journal, allowance, slot } = bench;
  const spent = () => reviewCost(project)?.usage ?? sumUsage([]);
  const before = spent();
  try {
    return await work();
  } finally {
    const now = spent();
    const used: Usage = {
      ...now,
      calls: now.calls - before.calls,
      inputTokens: now.inputTokens - before.inputTokens,
      outputTokens: now.outputTokens - before.outputTokens,
      costUsd: now.costUsd === null ? null : now.costUsd - (before.costUsd ?? 0),
    };
    if (used.calls > 0) {
      const page = journal.read(slot);
      journal.write(slot, { ...page, usage: sumUsage([page.usage, used]) });
      allowance.charge(used);
    }
  }
}

/** One turn of `exec` from the task's start. All the time that is not the agent's is the gates'. */
async function play(bench: Bench, arm: Arm): Promise<Stop[]> {
  const { experiment, copy, slot, signal = new AbortController().signal } = bench;
  await copy.reset();
  const project = await openProject(copy.root);
  const options = { prompt: slot.task.prompt, retries: experiment.plan.retries, cwd: copy.root, signal };
  const gaps: number[] = [];
  let since = performance.now();
  const agent = async (run: AgentRun) => {
    gaps.push(performance.now() - since);
    const { ms, failure } = await makeTry(bench, arm, gaps.length, run);
    since = performance.now();
    return { exitCode: null, durationMs: ms, error: failure };
  };
  const { attempts, verdict: last } = await payingReviewers(bench, project, () =>
    copy.apart(() => holdToGates(project, { ...options, onEvent: () => {} }, agent)),
  );
  const [atStart = 0, ...after] = [...gaps, performance.now() - since];
  signal.throwIfAborted();

  return attempts.map(({ verdict }, at) => {
    // Only a reviewer is beyond an agent's reach: it can remove a program that a gate needs.
    assertGatesRan(verdict?.gates.filter(({ kind }) => kind === 'rubric') ?? []);
    const ok = at === attempts.length - 1 ? last.ok : verdict?.ok === true;
    const findings = verdict ? findingsOf(verdict) : [last.turn.reason ?? 'the gates could not run'];
    const gatesMs = Math.round((after[at] ?? 0) + (at === 0 ? atStart : 0));
    return { turn: turnName(arm, at + 1), gates: { ok, findings }, gatesMs };
  });
}

export async function playArm(bench: Bench, arm: Arm): Promise<Stop[]> {
  const { journal, slot } = bench;
  const stops = journal.read(slot).stops?.[arm] ?? (await play(bench, arm));
  const page = journal.read(slot);
  journal.write(slot, { ...page, stops: { ...page.stops, [arm]: stops } });
  return stops;
}
