import type { HostEvent } from './events.js';

type EventOf<Type> = Extract<HostEvent, { type: Type }>;

/** Gemini and Copilot fire the prompt event with the reason of a refused stop. `sentBack` is that reason, or its start. */
export function isEcho(prompt: EventOf<'prompt'>, sentBack: string | undefined): boolean {
  if (prompt.host !== 'gemini' && prompt.host !== 'copilot') return false;
  const opening = sentBack?.trim().slice(0, 200);
  return !!opening && prompt.text.includes(opening);
}

/** What the agent has said since the last refused stop, whose `said` was `earlier`. Gemini joins all the tries. */
export function saidSince(stop: EventOf<'stop'>, earlier: string | undefined): string | undefined {
  const joined = stop.host === 'gemini' && earlier && stop.said?.startsWith(earlier);
  return joined ? stop.said?.slice(earlier.length).trimStart() : stop.said;
}
