import type { Source } from '../source.js';
import type { Token } from '../tokens.js';
import type { Span } from '../tree.js';

const ASSIGNMENT = /(?:^|[;{]|\bif )[ \t]*(?:[\w<>[\]]+ )*?([\w$]+)(?:, ?\w+)?\s*(?::[^=\n]+)?:?=(?![=>])/gm;
const DEEPEST = 3;

/** The same text for the same value in any language: `"text`, `-1.5`, `true` or `null`. */
function spelled({ text }: Token): string {
  if (text.startsWith('"')) return text;
  if (!/^-?\d/.test(text)) return text.toLowerCase().replace(/^(nil|none|undefined)$/, 'null');
  const digits = text
    .replace(/^-|_|\.[a-z]\w*$/g, '')
    .replace(/^(?!0x)(.*?)([iuf]\d+|[ui]size|[lnfd])$/i, '$1');
  const isExact = Number.isNaN(Number(digits)) || /^\d{16,}$/.test(digits);
  return (text.startsWith('-') ? '-' : '') + (isExact ? digits : String(Number(digits)));
}

/** The items from a position up to a closing bracket, or up to a character of `end`. */
export function itemsFrom({ bare }: Pick<Source, 'bare'>, start: number, end = ''): Span[] {
  const items = [{ from: start, to: start }];
  for (let at = start, depth = 0; at < bare.length; at++) {
    const character = bare.charAt(at);
    if ('([{'.includes(character)) depth++;
    else if (')]}'.includes(character)) depth--;
    if (depth < 0 || (depth === 0 && end.includes(character))) break;
    if (depth === 0 && character === ',') items.push({ from: at + 1, to: at + 1 });
    else (items.at(-1) as Span).to = at + 1;
  }
  return items;
}

/** Reads the values that are written in a file, through the variables that hold them. */
export class Literals {
  readonly source: Source;
  private readonly assigned = new Map<string, Span[]>();

  constructor(source: Source) {
    this.source = source;
    for (const { 0: head, 1: name = '', index } of source.bare.matchAll(ASSIGNMENT)) {
      // Strings are blank in the bare text, so the value starts at the sign and not after the blanks.
      const from = index + head.length;
      const start = from + (/^\s*/.exec(source.code.slice(from, from + 80))?.[0].length ?? 0);
      const to = itemsFrom(source, start, ';\n').at(-1)?.to ?? from;
      const spans = this.assigned.get(name) ?? [];
      spans.push({ from, to });
      this.assigned.set(name, spans);
    }
  }

  /** The tokens, with each variable replaced by what it was last given. Those in `except` are left out. */
  expand(tokens: readonly Token[], except?: Span, depth = 0): Token[] {
    return tokens.flatMap((token) => {
      if (except && token.from >= except.from && token.from < except.to) return [];
      const isVariable =
        token.kind === 'word' && !token.isCalled && this.source.bare.charAt(token.from - 1) !== '.';
      // Go may declare a variable within a condition: `if got := f(); got != 1`.
      const isDeclared =
        isVariable && /^\w+(, \w+)* :=/.test(this.source.bare.slice(token.from, token.from + 60));
      const spans = isVariable && !isDeclared && depth < DEEPEST ? this.assigned.get(token.text) : undefined;
      const isConstant = spans?.length === 1 && /^[A-Z_\d]+$/.test(token.text);
      const value = isConstant ? spans[0] : spans?.findLast(({ to }) => to <= token.from);
      return value ? this.expand(this.source.tokensIn(value), except, depth + 1) : token;
    });
  }

  of(tokens: readonly Token[]): string[] {
    return tokens.filter(({ kind }) => kind === 'value').map(spelled);
  }

  /** The items of the list that starts a span. */
  itemsIn({ from, to }: Span): Span[] {
    return itemsFrom({ bare: this.source.bare.slice(0, to) }, from);
  }

  /** The span of a call's arguments, each by itself. */
  argumentsOf({ from }: Token): Span[] {
    return itemsFrom(this.source, this.source.bare.indexOf('(', from) + 1);
  }
}
