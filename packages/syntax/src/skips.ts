import { CALL, chainName, FUNCTION, guardsOf, isConditional, isUnreachable, nameOf } from './shapes.js';
import type { Source } from './source.js';
import type { Declaration, Skip, TestSyntax } from './testing.js';
import { ancestors, type Node } from './tree.js';

const HOOK = /^(set_?up|before)/i;
/** A condition in form only. */
const CONSTANT =
  /(skip_?if|xfail|assumeFalse|skip:) ?\(?(true|1)\b ?([,)]|$)|(skip_?unless|runIf|\.if|assumeTrue) ?\((false|0) ?[,)]|(\|\||\bor) true\b/i;
const OF_A_VERSION = /\b(sys|process)\.(version|platform)|\b(IS_)?PY\d+\b/;
const ALWAYS = /^\(?(true|1)\)?$|(\|\||\bor) true\)?$/i;

/** A skip that is called: in a test, in a helper that tests call, or in a hook that runs before them. */
function calledSkips(source: Source, { skipCall }: TestSyntax, tests: Declaration[]) {
  const found = new Map(tests.map((test) => [test, [] as Skip[]]));
  const testAt = new Map(tests.map((test) => [test.node, test]));
  const holdsTests = new Set(tests.flatMap(({ node }) => ancestors(node)));
  const calls = source.all(CALL).map((node) => ({ node, name: chainName(source, node) }));
  const pending = calls.filter(({ node, name }) => skipCall?.test(name) && !testAt.has(node));
  const seen = new Set<string>();
  for (const { node, name } of pending) {
    const around = ancestors(node);
    const test = around.find((outer) => testAt.has(outer));
    const helper = test ? undefined : around.find(({ type }) => FUNCTION.test(type));
    const helperName = helper && nameOf(source, helper);
    if (helperName && !HOOK.test(helperName) && !/autouse ?= ?True/.test(source.of(helper.parent))) {
      if (!seen.has(helperName))
        pending.push(...calls.filter((call) => call.name.split('.').at(-1) === helperName));
      seen.add(helperName);
      continue;
    }
    const scope = test ?? around.find((outer) => holdsTests.has(outer));
    if (!scope) continue;
    const [guard] = guardsOf(node, scope);
    const isSure = !isConditional(node, scope) || ALWAYS.test(source.of(guard));
    const always = isSure && !!skipCall?.test(name) && !/importorskip|assume|^test\./.test(name);
    const span = { from: guard?.parent?.from ?? node.from, to: node.to };
    for (const inner of source.nodes.slice(scope.index, scope.end))
      found.get(testAt.get(inner) as Declaration)?.push({ span, always });
  }
  return found;
}

/** A test may be defined only for some versions or platforms. */
function definedIf(source: Source, { node }: Declaration): Skip[] {
  return ancestors(node).flatMap(({ type, from, children: [condition] }) =>
    type === 'IfStatement' && condition && OF_A_VERSION.test(source.of(condition))
      ? { span: { from, to: condition.to }, always: false }
      : [],
  );
}

/** Everything that may keep each test from running. */
export function findSkips(source: Source, testing: TestSyntax, tests: Declaration[]): Map<Node, Skip[]> {
  const called = calledSkips(source, testing, tests);
  const skipsOf = (test: Declaration): Skip[] => [
    ...[...test.skips, ...definedIf(source, test), ...(called.get(test) ?? [])].map((skip) => ({
      ...skip,
      always: skip.always || CONSTANT.test(source.of(skip.span)),
    })),
    ...(isUnreachable(source, test.node) ? [{ span: test.label, always: true }] : []),
  ];
  return new Map(tests.map((test) => [test.node, skipsOf(test)]));
}
