import { nameOf } from '../../shapes.js';
import type { Source } from '../../source.js';
import type { Declaration, Skip, TestSyntax } from '../../testing.js';
import { ancestors, childOf, type Node } from '../../tree.js';
import { examples } from './examples.js';

const TEST = /^#\[ ?(\w+::)*(test|rstest|test_case|quickcheck|wasm_bindgen_test)\b/;
const ONLY_IN_TESTS = /^#\[cfg\((all\((.*, ?)?)?test[,)]/;

const withAttributes = (item: Node) => (item.parent?.type === 'AttributeItem' ? item.parent : item);

/** Those before an item, or at the top of a file. */
const attributesOf = (item: Node) =>
  withAttributes(item).children.filter(({ type }) => type.endsWith('Attribute'));

function skipsOn(source: Source, item: Node): Skip[] {
  return attributesOf(item).flatMap((span): Skip[] => {
    const text = source.of(span).replace(/^#!?\[| /g, '');
    if (/^should_panic\b/.test(text)) return [{ span, always: false, inverts: true }];
    if (/^ignore\b|^cfg\((any\(\)|false)\)/.test(text)) return [{ span, always: true }];
    return /^cfg\((?!test\))|^cfg_attr\(.*,ignore\b/.test(text) ? [{ span, always: false }] : [];
  });
}

function tests(source: Source): Declaration[] {
  return source.all(/^FunctionItem$/).flatMap((item) => {
    const label = childOf(item, /^BoundIdentifier$/);
    if (!label || !attributesOf(item).some((attribute) => TEST.test(source.of(attribute)))) return [];
    const around = ancestors(item).filter(({ type }) => type === 'ModItem' || type === 'SourceFile');
    return {
      node: withAttributes(item),
      name: source.of(label),
      label,
      suites: around.flatMap((module) => nameOf(source, module) ?? []).reverse(),
      skips: [item, ...around].flatMap((owner) => skipsOn(source, owner)),
    };
  });
}

function testCode(source: Source): Node[] {
  const isForTests = (item: Node) =>
    item.type === 'AttributeItem' &&
    // A statement for tests alone changes the function around it.
    !/^(LetDeclaration|ExpressionStatement)$/.test(item.children.at(-1)?.type ?? '') &&
    attributesOf(item).some((each) => TEST.test(source.of(each)) || ONLY_IN_TESTS.test(source.of(each)));
  return source.nodes.filter((item) => isForTests(item) && !ancestors(item).some(isForTests));
}

export const testing: TestSyntax = {
  tests,
  examples,
  testCode,
  beginning: /#\[test\]/g,
  assertion: /(^|\.)(debug_|prop_)?assert/,
  failure: /^(panic|unreachable)$/,
};
