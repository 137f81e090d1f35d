import {
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { isMissing, UserError } from './errors.js';
import { hasEnded } from './process/alive.js';

interface WriteOptions {
  /** Default: the mode that the file has, or the usual one for a new file. */
  mode?: number;
  /** False for caches, which need not survive a power cut and are not worth the wait. */
  durable?: boolean;
}

/** A writer that is killed leaves its draft beside the file, which may be among the user's own. */
function removeDeadDrafts(target: string): void {
  try {
    for (const name of readdirSync(dirname(target))) {
      const [, file, pid] = /^(.*)\.(\d+)-[a-z0-9]{8,}\.tmp$/s.exec(name) ?? [];
      if (file === basename(target) && hasEnded(Number(pid))) rmSync(join(dirname(target), name));
    }
  } catch {
    // Tidying must not fail a write that is done.
  }
}

/** Readers see the old bytes or the new, never a part. Creates the folder, and writes through a link. */
export function writeAtomic(path: string, data: string | Uint8Array, options: WriteOptions = {}): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = existing ? realpathSync.native(path) : path;
  const { mode = existing?.mode, durable = true } = options;
  if (!existing) mkdirSync(dirname(target), { recursive: true });
  const draft = `${target}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
  const fd = openSync(draft, 'wx', mode);
  try {
    if (mode !== undefined) fchmodSync(fd, mode);
    writeFileSync(fd, data);
    if (durable) fsyncSync(fd);
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  } finally {
    closeSync(fd);
  }
  if (durable) removeDeadDrafts(target);
}

/** A regular file's bytes, or undefined if nothing is there. A folder, a FIFO or too large a file is refused. */
export function readIfPresent(
  path: string,
  { maxBytes = 2 ** 31 - 1, shownAs = path } = {},
): Buffer | undefined {
  let fd: number;
  try {
    // Without O_NONBLOCK, opening a FIFO waits for a writer.
    fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
  try {
    const stats = fstatSync(fd);
    if (!stats.isFile())
      throw new UserError('is not a regular file', { path: shownAs, fix: 'put a file there' });
    if (stats.size > maxBytes) {
      const limit = `${Number((maxBytes / 2 ** 20).toFixed(1))} MB`;
      throw new UserError(`is larger than the limit of ${limit}`, { path: shownAs, fix: 'make it smaller' });
    }
    return readFileSync(fd);
  } finally {
    closeSync(fd);
  }
}

/** The nearest folder, from `start` upward, that holds `marker`. */
export function findUp(start: string, marker: string): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    if (existsSync(join(folder, marker))) return folder;
    if (folder === dirname(folder)) return undefined;
  }
}

/** `path` relative to `root` (empty for the root itself), or undefined if it lies outside. Links are not followed. */
export function pathWithin(root: string, path: string): string | undefined {
  const inner = relative(root, resolve(root, path));
  return inner === '..' || inner.startsWith('../') || isAbsolute(inner) ? undefined : inner;
}
