import { messagesOf, TAKES_CONTEXT } from './messages.js';
import {
  argumentsOf,
  BLOCK,
  CALL,
  chainName,
  FUNCTION,
  guardsOf,
  isUnreachable,
  nameOf,
  wholeChain,
} from './shapes.js';
import type { Source } from './source.js';
import type { Idleness, TestSyntax } from './testing.js';
import { codeOf, type Token } from './tokens.js';
import { ancestors, childOf, contains, type Node, type Span } from './tree.js';

export interface Assertion {
  node: Node;
  /** The matcher and its operators, such as `expect.toBe`: what is left without names and values. */
  shape: string;
  /** What it looks at and what it expects, without its message. */
  tokens: Token[];
  /** The condition under which a bare failure, such as `t.Error(…)`, is reached. */
  guard?: string;
  /** The words that explain a failure, which are no part of what is tested. */
  messages: Span[];
  inert?: Idleness;
  /** It is no assertion by name, and may be there only to wait for something. */
  isLookup?: true;
}

/** Unlike a project's own `assertParses('1 + 1')`, these learn nothing from constants. */
const PLAIN =
  /^((self|t|Assert|Assertions|require|expect|to|be|not|is|ok|true|eq|(deep)?(strict)?equals?|toBe(Truthy|Defined)?|to(Strict)?Equal|is(True|EqualTo)|assert_?(True|Equals?|That|eq)?)(\.|$))+$/i;
