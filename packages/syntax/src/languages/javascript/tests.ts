import { argumentsOf, CALL, chainName, FUNCTION, guardsOf, wholeChain } from '../../shapes.js';
import { type Source, unquote } from '../../source.js';
import type { Declaration, Skip, TestSyntax } from '../../testing.js';
import { ancestors, contains, type Node, type Span } from '../../tree.js';
import { type Aliases, aliasesIn, calleeOf } from './aliases.js';
import { idleness, lookups } from './queries.js';

const MODIFIERS =
  'only|skip|todo|fixme|fail|fails|failing|ignore|skipIf|runIf|if|each|for|concurrent|sequential|serial|parallel|shuffle|cb|prop';
/** What the context of a test, or of a subtest, is usually called. */
const CONTEXT = 't+\\d?|s\\d?t|sub[tT](?:est)?|tap';
const TEST = new RegExp(
  `^(?:[xf]?(?:it|test|specify)|(?:${CONTEXT}|Deno|QUnit)\\.test)(?:\\.(?:${MODIFIERS}))*$`,
);
const SUBTEST = new RegExp(`^(?:${CONTEXT})\\.`);
const SKIPPED_SUBTEST = new RegExp(`^(?:${CONTEXT})\\.(skip|todo)$`);
const USES_TAP = /\b(require\(|from )['"]tap['"]/;
/** Under these runners, `only` reaches no other file. */
const FOCUSES_BY_FILE = /\b(require\(|from )['"](vitest|@jest\/globals|node:test|ava)['"]|\b(jest|vi)\.\w+\(/;
const SUITE = new RegExp(`^(?:test\\.)?[xf]?(?:describe|suite|context)(?:\\.(?:${MODIFIERS}))*$`);
const SKIPPED = /^x|\.(skip|todo|fixme|fail|fails|failing|ignore)\b/;
const SOMETIMES_SKIPPED = /\.(skipIf|runIf|if)\b/;

interface Block {
  node: Node;
  isTest: boolean;
  label: Node;
  skips: Skip[];
  focus: Span[];
}

function blockAt(source: Source, node: Node, aliases: Aliases): Block | undefined {
  const args = argumentsOf(node);
  const [label] = args;
  const [callee] = node.children;
  if (!label || !callee || wholeChain(node) !== node) return undefined;
  const { name, isChosen } = calleeOf(source, node, aliases);
  // Given a function, tap's `t.skip` declares one test. Without one, it skips the test that calls it.
  const isTest =
    TEST.test(name) || (SKIPPED_SUBTEST.test(name) && args.some((arg) => FUNCTION.test(arg.type)));
  // Playwright's `test.skip(isSlow, reason)` declares no test.
  const isTitled = !/\.(?!only$)/.test(name) || /^[\w.]*(title|name|description)$/i.test(source.of(label));
  const hasBody = args.some((arg) => FUNCTION.test(arg.type)) || (args.length > 1 && isTitled);
  if (!(isTest || SUITE.test(name)) || !(hasBody || label.type.endsWith('String'))) return undefined;

  const properties = args.flatMap((arg) => (arg.type === 'ObjectExpression' ? arg.children : []));
  const options = (key: RegExp) =>
    properties.filter(
      (each) => key.test(unquote(source.of(each.children[0]))) && !/: ?false$/.test(source.of(each)),
    );
  const skips = options(/^(skip|todo|fails|ignore)$/).map((span) => ({
    span: span as Span,
    always: /^[^:]*: ?(true$|['"`])/.test(source.of(span)),
  }));
  if (isChosen || SOMETIMES_SKIPPED.test(name)) skips.push({ span: callee, always: false });
  else if (SKIPPED.test(name)) skips.push({ span: callee, always: true });
  else if (isTest && args.length === 1 && !hasBody) skips.push({ span: node, always: true });
  // On a subtest, or in tap, the option does nothing unless the run asks for it.
  const only = options(/^only$/);
  const asOption = only.length === 0 || SUBTEST.test(name) || USES_TAP.test(source.code) ? [] : only;
  return { node, isTest, label, skips, focus: /^f|\.only\b/.test(name) ? [callee] : asOption };
}

function blocks(source: Source): Map<Node, Block> {
  const aliases = aliasesIn(source);
  const found = source.all(CALL).flatMap((node) => blockAt(source, node, aliases) ?? []);
  return new Map(found.map((block) => [block.node, block]));
}

/** `if (row.only) test.only(…)` does nothing until a row says so. */
const awaitsFlag = (source: Source, { node }: Block) =>
  guardsOf(node).some((guard) => /^\(([\w.]+\.)?only\)$/.test(source.of(guard))) &&
  !/\bonly['"]? ?[:=] ?(?!false\b|[ =])/.test(source.code);

/** In a file of Vitest's benchmarks, which no run of the tests loads, `only` picks among those. */
function focus(source: Source): Span[] {
  const all = [...blocks(source).values()];
  const tests = all.filter(({ isTest }) => isTest);
  const leavesNoneOut = ({ node }: Block) =>
    tests.length > 0 &&
    tests.every((test) => contains(node, test.node.from)) &&
    FOCUSES_BY_FILE.test(source.code);
  const spans = all.flatMap((block) =>
    block.focus.length > 0 && (leavesNoneOut(block) || awaitsFlag(source, block)) ? [] : block.focus,
  );
  const holdsBenchmarks = () => source.all(CALL).some((call) => /^bench\b/.test(chainName(source, call)));
  return spans.length > 0 && tests.length === 0 && holdsBenchmarks() ? [] : spans;
}

function macroOf({ node }: Block): Node | undefined {
  const [, macro, ...rest] = argumentsOf(node);
  const isData = rest.length > 0 && !rest.some(({ type }) => FUNCTION.test(type));
  return macro?.type === 'VariableName' && isData ? macro : undefined;
}

function tests(source: Source): Declaration[] {
  const all = blocks(source);
  const titleOf = ({ label }: Block) => (FUNCTION.test(label.type) ? '(unnamed)' : unquote(source.of(label)));
  return [...all.values()]
    .filter((block) => block.isTest)
    .map((block) => {
      const around = ancestors(block.node)
        .flatMap((node) => all.get(node) ?? [])
        .reverse();
      return {
        node: block.node,
        name: titleOf(block),
        label: FUNCTION.test(block.label.type) ? { from: 0, to: 0 } : block.label,
        isNamedByVariable: block.label.type === 'VariableName',
        suites: around.map(titleOf),
        macro: macroOf(block),
        skips: [block, ...around].flatMap(({ skips }) => skips),
      };
    });
}

const BARE = 'ok|equal|eq|is|(not)?(deep)?(strict)?equal|throws|rejects|match|doesNot(Throw|Reject|Match)';
/** The assertions that tap, tape and AVA put on a test's context, beside much else. */
const ON_CONTEXT =
  'ok|not|true|false|truthy|falsy|is|.*equal|.*same|strict|has|match|like|type|error|ifErr|throws|rejects|resolve|doesNot|emits|regex|snapshot|similar|dissimilar|contains|includes|equivalent';

export const testing: TestSyntax = {
  tests,
  beginning: /^\s*(it|test)\(/gm,
  focus,
  lookups,
  idleness,
  assertion: new RegExp(
    `^(?!chai\\.should$|console\\.|expect\\.(any|anything|assertions|hasAssertions|[gs]etState.*|extend|add\\w+|\\w+(Containing|Matching))$)(?:(.*\\.)?(assert(?!ions\\b)|expect(?!ed|ation)|should)|refute\\b|assume\\.|(${BARE})$|(${CONTEXT})\\.(${ON_CONTEXT}))`,
    'i',
  ),
  failure: /(^|\.)(fail|unreachable)$/,
  skipCall: /^(this|t+|ctx|context|test|testInfo)\.(skip|todo|fixme)$|^(pending|skip)$/,
  catchesFailure: /^/,
};
