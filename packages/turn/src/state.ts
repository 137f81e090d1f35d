import type { TurnSummary } from '@gatebench/base';
import type { NamedState, Paths } from './referee.js';

export const BASELINE_LABEL = 'the start of the turn';
/** Every hook reads the state, so past this many paths we stop telling them apart. */
const MOST_PATHS = 2000;
const MOST_CONVERSATIONS = 50;
const HOUR_MS = 3_600_000;

export interface Conversation {
  running: boolean;
  heardAt: number;
  /** Send-backs since the person's last prompt. */
  sentBack: number;
  /** Stops that were judged since the last one that ended a turn. */
  attempts: number;
  /** The outstanding calls that name no file. An id may occur twice. */
  calls: string[];
  background: boolean;
  /** Each path that the agent changed since its last stop, with its fingerprint from before. */
  changed: [path: string, before: string][] | 'everything';
  /** What other conversations' write tools changed since the last look. */
  othersWrote: string[];
  /** We missed the turn's start. */
  unrecorded?: boolean;
  /** `exec` runs this turn, and decides its stops. */
  unattended?: boolean;
  /** Its agent's last words, if that agent's host has hooks to tell us. */
  said?: string;
  wip?: boolean;
  escalation?: string;
  /** How the rules stood when the turn began. */
  atStart?: { red: string[]; retries: number };
  /** What the agent had said when it was last sent back. */
  refused?: { said: string | undefined };
}

export interface LastTurn extends TurnSummary {
  /** ISO 8601. */
  at: string;
  /** The first of the files that the agent changed. */
  changed: Paths;
  changedCount: number;
  /** The gates as they stood at its end. */
  gates: NamedState[];
}

/** One for a worktree. */
export interface State {
  /** By the digest of their id. */
  conversations: Record<string, Conversation>;
  /** The baseline's capture, then a few earlier ones that a check under way may still be reading. */
  captures: string[];
  /** What changed while a turn ran. The baseline passes these only at a green stop or by approval. */
  unwashed: Paths;
  /** The baseline of the last green stop, and the digest of the files that it judged. */
  green?: { capture: string; digest: string };
  pausedAt?: string;
  /** One that no conversation was there to take. It belongs to the next stop. */
  escalation?: string;
  lastTurn?: LastTurn;
}

export const emptyState = (): State => ({ conversations: {}, captures: [], unwashed: [] });

export function newConversation(changed: Conversation['changed'] = []): Conversation {
  const idle = { running: false, sentBack: 0, attempts: 0, calls: [], background: false, othersWrote: [] };
  return { ...idle, heardAt: Date.now(), changed };
}

export const hasOpenWindow = (conversation: Conversation) =>
  conversation.running && (conversation.background || conversation.calls.length > 0);

export function closeWindow(conversation: Conversation): void {
  conversation.calls = [];
  conversation.background = false;
}

/** No hook fires when a person interrupts a turn or a host dies, so a long silence has to end it. */
export function hasGoneSilent(conversation: Conversation): boolean {
  const limit = hasOpenWindow(conversation) ? 24 * HOUR_MS : HOUR_MS;
  return conversation.running && Math.abs(Date.now() - conversation.heardAt) > limit;
}

export const running = (state: State) => Object.values(state.conversations).filter((each) => each.running);

export const isBaselineInForce = (state: State) =>
  running(state).length > 0 || state.unwashed === 'everything' || state.unwashed.length > 0;

export function markUnwashed(state: State, paths: Paths): void {
  if (state.unwashed === 'everything') return;
  const all = paths === 'everything' ? paths : [...new Set([...state.unwashed, ...paths])];
  state.unwashed = all.length > MOST_PATHS ? 'everything' : all;
}

/** Keeps a path's first fingerprint, so that a change that is undone comes to nothing. */
export function markChanged(conversation: Conversation, changes: [path: string, before: string][]): void {
  if (conversation.changed === 'everything') return;
  const all = new Map([...changes, ...conversation.changed]);
  conversation.changed = all.size > MOST_PATHS ? 'everything' : [...all];
}

export function forgetOldConversations(state: State): void {
  const idle = Object.entries(state.conversations).filter(([, each]) => !each.running);
  idle.sort(([, a], [, b]) => b.heardAt - a.heardAt);
  for (const [key] of idle.slice(MOST_CONVERSATIONS)) delete state.conversations[key];
}
