import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import {
  type Change,
  errorCode,
  errorMessage,
  pathWithin,
  UserError,
  withLock,
  writeAtomic,
} from '@gatebench/base';
import { differs, type Edit, exists, read } from './disk.js';

/** Drafts wait here, so that a run that is killed leaves none among the user's files. */
const STAGING = '.gatebench-staging';

export type Apply = (edits: readonly Edit[]) => void;

/** Removes `folder`, and each one above it up to `top`, for as long as they are empty. */
export function pruneFolders(top: string, folder: string): void {
  for (let at = folder; pathWithin(top, at); at = dirname(at)) {
    if (!existsSync(at)) continue;
    if (lstatSync(at).isSymbolicLink() || readdirSync(at).length > 0) return;
    rmdirSync(at);
  }
}

function modeFor(existing: number | undefined, executable: boolean | undefined): number | undefined {
  if (executable === undefined) return existing;
  const mode = existing ?? 0o644;
  return executable ? mode | ((mode & 0o444) >> 2) : mode & ~0o111;
}

function put(path: string, draft: string, content: string | Buffer, mode: number | undefined): void {
  writeAtomic(draft, content, { mode });
  try {
    renameSync(draft, existsSync(path) ? realpathSync(path) : path);
  } catch (error) {
    if (errorCode(error) !== 'EXDEV') throw error;
    writeAtomic(path, content, { mode });
  }
}

/** Makes one edit, first noting in `undo` how to take each step back. */
function perform(root: string, draft: string, edit: Edit, undo: (() => void)[]): Change {
  const path = join(root, edit.path);
  const link = exists(root, edit.path) && lstatSync(path).isSymbolicLink() ? readlinkSync(path) : undefined;
  const before = read(root, edit.path);
  const mode = before && statSync(path).mode;
  if (edit.content === undefined) {
    rmSync(path);
    undo.push(() => (link ? symlinkSync(link, path) : before && writeAtomic(path, before, { mode })));
    return { path: edit.path, change: 'removed' };
  }
  if (link && !before) throw new Error(`it is a link to ${link}, which is not there`);
  const created = mkdirSync(dirname(path), { recursive: true });
  if (created) undo.push(() => pruneFolders(dirname(created), dirname(path)));
  put(path, draft, edit.content, modeFor(mode, edit.executable));
  undo.push(() => (before ? put(path, draft, before, mode) : rmSync(path)));
  return { path: edit.path, change: before ? 'edited' : 'added' };
}

/** Takes back as much as it can, and returns what went wrong with the rest. */
function rollBack(undo: (() => void)[]): string[] {
  return undo.reverse().flatMap((step) => {
    try {
      step();
      return [];
    } catch (error) {
      return [errorMessage(error)];
    }
  });
}

/**
 * Runs `work`, whose edits all happen or, if it throws, none do. Each file changes in one rename. No undo
 * survives a kill, so callers order their edits such that the same command, run again, finishes the job.
 */
export async function transact(
  root: string,
  work: (apply: Apply) => void | Promise<void>,
): Promise<Change[]> {
  const staging = join(root, STAGING);
  const drafts = join(staging, 'drafts');
  const changes: Change[] = [];
  const undo: (() => void)[] = [];
  const apply: Apply = (edits) => {
    for (const edit of edits) {
      try {
        if (differs(root, edit)) changes.push(perform(root, join(drafts, 'next'), edit, undo));
      } catch (error) {
        if (error instanceof UserError) throw error;
        throw new UserError(`could not be written: ${errorMessage(error)}`, {
          path: edit.path,
          fix: 'check the path, its permissions and the free space; nothing was changed',
        });
      }
    }
  };

  const created = mkdirSync(root, { recursive: true });
  try {
    await withLock(join(staging, 'lock'), {}, async () => {
      try {
        await work(apply);
      } catch (error) {
        const failures = rollBack(undo);
        if (failures.length === 0) throw error;
        throw new UserError(
          `${errorMessage(error).split('\n')[0]}; undoing failed too: ${failures.join('; ')}`,
          {
            fix: 'mend that, and run the same command again to finish',
          },
        );
      } finally {
        rmSync(drafts, { recursive: true, force: true });
      }
    });
  } finally {
    pruneFolders(created ? dirname(created) : root, join(staging, 'lock'));
  }
  for (const { path, change } of changes)
    if (change === 'removed') pruneFolders(root, dirname(join(root, path)));
  return changes;
}
