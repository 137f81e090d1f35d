import { record } from './history.js';
import { hasGoneSilent, hasOpenWindow, isBaselineInForce, running, type State } from './state.js';
import { notSaved, readState, updateState, type Worktree } from './worktree.js';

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
  const { advance, moveBaseline } = await import('./moves.js');
  if (!paths) return moveBaseline(worktree, state, []);
  await advance(worktree, state, paths);
  if (state.unjudged !== 'everything')
    state.unjudged = state.unjudged.filter((path) => !paths.includes(path));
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
  if (digests.length > 0) record(worktree, { type: 'approval', text: summary });
}

/** Whether an agent's shell command, or a tool like one, may be running: the caller could be its child. */
export function isToolCallInProgress(worktree: Worktree): boolean {
  return running(readState(worktree)).some((each) => hasOpenWindow(each) && !hasGoneSilent(each));
}

export const isApproved = ({ store }: Worktree, digest: string) =>
  store.read<string[]>('approvals')?.includes(digest) ?? false;
