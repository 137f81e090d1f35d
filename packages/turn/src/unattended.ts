import { randomBytes } from 'node:crypto';
import { printable, type TurnSummary } from '@gatebench/base';
import { netChanges, notSaved, type Worktree } from '@gatebench/baseline';
import { startTurn } from './begin.js';
import { lookNow, updateTurn } from './conversation.js';
import { endTurn } from './ending.js';
import { DRIVER_VARIABLE } from './handle.js';
import type { Turn, TurnRules } from './rules.js';
import { type Conversation, readTurns } from './state.js';
import { stop } from './stop.js';

/** What an agent has told us during a run, by `escalate` or through its host's hooks. */
export type Words = Pick<Conversation, 'said' | 'escalation'>;

/** One run of the agent. */
export interface AgentRun {
  sentBack: string | undefined;
  /** To be added to the agent's own. */
  env: Record<string, string>;
  words(): Words;
  /** For a run that is played back from a record. */
  repeat(words: Words): Promise<unknown>;
}

/** Resolves to why the agent failed, if it did. */
type Attempt = (run: AgentRun) => Promise<string | undefined>;

function runOf(turn: Turn, sentBack: string | undefined): AgentRun {
  return {
    sentBack,
    env: { [DRIVER_VARIABLE]: turn.key },
    words() {
      const { said, escalation } = readTurns(turn.worktree).conversations[turn.key] ?? {};
      return { said, escalation };
    },
    repeat: (words) => updateTurn(turn, (conversation) => Object.assign(conversation, words)),
  };
}

/** Ends a turn that cannot be judged. What the agent left behind stays unjudged. */
async function abandon(turn: Turn, reason: string) {
  const unhurried = { ...turn, rules: { ...turn.rules, signal: undefined } };
  const { result } = await updateTurn(unhurried, async (conversation, state) => {
    await lookNow(turn, state);
    conversation.attempts += 1;
    const changed = netChanges(turn.worktree.root, conversation, state);
    return endTurn(
      turn,
      state,
      { outcome: 'not-held', reason, notice: `NOT DONE: ${printable(reason)}.` },
      { changed, gates: [] },
    );
  });
  return result;
}

/** One turn with nobody watching. All that changes while the agent runs is its work, and every stop is judged. */
export async function runUnattended(
  worktree: Worktree,
  rules: TurnRules,
  attempt: Attempt,
): Promise<{ summary: TurnSummary; notice: string | undefined }> {
  const turn = { worktree, rules, key: `exec-${randomBytes(8).toString('hex')}` };
  await startTurn(turn);
  // With no baseline, an agent could pass by loosening the rules.
  const isOnRecord = () => readTurns(worktree).conversations[turn.key]?.unattended === true;
  if (!isOnRecord()) throw notSaved(worktree);
  for (let sentBack: string | undefined; ; ) {
    await updateTurn(turn, async (conversation, state) => {
      await lookNow(turn, state);
      Object.assign(conversation, { background: true, said: undefined });
    });
    const failure =
      (await attempt(runOf(turn, sentBack))) ??
      (isOnRecord() ? undefined : `the turn’s record in ${worktree.folder} was lost while the agent ran`);
    const { summary, notice, block } = failure ? await abandon(turn, failure) : await stop(turn);
    if (summary) return { summary, notice };
    sentBack = block;
  }
}
