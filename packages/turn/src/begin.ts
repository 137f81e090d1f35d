import { hasGoneSilent, running, saveState, type Worktree } from '@gatebench/baseline';
import { interrupt, look, noteStart, prepareBaseline } from '@gatebench/baseline/tracking';
import type { Selection } from '@gatebench/manifest';
import { isRed } from './messages.js';
import { keepPrompt, promptOf } from './prompts.js';
import { spentOnRecord } from './queries.js';
import type { Turn } from './rules.js';
import { type Conversation, newConversation, type TurnState, updateTurns } from './state.js';
import { waitsCarriedOver } from './waiting.js';

async function enter(
  worktree: Worktree,
  state: TurnState,
  key: string,
  next: Conversation,
  watched: Selection[],
) {
  // With nowhere to keep a baseline, the stop still judges everything, and says that it cannot count.
  if (saveState(worktree, state)) {
    await interrupt(worktree, state, running(state).filter(hasGoneSilent), watched);
    await look(worktree, state, watched);
    state.heads = undefined;
    if (running(state).length === 0) {
      state.made = undefined;
      await prepareBaseline(worktree, state, !next.unrecorded);
      // After an interruption the same work goes on, drafts and all.
      if (next.changed.length === 0) await noteStart(worktree, state);
    }
  }
  state.conversations[key] = Object.assign(next, { running: true, heardAt: Date.now() });
  return next;
}

/** After an interruption or a wait, "go on" means what was asked before. */
function wholeRequest(
  worktree: Worktree,
  key: string,
  last: Conversation | undefined,
  prompt: string,
): string {
  const isUnfinished = last !== undefined && (last.running || last.wasInterrupted);
  return isUnfinished ? [promptOf(worktree, key), prompt].filter(Boolean).join('\n') : prompt;
}

/** A new budget, for a person's prompt. Under `exec` there is none. */
export async function startTurn({ worktree, key, rules }: Turn, prompt?: string): Promise<void> {
  // Rules that cannot be read must not keep the turn from starting: its baseline shows who broke them.
  const standing = await rules.standing().catch(() => undefined);
  const atStart = standing && {
    red: standing.gates.filter(isRed).map((gate) => gate.name),
    retries: standing.retries,
  };
  const terms = prompt === undefined ? { unattended: true } : { wip: /\[wip\]/i.test(prompt) };
  const words = prompt && ((await rules.mask?.(prompt)) ?? prompt);
  const watched = (await rules.alsoWatched?.()) ?? [];
  await updateTurns(worktree, rules.signal, async (state) => {
    const last = state.conversations[key];
    if (words !== undefined) keepPrompt(worktree, key, wholeRequest(worktree, key, last, words));
    if (last) await interrupt(worktree, state, [last], watched);
    state.escalation = undefined;
    const next = {
      ...newConversation(last?.changed),
      ...(last && waitsCarriedOver(last)),
      ...terms,
      atStart,
    };
    await enter(worktree, state, key, next, watched);
  });
}

/** An agent is at work with no prompt to announce it. The budget stays as it was. */
export async function resumeTurn({ worktree, key, rules }: Turn, state: TurnState) {
  const conversation = state.conversations[key] ?? {
    ...newConversation('everything'),
    unrecorded: true,
    ...spentOnRecord(worktree, key),
  };
  return enter(worktree, state, key, conversation, (await rules.alsoWatched?.()) ?? []);
}

export async function endSession({ worktree, key, rules }: Turn): Promise<void> {
  const watched = (await rules.alsoWatched?.()) ?? [];
  await updateTurns(worktree, rules.signal, async (state) => {
    const conversation = state.conversations[key];
    if (conversation) await interrupt(worktree, state, [conversation], watched);
  });
}
