import { chainName } from '../../shapes.js';
import type { Source } from '../../source.js';
import type { Node } from '../../tree.js';

const DECLARER = /^x?(it|test|describe)(\.\w+)*$/;

/** What is called to declare a test. `isChosen`: a condition picks it, or something else in its place. */
interface Callee {
  name: string;
  isChosen: boolean;
}

export type Aliases = ReadonlyMap<string, Callee>;

/** `it.skip`, `isLinux ? it : it.skip`, or a function that gives such a choice. */
function declarerIn(source: Source, node: Node | undefined): Callee | undefined {
  if (node?.type === 'ParenthesizedExpression') return declarerIn(source, node.children[0]);
  if (node?.type === 'ConditionalExpression') {
    // The last arm is the usual one: `row.only ? it.only : it` has no focus until a row asks for it.
    const arm = node.children
      .slice(1)
      .flatMap((each) => declarerIn(source, each) ?? [])
      .at(-1);
    return arm && { ...arm, isChosen: true };
  }
  if (node?.type === 'ArrowFunction') {
    const given = declarerIn(source, node.children.at(-1));
    return given?.isChosen ? given : undefined;
  }
  const name = /^(VariableName|MemberExpression)$/.test(node?.type ?? '') ? source.of(node) : '';
  return DECLARER.test(name) ? { name, isChosen: false } : undefined;
}

/** The variables that stand for a function which declares tests. */
export function aliasesIn(source: Source): Aliases {
  const found = source.all(/^VariableDeclaration$/).flatMap(({ children }) =>
    children.flatMap((node, at) => {
      const callee = children[at - 1]?.type === 'Equals' && declarerIn(source, node);
      const label =
        callee &&
        children.slice(0, at).findLast(({ type }) => type !== 'Equals' && type !== 'TypeAnnotation');
      return callee && label ? [[source.of(label), callee] as const] : [];
    }),
  );
  return new Map(found);
}

export function calleeOf(source: Source, call: Node, aliases: Aliases): Callee {
  const [callee] = call.children;
  const chosen = callee?.type === 'ParenthesizedExpression' && declarerIn(source, callee);
  if (chosen) return chosen;
  const indexed = /^\w+\[['"](\w+)['"]\]$/.exec(source.of(callee))?.[1];
  const name = chainName(source, call) + (indexed ? `.${indexed}` : '');
  const [head = ''] = name.split('.');
  const alias = aliases.get(head);
  return alias ? { ...alias, name: alias.name + name.slice(head.length) } : { name, isChosen: false };
}
