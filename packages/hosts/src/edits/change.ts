import { resolve } from 'node:path';
import type { Action } from '../events.js';

/** What an edit leaves of a file's text. */
export type Edit = (before: string | undefined) => string;

/** A host may yet place an edit that we cannot, so the text that it adds must still be seen. */
export function somewhere(before: string | undefined, added: string): string {
  return before ? `${before}\n${added}` : added;
}

/** A call that applies these edits, in order, to one file. */
export function editAction(cwd: string, file: string, ...edits: Edit[]): Action {
  const path = resolve(cwd, file);
  return {
    kind: 'write',
    paths: [path],
    preview(read) {
      const before = read(path);
      return [{ path, before, after: edits.reduce((text, edit) => edit(text), before) }];
    },
  };
}