const SHAPING = /approx|close|almost|delta|epsilon|tol$|^places$|^any|containing|^(not|in|is|or)$/i;
/** `t.equal`, `assert.equal` and `t.assert.equal` are one matcher. */
const RECEIVER = /^(.*\.)?(assert|require|t+|st)\.|^.*\.(?=should|assert|expect)/;
const TRUISM =
  /^(len(?: (?!and |or )[\w"]\S*)+|\w+ (length|len|size)) >= 0$|^(\w+) is_(ok|some) \|\| \3 is_(err|none)$/;
/** Unlike Chai's `.to.be.true`, these check nothing unless they are called. */
const MUST_BE_CALLED = /\.(assert_\w+|(assert|to)[A-Z]\w*)$/;
const STATEMENT = /^(Assert|Throw|Raise)Statement$/;
const PASSES_ON =
  /\b(throw|raise|assert\w*|expect|fail|done|reject|should)\b|\bt\.\w+\(|\.(push|append|add)\(/;

/** Two truth values, or two whole numbers, that are not the same. */
const differ = (texts: readonly string[]) =>
  texts[0] !== texts[1] && /^((true|false),(true|false)|(0|[1-9]\d*),(0|[1-9]\d*))$/.test(texts.join());

function alwaysHolds(source: Source, name: string, tokens: Token[]): boolean {
  const texts = tokens.map(({ text }) => text.toLowerCase());
  if (/ (or|\|\|) true( true)?$|^true (or|\|\|) /.test(texts.join(' '))) return true;
  if (PLAIN.test(name) && TRUISM.test(texts.join(' '))) return true;
  if (!PLAIN.test(name) || texts.length === 0 || texts.join() === 'false') return false;
  const operands = tokens
    .slice(TAKES_CONTEXT.test(name) && texts[0] === 't' ? 1 : 0)
    .filter(({ text }) => !/^(===?|is)$/.test(text));
  // Two calls give the very same object only if something keeps it.
  if (texts.includes('is') && operands.some(({ isCalled }) => isCalled)) return false;
  // Two equal objects have one hash only if it is worked out from what they hold.
  if (codeOf({ tokens }).match(/\bhashCode\b|\bhash [A-Z]/g)?.length === 2) return false;
  const isEquation = /eq|toBe$/i.test(name) || /^===?$/.test(texts[1] ?? '');
  // `expect(false).toBe(true)` is a way to fail.
  if (isEquation && !/not/i.test(name) && differ(operands.map(({ text }) => text.toLowerCase())))
    return false;
  const half = operands.length / 2;
  const isConstant = operands.every(({ kind, text }) => kind !== 'word' && !text.includes('{'));
  // Tokens leave brackets out, and `f(Box())` is not `f(Box)`.
  const written = operands.map(
    ({ text, from }) => text + /^[([{]*/.exec(source.bare.slice(from + text.length)),
  );
  return isConstant || written.every((text, index) => text === written[(index + half) % written.length]);
}

/** Python's `assert (a == b, 'why')`. */
const assertsTuple = ({ type, children: [first] }: Node) =>
  type === 'AssertStatement' && first?.type === 'TupleExpression' && first.children.length > 1;

/** The handlers of a `try`. Python's have no node of their own, only a block after some words. */
function handlersOf(source: Source, statement: Node): { head: string; body: string }[] {
  return statement.children.flatMap((child, index) => {
    const block = child.type === 'CatchClause' ? childOf(child, BLOCK) : child.type === 'Body' && child;
    const before = statement.children
      .slice(0, index)
      .findLast(({ type }) => BLOCK.test(type) || type === 'CatchClause');
    if (!block || !before) return [];
    const head = source.of({ from: before.to, to: block.from + 1 });
    return { head, body: source.bare.slice(block.from, block.to) };
  });
}

function isSwallowed(source: Source, node: Node, { catchesFailure }: TestSyntax): boolean {
  return ancestors(node).some((outer) => {
    const block = childOf(outer, BLOCK);
    if (!catchesFailure || !block || !contains(block, node.from)) return false;
    if (outer.type === 'WithStatement') {
      const head = source.of({ from: outer.from, to: block.from });
      return head.includes('suppress(') && catchesFailure.test(head);
    }
    if (!outer.type.startsWith('Try')) return false;
    const handler = handlersOf(source, outer).find(({ head }) => catchesFailure.test(head));
    return !!handler && !PASSES_ON.test(handler.body);
  });
}

/** Python's `elif` has no node of its own. */
const isLaterArm = ({ parent, from }: Node) =>
  parent?.children.some((child) => BLOCK.test(child.type) && child.from < from);

/** The first arms of `if`s that fail the test outright. What stands under their `else` cannot be left out. */
export function failingArms(assertions: readonly Assertion[]): Set<Node> {
  const failures = assertions.filter(({ guard, inert }) => guard && !inert);
  const statements = failures.map(({ node }) => (node.parent?.type.startsWith('Expr') ? node.parent : node));
  const arms = statements.flatMap(({ parent }) => (parent && BLOCK.test(parent.type) ? parent : []));
  return new Set(arms.filter((arm) => !isLaterArm(arm)));
}

function describe(source: Source, testing: TestSyntax, node: Node, name: string): Assertion | undefined {
  const isThrow = /^(Throw|Raise)/.test(node.type);
  const isFailure = isThrow || testing.failure.test(name);
  const [guard] = isFailure ? guardsOf(node) : [];
  const isRethrow = node.parent?.parent?.type === 'CatchClause' && /^throw \w+;?$/.test(source.of(node));
  if (testing.onlyRecords?.test(source.code.slice(node.from, node.to))) return undefined;
  if (isThrow && (!guard || isRethrow || /SkipTest/.test(source.of(node)))) return undefined;
  const messages = messagesOf(source, node, name, isFailure);
  // What stands before Chai's `should` is what is looked at.
  const links = new Set(name.replace(/^.*\.(?=should\.)/, '').split('.'));
  const condition = guard && { from: guard.parent?.children[0]?.from ?? guard.from, to: guard.to };
  const tokens = source
    .tokensIn(condition ?? node)
    .filter(({ text, from }) => !links.has(text) && !messages.some((span) => contains(span, from)));
  const shaping = tokens.filter(
    ({ kind, text, isMember }) =>
      // A Go row often has a field named `in`.
      ((kind === 'operator' ? /[=<>!|]/ : SHAPING).test(text) &&
        kind !== 'value' &&
        !(isMember && text === 'in')) ||
      (text === 'match' && /raises|warns/.test(name)),
  );
  const shape = [isFailure ? 'fail' : name.replace(RECEIVER, ''), ...shaping.map(({ text }) => text)].join(
    ' ',
  );
  const assertion = {
    node,
    shape,
    tokens,
    messages,
    guard: condition && source.of(isLaterArm(guard) ? guard : condition),
  };
  if (isUnreachable(source, node)) return { ...assertion, inert: 'is never reached' };
  const idleness = testing.idleness?.(source, node);
  if (idleness) return { ...assertion, inert: idleness };
  const isCaught = name.endsWith('.catch') && !PASSES_ON.test(source.of(argumentsOf(node)[0]));
  if (isCaught || isSwallowed(source, node, testing)) return { ...assertion, inert: 'is swallowed' };
  return !isFailure && (assertsTuple(node) || alwaysHolds(source, name, tokens))
    ? { ...assertion, inert: 'always holds' }
    : assertion;
}

/** `.catch(t.fail)` does what `.catch((error) => t.fail(error))` does. */
const isFailingHandler = (source: Source, testing: TestSyntax, node: Node) =>
  /\.catch\(\s*$/.test(source.bare.slice(Math.max(0, node.from - 20), node.from)) &&
  testing.failure.test(source.of(node));

const ownName = (chain: string) => chain.replace(/^(self|this)\./, '');

/** The file's own functions that check more than that their own steps worked. */
function checkersAmong(source: Source, assertions: readonly Assertion[]): Set<string | undefined> {
  const telling = assertions.filter(
    ({ tokens, inert }) => !inert && !tokens.some(({ text }) => /^err/.test(text)),
  );
  const holders = telling.flatMap(
    ({ node }) => ancestors(node).findLast(({ type }) => FUNCTION.test(type)) ?? [],
  );
  return new Set([...new Set(holders)].map((holder) => nameOf(source, holder)));
}

/** The calls of the file's own functions that check something. One that an assertion follows only sets up for that. */
export function callsOfCheckers(source: Source, assertions: readonly Assertion[]): Node[] {
  const checkers = checkersAmong(source, assertions);
  const functionOf = (node: Node) => ancestors(node).find(({ type }) => FUNCTION.test(type));
  const lastIn = new Map(assertions.map(({ node }) => [functionOf(node), node.from]));
  const isFollowed = (call: Node) => ancestors(call).some((outer) => (lastIn.get(outer) ?? 0) > call.to);
  return source
    .all(CALL)
    .filter((node) => checkers.has(ownName(chainName(source, node))) && !isFollowed(node));
}

export function findAssertions(source: Source, testing: TestSyntax): Assertion[] {
  const chains = source.nodes.filter(
    (node) =>
      CALL.test(node.type) ||
      (node.type === 'MemberExpression' &&
        ((node.parent?.type === 'ExpressionStatement' && !MUST_BE_CALLED.test(source.of(node))) ||
          isFailingHandler(source, testing, node))),
  );
  const named = chains
    .filter((node) => wholeChain(node) === node)
    .map((node) => [node, chainName(source, node)] as const);
  const isKnown = (name: string) => testing.assertion.test(name) || testing.failure.test(name);
  const described = (found: readonly (readonly [Node, string])[]) =>
    found.flatMap(([node, name]) => describe(source, testing, node, name) ?? []);
  const direct = described([
    // With no matcher after it, `expect(value)` checks nothing.
    ...named.filter(
      ([node, name]) =>
        isKnown(name) && (!/^(expect|assertThat)$/.test(name) || argumentsOf(node).length > 1),
    ),
    ...source.all(STATEMENT).map((node) => [node, 'assert'] as const),
  ]);
  const checkers = checkersAmong(source, direct);
  const handsValues = (node: Node) =>
    /^(Expr(ession)?Statement|ArrowFunction)$/.test(node.parent?.type ?? '') &&
    !argumentsOf(node).some(({ type }) => FUNCTION.test(type)) &&
    source.tokensIn(node).some(({ kind }) => kind === 'value');
  const handed = named.filter(
    ([node, name]) => !isKnown(name) && checkers.has(ownName(name)) && handsValues(node),
  );
  const lookups = described(testing.lookups?.(source).map(({ node, as }) => [node, as] as const) ?? []).map(
    (each): Assertion => ({ ...each, isLookup: true }),
  );
  return [...direct, ...described(handed), ...lookups].sort((a, b) => a.node.from - b.node.from);
}
