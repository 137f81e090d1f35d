import type { Action, Decision, EventType } from '../events.js';
import type { Fields } from '../fields.js';

/** What is particular to one host. */
export interface Protocol {
  /** The host's names for the events that we hook. */
  events: Readonly<Record<string, EventType>>;
  /** Tools that change no file themselves. */
  inertTools: readonly string[];
  /** What a call to any other tool does. */
  action(tool: string, input: Fields, context: { cwd: string; payload: Fields }): Action;
  /** The field of a stop's payload that holds the agent's last words. */
  saidField?: string;
  /** Undefined members are left out of the JSON. */
  reply(event: { type: EventType; name: string }, decision: Decision): object;
}

/** The reply that Claude Code, Codex and Gemini CLI all obey. Codex discards one with any other key. */
export const commonReply: Protocol['reply'] = ({ name }, { block, context, notice }) => ({
  decision: block && 'block',
  reason: block,
  hookSpecificOutput: context && { hookEventName: name, additionalContext: context },
  systemMessage: notice,
});

export function denial(reason: string) {
  return { permissionDecision: 'deny', permissionDecisionReason: reason };
}

/** As {@link commonReply}, with the form of denial that Claude Code and Codex document. */
export const permissionReply: Protocol['reply'] = (event, decision) =>
  event.type === 'before-tool' && decision.block
    ? {
        hookSpecificOutput: { hookEventName: event.name, ...denial(decision.block) },
        systemMessage: decision.notice,
      }
    : commonReply(event, decision);
