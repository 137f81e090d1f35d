import { groupBy } from '@gatebench/base';
import { callsOfCheckers, failingArms, findAssertions } from './assertions.js';
import { localsOf } from './names.js';
import { nestingOf } from './pairing.js';
import { type Parsed, parse } from './parse.js';
import type { Mark, Outline, Test } from './parts.js';
import { earlyReturns } from './returns.js';
import { openScopes } from './scope.js';
import { armsAround, FUNCTION, nameOf } from './shapes.js';
import { findSkips } from './skips.js';
import type { Source } from './source.js';
import { findTables } from './tables.js';
import type { Declaration, Example } from './testing.js';
import { ancestors, contains, type Node, type Span } from './tree.js';

type Owner = Pick<Declaration, 'node' | 'name' | 'suites' | 'macro' | 'display' | 'isNamedByVariable'> &
  Pick<Test, 'kind'>;

const markOf = (source: Source, { from, to }: Span): Mark => ({
  text: source.of({ from, to }) || source.text.slice(from, to).trim(),
  line: source.lineAt(from),
});

/** The named functions that are not inside a test. */
function functionsOf(source: Source, tests: Declaration[], regions: Span[]) {
  const testNodes = new Set(tests.map(({ node }) => node));
  return source.all(FUNCTION).flatMap((node) => {
    const isOutside = ![node, ...ancestors(node)].some((outer) => testNodes.has(outer));
    const name = isOutside && regions.some((region) => contains(region, node.from)) && nameOf(source, node);
    return name ? [{ node, name }] : [];
  });
}

/** The line of the first syntax error, if there are fewer tests in the tree than there seem to be in the text. */
function unreadFrom({ source, language }: Parsed, found: number): number | undefined {
  const [error] = source.all(/^⚠$/);
  const expected = error ? (source.bare.match(language.testing.beginning)?.length ?? 0) : 0;
  return error && expected > found ? source.lineAt(error.from) : undefined;
}

