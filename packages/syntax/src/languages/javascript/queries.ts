// Testing Library's queries: `getBy` and `findBy` throw unless they find something, and `queryBy` gives null.
import { CALL, chainName, wholeChain } from '../../shapes.js';
import type { Source } from '../../source.js';
import type { Idleness, Lookup } from '../../testing.js';
import { ancestors, type Node } from '../../tree.js';

const BY = '(All)?By(Role|Text|LabelText|PlaceholderText|DisplayValue|AltText|Title|TestId)';
/** Playwright's functions of the same names find nothing by themselves. */
const THROWS = new RegExp(`^(?!page\\.)([\\w$]+\\.)?(get|find)${BY}$`);
const NULL_IS_DEFINED = new RegExp(
  `^expect\\((\\w+\\.)?query${BY}\\([^()]*\\)\\)\\.(toBeDefined|not\\.toBeUndefined)\\(\\)$`,
);
const DEFINES_WAIT = /\b(function waitFor|waitFor =)/;

const isStatement = ({ parent }: Node) => parent?.type === 'ExpressionStatement';

export function lookups(source: Source): Lookup[] {
  return source.all(CALL).flatMap((call) => {
    const name = wholeChain(call) === call ? chainName(source, call) : '';
    const awaited = call.parent?.type === 'AwaitExpression' ? call.parent : undefined;
    const node = awaited ?? call;
    const throws = THROWS.test(name) && isStatement(node) && (awaited || !/\bfind/.test(name));
    return throws ? { node, as: 'expect.toBeInTheDocument' } : [];
  });
}

export function idleness(source: Source, node: Node): Idleness | undefined {
  if (NULL_IS_DEFINED.test(source.of(node))) return 'always holds';
  const isLeftRunning = (outer: Node) =>
    CALL.test(outer.type) && isStatement(outer) && /^(vi\.)?waitFor$/.test(chainName(source, outer));
  return ancestors(node).some(isLeftRunning) && !DEFINES_WAIT.test(source.bare)
    ? 'is not awaited'
    : undefined;
}
