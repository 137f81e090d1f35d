import type { TreeBase } from '@gatebench/manifest/bases';
import type { LastHook } from './handle.js';
import { hasGoneSilent, hasOpenWindow, isBaselineInForce, type LastTurn, running } from './state.js';
import { readState, saveState, updateState, type Worktree } from './worktree.js';

/**
 * What rules and tests are compared with. Undefined, at the cost of one small read, when no turn is running
 * and none left changes unwashed. Between turns it follows a person's edits to every other file.
 */
export async function baselineInForce(worktree: Worktree): Promise<TreeBase | undefined> {
  const found = readState(worktree);
  if (!isBaselineInForce(found)) return undefined;
  const { moveBaseline, openBaseline } = await import('./baseline.js');
  const isMidTurn = running(found).some((conversation) => !hasGoneSilent(conversation));
  const base = isMidTurn && (await openBaseline(worktree, found));
  if (base) return base;

  const { interrupt } = await import('./begin.js');
  const { result: state } = await updateState(worktree, undefined, async (state) => {
    if (!saveState(worktree, state)) return state;
    await interrupt(worktree, state, running(state).filter(hasGoneSilent), []);
    const kept = running(state).length > 0 ? 'everything' : state.unwashed;
    if (kept.length > 0) await moveBaseline(worktree, state, kept);
    return state;
  });
  return isBaselineInForce(state) ? openBaseline(worktree, state) : undefined;
}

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
