import type { Decision, HostEvent, Reply } from './events.js';
import { PROTOCOLS } from './protocols/all.js';
import { progressLine } from './protocols/copilot.js';

/** Past about 10,000 characters, every host but Gemini cuts a text in a way of its own. */
const MOST_CHARACTERS = 9000;
const CUT = '\n[cut]';

/** A decision in the one form that the event's host obeys. */
export function encode(event: Pick<HostEvent, 'host' | 'type' | 'name'>, decision: Decision): Reply {
  const { block, context, notice } = decision;
  // After a tool, a block would replace the tool's result, and a finished write would look failed.
  const fitted = ['before-tool', 'stop', 'settings-change'].includes(event.type)
    ? { block: fit(block), notice: fit(notice) }
    : { context: fit([block, context].filter(Boolean).join('\n\n')), notice: fit(notice) };
  const lines = [JSON.stringify(PROTOCOLS[event.host].reply(event, fitted))].filter((json) => json !== '{}');
  // Copilot shows the person a block's reason, which says more than its notice.
  if (event.host === 'copilot' && fitted.notice && !fitted.block) lines.unshift(progressLine(fitted.notice));
  return {
    stdout: event.type === 'session-end' ? '' : lines.map((line) => `${line}\n`).join(''),
    stderr: '',
  };
}

/** Tells the person, and holds nothing up, when not even the event is known. `host` may be any text. */
export function encodeNotice(notice: string, host?: string): Reply {
  const message = fit(notice) ?? '';
  const line = host === 'copilot' ? progressLine(message) : JSON.stringify({ systemMessage: message });
  return { stdout: `${line}\n`, stderr: `${message}\n` };
}

function fit(text: string | undefined): string | undefined {
  if (!text) return undefined;
  const kept = text.length <= MOST_CHARACTERS ? text : text.slice(0, MOST_CHARACTERS - CUT.length) + CUT;
  // Half a surrogate pair is JSON that Codex refuses, and with it the whole reply.
  return kept.replace(/\p{Surrogate}/gu, '\uFFFD');
}
