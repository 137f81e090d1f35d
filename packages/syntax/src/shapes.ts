import type { Source } from './source.js';
import { ancestors, childOf, type Node } from './tree.js';

// The five grammars name the same constructs a little differently.
export const CALL = /^(CallExpr|CallExpression|MethodInvocation|MacroInvocation)$/;
const ARGUMENTS = /^(ArgList|Arguments|ArgumentList|AnnotationArgumentList|ParenthesizedTokens)$/;
export const FUNCTION =
  /^(Function(Declaration|Expression|Definition|Decl|Literal|Item)|ArrowFunction|MethodDecl(aration)?|(Lambda|Closure)Expression)$/;
export const BLOCK = /^(Block|Body)$/;
const CONDITIONAL =
  /^(If(Statement|Expression)|Switch(Statement|Block)|Match(Statement|Expression)|ConditionalExpression)$/;
const LINK = /^(MemberExpression|SelectorExpr|FieldExpression|TaggedTemplateExpression)$/;
const NAME =
  /^(VariableDefinition|VariableName|PropertyDefinition|DefName|FieldName|BoundIdentifier|Definition)$/;
const REQUIRED = /^require\(['"](?:node:)?(assert|test)(?:\/strict)?['"]\)[.(]/;
const NEVER = /^\(?(false|0)\)?$|(&&|\band) false\)?$|^\(?false (&&|and\b)/i;

export const argumentsOf = (call: Node) =>
  call.children.findLast(({ type }) => ARGUMENTS.test(type))?.children ?? [];

export const withDecorators = (definition: Node) =>
  definition.parent?.type === 'DecoratedStatement' ? definition.parent : definition;

/** The whole of a chain such as `expect(a).not.toBe(b)`, given its start. */
export function wholeChain(start: Node): Node {
  let node = start;
  while (node.parent?.children[0] === node && (LINK.test(node.parent.type) || CALL.test(node.parent.type)))
    node = node.parent;
  return node;
}

/** The names in a chain, without what is in its brackets: `expect.not.toBe`. */
export function chainName(source: Source, node: Node): string {
  const text = source.bare.slice(node.from, node.to);
  let outside = '';
  let depth = 0;
  for (const character of text) {
    if ('([{'.includes(character)) depth++;
    else if (')]}'.includes(character)) depth--;
    else if (depth === 0) outside += character;
  }
  const names: string[] = outside.replace(/<.*>/gs, '').match(/[\w$]+/g) ?? [];
  // `require('node:assert').equal` is `assert.equal`.
  const required = names[0] === 'require' && REQUIRED.exec(source.code.slice(node.from, node.to))?.[1];
  return (required ? [required, ...names.slice(1)] : names).join('.');
}

/** A function's own name, or that of the variable or property that it is assigned to. */
export function nameOf(source: Source, definition: Node): string | undefined {
  const own = /^(Arrow|Lambda|Closure)/.test(definition.type) ? undefined : childOf(definition, NAME);
  if (own) return source.of(own);
  const before = source.bare.slice(Math.max(0, definition.from - 80), definition.from);
  return /([\w$]+)\s*(:?=|:)\s*$/.exec(before)?.[1];
}

/** What stands before each arm of an `if` that holds `node`, innermost first: its condition, or the arm before `else`. */
export function armsAround(node: Node, below?: Node): Node[] {
  return [node, ...ancestors(node, below)].flatMap((step) => {
    const siblings = step.parent && /^If/.test(step.parent.type) ? step.parent.children : [];
    return siblings[siblings.indexOf(step) - 1] ?? [];
  });
}

/** The conditions that must hold for `node` to run, innermost first. */
export const guardsOf = (node: Node, below?: Node) =>
  armsAround(node, below).filter(({ type }) => !BLOCK.test(type));

export function isConditional(node: Node, below?: Node): boolean {
  return ancestors(node, below).some(({ type }) => CONDITIONAL.test(type) || /^(Catch|Try)/.test(type));
}

export function isReturn(statement: Node): boolean {
  return statement.type === 'ReturnStatement' || statement.children[0]?.type === 'ReturnExpression';
}

const firstReturns = new WeakMap<Node, number>();

function firstReturnIn(block: Node): number {
  if (!firstReturns.has(block)) firstReturns.set(block, block.children.find(isReturn)?.from ?? Infinity);
  return firstReturns.get(block) as number;
}

/** Behind `if (false)`, or after a `return`. A function declaration is hoisted past the latter. */
export function isUnreachable(source: Source, node: Node, below?: Node): boolean {
  if (guardsOf(node, below).some((guard) => NEVER.test(source.of(guard)))) return true;
  return [node, ...ancestors(node, below)].some(
    ({ parent, from, type }) =>
      type !== 'FunctionDeclaration' && !!parent && BLOCK.test(parent.type) && firstReturnIn(parent) < from,
  );
}
