import { readdirSync, rmdirSync } from 'node:fs';
import { errorCode } from '@gatebench/base';

/** Removing a mount point detaches it in every sandbox, so the last user removes it. */
const users = new Map<string, number>();

/** Missing, or the empty folder that another run put there. */
export function isVacant(path: string): boolean {
  try {
    return readdirSync(path).length === 0;
  } catch (error) {
    return errorCode(error) === 'ENOENT';
  }
}

/** A mount over a missing path leaves an empty folder behind. The returned function clears it away. */
export function holdPlaceholders(paths: readonly string[]): () => void {
  for (const path of paths) users.set(path, (users.get(path) ?? 0) + 1);
  return () => {
    for (const path of paths) {
      users.set(path, (users.get(path) ?? 1) - 1);
      if (users.get(path) !== 0) continue;
      users.delete(path);
      try {
        rmdirSync(path);
      } catch {
        // It was never made, or someone has since put files in it.
      }
    }
  };
}
