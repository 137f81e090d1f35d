import { nameOf } from '../../shapes.js';
import type { Source } from '../../source.js';
import type { Declaration, Skip, TestSyntax } from '../../testing.js';
import { contentOf } from '../../tokens.js';
import { ancestors, childOf, type Node } from '../../tree.js';

/** A project or a library composes marks of its own, such as `@RetryingTest`. Some that end so declare no test. */
const TEST =
  /^@([\w.]+\.)?((?!Before|After|Small|Medium|Large|Flaky|UiThread|Ignore|Skip|Disable|\w*(For|In)Test)\w*Test|TestFactory|TestTemplate|Theory|Property)\b/;
const TEST_CLASS = /^@([\w.]+\.)?Test\b/;
const SERVES_TESTS = /^@([\w.]+\.)?(Before|After|DataProvider|Factory)/;

const annotationsOf = (node: Node) => childOf(node, /^Modifiers$/)?.children ?? [];

function skipsOn(source: Source, node: Node): Skip[] {
  return annotationsOf(node).flatMap((span): Skip[] => {
    const text = source.of(span).replace(/^@([\w.]+\.)?/, '');
    if (/^(Disabled|Ignore)\b|^Test ?\(.*enabled ?= ?false/.test(text)) return [{ span, always: true }];
    return /^(Disabled|Enabled)[A-Z]/.test(text) ? [{ span, always: false }] : [];
  });
}

function displayOf(source: Source, node: Node): Declaration['display'] {
  const span = annotationsOf(node).find((each) => /^@([\w.]+\.)?DisplayName\b/.test(source.of(each)));
  const pieces = span && source.text.slice(span.from, span.to).match(/"(\\.|[^"\\])*"/g);
  return span && { name: pieces?.map(contentOf).join('') ?? '', span };
}

function tests(source: Source): Declaration[] {
  // JUnit 3's `TestCase` is often inherited through a class of the project's own.
  const oldParent = /\borg\.(junit|testng)\b/.test(source.bare) ? /TestCase\b/ : /Test|Base/;
  const has = (node: Node | undefined, kind: RegExp) =>
    !!node && annotationsOf(node).some((annotation) => kind.test(source.of(annotation)));
  return source.all(/^MethodDeclaration$/).flatMap((node) => {
    const label = childOf(node, /^Definition$/);
    const name = source.of(label);
    const classes = ancestors(node).filter(({ type }) => type === 'ClassDeclaration');
    const head = source.bare.slice(node.from, label?.from);
    // In TestNG, the mark on a class stands for one on each public method.
    const isPublic = node.parent?.parent === classes[0] && /\bpublic\s+void\b/.test(head);
    const isAnnotated =
      has(node, TEST) || (has(classes[0], TEST_CLASS) && isPublic && !has(node, SERVES_TESTS));
    const isOldStyle =
      !/\babstract\b/.test(head) &&
      /^test\w*\s*\(\s*\)/.test(source.bare.slice(label?.from, node.to)) &&
      (isPublic ? oldParent : /TestCase\b/).test(source.of(childOf(classes[0], /^Superclass$/)));
    // JUnit passes over these without a word.
    const isOverlooked = /\b(private|static)\b/.test(head);
    if (!label || !(isAnnotated || isOldStyle) || isOverlooked) return [];
    const skips = [node, ...classes].flatMap((owner) => skipsOn(source, owner));
    return {
      node,
      name,
      label,
      display: displayOf(source, node),
      suites: classes.map((owner) => nameOf(source, owner) ?? '').reverse(),
      skips,
    };
  });
}

export const testing: TestSyntax = {
  tests,
  beginning: /@Test\b/g,
  assertion: /(^|\.)(assert|verify|andExpect|expect(?!ed))/,
  failure: /(^|\.)fail$/,
  skipCall: /(^|\.)(assume(True|False|That|NotNull)|Assumptions\.abort)/,
  catchesFailure: /\b(Throwable|Error|Assertion\w*Error)\b/,
};
