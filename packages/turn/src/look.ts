import type { Selection } from '@gatebench/manifest';
import { pulledPaths } from './commits.js';
import { type Sighting, sight } from './sighting.js';
import { type Conversation, hasOpenWindow, markChanged, markUnwashed, running, type State } from './state.js';
import { saveState, type Worktree } from './worktree.js';

/**
 * Finds what changed since the last look, and charges it to each conversation whose window is open.
 * Call it before any window opens or closes. Resolves to the paths that changed and were not just pulled.
 */
export async function look(worktree: Worktree, state: State, alsoWatched: Selection[]): Promise<string[]> {
  const sighting = await sight(worktree, alsoWatched);
  const paths = running(state).length > 0 ? await attribute(worktree, state, sighting) : [];
  for (const conversation of running(state)) conversation.othersWrote = [];
  // In this order, a crash makes the next look see the same changes again, and loses none.
  if (sighting.changes?.length === 0 || saveState(worktree, state)) sighting.keep();
  return paths;
}

async function attribute(worktree: Worktree, state: State, sighting: Sighting): Promise<string[]> {
  const { changes, positions } = sighting;
  const atWork = running(state).filter(hasOpenWindow);
  if (!changes) {
    markUnwashed(state, 'everything');
    for (const conversation of atWork) conversation.changed = 'everything';
    return [];
  }

  // Git cannot compare with a commit that is gone, as after a new `git init`. Nothing then counts as pulled.
  const nothing = new Set<string>();
  const pulled = positions
    ? await pulledPaths(worktree.root, positions, changes, atWork.length > 0).catch(() => nothing)
    : nothing;
  if (pulled.size > 0 && state.unwashed !== 'everything') {
    const unwashed = new Set(state.unwashed);
    const { advance } = await import('./baseline.js');
    await advance(
      worktree,
      state,
      [...pulled].filter((path) => !unwashed.has(path)),
    );
  }

  const local = changes.filter((change) => !pulled.has(change.path));
  const paths = local.map((change) => change.path);
  markUnwashed(state, paths);
  const charge = (conversation: Conversation) => {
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
