import { type Decision, type HostEvent, isEcho } from '@gatebench/hosts';
import { type Turn, updateTurn } from './conversation.js';
import { denial } from './guard.js';
import { SEND_BACK } from './messages.js';
import type { Referee } from './referee.js';
import { afterTool, beforeTool } from './tools.js';
import { readState, shortDigest, type Worktree } from './worktree.js';

/** `exec` names its turn in this variable, for the hooks and commands that run under it. */
export const DRIVER_VARIABLE = 'GATEBENCH_EXEC';

/** The conversation of `doctor`'s planted writes, which are judged and leave no trace. */
const REHEARSAL = 'gatebench-doctor';

export interface LastHook {
  /** ISO 8601. */
  at: string;
  host: string;
  event: string;
}

/** The turn that `exec` is running in this worktree, if `env` is that of its agent. */
function drivenKey(worktree: Worktree, env: NodeJS.ProcessEnv): string | undefined {
  const key = env[DRIVER_VARIABLE];
  return key && readState(worktree).conversations[key]?.unattended ? key : undefined;
}

async function prompt({ worktree, key, referee }: Turn, event: Extract<HostEvent, { type: 'prompt' }>) {
  const known = readState(worktree).conversations[key];
  if (event.from !== 'person' || isEcho(event, SEND_BACK, !known || !!known.refused)) return;
  const { startTurn } = await import('./begin.js');
  await startTurn(worktree, key, referee, { wip: /\[wip\]/i.test(event.text) });
}

/** Whether this conversation has a turn under way here. */
export const isInTurn = (worktree: Worktree, conversation: string) =>
  readState(worktree).conversations[shortDigest(conversation)]?.running === true;

/** Decides one event of a host. The state is saved by the time it resolves. */
export async function handle(
  worktree: Worktree,
  event: HostEvent,
  referee: Referee,
  env: NodeJS.ProcessEnv = {},
): Promise<Decision> {
  if (event.conversation === REHEARSAL) {
    return event.type === 'before-tool' ? { block: await denial(referee, event.call, []) } : {};
  }
  const fired: LastHook = { at: new Date().toISOString(), host: event.host, event: event.name };
  worktree.store.write('last-hook', fired);
  const driven = drivenKey(worktree, env);
  const turn = { worktree, referee, key: driven ?? shortDigest(event.conversation) };

  if (event.type === 'before-tool') return beforeTool(turn, event.call);
  if (event.type === 'after-tool') return afterTool(turn, event.call);
  if (event.type === 'session-start') return { context: await referee.briefing?.() };
  if (event.type === 'settings-change')
    return (await import('./settings-change.js')).changeSettings(turn, event.folder);
  if (driven) {
    if (event.type === 'stop') await updateTurn(turn, (conversation) => (conversation.said = event.said));
    return {};
  }
  if (event.type === 'stop') {
    const { block, notice } = await (await import('./stop.js')).stop(turn, event);
    return { block, notice };
  }
  if (event.type === 'prompt') await prompt(turn, event);
  else await (await import('./begin.js')).endSession(worktree, turn.key, referee);
  return {};
}
