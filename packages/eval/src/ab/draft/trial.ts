import { type Message, sumUsage, type Usage } from '@gatebench/models';
import type { Answer, Journal } from '../journal.js';
import type { Arms } from '../method.js';
import { assertUnchanged } from '../registration.js';
import type { Attempt } from '../report.js';
import type { Slot } from '../shard.js';
import type { Budget } from './budget.js';
import { judgeDraft } from './judge.js';
import type { DraftExperiment, Task } from './plan.js';
import type { Worker } from './worker.js';

interface Bench {
  experiment: DraftExperiment;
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
  slot: Slot<Task>,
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
  assertUnchanged(experiment, bench.digest);
  journal.write(slot, { ...page, attempts: { ...page.attempts, [turn]: attempt } });
  return attempt;
}

/** One first draft, and what each arm makes of it. */
export async function playArms(bench: Bench, slot: Slot<Task>): Promise<Arms> {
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
