import type { Tree } from '@lezer/common';
import { contentOf, type Token, tokensOf } from './tokens.js';
import type { Node, Span } from './tree.js';

const STRING =
  /^(\w*String|StringLiteral|TextBlock|Char|CharacterLiteral|Rune|RegExp|JSXText|JSXAttributeValue)$/;

export const unquote = (literal: string) => contentOf(literal).replace(/\s+/g, ' ');

/** The index of the first item that starts at or after `position`. */
function firstAt(items: readonly { from: number }[], position: number): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((items[middle]?.from ?? 0) < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** As much white space, with the same lines. */
export const blanks = (text: string) => text.replace(/[^\n]/g, ' ');

function blank(text: string, spans: readonly Span[]): string {
  let result = '';
  for (const { from, to } of spans) result += text.slice(result.length, from) + blanks(text.slice(from, to));
  return result + text.slice(result.length);
}

/** A parsed file. The parsers recover from errors, so any text gives a tree. */
export class Source {
  readonly nodes: Node[] = [];
  readonly comments: Span[] = [];
  readonly text: string;
  /** The text with its comments blanked. */
  readonly code: string;
  /** With its strings blanked as well. */
  readonly bare: string;
  private readonly tokens: Token[];
  private readonly lineStarts: { from: number }[];

  constructor(text: string, tree: Tree) {
    const strings = this.build(tree);
    this.text = text;
    this.code = blank(text, this.comments);
    this.bare = blank(this.code, strings);
    this.lineStarts = [...text.matchAll(/\n/g)].map(({ index }) => ({ from: index }));
    this.tokens = tokensOf(text, this.bare, strings);
  }

  /** Fills `nodes` and `comments`, and returns the strings. */
  private build(tree: Tree): Node[] {
    const strings: Node[] = [];
    let parent: Node | undefined;
    tree.iterate({
      enter: ({ name: type, from, to, node: lezer }) => {
        // In a Rust `Block`, a string that stands alone is the function's result.
        const isAlone = parent?.type === 'ExpressionStatement' && parent.parent?.type !== 'Block';
        const isDocstring = isAlone && type === 'String' && !lezer.nextSibling;
        if (type.endsWith('Comment') || isDocstring) this.comments.push({ from, to });
        if (type.endsWith('Comment') || isDocstring || /^[^A-Z⚠]/.test(type)) return false;
        const index = this.nodes.length;
        const node = { type, from, to, parent, children: [], index, end: index + 1 };
        parent?.children.push(node);
        this.nodes.push(node);
        if (STRING.test(type) && type !== 'ContinuedString') {
          strings.push(node);
          return false;
        }
        parent = node;
        return true;
      },
      leave: () => {
        if (parent) parent.end = this.nodes.length;
        parent = parent?.parent;
      },
    });
    return strings;
  }

  /** The code of a span, on one line. */
  of(span: Span | undefined): string {
    return span ? this.code.slice(span.from, span.to).replace(/\s+/g, ' ').trim() : '';
  }

  lineAt(position: number): number {
    return firstAt(this.lineStarts, position) + 1;
  }

  tokensIn({ from, to }: Span): Token[] {
    return this.tokens.slice(firstAt(this.tokens, from), firstAt(this.tokens, to));
  }

  /** The nodes of a type, in the whole file or inside one node. */
  all(type: RegExp, inside?: Node): Node[] {
    return (inside ? this.nodes.slice(inside.index + 1, inside.end) : this.nodes).filter((node) =>
      type.test(node.type),
    );
  }
}
