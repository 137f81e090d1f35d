import type { Referee } from './referee.js';
import type { Conversation, State } from './state.js';
import { updateState, type Worktree } from './worktree.js';

/** One conversation in one worktree, and the rules that it is held to. */
export interface Turn {
  worktree: Worktree;
  key: string;
  referee: Referee;
}

/** Changes the state on behalf of a conversation, which is running from then on. */
export function updateTurn<T>(
  { worktree, key, referee }: Turn,
  change: (conversation: Conversation, state: State) => T | Promise<T>,
) {
  return updateState(worktree, referee.signal, async (state) => {
    const known = state.conversations[key];
    const conversation = known?.running
      ? known
      : await (await import('./begin.js')).resumeTurn(worktree, state, key, referee);
    conversation.heardAt = Date.now();
    return change(conversation, state);
  });
}

/** A look costs a walk of the tree, and the write path must not even load it. */
export async function lookNow({ worktree, referee }: Turn, state: State): Promise<string[]> {
  const { look } = await import('./look.js');
  return look(worktree, state, (await referee.alsoWatched?.()) ?? []);
}
