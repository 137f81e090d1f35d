import { remembered } from '@gatebench/base';
import type { Source } from './source.js';
import { codeOf } from './tokens.js';
import { ancestors, type Node } from './tree.js';

const HOOK = /^(before(Each|All)?\(|(async )?def set_?up|@Before|@[\w.]*fixture\(.*autouse)/i;
/** `const shop = …`, `SHOP = …` or `shop.open(…)`, but no import. */
const PREPARES = /^(?:(?:const|let|var|await) )?([\w$]+)(?: ?[=:](?! ?require\()|\.\w+ ?[(=])/;
const DEFINES = /^(?:async )?(?:def|function|func|fn) ([\w$]+)/;

/** What the code around a test does for it. `holdsTests` are the nodes that enclose one. */
export function openScopes(source: Source, holdsTests: ReadonlySet<Node>) {
  const headOf = ({ from, to }: Node) => source.code.slice(from, Math.min(to, from + 60));
  const written = remembered((node: Node) => codeOf({ tokens: source.tokensIn(node) }));
  const hooksIn = remembered(({ children }: Node) =>
    children
      .filter((node) => HOOK.test(headOf(node)))
      .map((node) => written(node))
      .join(),
  );
  const statementsIn = remembered(({ children }: Node) =>
    children.flatMap((node) => {
      if (holdsTests.has(node)) return [];
      const isStatement = /(Statement|Declaration)$/.test(node.type);
      const definition = node.type === 'DecoratedStatement' ? (node.children.at(-1) ?? node) : node;
      const [, name] = (isStatement && PREPARES.exec(headOf(node))) || DEFINES.exec(headOf(definition)) || [];
      return name ? { node, name } : [];
    }),
  );

  return {
    setUpOf: (test: Node) => ancestors(test).map(hooksIn).join(''),
    givenTo(test: Node): string[] {
      const words = new Set(source.tokensIn(test).map(({ text }) => text));
      return ancestors(test)
        .flatMap(statementsIn)
        .flatMap(({ node, name }) => (words.has(name) && node !== test ? written(node) : []));
    },
  };
}
