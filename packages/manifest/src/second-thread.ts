import type * as Fs from 'node:fs';
import { availableParallelism } from 'node:os';

/** With fewer files, the work is over before a thread has started. */
const FEWEST_FILES = 30_000;

interface Job {
  prefix: string;
  /** The last of the cache's paths, joined by NUL. */
  paths: string;
  stats: Float64Array;
  /** For each slot: 1 once the thread has found it unchanged, 2 once the main thread has reached it. */
  marks: Uint8Array;
}

/** Runs in the thread, as text, so it may use nothing from outside itself. It works from the last slot back. */
function markUnchanged({ prefix, paths, stats, marks }: Job, { lstatSync }: typeof Fs): void {
  const quiet = { throwIfNoEntry: false } as const;
  for (let end = paths.length, slot = marks.length - 1; end > 0 && marks[slot] === 0; slot--) {
    const start = paths.lastIndexOf('\0', end - 1);
    const at = slot * 4;
    const stat = !Number.isNaN(stats[at]) && lstatSync(prefix + paths.slice(start + 1, end), quiet);
    const isSame = stat && stats[at] === stat.size && stats[at + 1] === stat.mtimeMs;
    if (isSame && stats[at + 2] === stat.ctimeMs && stats[at + 3] === stat.ino) marks[slot] = 1;
    end = start;
  }
}

/**
 * Has a second thread compare a large cache with the disk. Nothing waits for it: the caller asks about each slot
 * in turn, and examines the file itself unless the thread has already found it unchanged.
 */
export function askSecondThread(
  prefix: string,
  paths: readonly string[],
  stats: Float64Array,
): (slot: number) => boolean {
  if (paths.length < FEWEST_FILES || availableParallelism() < 2) return () => false;
  const marks = new Uint8Array(new SharedArrayBuffer(paths.length));
  const workerData: Job = { prefix, paths: paths.slice(paths.length >> 1).join('\0'), stats, marks };
  const code = `(${markUnchanged})(require('node:worker_threads').workerData, require('node:fs'))`;
  const resourceLimits = { maxYoungGenerationSizeMb: 1 };
  try {
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    new Worker(code, { eval: true, execArgv: [], workerData, resourceLimits }).on('error', () => {}).unref();
  } catch {
    // The caller then examines every file.
  }
  return (slot) => Atomics.exchange(marks, slot, 2) === 1;
}
