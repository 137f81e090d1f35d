import { DRIVER_VARIABLE } from './handle.js';
import { record } from './history.js';
import { hasOpenWindow, isBaselineInForce, running, type State } from './state.js';
import { notSaved, updateState, type Worktree } from './worktree.js';

const MOST_APPROVALS = 500;

export interface Approval {
  /** What `isApproved` will be asked about. */
  digests: readonly string[];
  /** The files whose changes the person was shown, and the baseline moves past. Default: all. */
  paths?: readonly string[];
  /** For the history. */
  summary?: string;
}

async function moveApproved(worktree: Worktree, state: State, paths: Approval['paths']): Promise<void> {
  const { advance, moveBaseline } = await import('./baseline.js');
  if (!paths) return moveBaseline(worktree, state, []);
  await advance(worktree, state, paths);
  if (state.unwashed !== 'everything')
    state.unwashed = state.unwashed.filter((path) => !paths.includes(path));
}

/** Records a person's consent, and moves the baseline past what they consented to. */
export async function approve(worktree: Worktree, { digests, paths, summary }: Approval): Promise<void> {
  const { store } = worktree;
  const { saved } = await updateState(worktree, undefined, async (state) => {
    const all = [...new Set([...(store.read<string[]>('approvals') ?? []), ...digests])];
    if (!store.write('approvals', all.slice(-MOST_APPROVALS))) throw notSaved(worktree);
    if (isBaselineInForce(state)) await moveApproved(worktree, state, paths);
  });
  if (!saved) throw notSaved(worktree);
  record(worktree, { type: 'approval', text: summary });
}

/** Resolves to whether that changed anything. */
export async function setPaused(worktree: Worktree, isPaused: boolean): Promise<boolean> {
  const { result: changed, saved } = await updateState(worktree, undefined, (state) => {
    if (isPaused === (state.pausedAt !== undefined)) return false;
    state.pausedAt = isPaused ? new Date().toISOString() : undefined;
    return true;
  });
  if (!saved) throw notSaved(worktree);
  if (changed) record(worktree, { type: isPaused ? 'pause' : 'resume' });
  return changed;
}

/** The command does not know its conversation, but its caller is inside a tool call. */
function likelyCallers(state: State, env: NodeJS.ProcessEnv) {
  const driven = state.conversations[env[DRIVER_VARIABLE] ?? ''];
  if (driven?.running) return [driven];
  const atWork = running(state).filter(hasOpenWindow);
  const announced = atWork.filter((conversation) => conversation.escalation);
  return [announced, atWork].find((candidates) => candidates.length > 0) ?? [];
}

/** Ends the caller's turn at its next stop. Resolves to whether that could be saved; the hook has usually done so too. */
export async function escalate(
  worktree: Worktree,
  reason: string,
  env: NodeJS.ProcessEnv = {},
): Promise<boolean> {
  const { saved } = await updateState(worktree, undefined, (state) => {
    const callers = likelyCallers(state, env);
    if (callers.length === 0) state.escalation = reason;
    for (const caller of callers)
      caller.escalation = callers.length > 1 ? (caller.escalation ?? reason) : reason;
  });
  return saved;
}
