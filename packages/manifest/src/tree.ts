import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { once, pathWithin } from '@gatebench/base';
import {
  childrenNamedBy,
  compileGlobs,
  type Globs,
  isPlainFolder,
  matcher,
  matchingFolders,
} from './globs.js';
import { Hasher, statFile, tryStatFile, unreadable } from './hasher.js';
import { foldLinkTargets } from './links.js';
import { listFiles } from './listing.js';
import { type Manifest, packManifest } from './manifest.js';
import { firstFrom, pathsWithPrefix, sortedUnique } from './sorted.js';
import { StatCache } from './stat-cache.js';
import { type Listing, walkAll } from './walk.js';

export interface TreeOptions {
  root: string;
  /** Where to keep the stat cache between runs. It is in no manifest. */
  stateDir?: string;
  /** Globs that no manifest holds, whatever it selects. */
  exclude?: readonly string[];
  /** Read every file once, whatever the saved stat cache says. */
  rehash?: boolean;
  /** What a manifest does with a file or folder that cannot be read. Default: `throw`. */
  unreadable?: 'throw' | 'note';
}

export interface Selection {
  /**
   * Globs; by default, all that git does not ignore. `!` negates and the last match decides. A folder's
   * name covers what is in it, and a file that is spelled out counts even if git ignores it.
   */
  files?: readonly string[];
  /** Select ignored files too: with `true`, all that `files` matches; or only those that one of these lists does too. */
  includeIgnored?: boolean | readonly (readonly string[])[];
  /** The folder that `files` is relative to; a leading `/` reaches the root. */
  unit?: string;
}

/** One listing of the tree. A file is examined when it is first selected, and not again. */
export interface Snapshot {
  /**
   * The selected files, relative to the root and sorted, with nothing hashed. `unexamined` saves a
   * system call for each, for a caller that opens them anyway, and may leave in files that are gone.
   */
  list(selection?: Selection, options?: { unexamined?: boolean }): Promise<string[]>;
  manifest(selection?: Selection): Promise<Manifest>;
  /** Of the files in this tree's manifests so far, those written after this `Date.now()`, even with the same bytes. */
  writtenSince(time: number): string[];
  /** The folders that match these globs and hold a file. */
  folders(globs: readonly string[], options?: { includeIgnored?: boolean }): Promise<string[]>;
}

export interface Tree {
  snapshot(): Promise<Snapshot>;
}

/** Each becomes an argument of one call. */
const FEW = 1000;

/** Only what one of the globs matches can be excluded, and most of those need read only a small part of the list. */
function without(
  sorted: string[],
  globs: readonly string[],
  isExcluded: (path: string) => boolean,
): string[] {
  const suspects = [...new Set(globs)].flatMap((glob) => compileGlobs([glob]).select(sorted));
  const excluded = sortedUnique(suspects.filter(isExcluded)).map((path) => firstFrom(sorted, path));
  if (excluded.length > FEW) return sorted.filter((path) => !isExcluded(path));
  const between = [-1, ...excluded].map((index, nth) => sorted.slice(index + 1, excluded[nth]));
  return ([] as string[]).concat(...between);
}

