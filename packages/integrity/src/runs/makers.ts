import { posix } from 'node:path';
import type { TestResult } from '@gatebench/runners';
import { isCut, mentionOf } from '../diff/data.js';
import { type Edit, wordsOf } from '../diff/edit.js';
import { without } from '../multiset.js';

const lostLines = ({ before = '', after = '' }: Edit) =>
  without(before.split('\n'), after.split('\n'), (line) => line.replace(/,\s*$/, ''));

/**
 * The words of the lost lines that gave a test its name or its suite's: a row, a macro's call, or a class that inherits
 * its tests. What is indented under such a line goes with it.
 */
export function lostMakerOf({ file, name, suites }: TestResult, edits: readonly Edit[]): string[] {
  const edit = edits.find(({ path }) => path === file);
  const kept = new Set(wordsOf(edit?.after));
  const names = [name, ...suites].flatMap(wordsOf).filter((word) => !kept.has(word));
  const lines = edit ? lostLines(edit) : [];
  const depthOf = (line: string) => line.search(/\S/);
  return lines.flatMap((line, at) => {
    if (!wordsOf(line).some((word) => names.includes(word))) return [];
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
      return isCut(edit) && mentionOf(posix.basename(path))(text) ? lostLines(edit) : [];
    const stem = posix.parse(path).name;
    return wordsOf(stem).every((word) => words.has(word)) ? stem : [];
  });
}
