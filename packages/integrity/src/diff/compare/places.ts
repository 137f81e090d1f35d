import { groupBy, remembered } from '@gatebench/base';
import { codeOf, nameWordsOf, similarity, type Test } from '@gatebench/syntax';

const NAMED_ALIKE = 0.7;

/** Whether a later test was meant to stand for one of the base's. */
export type StandsFor = (old: Test) => (now: Test) => boolean;

/** A pair that needs no more evidence. */
export const isSure = (old: Test, now: Test) =>
  old.kind !== 'test' || old.name === now.name || codeOf(old) === codeOf(now);

/**
 * A file's tests are much alike, so a new one that resembles a lost one may only be its sibling. It stands for it if it
 * is named like it, or lies between the tests that were its neighbours. In a file that is gone, none is left to go by.
 */
export function openPlaces(pairs: ReadonlyMap<Test, Test>): StandsFor {
  const anchors = [...pairs].filter(
    ([old, now]) => old.kind === 'test' && old.path === now.path && isSure(old, now),
  );
  const byFile = groupBy(
    anchors.toSorted(([a], [b]) => a.line - b.line),
    ([old]) => old.path,
  );

  const nameOf = remembered(nameWordsOf);

  return (old) => {
    const around = byFile.get(old.path);
    const above = around?.findLast(([other]) => other.line < old.line)?.[1].line ?? 0;
    const below = around?.find(([other]) => other.line > old.line)?.[1].line ?? Infinity;
    return (now) =>
      !around ||
      (now.path === old.path && above <= now.line && now.line <= below) ||
      similarity(nameOf(old), nameOf(now)) >= NAMED_ALIKE;
  };
}
