import { printable, someOf } from '@gatebench/base';
import { netChanges, record } from '@gatebench/baseline';
import { interrupt } from '@gatebench/baseline/tracking';
import type { BackgroundTask, Decision } from '@gatebench/hosts';
import { updateTurn } from './conversation.js';
import { recordEnd, report, type Stopped } from './ending.js';
import type { Turn } from './rules.js';
import { updateTurns } from './state.js';

const LONGEST_LABEL = 80;

/** A person or an error cut the turn short. Nothing is judged, and the agent's changes carry over. */
export async function interruptTurn(turn: Turn): Promise<Decision> {
  const { worktree, key, rules } = turn;
  const watched = (await rules.alsoWatched?.()) ?? [];
  await updateTurns(worktree, rules.signal, async (state) => {
    const conversation = state.conversations[key];
    if (!conversation?.running) return;
    await interrupt(worktree, state, [conversation], watched);
    conversation.wasInterrupted = true;
    const ending = { outcome: 'not-held', reason: 'the turn was interrupted', notice: '' } as const;
    const changed = netChanges(worktree.root, conversation, state);
    recordEnd(turn, report(turn, state, ending, { changed, gates: [] }).summary);
  });
  return {};
}

/** The agent yields until its background work wakes it. The turn goes on, and what that work changes is the agent's. */
export async function wait(turn: Turn, tasks: BackgroundTask[]): Promise<Stopped> {
  const { worktree, key, rules } = turn;
  const labels = await Promise.all(tasks.map(async ({ label }) => (await rules.mask?.(label)) ?? label));
  const named = someOf(
    labels.map((label) => `"${printable(label).slice(0, LONGEST_LABEL)}"`),
    3,
  );
  const reason = `the agent is waiting for its background work (${named})`;
  const notice = `NOT CHECKED YET: ${reason}. Its changes are judged at a later stop, or now by \`${rules.command} check\`.`;
  record(worktree, { type: 'wait', conversation: key, text: reason });
  const { result } = await updateTurn(turn, (conversation, state) => {
    const changed = netChanges(worktree.root, conversation, state);
    return report(turn, state, { outcome: 'not-held', reason, notice }, { changed, gates: [] });
  });
  return { notice: result.notice };
}
