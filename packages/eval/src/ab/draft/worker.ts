import { callModel, type Message, sumUsage } from '@gatebench/models';
import { seedOf } from '../experiment.js';
import type { Answer, Journal } from '../journal.js';
import { Unscored } from '../method.js';
import type { Slot } from '../shard.js';
import type { Budget } from './budget.js';
import type { DraftExperiment } from './plan.js';

/** After this many calls in a row reach no model, the rest would only wait and fail too. */
const MOST_UNANSWERED = 5;

/** `turn` names a draft within its trial. One that was answered before is not asked for again. */
export type Worker = (slot: Slot, turn: string, messages: readonly Message[]) => Promise<Answer>;

export function openWorker(
  experiment: DraftExperiment,
  journal: Journal,
  budget: Budget,
  signal?: AbortSignal,
): Worker {
  const { plan, model } = experiment;
  let unanswered = 0;
  let lastFailure = '';

  return async (slot, turn, messages) => {
    const page = journal.read(slot);
    const known = page.answers[turn];
    if (known) return known;
    if (unanswered >= MOST_UNANSWERED) throw new Unscored(lastFailure);

    const request = {
      system: plan.system,
      messages,
      temperature: plan.temperature,
      maxOutputTokens: plan.max_output_tokens,
      seed: seedOf(experiment, slot, turn),
      signal,
    };
    const reply = await budget.afford(request, () => callModel(model, request));
    if (!reply) throw new Unscored('the spending cap was reached');

    const usage = sumUsage([page.usage, reply.usage]);
    // Leaving out a draft that ran on too long would flatter the arm that it came from.
    if (reply.ok || reply.reason === 'cut-off') {
      const answer = { text: reply.text, cutOff: !reply.ok, usage: reply.usage };
      journal.write(slot, { ...page, answers: { ...page.answers, [turn]: answer }, usage });
      unanswered = 0;
      return answer;
    }
    journal.write(slot, { ...page, usage });
    lastFailure = `the model call failed: ${reply.message}`;
    if (reply.reason === 'unavailable') unanswered++;
    throw new Unscored(lastFailure);
  };
}