export function openTree(options: TreeOptions): Tree {
  const { root: given, stateDir, exclude = [], rehash } = options;
  const isLenient = options.unreadable === 'note';
  const examine = isLenient ? tryStatFile : statFile;
  const root = realpathSync(given);
  const cacheDir = stateDir === undefined ? undefined : resolve(root, stateDir);
  const ownFolder = cacheDir && (pathWithin(root, cacheDir) ?? pathWithin(resolve(given), cacheDir));
  const exclusions = ownFolder ? [...exclude, ownFolder] : exclude;
  const isExcluded = matcher(exclusions);
  const openedAt = Date.now();
  /** When each file was last written, if that was after the tree was opened. */
  const writtenAt = new Map<string, number>();
  const openCache = once(() => new StatCache(cacheDir, { rehash }));
  // The cache's slots are shared, so manifests are built one after another.
  let queue: Promise<unknown> = Promise.resolve();

  async function snapshot(): Promise<Snapshot> {
    const listed = listFiles(root, openCache);
    const statCache = openCache();
    const hasher = new Hasher(root, statCache, (path, { ctimeMs }) => {
      if (ctimeMs > openedAt) writtenAt.set(path, ctimeMs);
    });
    const listing = await listed;
    const visible = without(listing.paths, exclusions, isExcluded);
    const manifests = new Map<string, Promise<Manifest>>();

    /** The selected paths. The folders that they may lie in, and that cannot be opened, are added to `closed`. */
    function candidates({ files = [], includeIgnored, unit }: Selection, closed: string[] = []): string[] {
      // Each of hundreds of units may ask for just its folder, which needs no glob.
      if (files.length === 0 && !includeIgnored && listing.unreadable.length === 0 && isPlainFolder(unit))
        return pathsWithPrefix(visible, `${unit}/`);
      function complete(source: Listing, globs: Globs): string[] {
        for (const folder of source.unreadable) {
          if (!globs.mayEnter(folder) || isExcluded(folder)) continue;
          if (!isLenient) throw unreadable(`${folder}/`, 'the folder cannot be opened');
          closed.push(`${folder}/`);
        }
        return source.paths;
      }
      const globs = compileGlobs(files, unit);
      const ignored = (includeIgnored === true ? [files] : includeIgnored || []).flatMap((list) => {
        const own = compileGlobs(list, unit);
        const all = walkAll(
          root,
          (folder) => own.mayEnter(folder) && globs.mayEnter(folder) && !isExcluded(folder),
        );
        return complete(all, own).filter((path) => own.matches(path) && globs.matches(path));
      });
      const selected = globs.select(complete({ ...listing, paths: visible }, globs));
      const extra = [...ignored, ...globs.named].filter((path) => !isExcluded(path));
      return extra.length === 0 ? selected : sortedUnique(selected.concat(extra));
    }

    async function build(selection: Selection): Promise<Manifest> {
      const failed: string[] = [];
      async function records(paths: readonly string[]) {
        const found = await hasher.records(paths);
        for (const [path, error] of hasher.failures) {
          if (paths[firstFrom(paths, path)] !== path) continue;
          if (!isLenient) throw error;
          failed.push(path);
        }
        return found;
      }
      const own = await records(candidates(selection, failed));
      await foldLinkTargets(own, {
        root,
        records,
        filesAt(path, isFolder) {
          if (isFolder) return pathsWithPrefix(visible, path && `${path}/`);
          return isExcluded(path) ? [] : [path];
        },
      });
      // Once the caller has taken all the manifests that it wants, not after each of five hundred.
      setImmediate(() => statCache.save());
      return packManifest(own.paths, own.records, sortedUnique(failed));
    }

    return {
      list: async (selection = {}, { unexamined } = {}) =>
        // A name that is not UTF-8 would pass for a file that is gone.
        candidates(selection).filter(
          (path) => (unexamined && !path.includes('\ufffd')) || examine(root, path),
        ),
      writtenSince: (time) => [...writtenAt].flatMap(([path, at]) => (at >= time + 1 ? path : [])),
      manifest(selection = {}) {
        const key = JSON.stringify([
          selection.files ?? [],
          selection.includeIgnored || false,
          selection.unit ?? '.',
        ]);
        let manifest = manifests.get(key);
        if (!manifest) {
          manifest = queue.then(() => build(selection));
          manifests.set(key, manifest);
          queue = manifest.catch(() => {});
        }
        return manifest;
      },
      async folders(globs, { includeIgnored } = {}) {
        const files = globs.filter((glob) => !glob.startsWith('!')).map((glob) => `${glob}/**`);
        const isListed = !includeIgnored && listing.unreadable.length === 0;
        const children = isListed ? childrenNamedBy(visible, globs) : undefined;
        const paths = children ? visible : candidates({ files, includeIgnored });
        const holdsFile = (folder: string) =>
          pathsWithPrefix(paths, `${folder}/`).some(
            (path) => existsSync(`${root}/${path}`) || examine(root, path),
          );
        return (children ?? matchingFolders(paths, globs)).filter(holdsFile);
      },
    };
  }

  return { snapshot };
}
