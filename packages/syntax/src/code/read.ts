import type { Parsed } from '../parse.js';
import type { Declaration } from '../testing.js';
import { ancestors, contains, type Node } from '../tree.js';
import type { Definition } from './syntax.js';

/** A file's tests, and what it defines outside them. What a function defines inside itself is part of it. */
export function contentsOf({ language, source }: Parsed): {
  tests: Declaration[];
  definitions: Definition[];
} {
  const tests = language.testing.tests(source);
  const all = language.code.definitions(source);
  const closed = new Set<Node>([...tests.map(({ node }) => node), ...all.flatMap(({ body }) => body ?? [])]);
  const isTest = ({ node, label }: Definition) =>
    tests.some((test) => test.node === node || (!!label && contains(test.label, label.from)));
  const definitions = all.filter(
    (definition) => !isTest(definition) && !ancestors(definition.node).some((outer) => closed.has(outer)),
  );
  return { tests, definitions: definitions.sort((a, b) => a.node.index - b.node.index) };
}
