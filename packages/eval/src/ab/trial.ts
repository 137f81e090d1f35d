import { UserError } from '@gatebench/base';
import { type Message, sumUsage, type Usage } from '@gatebench/models';
import type { Budget } from './budget.js';
import type { Answer, Journal } from './journal.js';
import { judgeDraft } from './judge.js';
import type { Experiment } from './plan.js';
import { digestOf } from './registration.js';
import type { Attempt, ScoredTrial, Trial } from './report.js';
import type { Slot } from './shard.js';
import { Unscored, type Worker } from './worker.js';

interface Bench {
  experiment: Experiment;
  /** The experiment's, when the run began. */
  digest: string;
  journal: Journal;
  budget: Budget;
  worker: Worker;
  signal: AbortSignal | undefined;
}

/** The two retrying arms differ in nothing but whether `findings` is empty. */
function sendBack(findings: readonly string[], instruction: string): string {
  return ['Your draft was not accepted.', ...findings.map((finding) => `- ${finding}`), instruction].join(
    '\n',
  );
}

async function judgeOnce(
  bench: Bench,
  slot: Slot,
  turn: string,
  { text, ...answer }: Answer,
): Promise<Attempt> {
  const { experiment, journal, budget, signal } = bench;
  let page = journal.read(slot);
  const known = page.attempts[turn];
  if (known) return known;
  const onReviews = (usage: Usage) => {
    budget.charge(usage);
    page = { ...page, usage: sumUsage([page.usage, usage]) };
    journal.write(slot, page);
  };
  const attempt = { ...(await judgeDraft(experiment, slot.task, text, { signal, onReviews })), ...answer };
  if (digestOf(experiment) !== bench.digest) {
    throw new UserError('the plan or the adapter changed during the run', {
      fix: 'undo the change, and run the same command to resume',
    });
  }
  journal.write(slot, { ...page, attempts: { ...page.attempts, [turn]: attempt } });
  return attempt;
}

async function playArms(bench: Bench, slot: Slot) {
  const { plan } = bench.experiment;
  const draft = async (turn: string, messages: Message[]) => {
    const answer = await bench.worker(slot, turn, messages);
    const attempt = await judgeOnce(bench, slot, turn, answer);
    // Some servers refuse a conversation with an empty message in it.
    const said: Message = { role: 'assistant', content: answer.text.trim() || '(nothing)' };
    return { attempt, messages: [...messages, said] };
  };
  const first = await draft('first', [{ role: 'user', content: slot.task.prompt }]);

  const retry = async (arm: 'on' | 'blind') => {
    const attempts: Attempt[] = [];
    let last = first;
    while (!last.attempt.gates.ok && attempts.length < plan.retries) {
      const content = sendBack(arm === 'on' ? last.attempt.gates.findings : [], plan.retry_prompt);
      last = await draft(`${arm}-${attempts.length + 1}`, [...last.messages, { role: 'user', content }]);
      attempts.push(last.attempt);
    }
    return attempts;
  };
  return {
    first: first.attempt,
    on: await retry('on'),
    ...(plan.blind_arm && { blind: await retry('blind') }),
  };
}

/** One first draft, and what each arm makes of it. If any part cannot be had, no arm is scored. */
export async function runTrial(bench: Bench, slot: Slot): Promise<Trial> {
  const { journal } = bench;
  const id = { task: slot.task.name, repeat: slot.repeat };
  try {
    const arms = await playArms(bench, slot);
    const page = journal.read(slot);
    const scored: ScoredTrial = { ...id, usage: page.usage, status: 'scored', ...arms };
    journal.write(slot, { ...page, scored });
    return scored;
  } catch (error) {
    bench.signal?.throwIfAborted();
    if (!(error instanceof Unscored)) throw error;
    return { ...id, usage: journal.read(slot).usage, status: 'unscored', reason: error.message };
  }
}
