import type { Change } from '@gatebench/base';
import { advance, advanceStarts } from '../moves.js';
import { hasOpenWindow, running, type State } from '../state.js';
import type { Worktree } from '../worktree.js';
import { findPulled } from './arrivals.js';
import { followResolutions, takeBack, takeInArrival } from './merges.js';
import type { Position } from './position.js';
import { pulledInSubmodules } from './submodules.js';

interface TakenIn {
  /** The changed paths that other people's commits account for entirely. */
  pulled: Set<string>;
  /** The paths that an agent's merge has to answer for, even if it left them as they were. */
  merged: string[];
}

/** Takes other people's commits into the baseline. */
export async function takeInPulled(
  worktree: Worktree,
  state: State,
  changes: Change[],
  positions: [Position, Position] | undefined,
): Promise<TakenIn> {
  const merged: string[] = [];
  if (!positions) return { pulled: new Set(), merged };
  const { root } = worktree;
  const suspects = { isInWindow: running(state).some(hasOpenWindow), state };
  // Git cannot compare with a commit that is gone, as after a new `git init`. Nothing then counts as pulled.
  const found = await findPulled(root, positions, changes, suspects).catch(() => []);
  const inSubmodules = await pulledInSubmodules(root, changes).catch(() => []);
  const pulled = new Set([...found.flatMap(({ whole }) => whole), ...inSubmodules]);
  await advanceStarts(worktree, state, [...pulled]);
  if (state.unjudged === 'everything') return { pulled, merged };

  const restored = found.some(({ isUndoing }) => isUndoing)
    ? await takeBack(worktree, state, positions[1].head)
    : [];
  const unjudged = new Set(state.unjudged);
  const isTakenWhole = (path: string) => pulled.has(path) && !unjudged.has(path);
  await advance(worktree, state, [...pulled].filter(isTakenWhole));
  for (const arrival of found.flatMap(({ arrivals }) => arrivals)) {
    const paths = arrival.paths.filter(
      (path) => !isTakenWhole(path) && (arrival.mergedOnto || !restored.includes(path)),
    );
    if (paths.length > 0) merged.push(...(await takeInArrival(worktree, state, { ...arrival, paths })));
  }
  await followResolutions(
    worktree,
    state,
    changes.map(({ path }) => path).filter((path) => !merged.includes(path)),
    running(state).length > 0,
  );
  return { pulled, merged };
}
