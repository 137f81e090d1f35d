import type { Readable, Writable } from 'node:stream';

/** All that a command knows of its process. */
export interface Io {
  /** Already moved by `-C`. */
  cwd: string;
  env: NodeJS.ProcessEnv;
  readonly stdin: Readable & { isTTY?: boolean };
  readonly stdout: Writable & { isTTY?: boolean; columns?: number };
  readonly stderr: Writable & { isTTY?: boolean; columns?: number };
  /** Aborted by Ctrl-C or SIGTERM. */
  signal: AbortSignal;
}

export function printJson(io: Io, document: unknown): void {
  // JSON leaves these bare, and a terminal would obey them.
  const text = JSON.stringify(document, null, 2).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  io.stdout.write(`${text}\n`);
}

/** Whether to colour standard output. See https://no-color.org. */
export function wantsColour(io: Io): boolean {
  if (io.env.NO_COLOR) return false;
  if (io.env.FORCE_COLOR) return io.env.FORCE_COLOR !== '0';
  return io.stdout.isTTY === true && io.env.TERM !== 'dumb';
}
