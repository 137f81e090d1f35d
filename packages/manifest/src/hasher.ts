import { createHash } from 'node:crypto';
import { closeSync, constants, lstatSync, openSync, readlinkSync, readSync, type Stats } from 'node:fs';
import { setImmediate as breathe } from 'node:timers/promises';
import { errorCode, isMissing, sha256, UserError } from '@gatebench/base';
import { KIND, RECORD } from './manifest.js';
import { askSecondThread } from './second-thread.js';
import { gather, type StatCache } from './stat-cache.js';

const CHUNK = 2 ** 20;
/** Reads are synchronous, for speed, so this often we let signals and timers through. */
const BYTES_PER_BREATH = 2 ** 26;
/** If a file is swapped for a FIFO after its lstat, O_NONBLOCK keeps the open from waiting. */
const FLAGS = constants.O_RDONLY | constants.O_NONBLOCK;
const QUIET = { throwIfNoEntry: false } as const;

export function unreadable(path: string, cause: string | undefined): UserError {
  return new UserError(`cannot be read (${cause})`, {
    path,
    fix: 'make it readable, or leave it out with .gitignore or the gate’s "files"',
  });
}

/** Undefined for what no manifest holds: nothing at all, a folder, a FIFO, a socket or a device. */
export function statFile(root: string, path: string): Stats | undefined {
  let stat: Stats | undefined;
  try {
    stat = lstatSync(`${root}/${path}`, QUIET);
  } catch (error) {
    if (!isMissing(error) && errorCode(error) !== 'ELOOP') throw unreadable(path, errorCode(error));
  }
  // Such a name cannot be opened through a string, and must not pass for a deleted file.
  if (!stat && path.includes('\ufffd')) throw unreadable(path, 'its name is not valid UTF-8');
  return stat?.isFile() || stat?.isSymbolicLink() ? stat : undefined;
}

/** Like `statFile`, where a file that cannot be examined is as good as absent. */
export function tryStatFile(root: string, path: string): Stats | undefined {
  try {
    return statFile(root, path);
  } catch {
    return undefined;
  }
}

export function isReadable(root: string, path: string): boolean {
  try {
    closeSync(openSync(`${root}/${path}`, FLAGS));
    return true;
  } catch {
    return false;
  }
}

/** By identity: `process.cwd()` goes on giving the old name of a folder that was moved away. */
function isWorkingFolder(root: string): boolean {
  try {
    const [here, there] = [lstatSync('.'), lstatSync(root)];
    return here.dev === there.dev && here.ino === there.ino;
  } catch {
    return false;
  }
}

function isUnchanged(cache: StatCache, slot: number, file: string): boolean {
  try {
    const stat = lstatSync(file, QUIET);
    return stat !== undefined && cache.matches(slot, stat);
  } catch {
    // It is reported if a manifest turns out to cover the file.
    return false;
  }
}

/** One look at the files: each is examined at most once, and read only if the cache cannot vouch for it. */
export class Hasher {
  /** The files that could not be read, each with why. Their records stand for their size and time. */
  readonly failures = new Map<string, UserError>();
  private readonly root: string;
  private readonly cache: StatCache;
  private readonly onExamined: (path: string, stat: Stats) => void;
  private readonly current: boolean[] = [];
  private remember: ((slot: number, stat: Stats) => void) | undefined;
  private buffer: Buffer | undefined;
  private bytesSinceBreath = 0;

  /** Examines the cached files at once, so that the caller can overlap that with git's listing. */
  constructor(root: string, cache: StatCache, onExamined: Hasher['onExamined']) {
    this.root = root;
    this.onExamined = onExamined;
    this.cache = cache;
    // The system resolves each part of a path, so a short one is measurably quicker.
    const prefix = isWorkingFolder(root) ? '' : `${root}/`;
    const isFoundUnchanged = askSecondThread(prefix, cache.paths, cache.stats);
    cache.paths.forEach((path, slot) => {
      this.current[slot] =
        isFoundUnchanged(slot) || (cache.has(slot) && isUnchanged(cache, slot, prefix + path));
      if (!this.current[slot]) cache.forget(slot);
    });
  }

  /** The paths that are files, and their records. */
  async records(candidates: readonly string[]): Promise<{ paths: string[]; records: Buffer }> {
    const { cache } = this;
    const slots = new Int32Array(candidates.length);
    const unknown: number[] = [];
    for (let index = 0; index < slots.length; index++) {
      const slot = cache.slotOf(candidates[index] as string);
      slots[index] = slot;
      if (!this.current[slot]) unknown.push(slot);
    }
    for (const slot of unknown) {
      const path = cache.paths[slot] as string;
      await this.examine(slot, path).catch((error) => this.noteFailure(slot, path, error));
    }
    const isPresent = (slot: number) => cache.records[slot * RECORD] !== KIND.absent;
    const present = slots.every(isPresent) ? slots : slots.filter(isPresent);
    const paths =
      present === slots ? candidates.slice() : Array.from(present, (slot) => cache.paths[slot] as string);
    const records = Buffer.allocUnsafe(present.length * RECORD);
    gather(cache.records, present, RECORD, records);
    return { paths, records };
  }

  private async examine(slot: number, path: string): Promise<void> {
    this.remember ??= this.cache.beginReading();
    const stat = statFile(this.root, path);
    const hash = stat && (await this.hash(path, stat));
    this.current[slot] = true;
    this.cache.forget(slot);
    if (!stat || !hash) {
      this.cache.records[slot * RECORD] = KIND.absent;
      return;
    }
    const isExecutable = (stat.mode & constants.S_IXUSR) !== 0;
    this.cache.records[slot * RECORD] = stat.isSymbolicLink()
      ? KIND.link
      : isExecutable
        ? KIND.executable
        : KIND.file;
    this.cache.records.write(hash, slot * RECORD + 1, 'hex');
    this.remember(slot, stat);
    this.onExamined(path, stat);
  }

  private noteFailure(slot: number, path: string, error: unknown): void {
    if (!(error instanceof UserError)) throw error;
    const stat = tryStatFile(this.root, path);
    this.failures.set(path, error);
    this.current[slot] = true;
    this.cache.forget(slot);
    this.cache.records[slot * RECORD] = KIND.file;
    this.cache.records.write(sha256(`unreadable\0${stat?.size}\0${stat?.mtimeMs}`), slot * RECORD + 1, 'hex');
  }

  private async hash(path: string, stat: Stats): Promise<string | undefined> {
    let fd: number | undefined;
    try {
      if (stat.isSymbolicLink()) return sha256(readlinkSync(`${this.root}/${path}`, 'buffer'));
      fd = openSync(`${this.root}/${path}`, FLAGS);
      this.buffer ??= Buffer.allocUnsafe(CHUNK);
      const { buffer } = this;
      let length = readSync(fd, buffer, 0, CHUNK, null);
      if (length === stat.size && length < CHUNK) {
        const hash = sha256(buffer.subarray(0, length));
        if (this.isBreathDue(length)) await breathe();
        return hash;
      }
      const hash = createHash('sha256');
      for (; length > 0; length = readSync(fd, buffer, 0, CHUNK, null)) {
        hash.update(buffer.subarray(0, length));
        if (this.isBreathDue(length)) await breathe();
      }
      return hash.digest('hex');
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw unreadable(path, errorCode(error));
    } finally {
      if (fd !== undefined) closeSync(fd);
    }
  }

  private isBreathDue(bytes: number): boolean {
    this.bytesSinceBreath += bytes;
    if (this.bytesSinceBreath < BYTES_PER_BREATH) return false;
    this.bytesSinceBreath = 0;
    return true;
  }
}
