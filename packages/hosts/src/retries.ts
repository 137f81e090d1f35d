import type { HostEvent } from './events.js';

type EventOf<Type> = Extract<HostEvent, { type: Type }>;

/**
 * Gemini and Copilot fire the prompt event with the reasons of all the hooks that refused a stop. Ours start with
 * `opening`. Unless one is awaited, only the prompt's start counts: that one is the other program's, and a
 * person may quote an old one.
 */
export function isEcho({ host, text }: EventOf<'prompt'>, opening: string, isAwaited: boolean): boolean {
  if (host !== 'gemini' && host !== 'copilot') return false;
  return isAwaited ? text.includes(opening) : text.trimStart().startsWith(opening);
}

/** What the agent has said since the last refused stop, whose `said` was `earlier`. Gemini joins all the tries. */
export function saidSince(stop: EventOf<'stop'>, earlier: string | undefined): string | undefined {
  const joined = stop.host === 'gemini' && earlier && stop.said?.startsWith(earlier);
  return joined ? stop.said?.slice(earlier.length).trimStart() : stop.said;
}
