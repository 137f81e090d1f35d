/** What a capture is called, given the starts of the turns that have begun since it was taken. */
export const labelOf = (laterStarts: readonly string[] = []) =>
  `the start of ${laterStarts.length > 0 ? 'an earlier' : 'the'} turn`;
/** Every hook reads the state, so past this many paths we stop telling them apart. */
const MOST_PATHS = 2000;
const MOST_CONVERSATIONS = 50;
const HOUR_MS = 3_600_000;

/** Root-relative paths, or `everything` when they are too many to keep, or were not seen. */
export type Paths = string[] | 'everything';

/** What tells one agent's changes from another's, and from a person's. */
export interface Activity {
  running: boolean;
  heardAt: number;
  /** The outstanding calls that name no file. An id may occur twice. */
  calls: string[];
  background: boolean;
  /** Each path that the agent changed since its last stop, with its fingerprint from before. */
  changed: [path: string, before: string][] | 'everything';
  /** What other conversations' write tools changed since the last look. */
  othersWrote: string[];
}

/** One for a worktree. Turns add fields of their own, so that one write saves the baseline and the budget together. */
export interface State {
  /** By the digest of their id. */
  conversations: Record<string, Activity>;
  /** The baseline's capture, then a few earlier ones that a check under way may still be reading. */
  captures: string[];
  /** What changed while a turn ran. The baseline passes these only at a green stop or by approval. */
  unjudged: Paths;
  /** While some are: the captures of the first and the last turn that began since. They differ from it only in those. */
  starts?: string[];
  /** And the commits that a person has made of them, which until then count as an agent's. */
  carriers?: string[];
  /** Those of them in which an agent's merge has moved the baseline. To leave such a file as it was is to change it. */
  merged?: string[];
  /** Where each branch was before an agent first moved it, since the last turn began. */
  heads?: Record<string, string>;
  /** The last of the commits that agents have made since then. */
  made?: string[];
  /** The baseline of the last green stop, and the digest of the files that it judged. */
  green?: { capture: string; digest: string };
}

export const hasOpenWindow = (conversation: Activity) =>
  conversation.running && (conversation.background || conversation.calls.length > 0);

export function closeWindow(conversation: Activity): void {
  conversation.calls = [];
  conversation.background = false;
}

/** No hook fires when a person interrupts a turn or a host dies, so a long silence has to end it. */
export function hasGoneSilent(conversation: Activity): boolean {
  const limit = hasOpenWindow(conversation) ? 24 * HOUR_MS : HOUR_MS;
  return conversation.running && Math.abs(Date.now() - conversation.heardAt) > limit;
}

export const running = <A extends Activity>({ conversations }: { conversations: Record<string, A> }) =>
  Object.values(conversations).filter((each) => each.running);

export const isBaselineInForce = (state: State) =>
  running(state).length > 0 || state.unjudged === 'everything' || state.unjudged.length > 0;

export function markUnjudged(state: State, paths: Paths): void {
  if (state.unjudged === 'everything') return;
  const all = paths === 'everything' ? paths : [...new Set([...state.unjudged, ...paths])];
  state.unjudged = all.length > MOST_PATHS ? 'everything' : all;
}

/** Keeps a path's first fingerprint, so that a change that is undone comes to nothing. */
export function markChanged(conversation: Activity, changes: [path: string, before: string][]): void {
  if (conversation.changed === 'everything') return;
  const all = new Map([...changes, ...conversation.changed]);
  conversation.changed = all.size > MOST_PATHS ? 'everything' : [...all];
}

export function forgetOldConversations(state: State): void {
  const idle = Object.entries(state.conversations).filter(([, each]) => !each.running);
  idle.sort(([, a], [, b]) => b.heardAt - a.heardAt);
  for (const [key] of idle.slice(MOST_CONVERSATIONS)) delete state.conversations[key];
}

export function forgetMerged(state: State, paths: readonly string[]): void {
  state.merged = state.merged?.filter((path) => !paths.includes(path));
}
