import type { Action } from './events.js';

const HERE_DOCUMENT = /<<-?\s*(['"]?)(\w+)\1([^\n]*)\n(?:[\s\S]*?\n)?\t*\2(?=\n|$)/g;
const QUOTED = /\\[\s\S]|'[^']*'|"(?:[^"\\]|\\[\s\S])*"/g;
const LONE_AMPERSAND = /(?<![&<>|;])&(?![&>])/;

/** A shell call. It is a background call if the host says so, or if the line itself leaves a job running. */
export function shellAction(command: string, hostSaysBackground: boolean): Action {
  return { kind: 'shell', command, background: hostSaysBackground || leavesJob(command) };
}

function leavesJob(command: string): boolean {
  return (
    command.includes('&') && LONE_AMPERSAND.test(command.replace(HERE_DOCUMENT, '$3').replace(QUOTED, ''))
  );
}
