import type { Finding } from '@gatebench/base';
import { ancestors, type Node, nameOf, withDecorators } from '@gatebench/syntax';
import type { Code } from '../edits.js';
import { finding, quote } from '../findings.js';
import type { Work } from '../work.js';

/** A decorator may register a function as a fixture, a hook or a route. */
export const REGISTERED = /^@(?![\w.]*(mark|patch)\b)/;

const SHADOWED = { why: 'a later function has its name', fix: 'give one of the two another name' };
const NESTED = { why: 'it is inside another function', fix: 'indent it as the other tests are' };
const OVERLOOKED = {
  why: 'it is private or static',
  fix: 'declare it as the tests that do run are declared',
};
const INNER = { why: 'its inner class is not `@Nested`', fix: 'annotate the class' };

/** Python's tests that no runner can reach, though they are named as they should be. */
function hiddenInPython({ source }: Code) {
  const named = source
    .all(/^FunctionDefinition$/)
    .map((node) => ({ node: withDecorators(node), name: nameOf(source, node) ?? '' }))
    .filter(({ name }) => name.startsWith('test_'));
  const last = new Map(named.map(({ node, name }) => [`${node.parent?.index} ${name}`, node]));
  return named.flatMap(({ node, name }) => {
    const holder = ancestors(node).find(({ type }) => type.endsWith('Definition'));
    const place = { name, line: source.lineAt(node.from) };
    if (holder?.type !== 'FunctionDefinition')
      return last.get(`${node.parent?.index} ${name}`) === node ? [] : { ...place, ...SHADOWED };
    // The function around it may hand it on.
    const isUsed = REGISTERED.test(source.of(node)) || source.code.split(name).length > 2;
    return !isUsed && /\bassert/.test(source.of(node)) ? { ...place, ...NESTED } : [];
  });
}

/** JUnit passes over these without a word. */
function hiddenInJava({ source }: Code) {
  const marksOf = ({ children: [first] }: Node) => (first?.type === 'Modifiers' ? source.of(first) : '');
  return source.all(/^MethodDeclaration$/).flatMap((node) => {
    if (!/@(Parameterized)?Test\b/.test(marksOf(node))) return [];
    const place = { name: nameOf(source, node) ?? '', line: source.lineAt(node.from) };
    const modifiers = source.bare.slice(node.from, node.children[0]?.to);
    if (/\b(private|static)\b/.test(modifiers)) return { ...place, ...OVERLOOKED };
    const [holder, outer] = ancestors(node).filter(({ type }) => type === 'ClassDeclaration');
    const isExtended = !!holder && source.bare.includes(`extends ${nameOf(source, holder)}`);
    return holder && outer && !isExtended && !/Nested\b|\b(static|abstract)\b/.test(marksOf(holder))
      ? { ...place, ...INNER }
      : [];
  });
}

const hiddenIn = (code: Code | undefined) => (code ? [...hiddenInPython(code), ...hiddenInJava(code)] : []);

export function hiddenTests({ testCode }: Work): Finding[] {
  const old = new Set(testCode.flatMap(({ before }) => hiddenIn(before)).map(({ name }) => name));
  return testCode.flatMap(({ path, after }) =>
    hiddenIn(after)
      .filter(({ name }) => !old.has(name))
      .map(({ name, line, why, fix }) =>
        finding('vacuous', 'question', {
          path,
          line,
          message: `${quote(name)} never runs: ${why}`,
          fix,
          subjects: [name],
        }),
      ),
  );
}
