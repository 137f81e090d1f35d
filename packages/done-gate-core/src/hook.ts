import type { Worktree } from '@gatebench/baseline';
import { CRITERIA_FILE } from '@gatebench/criteria/scaffold';
import { answerHook, type Decision, type HostEvent, type Reply, startingFolder } from '@gatebench/hosts';
import { decideAcross, type HookCall, handle, hookDeadline, isInTurn, type TurnRules } from '@gatebench/turn';
import { commandName } from './installation.js';
import { worktreesAround } from './worktree.js';

interface InterruptibleCall extends HookCall {
  signal: AbortSignal;
}

function decideIn(
  worktree: Worktree,
  event: HostEvent,
  { env }: HookCall,
  signal: AbortSignal,
): Promise<Decision> {
  // Tool calls, which are most events, need neither the YAML nor the Markdown parser.
  const load = () => import('./judgement.js');
  const rules: TurnRules = {
    command: commandName(worktree.root, env),
    signal,
    mask: async (words) => (await import('@gatebench/policy/mask')).mask(words),
    briefing: async () => (await import('./briefing.js')).briefing(worktree.root, rules.command),
    standing: async () => (await load()).standing(worktree),
    judge: async (work) =>
      (await load()).judgeStop(worktree, { ...rules, conversation: event.conversation }, work),
  };
  return handle(worktree, event, rules, env);
}

async function decide(event: HostEvent, call: InterruptibleCall): Promise<Decision> {
  const signal = AbortSignal.any([call.signal, hookDeadline(call)]);
  const hasTurn = (worktree: Worktree) => isInTurn(worktree, event.conversation);
  const around = worktreesAround(event.cwd);
  // An agent cannot leave the criteria of its turn by entering a folder that has others.
  const here = around.find(hasTurn) ?? around[0] ?? worktreesAround(call.cwd)[0];
  if (!here)
    return event.type === 'stop' ? { notice: `done-gate: NOT CHECKED: there is no ${CRITERIA_FILE}.` } : {};

  return decideAcross(event, {
    here,
    left() {
      const first = worktreesAround(startingFolder(call.env) ?? call.cwd).find(hasTurn);
      return first?.root === here.root ? undefined : first;
    },
    decideIn: (worktree) => decideIn(worktree, event, call, signal),
  });
}

/** What `done-gate hook` prints, before it exits 0. Never rejects. */
export const hookReply = (call: InterruptibleCall): Promise<Reply> =>
  answerHook({ ...call, owner: 'done-gate' }, (event) => decide(event, call));
