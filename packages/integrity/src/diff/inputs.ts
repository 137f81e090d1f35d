import { Literals, parse } from '@gatebench/syntax';
import { without } from '../multiset.js';
import { wordsOf } from './edit.js';
import type { Loss } from './loss.js';
import { callsIn, textOf, valuesIn } from './parts.js';
import type { Rewording } from './vocabulary.js';
import type { Surroundings } from './wider.js';

const NOTHING = /^(null|nil|None|undefined)$/;
const ALTERNATIVE = /(?<=\|)\w{2,}(?=[|)])|(?<=[(:])\w{2,}(?=\|)/g;

/** For each function that only lost code, the words that it lost. */
function cutsIn({ sources }: Surroundings): Map<string, string[]> {
  const cuts = sources.flatMap(({ before, after }) =>
    [...before.bodies].flatMap(([name, had]): [string, string[]][] => {
      const has = after.bodies.get(name);
      if (!has || without(has, had, String).length > 0) return [];
      return [[name, had.filter((word) => !has.includes(word))]];
    }),
  );
  return new Map(cuts);
}

/** The words that a file's patterns no longer accept: `bmp`, of `(png|bmp)`. */
const alternativesCutFrom = ({ before, after }: Rewording) =>
  before.words
    .flatMap((word) => (word.startsWith('"') && word.match(ALTERNATIVE)) || [])
    .filter((cut) => !after.words.some((word) => word.includes(cut)));

/** Finds an input that a lost check gave to a function, and that the function has stopped taking. */
export function openLostInputs(surroundings: Surroundings) {
  const { sources, edits } = surroundings;
  const cuts = cutsIn(surroundings);
  const alternatives = new Set(sources.flatMap(alternativesCutFrom));
  const byPattern = ({ tokens }: Loss) =>
    valuesIn(tokens)
      .flatMap(wordsOf)
      .find((word) => alternatives.has(word));
  const mostFor = (side: 'before' | 'after', name: string) =>
    Math.max(
      ...sources.flatMap((file) =>
        file[side].functions.flatMap((each) => (each.name === name ? each.arity : [])),
      ),
    );

  /** A test does not name a parameter that it passes by position. */
  async function byPosition({ test, tokens }: Loss): Promise<string | undefined> {
    for (const call of tokens.filter(({ isCalled }) => isCalled)) {
      const [had, has] = [mostFor('before', call.text), mostFor('after', call.text)];
      if (has < 0 || has >= had) continue;
      const source = (await parse(test.path, edits.find(({ path }) => path === test.path)?.before ?? ''))
        ?.source;
      const given = source ? new Literals(source).argumentsOf(call).filter((span) => source.of(span)) : [];
      if (given.length > has) return call.text;
    }
    return undefined;
  }

  function byKind({ test, tokens }: Loss): string | undefined {
    const words = tokens.map(textOf);
    const isGiven = (word: string) =>
      word === 'bytes' ? test.nesting.startsWith('b') : NOTHING.test(word) && words.includes(word);
    return callsIn(tokens)
      .flatMap((name) => cuts.get(name) ?? [])
      .find(isGiven);
  }

  return async (loss: Loss) => byKind(loss) ?? byPattern(loss) ?? (await byPosition(loss));
}
