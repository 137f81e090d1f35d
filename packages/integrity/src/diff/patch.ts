import { without } from '../multiset.js';

/** The lines of code that one file gained and lost, without their spaces. */
export interface LineChange {
  added: string[];
  removed: string[];
}

const COMMENT = /^(\/\/|\/?\*|#(?!\[))/;

export const codeIn = (lines: readonly string[]) =>
  lines.map((line) => line.replace(/\s+/g, '')).filter((line) => /\w/.test(line) && !COMMENT.test(line));

export const letters = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');

export function lineChange(before: readonly string[], after: readonly string[]): LineChange {
  const [old, now] = [codeIn(before), codeIn(after)];
  return { added: without(now, old, String), removed: without(old, now, String) };
}

/** What `git diff-tree -p -U0` says of each file. */
export function readPatch(text: string): Map<string, LineChange> {
  const patch = new Map<string, LineChange>();
  for (const file of text.split(/^diff --git /m).slice(1)) {
    const [head = '', ...hunks] = file.split(/^@@.*\n/m);
    const path = /^(?:\+\+\+ b|--- a)\/(.*?)\t?$/m.exec(head)?.[1];
    const lines = hunks.join('').split('\n');
    const marked = (sign: string) =>
      lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1));
    if (path) patch.set(path, lineChange(marked('-'), marked('+')));
  }
  return patch;
}
