import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathWithin } from '@gatebench/base';

const MOST_LINKS = 40;

/** Where a write to `path` would land, although it, or folders above it, may not exist yet. */
function destination(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch {
    const inFolder = join(destination(dirname(path), links), basename(path));
    try {
      const isDangling = links < MOST_LINKS && lstatSync(inFolder).isSymbolicLink();
      return isDangling
        ? destination(resolve(dirname(inFolder), readlinkSync(inFolder)), links + 1)
        : inFolder;
    } catch {
      return inFolder;
    }
  }
}

/** The project's file that a write to an absolute path reaches, through any links. `root` is a real path. */
export const writtenPath = (root: string, path: string) => pathWithin(root, destination(path)) || undefined;
