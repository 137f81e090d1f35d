import { groupBy } from '@gatebench/base';
import { itemsFrom } from './code/literals.js';
import { CALL, chainName } from './shapes.js';
import type { Source } from './source.js';
import { csvRowsOf, isTableOfCells, type Token } from './tokens.js';
import { ancestors, childOf, type Node, type Span } from './tree.js';

interface Row {
  tokens: Token[];
  span: Span;
}

interface Table {
  span: Span;
  /** The variable that holds it, if one does. */
  variable: string | undefined;
  rows: Row[];
  drives: Span[];
  /** Items that are written in it, and never tried. */
  unused?: Set<Span>;
}

const LIST =
  /^((Array|Tuple|Object|Dictionary)Expression|TypedLiteral|ArrayInitializer|ElementValueArrayInitializer)$/;
const VECTOR = 'vec![';
const LOOP = /^(ForStatement|ForExpression|EnhancedForStatement)$/;
/** What stands just before the rows that a runner or a loop goes through. */
const DRIVER =
  /(\.(each|for)(<.*>)?\(|parametrize\((\s*(argnames ?= ?)?\([^()]*\)\s*|[^()]*),(\s*argvalues ?=)?|\.expand\(|fixture\([^()]*params ?=|@(Csv|Value)Source\([^()]*|new Object ?\[\]\[\])\s*$/s;
const ITERATED = /\b(of|in|range) (&|self\.|cls\.)?$|\bfor ?\([^;]*: ?(new \w+\[\] ?)?$/;
const OPENED = /\bObject\.(entries|keys|values)\($/;
const JUNIT_ROW = /^(Arguments\.(of|arguments)|arguments)\(/;
const SLICE = /^(\.slice\(-?\d+(, ?-?\d+)?\)|\[(-?\d+)?(:|\.\.)(-?\d+)?\])/;
const VARIABLE = /([\w$]+)\s*(:[^=\n]+)?:?=\s*(&|new [\w[\]]+\s*)?$/;

/** The statement in which a list is used, as a plain span. */
function statementOf(use: Node): Span {
  const { from, to } =
    ancestors(use).find(({ type }) => LOOP.test(type) || /Statement$|^MethodDecl/.test(type)) ?? use;
  return { from, to };
}

const isVector = ({ bare }: Source, { type, from }: Node) =>
  type === 'MacroInvocation' && bare.startsWith(VECTOR, from);

function itemsOf(source: Source, list: Node): Span[] {
  // What a macro is given is not parsed.
  if (isVector(source, list))
    return itemsFrom(source, list.from + VECTOR.length)
      .filter((item) => source.of(item))
      .map(({ from, to }) => ({ from: from + source.code.slice(from, to).search(/\S/), to }));
  const items = (list.type === 'TypedLiteral' ? childOf(list, /^LiteralValue$/) : list)?.children ?? [];
  if (list.type !== 'DictionaryExpression') return items;
  return items.flatMap((key, at) => {
    const value = items[at + 1];
    return value && source.bare.slice(key.to, value.from).includes(':')
      ? { from: key.from, to: value.to }
      : [];
  });
}

/** The items that every use of a list leaves out, by a slice with constant bounds. */
function slicedOff({ bare }: Source, items: Span[], uses: readonly Span[]): Span[] {
  const used = new Set<Span>();
  for (const { to } of uses) {
    const slice = SLICE.exec(bare.slice(to, to + 30));
    if (!slice) return [];
    const [start, end] = slice[0].split(/[:,]|\.\./).map((bound) => /-?\d+/.exec(bound)?.[0]);
    for (const item of items.slice(Number(start ?? 0), Number(end ?? Infinity))) used.add(item);
  }
  return items.filter((item) => !used.has(item));
}

/** The rows that are not the items of a list: Rust's attributes, Go's seeds, JUnit's arguments and the lines of a template. */
function otherRows(source: Source, node: Node): Span[] {
  if (node.type === 'AttributeItem')
    return node.children.filter((child) => /^#\[(case|test_case)\b/.test(source.of(child)));
  if (node.type === 'Block' && source.bare.startsWith('func Fuzz', node.parent?.from))
    return node.children.filter(({ from }) => source.bare.startsWith('f.Add(', from));
  if (node.type === 'TextBlock') return csvRowsOf(node, source.text);
  if (node.type === 'ArgumentList') return node.children.filter((child) => JUNIT_ROW.test(source.of(child)));
  const lines = isTableOfCells(node, source.text)
    ? source.text.slice(node.from, node.to).matchAll(/\$\{.*\}/g)
    : [];
  return [...lines].map(({ 0: line, index }) => ({
    from: node.from + index,
    to: node.from + index + line.length,
  }));
}

/** The lists that drive tests: the rows of `it.each`, `parametrize`, or a loop with one of `checks` in it. */
export function findTables(source: Source, checks: readonly Node[]): Table[] {
  const { bare } = source;
  const checking = new Set(checks.flatMap((node) => [node, ...ancestors(node)]));
  const checksSomething = (node: Node | undefined) => !!node && checking.has(node);

  function isDriven(node: Node): boolean {
    const before = bare.slice(Math.max(0, node.from - 200), node.from);
    if (DRIVER.test(before)) return true;
    const around = ancestors(node).slice(0, 4);
    if (OPENED.test(before) && around[1]) return isDriven(around[1]);
    if (ITERATED.test(before)) return checksSomething(around.find(({ type }) => LOOP.test(type)));
    const call = around.find(({ type, from }) => CALL.test(type) && from === node.from);
    return !!call && /(^|\.)(forEach|map)$/.test(chainName(source, call)) && checksSomething(call);
  }

  const isLooped = ({ from }: Node) =>
    [OPENED, ITERATED].some((sign) => sign.test(bare.slice(Math.max(0, from - 40), from)));
  // A class's list is looped over as `self.rows`, which is no local `rows`.
  const driving = groupBy(source.all(/^(VariableName|PropertyName|Identifier)$/).filter(isDriven), (node) =>
    node.type === 'PropertyName' ? `.${source.of(node)}` : source.of(node),
  );
  const rowOf = (span: Span) => ({ span, tokens: source.tokensIn(span) });
  const written = source.nodes.filter((node) => LIST.test(node.type) || isVector(source, node));
  const lists = written.flatMap((node): Table[] => {
    const variable = VARIABLE.exec(bare.slice(Math.max(0, node.from - 120), node.from))?.[1];
    // Keys and values are also how options are written, so a loop must go through them.
    if (/^(Object|Dictionary)/.test(node.type) && variable === undefined && !isLooped(node)) return [];
    const isOfClass = node.parent?.parent?.parent?.type === 'ClassDefinition';
    const uses =
      driving.get(variable ?? '') ??
      (isOfClass ? driving.get(`.${variable}`) : undefined) ??
      (isDriven(node) ? [node] : []);
    if (uses.length === 0) return [];
    const items = itemsOf(source, node);
    const unused = new Set(slicedOff(source, items, uses));
    const rows = items.filter((item) => !unused.has(item)).map(rowOf);
    return [{ span: node, variable, rows, drives: uses.map(statementOf), unused }];
  });

  const others = source
    .all(/^(AttributeItem|Block|ArgumentList|TemplateString|TextBlock)$/)
    .flatMap((span): Table[] => {
      const rows = otherRows(source, span).map(rowOf);
      return rows.length > 0 ? [{ span, variable: undefined, rows, drives: [statementOf(span)] }] : [];
    });
  return [...lists, ...others];
}