function outlineOf(path: string, parsed: Parsed, isSource: boolean): Outline {
  const { source } = parsed;
  const { testing } = parsed.language;
  const root = source.nodes[0] as Node;
  const mark = (span: Span) => markOf(source, span);
  const tests = testing.tests(source);
  const regions = isSource ? (testing.testCode?.(source) ?? []) : [root];
  const functions = functionsOf(source, tests, regions);
  const holdsTests = new Set(tests.flatMap(({ node }) => ancestors(node)));
  const helpers = functions.filter(({ node }) => !holdsTests.has(node));
  const owners: Owner[] = [
    { kind: 'top level' as const, node: root, name: 'the top level', suites: [] },
    ...helpers.map((helper) => ({ ...helper, kind: 'helper' as const, suites: [] })),
    ...tests.map((test) => ({ ...test, kind: 'test' as const })),
  ].sort((a, b) => a.node.index - b.node.index);

  // Each position belongs to the innermost owner, which is painted last.
  const ownerAt = new Int32Array(source.text.length + 1).fill(-1);
  for (const { from, to } of regions) ownerAt.fill(0, from, to);
  for (const [index, { node }] of owners.entries()) if (index > 0) ownerAt.fill(index, node.from, node.to);
  const assertions = findAssertions(source, testing).filter(({ node }) => ownerAt[node.from] !== -1);
  const assertionsOf = groupBy(assertions, ({ node }) => ownerAt[node.from]);
  const checking = [...assertions, ...tests].map(({ node }) => node);
  const tables = findTables(source, [...checking, ...callsOfCheckers(source, assertions)]);
  const tablesOf = groupBy(tables, ({ span }) => ownerAt[span.from]);
  const wording = [
    ...tests.flatMap(({ label, display }) => [label, display?.span ?? label]),
    ...assertions.flatMap(({ messages }) => messages),
  ];
  const untried = tables.flatMap(({ unused = [] }) => [...unused]);
  for (const { from, to } of [...wording, ...untried]) ownerAt.fill(-1, from, to);

  const failing = failingArms(assertions);
  const { setUpOf, givenTo } = openScopes(source, holdsTests);
  const skips = findSkips(source, testing, tests);
  const parts = owners.map(({ kind, node, name, suites, macro, display, isNamedByVariable }, index): Test => {
    const checks = assertionsOf.get(index) ?? [];
    // A return after a skip is reported as that skip.
    const isUnreported = (early: Span) => !skips.get(node)?.some(({ span }) => contains(early, span.from));
    return {
      kind,
      path,
      name,
      ...(isNamedByVariable && { isNamedByVariable }),
      ...(display && { displayName: display.name }),
      suites,
      title: [...suites, name].join(' > '),
      line: source.lineAt(node.from),
      tokens: source
        .tokensIn(node)
        .filter(({ from }) => ownerAt[from] === index)
        .map((token) => (token.from === macro?.from ? { ...token, isCalled: true } : token)),
      nesting: kind === 'test' ? nestingOf(source.of(node), source.bare.slice(node.from, node.to)) : '',
      setUp: kind === 'test' ? setUpOf(node) : '',
      given: kind === 'test' ? givenTo(node) : [],
      locals: kind === 'top level' ? [] : localsOf(source, node),
      checks: checks.map(({ node: span, shape, tokens, guard, inert, isLookup }) => ({
        ...mark(span),
        span: { from: span.from, to: span.to },
        shape,
        tokens,
        guard,
        ...(isLookup && { isLookup }),
        // To compare a value with itself is the point of a test that equality is reflexive.
        inert:
          inert === 'always holds' && /reflexiv/i.test(name) && tokens[0]?.kind === 'word'
            ? undefined
            : inert,
        conditions: armsAround(span, node).filter((arm) => !failing.has(arm)).length,
        depth: ancestors(span, node).filter(({ type }) => FUNCTION.test(type) || type === 'AsyncBlock')
          .length,
      })),
      tables: (tablesOf.get(index) ?? []).map(({ span, variable, rows, drives }) => ({
        variable,
        drives,
        line: source.lineAt(span.from),
        rows: rows.map((row) => ({ ...mark(row.span), tokens: row.tokens })),
      })),
      skips: (skips.get(node) ?? []).map(({ span, ...skip }) => ({ ...mark(span), ...skip })),
      returns: kind === 'test' ? earlyReturns(source, node, checks).filter(isUnreported).map(mark) : [],
    };
  });
  return {
    path,
    parts,
    functions: functions.map(({ name }) => name),
    focus: (testing.focus?.(source) ?? []).map(mark),
    unreadFrom: unreadFrom(parsed, tests.length),
  };
}

async function exampleTest(path: string, line: number, example: Example): Promise<Test> {
  const { name, code, skippedBy } = example;
  const { parts } = outlineOf(path, (await parse(path, code)) as Parsed, false);
  return {
    kind: 'test',
    isExample: true,
    path,
    line,
    name,
    suites: [],
    title: name,
    tokens: parts.flatMap(({ tokens }) => tokens),
    nesting: nestingOf(code),
    setUp: '',
    given: [],
    locals: parts.flatMap(({ locals }) => locals),
    checks: parts.flatMap(({ checks }) => checks.map((check) => ({ ...check, line: line + check.line }))),
    tables: [],
    skips: skippedBy ? [{ text: skippedBy, line, always: true }] : [],
    returns: [],
  };
}

/** What a file tests, and how. Undefined if it cannot be read. `isSource`: a file that may hold tests inline. */
export async function outline(path: string, text: string, isSource = false): Promise<Outline | undefined> {
  const parsed = await parse(path, text);
  if (!parsed) return undefined;
  const found = outlineOf(path, parsed, isSource);
  const examples = isSource ? (parsed.language.testing.examples?.(parsed.source) ?? []) : [];
  for (const example of examples)
    found.parts.push(await exampleTest(path, parsed.source.lineAt(example.span.from), example));
  return found;
}
