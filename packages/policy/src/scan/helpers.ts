import type * as buffers from 'node:buffer';
import type * as fs from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Worker } from 'node:worker_threads';
import { isDocument } from '../documents/extract.js';
import { createLocator, createNumberLocator, type Trigger } from '../packs/locate.js';
import { numberCandidates } from '../packs/numbers.js';
import { secretRules } from '../packs/secrets.js';
import { isMarkup } from '../text/markup.js';
import { LARGEST_WHOLE } from './read.js';

/** With fewer files than this for each thread, starting one costs more than it saves. */
const FILES_A_HELPER = 1500;
const MOST_HELPERS = 3;

interface Job {
  prefix: string;
  /** Joined by NULs, which is far quicker to hand over than a list. */
  paths: string;
  /** A helper starts at this path and goes backwards, `step` at a time. */
  first: number;
  step: number;
  triggers: Trigger[];
  numbers: string;
  largest: number;
  /** One for each path: 0 at first, 1 if a helper found it clean, 2 once the main thread is there. */
  marks: Uint8Array;
}

/**
 * Marks the plain UTF-8 files in which no pattern of the packs matches at all. A thread runs this from its source
 * text, which works alike from TypeScript, a library and a bundle; so it must name nothing outside itself.
 */
function sieve(
  job: Job,
  { openSync, readSync, closeSync, constants }: typeof fs,
  { isAscii }: typeof buffers,
  create: { secrets: typeof createLocator; numbers: typeof createNumberLocator },
) {
  const locate = create.secrets(job.triggers);
  const locateNumber = create.numbers(job.numbers);
  const buffer = Buffer.allocUnsafeSlow(job.largest);
  const paths = job.paths.split('\0');
  for (let index = job.first; index >= 0 && Atomics.load(job.marks, index) === 0; index -= job.step) {
    let fd: number | undefined;
    try {
      fd = openSync(
        job.prefix + paths[index],
        constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW,
      );
      const size = readSync(fd, buffer, 0, job.largest, 0);
      if (size === job.largest || readSync(fd, buffer, size, 1, size) > 0) continue;
      const bytes = buffer.subarray(0, size);
      // UTF-16 starts with one of these two bytes.
      if ((bytes[0] ?? 0) >= 0xfe || bytes.includes(0)) continue;
      const text = bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8');
      if (locateNumber(text, 0) === -1 && !locate(text, () => true)) Atomics.store(job.marks, index, 1);
    } catch {
      // The main thread meets the same error, and reports it.
    } finally {
      if (fd !== undefined) closeSync(fd);
    }
  }
}

interface Helpers {
  /** Indexes of all the files, beginning with those that only the main thread can read. */
  order: Iterable<number>;
  /** Whether the packs can skip this file. Ask once for each, in order. */
  foundClean(index: number): boolean;
  stop(): void;
  /** The threads, if any were worth starting. */
  workers: Worker[];
}

/**
 * Other threads work from the end of the list while the main one works from its start. They only ever save it
 * work: it never waits for them, and judges every file that they did not clear, so their failure loses nothing.
 */
export async function startHelpers(prefix: string, files: readonly string[]): Promise<Helpers> {
  const step = Math.min(availableParallelism() - 1, MOST_HELPERS, Math.floor(files.length / FILES_A_HELPER));
  if (step < 1) return { order: files.keys(), foundClean: () => false, stop: () => {}, workers: [] };

  const own: number[] = [];
  const shared: number[] = [];
  const slots = new Int32Array(files.length).fill(-1);
  files.forEach((path, index) => {
    if (isDocument(path) || isMarkup(path)) own.push(index);
    else slots[index] = shared.push(index) - 1;
  });
  const marks = new Uint8Array(new SharedArrayBuffer(shared.length));
  const job = {
    prefix,
    paths: shared.map((index) => files[index]).join('\0'),
    step,
    triggers: secretRules().map(({ keywords, source, flags }) => ({ keywords, source, flags })),
    numbers: numberCandidates(),
    largest: LARGEST_WHOLE,
    marks,
  };
  const threads = await import('node:worker_threads');
  const create = `{ secrets: ${createLocator}, numbers: ${createNumberLocator} }`;
  const code = `(${sieve})(require('node:worker_threads').workerData, require('node:fs'), require('node:buffer'), ${create})`;
  const workers = Array.from({ length: step }, (_, offset) => {
    const workerData: Job = { ...job, first: shared.length - 1 - offset };
    return new threads.Worker(code, { eval: true, execArgv: [], workerData }).on('error', () => {});
  });

  return {
    workers,
    order: own.concat(shared),
    foundClean(index) {
      const slot = slots[index] as number;
      return slot >= 0 && Atomics.exchange(marks, slot, 2) === 1;
    },
    stop() {
      for (const worker of workers) void worker.terminate();
    },
  };
}
