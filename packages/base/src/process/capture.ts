import { type Ending, type ProcessOptions, supervise } from './spawn.js';

const STDERR_LIMIT = 64 * 1024;

export type Captured = Ending & { stdout: Buffer; stderr: string };

export interface CaptureOptions extends ProcessOptions {
  maxBytes?: number;
  /** Takes the output as it comes, which then is not kept in `stdout`. */
  onOutput?(chunk: Buffer): void;
}

/** Runs a program whose output is data. More than `maxBytes` of it (default 1 GB) stops the program. */
export async function captureProcess(
  argv: readonly string[],
  { maxBytes = 2 ** 30, onOutput, ...options }: CaptureOptions,
): Promise<Captured> {
  const overflow = new AbortController();
  const chunks: Buffer[] = [];
  let size = 0;
  let stderr = Buffer.alloc(0);
  const ending = await supervise(
    argv,
    {
      ...options,
      signal: options.signal ? AbortSignal.any([options.signal, overflow.signal]) : overflow.signal,
    },
    (chunk) => {
      size += chunk.length;
      if (size > maxBytes) overflow.abort();
      else if (onOutput) onOutput(chunk);
      else chunks.push(chunk);
    },
    (chunk) => {
      stderr = Buffer.concat([stderr, chunk]).subarray(-STDERR_LIMIT);
    },
  );
  return {
    // The program may have exited by itself before the stop reached it, but its output is incomplete.
    ...(size > maxBytes ? { ended: 'aborted' } : ending),
    stdout: Buffer.concat(chunks),
    stderr: stderr.toString(),
  };
}
