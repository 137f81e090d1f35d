import { answerHook, type Decision, type HostEvent, type Reply, startingFolder } from '@gatebench/hosts';
import { findRoot } from '@gatebench/project';
import { decideAcross, type HookCall, handle, hookDeadline, isInTurn } from '@gatebench/turn';
import { rootFrom } from './root.js';
import { turnRulesFor } from './turn-rules.js';
import { openWorkplace, type Workplace } from './workplace.js';

async function decide(event: HostEvent, call: HookCall, tell: Workplace['tell']): Promise<Decision> {
  const { cwd, env } = call;
  const { conversation } = event;
  const signal = hookDeadline(call);
  const open = (root: string) => openWorkplace(root, { cwd: event.cwd, conversation, signal, tell });
  const here = open(rootFrom(event.cwd, cwd));
  const decision = await decideAcross(event, {
    here,
    left() {
      const began = findRoot(startingFolder(env) ?? cwd);
      const first = began === undefined || began === here.root ? undefined : open(began);
      return first && isInTurn(first.worktree, conversation) ? first : undefined;
    },
    decideIn: (place) => handle(place.worktree, event, turnRulesFor(place), env),
  });
  // A new baseline is compared with the rules now, so that no write has to wait for git.
  if (event.type === 'prompt') await here.rules().catch(() => {});
  return decision;
}

/** What `gatebench hook` prints, before it exits 0. Never rejects. */
export function hookReply(call: HookCall): Promise<Reply> {
  return answerHook({ ...call, owner: 'gatebench' }, async (event) => {
    const notices: string[] = [];
    const decision = await decide(event, call, (text) => notices.push(text));
    return { ...decision, notice: [...notices, decision.notice].filter(Boolean).join('\n') };
  });
}
