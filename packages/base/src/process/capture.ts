import { type Ending, type ProcessOptions, supervise } from './spawn.js';

const STDERR_LIMIT = 64 * 1024;

export type Captured = Ending & { stdout: Buffer; stderr: string };

/** Runs a program whose output is data. More than `maxBytes` of it (default 1 GB) stops the program. */
export async function captureProcess(
  argv: readonly string[],
  { maxBytes = 2 ** 30, ...options }: ProcessOptions & { maxBytes?: number },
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
