import type { Selection } from '@gatebench/manifest';
import { prepareBaseline } from './baseline.js';
import { readHistory } from './history.js';
import { look } from './look.js';
import { isRed } from './messages.js';
import type { Referee } from './referee.js';
import {
  type Conversation,
  closeWindow,
  hasGoneSilent,
  hasOpenWindow,
  newConversation,
  running,
  type State,
} from './state.js';
import { saveState, updateState, type Worktree } from './worktree.js';

/** Ends turns that had no stop. What their agents changed carries over; what followed the last tool call is a person's. */
export async function interrupt(
  worktree: Worktree,
  state: State,
  ended: Conversation[],
  watched: Selection[],
) {
  if (ended.some(hasOpenWindow)) await look(worktree, state, watched);
  for (const conversation of ended) {
    closeWindow(conversation);
    conversation.running = false;
  }
}

async function enter(
  worktree: Worktree,
  state: State,
  key: string,
  next: Conversation,
  watched: Selection[],
) {
  // With nowhere to keep a baseline, the stop still judges everything, and says that it cannot count.
  if (saveState(worktree, state)) {
    await interrupt(worktree, state, running(state).filter(hasGoneSilent), watched);
    await look(worktree, state, watched);
    if (running(state).length === 0) await prepareBaseline(worktree, state, !next.unrecorded);
  }
  state.conversations[key] = Object.assign(next, { running: true, heardAt: Date.now() });
  return next;
}

/** A person's prompt: a new budget. */
export async function startTurn(
  worktree: Worktree,
  key: string,
  referee: Referee,
  terms: Pick<Conversation, 'wip' | 'unattended'>,
): Promise<void> {
  // Rules that cannot be read must not keep the turn from starting: its baseline shows who broke them.
  const standing = await referee.standing().catch(() => undefined);
  const atStart = standing && {
    red: standing.gates.filter(isRed).map((gate) => gate.name),
    retries: standing.retries,
  };
  const watched = (await referee.alsoWatched?.()) ?? [];
  await updateState(worktree, referee.signal, async (state) => {
    const last = state.conversations[key];
    if (last) await interrupt(worktree, state, [last], watched);
    state.escalation = undefined;
    await enter(worktree, state, key, { ...newConversation(last?.changed), ...terms, atStart }, watched);
  });
}

/** Send-backs that the history shows since this conversation's last turn ended, so that losing the state buys no new budget. */
function sendBacksOnRecord(worktree: Worktree, key: string): number {
  const own = readHistory(worktree).filter((entry) => entry.conversation === key);
  const since = own.slice(own.findLastIndex((entry) => entry.type === 'turn-end') + 1);
  return since.filter((entry) => entry.type === 'send-back').length;
}

/** An agent is at work with no prompt to announce it. The budget stays as it was. */
export async function resumeTurn(worktree: Worktree, state: State, key: string, referee: Referee) {
  const conversation = state.conversations[key] ?? {
    ...newConversation('everything'),
    unrecorded: true,
    sentBack: sendBacksOnRecord(worktree, key),
  };
  return enter(worktree, state, key, conversation, (await referee.alsoWatched?.()) ?? []);
}

export async function endSession(worktree: Worktree, key: string, referee: Referee): Promise<void> {
  const watched = (await referee.alsoWatched?.()) ?? [];
  await updateState(worktree, referee.signal, async (state) => {
    const conversation = state.conversations[key];
    if (conversation) await interrupt(worktree, state, [conversation], watched);
  });
}
