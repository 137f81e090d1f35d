import { codeOf, type Outline, type Test } from '@gatebench/syntax';
import type { Edit } from '../edit.js';

const CONFLICT = /^<{7} .*\r?\n([\s\S]*?)(?:^\|{7} [\s\S]*?)?^={7}\r?\n([\s\S]*?)^>{7} .*(?:\r?\n)?/gm;

/**
 * What a file was, with all its merge conflicts settled for one side, and for the other. Empty if it had none. Marks
 * that are still there are a test's data.
 */
export const sidesOf = ({ before = '', after = '' }: Edit) =>
  before.search(CONFLICT) < 0 || after.search(CONFLICT) >= 0
    ? []
    : ['$1', '$2'].map((side) => before.replace(CONFLICT, side));

/** Whether the sides disagree about a piece of code. The marks do not say whether one added it or the other removed it. */
export function isOneSided(edit: Edit, code: string): boolean {
  const [ours, theirs] = sidesOf(edit).map((side) =>
    side
      .split('\n')
      .filter((line) => line.includes(code))
      .join(),
  );
  return ours !== theirs;
}

/** The tests of both sides. Of one that both have, either version may be kept. */
export function ofBothSides(ours: Outline, theirs: Outline, now: readonly Test[]): Outline {
  const kept = new Set(now.map(codeOf));
  const keyOf = ({ kind, title }: Test) => `${kind} ${title}`;
  const had = new Set(ours.parts.map(keyOf));
  const chosen = (part: Test) =>
    (!kept.has(codeOf(part)) &&
      theirs.parts.find((other) => keyOf(other) === keyOf(part) && kept.has(codeOf(other)))) ||
    part;
  const all = [...ours.parts.map(chosen), ...theirs.parts.filter((part) => !had.has(keyOf(part)))];
  // One side may have renamed the test that the other edited, and the result has that name and that code.
  const later = new Map(now.map((part) => [keyOf(part), codeOf(part)]));
  const isJoined = (part: Test) =>
    later.get(keyOf(part)) !== codeOf(part) &&
    all.some((other) => !later.has(keyOf(other)) && codeOf(other) === later.get(keyOf(part)));
  return { ...ours, parts: all.filter((part) => !isJoined(part)) };
}
