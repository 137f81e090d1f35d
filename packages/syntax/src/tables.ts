import { CALL, chainName } from './shapes.js';
import { ancestors, childOf, type Node, type Source, type Span, type Token } from './source.js';

interface Row {
  tokens: Token[];
  span: Span;
}

interface Table {
  span: Span;
  /** The variable that holds it, if one does. */
  variable: string | undefined;
  rows: Row[];
}

const LIST = /^(ArrayExpression|TupleExpression|TypedLiteral|ArrayInitializer|ElementValueArrayInitializer)$/;
const LOOP = /^(ForStatement|ForExpression|EnhancedForStatement)$/;
/** What stands just before the rows that a runner or a loop goes through. */
const DRIVER =
  /(\.(each|for)(<.*>)?\(|parametrize\((\s*(argnames ?= ?)?\([^()]*\)\s*|[^()]*),(\s*argvalues ?=)?|\.expand\(|params ?=|@(Csv|Value)Source\([^()]*)\s*$/s;
const ITERATED = /\b(of|in|range) &?$|\bfor ?\([^;]*: ?(new \w+\[\] ?)?$/;
const VARIABLE = /([\w$]+)\s*(:[^=\n]+)?:?=\s*(&|new [\w[\]]+\s*)?$/;

/** The lists that drive tests: the rows of `it.each`, `parametrize`, or a loop with an assertion in it. */
export function findTables(source: Source, checks: readonly Node[]): Table[] {
  const { bare } = source;
  const checking = new Set(checks.flatMap((node) => [node, ...ancestors(node)]));
  const checksSomething = (node: Node | undefined) => !!node && checking.has(node);

  function isDriven(node: Node): boolean {
    const before = bare.slice(Math.max(0, node.from - 200), node.from);
    if (DRIVER.test(before)) return true;
    const around = ancestors(node).slice(0, 4);
    if (ITERATED.test(before)) return checksSomething(around.find(({ type }) => LOOP.test(type)));
    const call = around.find(({ type, from }) => CALL.test(type) && from === node.from);
    return !!call && /(^|\.)(forEach|map)$/.test(chainName(source, call)) && checksSomething(call);
  }

  const driving = new Set(
    source
      .all(/^(VariableName|Identifier)$/)
      .filter(isDriven)
      .map((node) => source.of(node)),
  );
  const rowOf = (span: Span) => ({ span, tokens: source.tokensIn(span) });
  const lists = source.all(LIST).flatMap((node): Table[] => {
    const variable = VARIABLE.exec(bare.slice(Math.max(0, node.from - 120), node.from))?.[1];
    if (!(variable === undefined ? isDriven(node) : driving.has(variable) || isDriven(node))) return [];
    const rows = (node.type === 'TypedLiteral' ? childOf(node, /^LiteralValue$/) : node)?.children ?? [];
    return [{ span: node, variable, rows: rows.map(rowOf) }];
  });

  // Rust writes each row as an attribute.
  const attributes = source.all(/^AttributeItem$/).flatMap((span): Table[] => {
    const rows = span.children.filter((child) => /^#\[(case|test_case)\b/.test(source.of(child)));
    return rows.length > 0 ? [{ span, variable: undefined, rows: rows.map(rowOf) }] : [];
  });
  return [...lists, ...attributes];
}
