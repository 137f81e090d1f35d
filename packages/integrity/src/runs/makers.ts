import { posix } from 'node:path';
import type { TestResult } from '@gatebench/runners';
import { type Edit, wordsOf } from '../diff/edit.js';
import { isCut, mentionOf } from '../diff/roles/data.js';
import { without } from '../multiset.js';

/** Each absent test asks, and a file may have thousands. */
const known = new WeakMap<Edit, { lost: string[]; kept: Set<string> }>();

function remainsOf(edit: Edit) {
  const { before = '', after = '' } = edit;
  const remains = known.get(edit) ?? {
    lost: without(before.split('\n'), after.split('\n'), (line) => line.replace(/,\s*$/, '')),
    kept: new Set(wordsOf(after)),
  };
  known.set(edit, remains);
  return remains;
}

/**
 * The words of the lost lines that gave a test its name or its suite's: a row, a macro's call, or a class that inherits
 * its tests. What is indented under such a line goes with it.
 */
export function lostMakerOf({ file, name, suites }: TestResult, edits: readonly Edit[]): string[] {
  const edit = edits.find(({ path }) => path === file);
  if (!edit) return [];
  const { lost: lines, kept } = remainsOf(edit);
  const names = [name, ...suites].flatMap(wordsOf).filter((word) => !kept.has(word));
  const depthOf = (line: string) => line.search(/\S/);
  return lines.flatMap((line, at) => {
    if (!names.some((word) => line.includes(word) && wordsOf(line).includes(word))) return [];
    const end = lines.findIndex(
      (next, index) => index > at && depthOf(next) >= 0 && depthOf(next) <= depthOf(line),
    );
    return wordsOf(lines.slice(at, end < 0 ? undefined : end).join(' '));
  });
}

/**
 * The lost data from which a test may have been made: a file that it is named after, or rows of one that its own file
 * names. `text` is that of the test's file.
 */
export function lostDataOf({ name }: TestResult, text: string, edits: readonly Edit[]): string[] {
  const words = new Set(wordsOf(name));
  return edits.flatMap((edit) => {
    const { path, role, after } = edit;
    if (role !== 'data') return [];
    if (after !== undefined)
      return isCut(edit) && mentionOf(posix.basename(path))(text) ? remainsOf(edit).lost : [];
    const stem = posix.parse(path).name;
    return wordsOf(stem).every((word) => words.has(word)) ? stem : [];
  });
}
