import type { LastHook } from './handle.js';
import { hasGoneSilent, hasOpenWindow, type LastTurn, running } from './state.js';
import { readState, type Worktree } from './worktree.js';

export const lastTurn = (worktree: Worktree): LastTurn | undefined => readState(worktree).lastTurn;

export const lastHook = ({ store }: Worktree) => store.read<LastHook>('last-hook');

/** When `pause` was run, in ISO 8601, if it is in force. */
export const pausedAt = (worktree: Worktree) => readState(worktree).pausedAt;

/** Whether an agent's shell command, or a tool like one, may be running: the caller could be its child. */
export function isToolCallInProgress(worktree: Worktree): boolean {
  return running(readState(worktree)).some((each) => hasOpenWindow(each) && !hasGoneSilent(each));
}

export const isApproved = ({ store }: Worktree, digest: string) =>
  store.read<string[]>('approvals')?.includes(digest) ?? false;
