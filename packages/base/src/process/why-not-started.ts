import { resolve } from 'node:path';
import { errorCode } from '../errors.js';
import { readIfPresent } from '../files.js';

function firstLine(path: string): string | undefined {
  try {
    return readIfPresent(path, { maxBytes: 2 ** 24 })
      ?.toString('utf8', 0, 256)
      .split('\n')[0];
  } catch {
    return undefined;
  }
}

/** The system reports a script with a bad `#!` line as missing, which sends people the wrong way. */
export function whyNotStarted(program: string, cwd: string, error: unknown): string | undefined {
  if (errorCode(error) === 'EACCES') return `${program} is not executable (run: chmod +x ${program})`;
  if (errorCode(error) !== 'ENOENT') return undefined;
  if (!program.includes('/')) return `${program} was not found on the PATH`;
  const line = firstLine(resolve(cwd, program));
  if (line === undefined) return `${program} does not exist`;
  if (line.endsWith('\r')) return `${program} has CRLF line ends, which break its #! line (save it with LF)`;
  return `the interpreter that ${program} names was not found (${line})`;
}
