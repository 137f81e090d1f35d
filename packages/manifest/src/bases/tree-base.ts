import { lstatSync, mkdirSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Base, readIfPresent } from '@gatebench/base';
import { isReadable, tryStatFile } from '../hasher.js';
import type { ManifestEntry } from '../manifest.js';
import type { Snapshot } from '../tree.js';
import { LARGEST_COMPARED, type OpaqueFile } from './opaque.js';

/** The working tree's side of a comparison. A `Tree` with its root will do. */
export interface Worktree {
  root: string;
  snapshot(): Promise<Snapshot>;
}

export interface HiddenFile {
  path: string;
  by: 'assume-unchanged' | 'skip-worktree' | 'ignore';
  /** The rule that ignores it. */
  rule?: { path: string; line: number; pattern: string };
  /** False for a file that has appeared since the base, already ignored. */
  atBase: boolean;
}

export interface TreeBase extends Base {
  /** The working tree's files. */
  workingFiles(): Promise<readonly string[]>;
  /** Like `read`, without the edits that were uncommitted at the base. Outside git, the same as `read`. */
  readCommitted(path: string): Promise<Buffer | undefined>;
  /** The commit that was checked out at the base, where a reset or a rebase may since have left it behind. */
  checkedOut?(): Promise<string | undefined>;
  /** For a baseline that was held back: the files as later turns found them, oldest first. */
  laterStarts?(): Promise<TreeBase[]>;
  /** Writes these files (by default, all) into a folder, with their modes. Those not at the base are left out. */
  writeTo(folder: string, paths?: readonly string[]): Promise<void>;
  /** The files that git has been told to overlook since the base. */
  hidden(): Promise<HiddenFile[]>;
  /** Those of `changes()` whose bytes cannot be had, at the base or now. Name them, and do not read them. */
  opaque(): Promise<OpaqueFile[]>;
}

/** For a link, `bytes` is its text. */
export interface FileCopy {
  kind: ManifestEntry['kind'];
  bytes: Buffer;
}

const AT_ONCE = 8;

/** Reading from git costs a process, so a few are kept going. */
export async function eachPath(paths: readonly string[], work: (path: string) => Promise<void>) {
  const pending = paths.values();
  const worker = async () => {
    for (const path of pending) await work(path);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

/** Undefined if the file is absent, unreadable or too large. */
export function readWorking(root: string, path: string): FileCopy | undefined {
  const stat = tryStatFile(root, path);
  if (stat?.isSymbolicLink()) return { kind: 'link', bytes: readlinkSync(join(root, path), 'buffer') };
  const bytes =
    stat && stat.size <= LARGEST_COMPARED && isReadable(root, path) && readIfPresent(join(root, path));
  return stat && bytes ? { kind: stat.mode & 0o100 ? 'executable' : 'file', bytes } : undefined;
}

/** Whatever is in the way is replaced. A link above the file would otherwise lead the write out of the folder. */
function place(folder: string, path: string, { kind, bytes }: FileCopy): void {
  let parent = folder;
  mkdirSync(folder, { recursive: true });
  for (const name of path.split('/').slice(0, -1)) {
    parent = join(parent, name);
    if (lstatSync(parent, { throwIfNoEntry: false })?.isDirectory()) continue;
    rmSync(parent, { force: true });
    mkdirSync(parent);
  }
  const target = join(folder, path);
  rmSync(target, { force: true, recursive: true });
  if (kind === 'link') symlinkSync(bytes, target);
  else writeFileSync(target, bytes, { mode: kind === 'executable' ? 0o755 : 0o644 });
}

export function writeFiles(
  folder: string,
  paths: readonly string[],
  copyOf: (path: string) => Promise<FileCopy | undefined>,
): Promise<void> {
  return eachPath(paths, async (path) => {
    const copy = await copyOf(path);
    if (copy) place(folder, path, copy);
  });
}
