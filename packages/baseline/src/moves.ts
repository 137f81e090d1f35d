import { join } from 'node:path';
import { type Captures, openCaptures, type TreeBase } from '@gatebench/manifest/bases';
import {
  forgetMerged,
  isBaselineInForce,
  labelOf,
  markUnjudged,
  type Paths,
  running,
  type State,
} from './state.js';
import type { Worktree } from './worktree.js';

const KEPT_CAPTURES = 4;

async function capturesOf({ root, folder, tree }: Worktree) {
  return openCaptures({ root, folder: join(folder, 'captures'), ...(await tree()) });
}

function adopt(captures: Captures, state: State, id: string): void {
  if (state.captures[0] === id) return;
  state.captures = [...new Set([id, ...state.captures])].slice(0, KEPT_CAPTURES);
  captures.prune([...state.captures, ...(state.starts ?? []), ...(state.green ? [state.green.capture] : [])]);
}

function forgetHeldBack(state: State): void {
  state.starts = undefined;
  state.carriers = undefined;
  state.merged = undefined;
}

export async function openBaseline(
  worktree: Worktree,
  { captures: [id], starts = [] }: Pick<State, 'captures' | 'starts'>,
): Promise<TreeBase | undefined> {
  if (id === undefined) return undefined;
  const captures = await capturesOf(worktree);
  const base = captures.open(id, labelOf(starts));
  const laterStarts = async () =>
    starts.flatMap((start, index) => captures.open(start, labelOf(starts.slice(index + 1))) ?? []);
  return base && { ...base, laterStarts };
}

/** A file that is back as the baseline has it may have lost what a later turn began with. */
async function changedPaths(base: TreeBase): Promise<string[]> {
  const all = [base, ...((await base.laterStarts?.()) ?? [])];
  const changes = await Promise.all(all.map((each) => each.changes()));
  return [...new Set(changes.flat().map(({ path }) => path))];
}

export async function differingPaths(worktree: Worktree, state: State): Promise<string[]> {
  const base = await openBaseline(worktree, state);
  return base ? changedPaths(base) : [];
}

/** Takes these files, as they are now, into the later starts. */
export async function advanceStarts(
  worktree: Worktree,
  state: State,
  paths: readonly string[],
): Promise<void> {
  if (!state.starts || paths.length === 0) return;
  const captures = await capturesOf(worktree);
  const moved: string[] = [];
  for (const id of state.starts) if (captures.open(id, '')) moved.push(await captures.advance(id, paths));
  state.starts = moved;
}

/** Takes these files, as they are now, into the baseline. */
export async function advance(worktree: Worktree, state: State, paths: readonly string[]): Promise<void> {
  const [id] = state.captures;
  if (id === undefined || paths.length === 0 || !(await openBaseline(worktree, state))) return;
  const captures = await capturesOf(worktree);
  await advanceStarts(worktree, state, paths);
  forgetMerged(state, paths);
  adopt(captures, state, await captures.advance(id, paths));
}

/** Replaces some files of the baseline with versions that are worked out from it. */
export async function amend(
  worktree: Worktree,
  state: State,
  merge: (base: TreeBase) => Promise<Map<string, Buffer>>,
): Promise<void> {
  const base = await openBaseline(worktree, state);
  if (!base) return;
  const captures = await capturesOf(worktree);
  const starts: string[] = [];
  for (const start of (await base.laterStarts?.()) ?? [])
    starts.push(captures.amend(start.id, await merge(start)));
  state.starts &&= starts;
  adopt(captures, state, captures.amend(base.id, await merge(base)));
}

/** Makes the current files the baseline, all but those that it must keep as they were. */
export async function moveBaseline(worktree: Worktree, state: State, kept: Paths): Promise<void> {
  if (kept.length === 0) {
    const captures = await capturesOf(worktree);
    forgetHeldBack(state);
    adopt(captures, state, await captures.capture());
    state.unjudged = [];
    return;
  }
  const base = await openBaseline(worktree, state);
  if (!base || (await (await capturesOf(worktree)).hasLostCommit(base.id)))
    return assumeNothing(worktree, state);
  state.unjudged = kept;
  if (kept === 'everything') return;
  const keep = new Set(kept);
  await advance(
    worktree,
    state,
    (await changedPaths(base)).filter((path) => !keep.has(path)),
  );
}

/** When we missed a turn's start, or lost its baseline, all that is not committed counts. */
async function assumeNothing(worktree: Worktree, state: State): Promise<void> {
  const captures = await capturesOf(worktree);
  forgetHeldBack(state);
  adopt(captures, state, (await captures.captureHead()) ?? (await captures.capture()));
  state.unjudged = 'everything';
}

/** Readies the baseline for a turn, while no other is running. What a person did since the last one needs no approval. */
export function prepareBaseline(worktree: Worktree, state: State, isStartKnown: boolean): Promise<void> {
  if (isStartKnown) return moveBaseline(worktree, state, state.unjudged);
  return isBaselineInForce(state)
    ? moveBaseline(worktree, state, 'everything')
    : assumeNothing(worktree, state);
}

/** A test that an earlier turn left unjudged, such as a failing one, may be this turn's very task. */
export async function noteStart(worktree: Worktree, state: State): Promise<void> {
  if (state.unjudged.length === 0) return;
  const id = await (await capturesOf(worktree)).capture();
  state.starts = [...new Set([state.starts?.[0] ?? id, id])];
}

const currentDigest = async ({ tree }: Worktree) =>
  (await (await (await tree()).snapshot()).manifest()).digest;

/** After a green stop, moves the baseline past the work that was judged, and no further: another agent may have gone on. */
export async function passGreen(worktree: Worktree, state: State, notJudged: Paths): Promise<void> {
  if (running(state).length > 0) return moveBaseline(worktree, state, notJudged);
  const [capture] = state.captures;
  state.unjudged = [];
  forgetHeldBack(state);
  state.green = capture === undefined ? undefined : { capture, digest: await currentDigest(worktree) };
}

export async function openGreen(worktree: Worktree, { capture, digest }: NonNullable<State['green']>) {
  const holds = digest === (await currentDigest(worktree));
  return holds ? (await capturesOf(worktree)).open(capture, labelOf()) : undefined;
}

/** Lets go of the unjudged paths that are back as the baseline has them. */
export async function releaseUndone(worktree: Worktree, state: State): Promise<void> {
  const { unjudged } = state;
  const base = unjudged.length > 0 && (await openBaseline(worktree, state));
  if (!base) return;
  const differing = await changedPaths(base);
  const held = new Set(unjudged === 'everything' ? differing : unjudged);
  state.unjudged = [];
  markUnjudged(
    state,
    differing.filter((path) => held.has(path)),
  );
  state.merged = state.merged?.filter((path) => differing.includes(path));
}
