import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findUp } from '@gatebench/base';
import { gitFailure, runGit, succeeded, tryGit } from './git.js';
import { sortedUnique } from './sorted.js';
import { type Listing, walkUnignored } from './walk.js';
import { isLinkedWorktree } from './worktrees.js';

const LIST = ['ls-files', '-z', '-t', '--stage', '--others', '--exclude-standard'];
const UNTRACKED = '?'.charCodeAt(0);
const SUBMODULE_MODE = '160000';

interface Level extends Listing {
  repositories: string[];
}

/** Remembers what git's last answer meant. Git is always asked, but reading a long answer costs as much again. */
export interface ListingMemory {
  /** The sorted paths, if this is the digest of that answer. */
  listedAs(digest: Buffer): string[] | undefined;
  noteListing(digest: Buffer, sorted: readonly string[]): void;
}

/** Records are `? PATH` for an untracked file, and `H MODE OBJECT STAGE<tab>PATH` for a tracked one. */
function addRecords(level: Level, text: string): void {
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf('\0', start);
    if (text.charCodeAt(start) === UNTRACKED) {
      if (text[end - 1] === '/') level.repositories.push(text.slice(start + 2, end - 1));
      else level.paths.push(text.slice(start + 2, end));
    } else {
      const list = text.startsWith(SUBMODULE_MODE, start + 2) ? level.repositories : level.paths;
      list.push(text.slice(text.indexOf('\t', start) + 1, end));
    }
  }
}

const levelOf = (paths: string[]): Level => ({ paths, unreadable: [], repositories: [] });

/** Takes the chunks out as it goes, to spare memory. */
function levelIn(chunks: Buffer[]): Level {
  const level = levelOf([]);
  let unfinished: Buffer = Buffer.alloc(0);
  for (let chunk = chunks.shift(); chunk; chunk = chunks.shift()) {
    const bytes = Buffer.concat([unfinished, chunk]);
    const end = bytes.lastIndexOf(0) + 1;
    addRecords(level, bytes.toString('utf8', 0, end));
    unfinished = bytes.subarray(end);
  }
  return { ...level, paths: sortedUnique(level.paths) };
}

/** Undefined where git has no view: outside a repository, in a folder that it ignores, or with no git. */
async function askGit(folder: string, memory?: () => ListingMemory): Promise<Level | undefined> {
  if (findUp(folder, '.git') === undefined) return undefined;
  const chunks: Buffer[] = [];
  const hash = createHash('sha256');
  const result = await runGit(folder, LIST, {
    onOutput(chunk) {
      chunks.push(chunk);
      hash.update(chunk);
    },
  });
  if (result.ended === 'not-started' || result.stderr.includes('not a git repository')) return undefined;
  if (!succeeded(result)) throw gitFailure(folder, LIST, result);
  const digest = hash.digest();
  const known = memory?.().listedAs(digest);
  const level = known ? levelOf(known) : levelIn(chunks);
  // In a submodule that was never checked out, the outer repository lists the folder itself.
  if (level.repositories.some((path) => path === '.' || path === './')) return undefined;
  const isEmpty = level.paths.length + level.repositories.length === 0;
  if (isEmpty && (await tryGit(folder, ['check-ignore', '-q', '.']))) return undefined;
  if (!known && level.repositories.length === 0) memory?.().noteListing(digest, level.paths);

  const closed = [...result.stderr.matchAll(/could not open directory '(.*)\/'/g)];
  if (closed.length > 0) {
    // Unlike its listing, git's warnings name paths from the top of the repository.
    const prefix = (await tryGit(folder, ['rev-parse', '--show-prefix']))?.toString().slice(0, -1) ?? '';
    level.unreadable = closed.map(([, path = '']) => path.slice(prefix.length));
  }
  return level;
}

/**
 * Tracked files, and untracked ones that are not ignored, through submodules and nested repositories, but not other
 * worktrees. They are sorted. `memory` is not asked for until git has been started.
 */
export async function listFiles(root: string, memory?: () => ListingMemory): Promise<Listing> {
  const fromGit = await askGit(root, memory);
  if (fromGit?.repositories.length === 0) return fromGit;
  const level = fromGit ?? (await walkUnignored(root, (folder) => existsSync(join(root, folder, '.git'))));
  for (const repository of new Set(level.repositories)) {
    if (isLinkedWorktree(join(root, repository))) continue;
    const inner = await listFiles(join(root, repository));
    for (const path of inner.paths) level.paths.push(`${repository}/${path}`);
    for (const path of inner.unreadable) level.unreadable.push(join(repository, path));
  }
  return { paths: sortedUnique(level.paths), unreadable: level.unreadable };
}

/** The outermost folders that are ignored whole. */
export async function listIgnoredFolders(root: string): Promise<string[]> {
  const ignored = await tryGit(root, ['ls-files', '-z', '-oi', '--exclude-standard', '--directory']);
  if (!ignored) return (await walkUnignored(root, () => false)).ignoredFolders;
  // Git also lists a folder that merely holds nothing but ignored files, followed by those files.
  const paths = ignored.toString().split('\0');
  return paths
    .filter((path, index) => path.endsWith('/') && !paths[index + 1]?.startsWith(path))
    .map((path) => path.slice(0, -1));
}
