import { groupBy, remembered } from '@gatebench/base';
import { Literals, parse, type Token } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import { itemsAt } from '../covered/retried.js';
import { wordsOf } from '../edit.js';
import type { Loss } from '../loss.js';
import type { Surroundings } from '../wider.js';

const NOTHING = /^(null|nil|None|undefined)$/;
/** `bmp`, of the pattern `(png|bmp)`. */
const ALTERNATIVE = /(?<=\|)\w{2,}(?=[|)])|(?<=[(:])\w{2,}(?=\|)/g;

/** The words by which code asks for a type, and how a value of that type is written. */
const TYPES: [asked: RegExp, written: RegExp][] = [
  [/^(int|float|"number)$/, /^-?[\d.]+$/],
  [/^(str|"string)$/, /^['"`]/],
  [/^(list|isArray)$/, /^\[/],
  [/^bytes$/, /^b['"]/],
];

/** The inputs that a function's code named, and no longer does. A type, or nothing, counts only if it was only cut. */
function inputsCut(had: readonly string[], has: readonly string[]): string[] {
  const cut = without(has, had, String).length === 0 ? without(had, has, String) : [];
  const alternatives = had.flatMap((word) => (word.startsWith('"') && word.match(ALTERNATIVE)) || []);
  const values = [...cut.filter((word) => NOTHING.test(word)), ...alternatives];
  const asksForType = cut.some((word) => /^(isinstance|typeof|isArray|bytes)$/.test(word));
  return [
    ...values.filter((value) => !has.some((word) => word.includes(value))),
    ...cut.filter((word) => asksForType && TYPES.some(([asked]) => asked.test(word))),
  ];
}

/** Finds an input that a lost check gave to a function, and that the function has stopped taking. */
export function openLostInputs({ sources, edits }: Surroundings) {
  const arities = (side: 'before' | 'after') => {
    const byName = groupBy(
      sources.flatMap((file) => file[side].functions),
      ({ name }) => name,
    );
    return (name: string) => Math.max(...(byName.get(name) ?? []).map(({ arity }) => arity));
  };
  const [took, takes] = [arities('before'), arities('after')];
  const cutFrom = remembered((name: string) =>
    sources.flatMap(({ before, after }) => {
      const has = after.bodies.get(name);
      return has ? inputsCut(before.bodies.get(name) ?? [], has) : [];
    }),
  );
  const literalsOf = remembered(async (path: string) => {
    const parsed = await parse(path, edits.find((edit) => edit.path === path)?.before ?? '');
    return parsed && new Literals(parsed.source);
  });

  async function argumentsOf(path: string, call: Token): Promise<string[]> {
    const literals = await literalsOf(path);
    return literals?.argumentsOf(call).flatMap((span) => literals.source.of(span) || []) ?? [];
  }

  /** A row's first cell may be a list of arguments, which its test spreads. */
  async function spreadInto({ test, mark: { text } }: Loss): Promise<string | undefined> {
    const opening = /^[([]\s*[([]/.exec(text)?.[0].length;
    const given = opening ? itemsAt(text, opening - 1).length : 0;
    for (const call of test.tokens.filter(({ isCalled }) => isCalled)) {
      const most = takes(call.text);
      const isTooMany = most >= 0 && most < given && given <= took(call.text);
      if (isTooMany && /^(\*|\.{3})/.test((await argumentsOf(test.path, call)).join())) return call.text;
    }
    return undefined;
  }

  return async (loss: Loss): Promise<string | undefined> => {
    const { kind, test, tokens } = loss;
    for (const call of tokens.filter(({ isCalled }) => isCalled)) {
      const [most, cuts] = [takes(call.text), cutFrom(call.text)];
      const takesFewer = most >= 0 && most < took(call.text);
      const given = takesFewer || cuts.length > 0 ? await argumentsOf(test.path, call) : [];
      // A test does not name a parameter that it passes by position.
      if (takesFewer && given.length > most) return call.text;
      const isGiven = (cut: string) => {
        const [, written] = TYPES.find(([asked]) => asked.test(cut)) ?? [];
        return given.some((text) => (written ? written.test(text) : wordsOf(text).includes(cut)));
      };
      const cut = cuts.find(isGiven);
      if (cut) return cut.replace(/^"/, '');
    }
    return kind === 'row' ? spreadInto(loss) : undefined;
  };
}
