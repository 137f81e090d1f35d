import { UserError } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import { hasGoneSilent, isBaselineInForce, labelOf, running, type State } from './state.js';
import { readState, saveState, updateState, type Worktree } from './worktree.js';

/** Ends silent turns, takes in a person's edits if no turn is left running, and replaces a baseline that is lost. */
async function caughtUp(worktree: Worktree): Promise<TreeBase | undefined> {
  const { moveBaseline, openBaseline } = await import('./moves.js');
  const { interrupt, look } = await import('./look.js');
  const { result: state } = await updateState(worktree, undefined, async (state) => {
    if (!saveState(worktree, state)) return state;
    await interrupt(worktree, state, running(state).filter(hasGoneSilent), []);
    if (running(state).length === 0) await look(worktree, state, []);
    const isLost = !(await openBaseline(worktree, state));
    if (running(state).length === 0 ? state.unjudged.length > 0 : isLost) {
      await moveBaseline(worktree, state, isLost ? 'everything' : state.unjudged);
    }
    return state;
  });
  return isBaselineInForce(state) ? openBaseline(worktree, state) : undefined;
}

/** The write path asks only for the id, and must not pay for a manifest as large as the repository. */
function unopened(worktree: Worktree, id: string, starts: State['starts']): TreeBase {
  let opening: Promise<TreeBase> | undefined;
  async function open(): Promise<TreeBase> {
    const { openBaseline } = await import('./moves.js');
    const base = (await openBaseline(worktree, { captures: [id], starts })) ?? (await caughtUp(worktree));
    if (base) return base;
    throw new UserError('the turn’s baseline is missing', {
      path: worktree.folder,
      fix: 'delete that folder',
    });
  }
  const opened = () => (opening ??= open());
  return {
    id,
    label: labelOf(starts),
    files: async () => (await opened()).files(),
    workingFiles: async () => (await opened()).workingFiles(),
    changes: async () => (await opened()).changes(),
    opaque: async () => (await opened()).opaque(),
    hidden: async () => (await opened()).hidden(),
    read: async (path) => (await opened()).read(path),
    readCommitted: async (path) => (await opened()).readCommitted(path),
    checkedOut: async () => (await opened()).checkedOut?.(),
    laterStarts: async () => (starts && (await (await opened()).laterStarts?.())) ?? [],
    writeTo: async (folder, paths) => (await opened()).writeTo(folder, paths),
  };
}

/**
 * What rules and tests are compared with; undefined when no turn is running and none left changes unjudged.
 * That case, and a running turn, cost one small read. Between turns it follows a person's edits to other files.
 */
export async function baselineInForce(worktree: Worktree): Promise<TreeBase | undefined> {
  const state = readState(worktree);
  if (!isBaselineInForce(state)) return undefined;
  const [id] = state.captures;
  const isMidTurn = running(state).some((conversation) => !hasGoneSilent(conversation));
  return isMidTurn && id !== undefined ? unopened(worktree, id, state.starts) : caughtUp(worktree);
}

/**
 * The baseline of the last green stop, for as long as the files are those that it judged. Comparing the tests
 * with it keeps that stop's receipt good, where `HEAD` would have them rerun.
 */
export async function lastGreenBaseline(worktree: Worktree): Promise<TreeBase | undefined> {
  const { green } = readState(worktree);
  if (!green) return undefined;
  const base = await (await import('./moves.js')).openGreen(worktree, green);
  if (base) return base;
  // Asking walks the tree, so once the answer is no it stays no.
  await updateState(worktree, undefined, (state) => {
    if (state.green?.digest === green.digest) state.green = undefined;
  });
  return undefined;
}
