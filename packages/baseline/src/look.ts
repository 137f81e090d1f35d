import type { Selection } from '@gatebench/manifest';
import { type Changes, changesSinceLastLook } from './changes.js';
import { advanceStarts, release } from './moves.js';
import { takeInPulled } from './pulled/take-in.js';
import {
  type Activity,
  closeWindow,
  hasOpenWindow,
  markChanged,
  markUnjudged,
  running,
  type State,
} from './state.js';
import { saveState, type Worktree } from './worktree.js';

/**
 * Finds what changed since the last look, and charges it to each conversation whose window is open.
 * Call it before any window opens or closes. Resolves to the paths that changed and were not just pulled.
 */
export async function look(worktree: Worktree, state: State, alsoWatched: Selection[]): Promise<string[]> {
  const seen = await changesSinceLastLook(worktree, alsoWatched);
  if (running(state).length === 0) await followPerson(worktree, state, seen);
  const paths = running(state).length > 0 ? await attribute(worktree, state, seen) : [];
  for (const conversation of running(state)) conversation.othersWrote = [];
  // In this order, a crash makes the next look see the same changes again, and loses none.
  if (seen.changes?.length === 0 || saveState(worktree, state)) seen.keep();
  return paths;
}

/** Between turns only the unjudged files need following: the baseline takes in the rest when the next one begins. */
async function followPerson(
  worktree: Worktree,
  state: State,
  { changes, positions }: Changes,
): Promise<void> {
  if (!changes || state.unjudged.length === 0) return;
  const pulled = await takeInPulled(worktree, state, changes, positions);
  // To leave a branch is to leave its unjudged work behind.
  if (positions && positions[0].branch !== positions[1].branch) await release(worktree, state, [...pulled]);
  // An interrupted turn's last writes are seen only now.
  const carried = Object.values(state.conversations).map(({ changed }) => changed);
  const isAgents = (path: string) =>
    carried.some((changed) => changed === 'everything' || changed.some(([each]) => each === path));
  const own = changes.map(({ path }) => path).filter((path) => !isAgents(path));
  await advanceStarts(worktree, state, own);
}

async function attribute(worktree: Worktree, state: State, seen: Changes): Promise<string[]> {
  const { changes, positions } = seen;
  const atWork = running(state).filter(hasOpenWindow);
  if (!changes) {
    markUnjudged(state, 'everything');
    for (const conversation of atWork) conversation.changed = 'everything';
    return [];
  }

  const pulled = await takeInPulled(worktree, state, changes, positions);
  const local = changes.filter((change) => !pulled.has(change.path));
  const paths = local.map((change) => change.path);
  markUnjudged(state, paths);
  const charge = (conversation: Activity) => {
    const theirs = new Set(conversation.othersWrote);
    const own = local.filter((change) => !theirs.has(change.path));
    markChanged(
      conversation,
      own.map((change) => [change.path, change.before]),
    );
  };
  atWork.forEach(charge);
  return paths;
}

/** Ends turns that had no stop. What their agents changed carries over; what followed the last tool call is a person's. */
export async function interrupt(worktree: Worktree, state: State, ended: Activity[], watched: Selection[]) {
  if (ended.some(hasOpenWindow)) await look(worktree, state, watched);
  for (const conversation of ended) {
    closeWindow(conversation);
    conversation.running = false;
  }
}
