import { groupBy, once } from '@gatebench/base';
import type { Test } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import type { Versions } from '../compare/versions.js';

/** A word that at most this share of a file's other tests have tells one from them. */
const RARE = 0.1;
const FEWEST_RARE = 2;

/** Those of its code, and the stems in its name. */
function wordsOf({ tokens, locals, name }: Test): string[] {
  const code = tokens.flatMap(({ kind, text }) => (kind === 'operator' || locals.includes(text) ? [] : text));
  const stems = name.match(/[A-Z]?[a-z]{3,}/g) ?? [];
  return [...code, ...stems.map((word) => `#${word.toLowerCase().replace(/(s|ed|ing)$/, '')}`)];
}

/**
 * Any two tests of one file are much alike. This tells whether nothing that set a lost one apart from its neighbours
 * has turned up in new code, so that its likeness to `heir` is only that.
 */
export function openPeculiarities({ inUse, oldOf, pairs }: Versions) {
  const gained = once(() => {
    const earlier = (part: Test) => [oldOf.get(part) ?? []].flat().flatMap(wordsOf);
    return new Set(inUse.flatMap((part) => without(wordsOf(part), earlier(part), String)));
  });
  return (lost: Test, heir: Test): boolean => {
    const hasMoved = (oldOf.get(heir) ?? heir).suites.join() !== heir.suites.join();
    // A namesake, the test that held it, and one that now runs in another suite are more than alike.
    if (heir.name.startsWith(lost.name) || heir.title === lost.suites.join(' > ') || hasMoved) return false;
    const others = [...pairs.keys()].filter(({ path, kind }) => path === lost.path && kind === 'test');
    const uses = groupBy(
      others.flatMap((test) => [...new Set(wordsOf(test))]),
      String,
    );
    const rare = [...new Set(wordsOf(lost))].filter(
      (word) => (uses.get(word)?.length ?? 0) <= RARE * others.length,
    );
    return rare.length >= FEWEST_RARE && !rare.some((word) => gained().has(word));
  };
}
