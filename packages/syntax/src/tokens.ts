import type { Node, Span } from './tree.js';

/** Layout, brackets and the style of quotes leave no trace in tokens, so reformatting changes none. */
export interface Token {
  text: string;
  kind: 'word' | 'value' | 'operator';
  from: number;
  isCalled: boolean;
  /** It follows a dot, and so is no variable, whatever its name. */
  isMember?: boolean;
}

export const codeOf = ({ tokens }: { tokens: readonly Token[] }) => tokens.map(({ text }) => text).join(' ');

export const callsIn = (tokens: readonly Token[]) =>
  tokens.filter(({ isCalled }) => isCalled).map(({ text }) => text);

const PIECE =
  /((?:(?<![\w$.)\]])\.)?\d[\w.]*(?:(?<=\d[eE])[-+]\d+)?)|([\p{L}_$][\p{L}\p{N}_$]*)(!?\s*\()?|[=!]==?|[<>]=|(?<= )[<>](?= )|&&|\|\||[-+*/%]|(?<!\w)!|!(?!\[)/gu;
const CONSTANT = /^(true|false|null|nil|none|undefined)$/i;
const KEY = /^["'][A-Za-z_$][\w$]*["']$/;
const SIGN = /(^|[^\w)\]\s]|\b(return|case|else|in))\s*-$/;
const CELL = /\$\{\s*(.*?)\s*\}(?=[ \t]*(\||`|$))/gm;

export function contentOf(literal: string): string {
  const inner = /^[a-z]{0,2}#*("""|'''|["'`])(.*)\1#*$/is.exec(literal)?.[2] ?? literal;
  return inner.replace(/\\(["'`])/g, '$1');
}

/** Formatters write `.5` as `0.5`, `1.` as `1.0`, `1.50` as `1.5` and `0XFF` as `0xff`. */
const plainNumber = (written: string) =>
  /^(\d*\.\d*|0[box][\da-f_]+|[\d.]+e\d*)$/i.test(written)
    ? written
        .toLowerCase()
        .replace(/^\./, '0.')
        .replace(/\.$/, '.0')
        .replace(/(\.\d+?)0+$/, '$1')
    : written;

/** A table of Jest's or Vitest's, written as a template. */
export const isTableOfCells = ({ type, from }: Node, text: string) =>
  type === 'TemplateString' && text.endsWith('.each', from);

/** The rows of JUnit's `@CsvSource(textBlock = …)`, less its comments and its header. */
export function csvRowsOf({ type, from, to }: Node, text: string): Span[] {
  if (type !== 'TextBlock' || !/\btextBlock\s*=\s*$/.test(text.slice(Math.max(0, from - 40), from)))
    return [];
  const lines = text.slice(from, to - '"""'.length).matchAll(/(?<=\n[ \t]*)[^\s#](.*\S)?/g);
  const hasHeader = /useHeadersInDisplayName = true/.test(
    text.slice(text.lastIndexOf('@', from), text.indexOf(')', to)),
  );
  return [...lines]
    .slice(hasHeader ? 1 : 0)
    .map(({ 0: line, index }) => ({ from: from + index, to: from + index + line.length }));
}

const valueAt = (from: number, text: string): Token => ({ text, kind: 'value', from, isCalled: false });

/** A string of several lines is indented with its code. In any other, each space counts. */
function ofString(node: Node, text: string): Token[] {
  const { type, from, to, parent } = node;
  const literal = text.slice(from, to);
  if (isTableOfCells(node, text))
    return [...literal.matchAll(CELL)].map(({ 1: cell = '', index }) =>
      valueAt(from + index, /^["'`]/.test(cell) ? `"${contentOf(cell)}` : cell),
    );
  const rows = csvRowsOf(node, text);
  if (rows.length > 0)
    return rows.map((row) => valueAt(row.from, `"${text.slice(row.from, row.to).replace(/\s+/g, ' ')}`));
  if (parent?.type === 'Property' && parent.from === from && KEY.test(literal))
    return [{ text: literal.slice(1, -1), kind: 'word', from, isCalled: false }];
  const isLaidOut = type === 'JSXText' || literal.includes('\n');
  const content = isLaidOut ? contentOf(literal).replace(/\s+/g, ' ').trim() : contentOf(literal);
  return /\S/.test(literal) ? [valueAt(from, `"${content}`)] : [];
}

/** In order. `bare` is the text without its comments and its `strings`. */
export function tokensOf(text: string, bare: string, strings: readonly Node[]): Token[] {
  const tokens = strings.flatMap((node) => ofString(node, text));
  for (const { 0: whole, 1: number, 2: word, 3: call, index: from } of bare.matchAll(PIECE)) {
    if (number) {
      const isNegative = bare[from - 1] === '-' && SIGN.test(bare.slice(Math.max(0, from - 12), from));
      tokens.push(valueAt(from, (isNegative ? '-' : '') + plainNumber(number)));
    } else {
      const kind = !word ? 'operator' : CONSTANT.test(word) ? 'value' : 'word';
      tokens.push({
        text: word ?? whole,
        kind,
        from,
        isCalled: !!call,
        isMember: bare[from - 1] === '.' && bare[from - 2] !== '.',
      });
    }
  }
  return tokens.sort((a, b) => a.from - b.from);
}
