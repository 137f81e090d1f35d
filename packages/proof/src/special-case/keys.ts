import type { Literals, Span, Token } from '@gatebench/syntax';
import { constantOr } from './answers.js';

/** What a condition looks for. */
export interface Key {
  key: string[];
  /** `len(items) == 5`. */
  sizes: number[];
}

const MOST_ALTERNATIVES = 50;
/** The start of a list of values, any of which will do. */
const ONE_OF = /\bin\s*[([{]|\[(?=.*\]\.(includes|contains)\()|^case\b/s;
const OR = /\|\||\bor\b|(?<!\|)\|(?!\|)/g;
const AND = /&&|\band\b/g;
/** A range, a remainder or an inequality is a rule for many inputs. */
const RULE = /[<>%]|!=|\bnot\b|^\W*!|\.\.|\b(typeof|instanceof|isinstance)\b/;
/** An arrow, a type's argument, and the rest of a list's pattern. */
const NO_RULE = /->|::<.*?>|, ?\.\.(?=\])/g;
const DENIAL = /!=|\bnot(?= in\b)|^\W*!(?=.*\.(includes|contains|equals)\()/s;
/** This zero is no input. */
const COMPARED = /\.(compareTo|compare|Cmp|localeCompare)\(.*\) ?===? ?0$/s;
const BEFORE_AN_INDEX = /[\w)\]]\[[-\d:]*$|(\w\[|[aA]t\(|\.get\()[a-z]\w* ?[-+] ?$/;
const SIZE = /\b(len|length|size)\b/;

function split(bare: string, { from, to }: Span, joint: RegExp): Span[] {
  const joints = [...bare.slice(from, to).matchAll(joint)].map(({ 0: text, index }) => ({
    from: from + index,
    to: from + index + text.length,
  }));
  return [{ to: from }, ...joints].map((before, index) => ({
    from: before.to,
    to: joints[index]?.from ?? to,
  }));
}

/** What one comparison looks for: one key, or one of a list. An index, as in `items[0]` or `at(i - 1)`, is no part of that. */
function keysOf(literals: Literals, span: Span, isDenied = false): Key[] {
  const { source } = literals;
  const text = source.bare.slice(span.from, span.to);
  const affirmed = isDenied ? text.replace(DENIAL, '') : text;
  if (RULE.test(affirmed.replace(NO_RULE, ''))) return [{ key: [], sizes: [] }];
  const isIndex = ({ from }: Token) => BEFORE_AN_INDEX.test(source.bare.slice(Math.max(0, from - 40), from));
  const isSameSign = ({ from }: Token) => COMPARED.test(source.bare.slice(span.from, from + 1));
  const list = ONE_OF.exec(text);
  return (
    list ? literals.itemsIn({ from: span.from + list.index + list[0].length, to: span.to }) : [span]
  ).map((item) => {
    const tokens = source.tokensIn(item).filter((token) => !isIndex(token) && !isSameSign(token));
    const values = literals.of(tokens.flatMap((token) => constantOr(literals, token)));
    return SIZE.test(text) && values.length === 1
      ? { key: [], sizes: values.map(Number) }
      : { key: values, sizes: [] };
  });
}

/** The inputs for which a condition holds. */
export function alternatives(literals: Literals, condition: Span): Key[] {
  const { bare } = literals.source;
  const both = (some: Key[], others: Key[]) =>
    some
      .flatMap((a) => others.map((b) => ({ key: [...a.key, ...b.key], sizes: [...a.sizes, ...b.sizes] })))
      .slice(0, MOST_ALTERNATIVES);
  return split(bare, condition, OR).flatMap((alternative) =>
    split(bare, alternative, AND)
      .map((span) => keysOf(literals, span))
      .reduce(both),
  );
}

/** The inputs that a condition shuts out, though the rest of it may hold: `isValid(word) && word !== 'a'`. */
export function exceptions(literals: Literals, condition: Span): Key[] {
  const { bare } = literals.source;
  const terms = split(bare, condition, AND);
  return terms
    .filter(({ from, to }) => terms.length > 1 && DENIAL.test(bare.slice(from, to)))
    .flatMap((term) => keysOf(literals, term, true));
}
