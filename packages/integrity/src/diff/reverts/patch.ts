import { without } from '../../multiset.js';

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

export type Patch = ReadonlyMap<string, LineChange>;

export const sizeOf = (patch: Patch, paths: readonly string[]) =>
  paths.reduce(
    (sum, path) => sum + (patch.get(path)?.added.length ?? 0) + (patch.get(path)?.removed.length ?? 0),
    0,
  );

/** A formatter may since have chosen other quotes, or ended the line otherwise. */
const unformatted = (line: string) => line.replaceAll("'", '"').replace(/[;,]$/, '');

/** A line, without the variables whose members it reads. */
export const withoutNames = (line: string) =>
  unformatted(line).replace(/(?<![\w$.])[a-z_$][\w$]*(?=\.\w)/g, '');

/** How many of a commit's lines, in these files, the change undoes. */
export function linesUndone(
  commit: Patch,
  change: Patch,
  paths: readonly string[],
  keyOf = unformatted,
): number {
  const shared = (these: string[] = [], those: string[] = []) =>
    these.length - without(these, those, keyOf).length;
  return paths.reduce((sum, path) => {
    const [then, now] = [commit.get(path), change.get(path)];
    return sum + shared(then?.added, now?.removed) + shared(then?.removed, now?.added);
  }, 0);
}
