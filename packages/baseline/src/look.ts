import type { Selection } from '@gatebench/manifest';
import { type Changes, changesSinceLastLook } from './changes.js';
import { fingerprint } from './fingerprint.js';
import { advanceStarts } from './moves.js';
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
  await followPerson(worktree, state, seen);
  const paths = running(state).length > 0 ? await attribute(worktree, state, seen) : [];
  for (const conversation of running(state)) conversation.othersWrote = [];
  // In this order, a crash makes the next look see the same changes again, and loses none.
  if (seen.changes?.length === 0 || saveState(worktree, state)) seen.keep();
  return paths;
}

/** The baseline takes in a person's edits when the next turn begins, but not those to the files that are unjudged. */
async function followPerson(
  worktree: Worktree,
  state: State,
  { changes, positions }: Changes,
): Promise<void> {
  const turns = running(state);
  if (!changes || state.unjudged.length === 0 || turns.some(hasOpenWindow)) return;
  if (turns.length === 0) await takeInPulled(worktree, state, changes, positions);
  const isWritten = (path: string) =>
    turns.some(({ changed }) => changed === 'everything' || changed.some(([each]) => each === path));
  const edited = changes.map(({ path }) => path).filter((path) => !isWritten(path));
  await advanceStarts(worktree, state, edited);
}

async function attribute(worktree: Worktree, state: State, seen: Changes): Promise<string[]> {
  const { changes, positions } = seen;
  const atWork = running(state).filter(hasOpenWindow);
  if (!changes) {
    markUnjudged(state, 'everything');
    for (const conversation of atWork) conversation.changed = 'everything';
    return [];
  }

  const { pulled, merged } = await takeInPulled(worktree, state, changes, positions);
  const local = changes.filter((change) => !pulled.has(change.path));
  const paths = local.map((change) => change.path);
  markUnjudged(state, [...paths, ...merged]);
  const charge = (conversation: Activity) => {
    const theirs = new Set(conversation.othersWrote);
    const own = local.filter((change) => !theirs.has(change.path));
    markChanged(
      conversation,
      own.map((change) => [change.path, change.before]),
    );
    markChanged(
      conversation,
      merged.map((path) => [path, fingerprint(worktree.root, path)]),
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
