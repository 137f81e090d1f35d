import { groupBy } from '@gatebench/base';
import type { Test } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import type { Rewording, Vocabulary } from './vocabulary.js';

/** It is called by the name of its class. */
const CONSTRUCTS = /^(__\w+__|constructor)$/;

/** Each parameter with its function, and each method with its class. */
const holdingsOf = ({ functions }: Vocabulary) =>
  functions.flatMap(({ name, holder, signature }) => [
    ...(holder ? [{ word: name, holder }] : []),
    ...signature.map((word) => ({ word, holder: CONSTRUCTS.test(name) ? (holder ?? name) : name })),
  ]);

/**
 * One function may lose a parameter, or one class a method, while another keeps one of that name. This tells whether
 * a test was about the one that went, and is undefined for any other name, or if the test does not show that.
 */
export function openNamesakes(files: readonly Rewording[]) {
  const shared = files.flatMap(({ before, after }) => {
    const fewer = new Set(without(before.declared, after.declared, String));
    const [had, has] = [holdingsOf(before), holdingsOf(after)];
    const kept = groupBy(has, ({ word }) => word);
    return without(had, has, ({ word, holder }) => `${word} ${holder}`).flatMap((lost) => {
      const keepers = kept.get(lost.word)?.map(({ holder }) => holder) ?? [];
      return fewer.has(lost.word) && keepers.length > 0 && !keepers.includes(lost.holder)
        ? { ...lost, keepers }
        : [];
    });
  });
  const byWord = groupBy(shared, ({ word }) => word);

  return (word: string, { tokens }: Test): boolean | undefined => {
    const mentions = (name: string) => tokens.some(({ text }) => text === name);
    const losses = byWord.get(word) ?? [];
    if (losses.some(({ holder }) => mentions(holder))) return true;
    return losses.some(({ keepers }) => keepers.some(mentions)) ? false : undefined;
  };
}
