import type { Assertion } from './assertions.js';
import { FUNCTION, guardsOf, isReturn } from './shapes.js';
import type { Source } from './source.js';
import { ancestors, childOf, contains, type Node, type Span } from './tree.js';

const EMPTY_RETURN = /^return( (nil|None|undefined|Ok\(\(\)\)|(\w+\.(end|pass)|done)\(\)))? ?;?$/;
const FAILS = /\b(done|reject)\(new \w*Error\(/;
const NAMES_ONE = /^\(?[\w.]+ ===? ["'][^"']+["']/;

/** The method of a JavaScript object is a property with parameters. */
const isFunction = (node: Node) =>
  FUNCTION.test(node.type) || (node.type === 'Property' && !!childOf(node, /^ParamList$/));

/** `expect(a.ok).toBe(true); if (!a.ok) return;` tells a type checker what the assertion has shown. */
function onlyNarrows(source: Source, early: Node, assertions: Assertion[]): boolean {
  const [guard] = guardsOf(early);
  const siblings = guard?.parent?.parent?.children ?? [];
  const previous = guard?.parent && siblings[siblings.indexOf(guard.parent) - 1];
  const asserted = previous && assertions.find(({ node }) => contains(previous, node.from));
  if (!guard || !asserted) return false;
  const words = source.tokensIn(guard).filter(({ kind }) => kind === 'word');
  return words.length > 0 && words.every((word) => asserted.tokens.some(({ text }) => text === word.text));
}

const isEndOfArm = (node: Node) =>
  (node.parent?.children[node.parent.children.indexOf(node) + 1]?.type ?? 'Case') === 'Case';

/** Returns that come before the last assertion and follow none in their own block, each with its condition. */
export function earlyReturns(source: Source, test: Node, assertions: Assertion[]): Span[] {
  const isSubtest = ({ parent }: Node) =>
    /\.Run$/.test(source.bare.slice(parent?.parent?.from, parent?.from));
  const last = assertions.at(-1)?.node.from ?? 0;
  return source.all(/Statement$/, test).flatMap((node) => {
    const isWayOut = isReturn(node)
      ? EMPTY_RETURN.test(source.of(node))
      : /^continue;?$/.test(source.of(node));
    // The other arms of Go's `select` would not have run anyway.
    const end = node.parent?.type === 'SelectBlock' && isEndOfArm(node) ? node.parent.to : node.to;
    if (!isWayOut || end > last) return [];
    const [guard] = guardsOf(node, test);
    const inner = ancestors(node, test.parent).filter(isFunction).slice(0, -1);
    const leavesOneRow = inner.every(isSubtest) && NAMES_ONE.test(source.of(guard));
    if ((inner.length > 0 || !isReturn(node)) && !leavesOneRow) return [];
    const branch = { from: guard?.from ?? node.parent?.from ?? 0, to: node.to };
    const hasChecked =
      assertions.some((each) => contains(branch, each.node.from)) || FAILS.test(source.of(branch));
    if (hasChecked || onlyNarrows(source, node, assertions)) return [];
    // After `else`, the condition is that of the whole statement.
    const choice = guard?.parent ?? ancestors(node, test).find(({ type }) => type.startsWith('If'));
    return { from: choice?.from ?? node.from, to: node.to };
  });
}
