import type { Change } from '@gatebench/base';
import { advance, advanceStarts, amend } from '../moves.js';
import { hasOpenWindow, running, type State } from '../state.js';
import type { Worktree } from '../worktree.js';
import { findPulled } from './arrivals.js';
import type { Position } from './position.js';
import { pulledInSubmodules } from './submodules.js';
import { mergedInto } from './three-way.js';

/** Takes other people's commits into the baseline. Resolves to the changed paths that they account for entirely. */
export async function takeInPulled(
  worktree: Worktree,
  state: State,
  changes: Change[],
  positions: [Position, Position] | undefined,
): Promise<Set<string>> {
  if (!positions) return new Set();
  const { root } = worktree;
  const suspects = { isInWindow: running(state).some(hasOpenWindow), state };
  // Git cannot compare with a commit that is gone, as after a new `git init`. Nothing then counts as pulled.
  const found = await findPulled(root, positions, changes, suspects).catch(() => []);
  const inSubmodules = await pulledInSubmodules(root, changes).catch(() => []);
  const pulled = new Set([...found.flatMap(({ whole }) => whole), ...inSubmodules]);
  await advanceStarts(worktree, state, [...pulled]);
  if (state.unjudged === 'everything') return pulled;

  const unjudged = new Set(state.unjudged);
  const isTakenWhole = (path: string) => pulled.has(path) && !unjudged.has(path);
  await advance(worktree, state, [...pulled].filter(isTakenWhole));
  for (const arrival of found.flatMap(({ arrivals }) => arrivals)) {
    const paths = arrival.paths.filter((path) => !isTakenWhole(path));
    if (paths.length > 0)
      await amend(worktree, state, (base) => mergedInto(base, worktree, { ...arrival, paths }));
  }
  return pulled;
}
