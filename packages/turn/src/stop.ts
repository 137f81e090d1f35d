import { errorMessage, pathWithin, UserError } from '@gatebench/base';
import { closeWindow, type NamedState, netChanges, type Paths, record, running } from '@gatebench/baseline';
import { branchesLeftBehind, differingPaths, releaseUndone } from '@gatebench/baseline/tracking';
import { type BackgroundTask, type HostEvent, saidSince } from '@gatebench/hosts';
import { lookNow, updateTurn } from './conversation.js';
import { endTurn, type Stopped } from './ending.js';
import { askThePerson, uncheckedBranches } from './messages.js';
import { promptOf } from './prompts.js';
import type { Judgement, Turn, Work } from './rules.js';
import { type Ending, waiver } from './ruling.js';
import { ROOM } from './send-back.js';
import { settle } from './settle.js';
import { readTurns } from './state.js';
import { wait } from './unfinished.js';
import { takeWait } from './waiting.js';

const DEFAULT_RETRIES = 1;

/** Never rejects. Rules that the agent broke are its to mend; any other fault is the person's. */
async function judge({ worktree, rules }: Turn, work: Work, retries = DEFAULT_RETRIES): Promise<Judgement> {
  try {
    return await rules.judge(work);
  } catch (error) {
    const problem = errorMessage(error).slice(0, work.room / 2);
    const blamed =
      error instanceof UserError && error.place.path && pathWithin(worktree.root, error.place.path);
    const isAgents = blamed && work.suspects.includes(blamed);
    const failure = `The gates could not run.\n${problem}\nMend that file. ${askThePerson(rules)}`;
    const needsPerson = isAgents ? undefined : `the gates could not run. ${problem}`;
    return { ok: false, retries, gates: [], failure, needsPerson };
  }
}

/** Ends a turn with no verdict, and says how the gates last stood. */
async function endUnjudged(turn: Turn, ending: (gates: NamedState[]) => Ending, changed: Paths) {
  const broken = (error: unknown) => ({ gates: [], advice: `The gates cannot run. ${errorMessage(error)}` });
  const standing = await turn.rules.standing().catch(broken);
  const { result } = await updateTurn(turn, async (_, state) => {
    const stopped = endTurn(turn, state, ending(standing.gates), { ...standing, changed });
    if (running(state).length === 0) await releaseUndone(turn.worktree, state);
    return stopped;
  });
  return result;
}

/** Brings the record of the turn up to date, and finds whether this stop is judged. */
async function arrive(turn: Turn, tasks: BackgroundTask[] | undefined) {
  const { result, saved } = await updateTurn(turn, async (conversation, state) => {
    await lookNow(turn, state);
    closeWindow(conversation);
    conversation.escalation ??= state.escalation;
    state.escalation = undefined;
    const isHeld = !(conversation.escalation || conversation.wip || state.pausedAt);
    conversation.background = isHeld && takeWait(conversation, tasks);
    return { conversation, state, changed: netChanges(turn.worktree.root, conversation, state) };
  });
  // If the state cannot be saved now, the agent's tool calls may not have been saved either, and no wait is counted.
  const changed = saved ? result.changed : 'everything';
  return { ...result, changed, isWaiting: saved && result.conversation.background };
}

type StopEvent = Extract<HostEvent, { type: 'stop' }>;

async function decideStop(turn: Turn, event?: StopEvent): Promise<Stopped> {
  const { worktree, key, rules } = turn;
  const began = performance.now();
  const { conversation, state, changed, isWaiting } = await arrive(turn, event?.waitingOn);
  if (isWaiting) return wait(turn, event?.waitingOn ?? []);
  const waived = waiver(state, conversation, changed, rules.command);
  if (waived) return endUnjudged(turn, waived, changed);

  const work: Work = {
    changed,
    suspects: changed === 'everything' ? await differingPaths(worktree, readTurns(worktree)) : changed,
    unjudged: state.unjudged,
    said: event ? saidSince(event, conversation.refused?.said) : conversation.said,
    prompt: conversation.unrecorded ? undefined : promptOf(worktree, key),
    room: ROOM,
  };
  const judgement = await judge(turn, work, conversation.atStart?.retries);
  const { ok, gates } = judgement;
  const durationMs = Math.round(performance.now() - began);
  record(worktree, { type: 'verdict', conversation: key, ok, gates, durationMs });
  return settle(turn, work, judgement, event?.said);
}

/** May the agent stop? `event` is absent when `exec` asks. */
export async function stop(turn: Turn, event?: StopEvent): Promise<Stopped> {
  const { worktree } = turn;
  const stopped = await decideStop(turn, event);
  const left = stopped.summary ? await branchesLeftBehind(worktree.root, readTurns(worktree)) : [];
  if (left.length === 0) return stopped;
  const unchecked = `${worktree.owner}: ${uncheckedBranches(left)}`;
  return { ...stopped, notice: [stopped.notice, unchecked].filter(Boolean).join('\n') };
}
