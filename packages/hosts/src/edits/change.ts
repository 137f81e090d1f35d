import { resolve } from 'node:path';
import type { Action, FileWrite } from '../events.js';

/** What an edit leaves of a file's text. */
export type Edit = (before: string | undefined) => Pick<FileWrite, 'after' | 'exact'>;

export const exactly = (after: string | undefined) => ({ after, exact: true });

/** A host may yet place an edit that we cannot, so the text that it adds must still be seen. */
export function somewhere(before: string | undefined, added: string) {
  return { after: before ? `${before}\n${added}` : added, exact: false };
}

/** A call that applies these edits, in order, to one file. */
export function editAction(cwd: string, file: string, ...edits: Edit[]): Action {
  const path = resolve(cwd, file);
  return {
    kind: 'write',
    paths: [path],
    preview(read) {
      const before = read(path);
      const write: FileWrite = { path, before, after: before, exact: true };
      for (const edit of edits) {
        const { after, exact } = edit(write.after);
        Object.assign(write, { after, exact: write.exact && exact });
      }
      return [write];
    },
  };
}
