import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolders, remove } from '@gatebench/trial/copy';
import { isFolder } from '../../scratch.js';
import type { Source } from './tasks.js';

/** Makes way for a file. No link that an agent left can then lead the write out of the copy. */
export function clear(root: string, path: string): string {
  makeFolders(root, dirname(path));
  remove(join(root, path));
  return join(root, path);
}

/** Copies a file or a folder to `path` under `root`, with each link as what it points to. */
export function layCopy(
  from: string,
  root: string,
  path: string,
  isLeftOut = (_from: string) => false,
): void {
  if (isLeftOut(from)) return;
  if (!isFolder(from)) {
    copyFileSync(from, clear(root, path));
    return;
  }
  for (const name of readdirSync(from).filter((each) => each !== '.git'))
    layCopy(join(from, name), root, join(path, name), isLeftOut);
}

export function lay(source: Source | undefined, root: string, isLeftOut?: (from: string) => boolean): void {
  if (typeof source === 'string') layCopy(source, root, '.', isLeftOut);
  for (const [path, content] of Object.entries(typeof source === 'object' ? source : {})) {
    const target = clear(root, path);
    if (content !== null) writeFileSync(target, content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
  }
}
