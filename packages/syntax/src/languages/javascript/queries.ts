// Testing Library's queries: `getBy` and `findBy` throw unless they find something, and `queryBy` gives null.
import { CALL, chainName, wholeChain } from '../../shapes.js';
import type { Source } from '../../source.js';
import type { Idleness, Lookup } from '../../testing.js';
import { ancestors, type Node } from '../../tree.js';

const BY = '(All)?By(Role|Text|LabelText|PlaceholderText|DisplayValue|AltText|Title|TestId)';
const NAMES_ONE = new RegExp(BY);
const THROWS = new RegExp(`^((screen|canvas|view|utils|within)\\.)?(get|find)${BY}$`);
const NULL_IS_DEFINED = new RegExp(
  `^expect\\((\\w+\\.)?query${BY}\\([^()]*\\)\\)\\.(toBeDefined|not\\.toBeUndefined)\\(\\)$`,
);
/** Another `waitFor` may block, or end its test by a callback. */
const USES_IT = /@testing-library\/|\bscreen\.|\brender(Hook)?\(|\bvi\.waitFor\(/;

const isStatement = ({ parent }: Node) => parent?.type === 'ExpressionStatement';
const isHandedOn = ({ parent }: Node) => /^(ReturnStatement|ArrowFunction)$/.test(parent?.type ?? '');

export function lookups(source: Source): Lookup[] {
  // Playwright's functions of the same names find nothing by themselves.
  if (!NAMES_ONE.test(source.bare) || source.code.includes('@playwright/')) return [];
  return source.all(CALL).flatMap((call) => {
    const name = wholeChain(call) === call ? chainName(source, call) : '';
    if (!THROWS.test(name)) return [];
    const node = call.parent?.type === 'AwaitExpression' ? call.parent : call;
    const standsAlone = /\bfind/.test(name)
      ? isHandedOn(node) || (node !== call && isStatement(node))
      : isStatement(node);
    return standsAlone ? { node, as: 'expect.toBeInTheDocument' } : [];
  });
}

export function idleness(source: Source, node: Node): Idleness | undefined {
  if (NULL_IS_DEFINED.test(source.of(node))) return 'always holds';
  const isLeftRunning = (outer: Node) =>
    CALL.test(outer.type) &&
    isStatement(outer) &&
    /^(vi\.)?waitFor$/.test(chainName(source, outer)) &&
    !/\bdone\b/.test(source.bare.slice(outer.from, outer.to));
  return ancestors(node).some(isLeftRunning) && USES_IT.test(source.code) ? 'is not awaited' : undefined;
}
