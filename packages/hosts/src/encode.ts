import type { Decision, HostEvent, Reply } from './events.js';
import { PROTOCOLS } from './protocols/all.js';

/** Past about 10,000 characters, every host but Gemini cuts a text in a way of its own. */
const MOST_CHARACTERS = 9000;
const CUT = '\n[cut]';

/** A decision in the one form that the event's host obeys. */
export function encode(event: Pick<HostEvent, 'host' | 'type' | 'name'>, decision: Decision): Reply {
  const { block, context, notice } = decision;
  // After a tool, a block would replace the tool's result, and a finished write would look failed.
  const fitted =
    event.type === 'before-tool' || event.type === 'stop'
      ? { block: fit(block), notice: fit(notice) }
      : { context: fit([block, context].filter(Boolean).join('\n\n')), notice: fit(notice) };
  const json = JSON.stringify(PROTOCOLS[event.host].reply(event, fitted));
  return {
    stdout: json === '{}' ? '' : `${json}\n`,
    // Copilot has no field for the person; it keeps a hook's standard error in its log.
    stderr: event.host === 'copilot' && notice ? `${notice}\n` : '',
  };
}

/** Tells the person, and holds nothing up, when not even the host or the event is known. */
export function encodeNotice(notice: string): Reply {
  return { stdout: `${JSON.stringify({ systemMessage: fit(notice) })}\n`, stderr: `${notice}\n` };
}

function fit(text: string | undefined): string | undefined {
  if (!text) return undefined;
  const kept = text.length <= MOST_CHARACTERS ? text : text.slice(0, MOST_CHARACTERS - CUT.length) + CUT;
  // Half a surrogate pair is JSON that Codex refuses, and with it the whole reply.
  return kept.replace(/\p{Surrogate}/gu, '\uFFFD');
}
