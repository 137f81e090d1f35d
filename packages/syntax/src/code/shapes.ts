import { CALL, FUNCTION } from '../shapes.js';
import type { Source } from '../source.js';
import { ancestors, contains, type Node, type Span } from '../tree.js';
import type { Patch } from './syntax.js';

const EVALUATION = /^(New|Await|TaggedTemplate)Expression$/;

export const textOf = (source: Source, { from, to }: Span) => source.text.slice(from, to);

/** Whether working out a value calls anything. A function in it is not called by being written. */
export function callsOnLoad(source: Source, value: Node): boolean {
  return source.nodes
    .slice(value.index, value.end)
    .filter(({ type }) => CALL.test(type) || EVALUATION.test(type))
    .some((call) => !ancestors(call, value.parent).some(({ type }) => FUNCTION.test(type)));
}

/** Puts a statement first in a block, on the line of its brace, so that no line moves. */
export const atStartOf = (block: Node, statement: string): Patch => ({
  from: block.from + 1,
  to: block.from + 1,
  text: ` ${statement} `,
});

const isBalanced = (bare: string) => bare.split(/[([{]/).length === bare.split(/[)\]}]/).length;

/** Where a syntax error is that may have spread. The grammars trip over some valid code, and mostly recover at once. */
export function lostAt(source: Source, parts: readonly { node: Node }[]): number | undefined {
  const errors = source.all(/⚠/);
  const top = source.nodes[0]?.children ?? [];
  const isIndented = ({ from }: Span) => /\n[ \t]+$/.test(source.text.slice(Math.max(0, from - 80), from));
  const unclosed = errors.find(({ from }) => {
    const around = parts.filter(({ node }) => contains({ from: node.from, to: node.to + 1 }, from));
    const spans = around.length > 0 ? around.map(({ node }) => node) : top;
    return !spans.every((span) => isBalanced(source.bare.slice(span.from, span.to)));
  });
  // What is indented belongs in a block, which the parser must have ended too soon.
  return (unclosed ?? top.find((node) => errors[0] && node.from >= errors[0].from && isIndented(node)))?.from;
}
