import { nameOf, withDecorators } from '../../shapes.js';
import type { Source } from '../../source.js';
import type { Declaration, Skip, TestSyntax } from '../../testing.js';
import { ancestors, childOf, type Node } from '../../tree.js';
import { docstrings } from './docstrings.js';

const SKIP =
  /(?:^@|\.)(skip|xfail|expectedFailure)\b(?! ?\( ?(?![rf]?['"]|reason|strict|raises|run|\)| ))|(?:^@|\.)(skip|xfail)/;
/** The first argument of `xfail` is a condition, even if it is a string. */
const CONDITION_AS_TEXT = /\.xfail ?\( ?['"](not )?(sys|os|platform|config)\./;

/** The marks on a function, a class or a module. A mark on one row of a table is on its test. */
function skipsOn(source: Source, owner: Node): Skip[] {
  const statements = owner.type === 'ClassDefinition' ? childOf(owner, /^Body$/)?.children : owner.children;
  const decorators = withDecorators(owner).children.filter(({ type }) => type === 'Decorator');
  const assigned = (statements ?? []).filter(({ type }) => type === 'AssignStatement');
  const marks = [...decorators, ...assigned.filter((node) => /^pytestmark\b/.test(source.of(node)))];
  const disabled = assigned.filter((node) => /^__test__ ?= ?False/.test(source.of(node)));
  return [
    ...disabled.map((span) => ({ span, always: true })),
    ...marks.flatMap((span) => {
      const isTable = /parametrize/.test(source.of(span));
      const found = SKIP.test(source.bare.slice(span.from, span.to)) && SKIP.exec(source.of(span));
      const always = !!found && found[1] !== undefined && !CONDITION_AS_TEXT.test(source.of(span));
      return found && !isTable ? [{ span, always }] : [];
    }),
  ];
}

/**
 * Runners collect a class by its name or its parents, and a mixin through the classes that inherit from it. pytest
 * passes over one that has a constructor.
 */
function isCollected(source: Source, owner: Node): boolean {
  const name = nameOf(source, owner) ?? '';
  const parents = source.of(childOf(owner, /^ArgList$/)).replace(/^\((object)?\)$/, '');
  if (/Mixin|Base/.test(name) || parents !== '') return true;
  const isBuilt = childOf(owner, /^Body$/)?.children.some((each) => nameOf(source, each) === '__init__');
  return (name.startsWith('Test') && !isBuilt) || source.bare.split(name).length > 2;
}

function tests(source: Source): Declaration[] {
  const found = new Map<string, Declaration>();
  for (const definition of source.all(/^FunctionDefinition$/)) {
    const label = childOf(definition, /^VariableName$/);
    const name = source.of(label);
    const around = ancestors(definition);
    const classes = around.filter(({ type }) => type === 'ClassDefinition').reverse();
    const node = withDecorators(definition);
    const isFixture = /^@[\w.]*fixture\b/.test(source.of(node.children[0]));
    if (!label || !name.startsWith('test') || isFixture) continue;
    if (around.some(({ type }) => type === 'FunctionDefinition')) continue;
    if (!classes.every((owner) => isCollected(source, owner))) continue;
    const suites = classes.map((owner) => nameOf(source, owner) ?? '');
    const skips = [definition, ...classes, ...around.slice(-1)].flatMap((owner) => skipsOn(source, owner));
    // A second definition of a name replaces the first, which then never runs.
    found.set([node.parent?.index, name].join(), { node, name, label, suites, skips });
  }
  return [...found.values()];
}

export const testing: TestSyntax = {
  tests,
  docstrings,
  beginning: /^( {4})?(async )?def test_/gm,
  assertion: /(^|\.)_?(assert|failUnless|failIf)|^(pytest\.)?(raises|warns|deprecated_call)$/,
  onlyRecords: /^(pytest\.)?warns\(\s*None\s*\)$/,
  failure: /^(self|pytest)\.fail$/,
  skipCall: /^(py\.?test\.)?(skip|xfail|importorskip)$|^self\.skipTest$|(^|\.)SkipTest$/,
  catchesFailure: /except ?:|\b(AssertionError|BaseException|Exception)\b/,
};
