import { argumentsOf } from '../../shapes.js';
import { type Source, unquote } from '../../source.js';
import { childOf, type Node } from '../../tree.js';

const HOLDS_DATA = /^(ExportDeclaration|ExpressionStatement|VariableDeclaration)$/;

/** The values of a file's variables. Each is read in the first place that names it. */
type Unread = Map<string, Node>;

function dataOf(source: Source, node: Node, unread: Unread): unknown {
  const name = source.of(node);
  const held = /^(VariableName|PropertyDefinition)$/.test(node.type) && unread.get(name);
  if (held && unread.delete(name)) return dataOf(source, held, unread);
  const inner = (nodes: readonly Node[]) =>
    nodes.filter(({ type }) => type !== 'Spread').map((each) => dataOf(source, each, unread));
  const last = node.children.at(-1);
  if (node.type === 'ArrayExpression') return inner(node.children);
  if (node.type === 'AssignmentExpression' && last) return dataOf(source, last, unread);
  if (node.type === 'ObjectExpression') {
    const pairs = node.children.map(({ children: [key, value] }, index) =>
      key?.type === 'Spread' && value
        ? [`...${index}`, dataOf(source, value, unread)]
        : [unquote(source.of(key)), key && dataOf(source, value ?? key, unread)],
    );
    return Object.fromEntries(pairs);
  }
  if (node.type !== 'CallExpression' || argumentsOf(node).length === 0) return unquote(source.of(node));
  // A call such as `defineConfig(…)` or `globalIgnores(…)` is taken for a key over its arguments.
  return { [`${source.of(node.children[0]).replace(/.*\./, '')}()`]: inner(argumentsOf(node)) };
}

/** The values that a file exports, and then those of the variables that are not part of them. */
export function data(source: Source): unknown[] {
  const statements = (source.nodes[0]?.children ?? []).flatMap((statement) => {
    const { type, children } = childOf(statement, /^VariableDeclaration$/) ?? statement;
    const value = children.at(-1);
    if (!HOLDS_DATA.test(type) || !value || source.of(value).startsWith('require(')) return [];
    return { name: type === 'VariableDeclaration' ? source.of(children[0]) : undefined, value };
  });
  const unread: Unread = new Map(statements.flatMap(({ name, value }) => (name ? [[name, value]] : [])));
  const exported = statements.flatMap(({ name, value }) => (name ? [] : [dataOf(source, value, unread)]));
  return [
    ...exported,
    ...[...unread].map(([name, value]) => ({ [`${name}()`]: dataOf(source, value, new Map()) })),
  ];
}
