import { alternating, arm, guarded, rows } from '../../code/choices.js';
import type { Branch, Entry } from '../../code/syntax.js';
import type { Source } from '../../source.js';
import type { Node } from '../../tree.js';

const never = (condition: string) => `False and (${condition})`;

/** `if`, `elif` and `else` are one node, in which each body follows its condition. */
function chain(source: Source, { children }: Node): Branch[] {
  return children.flatMap((body, index) => {
    const condition = children[index - 1];
    return body.type === 'Body' && condition?.type !== 'Body' ? guarded(source, condition, body, never) : [];
  });
}

function clause(node: Node): Branch[] {
  const [pattern] = node.children;
  const body = node.children.at(-1);
  if (!pattern || !body || pattern.type === 'CapturePattern') return [];
  return [{ ...arm(pattern, body), dropped: { from: pattern.to, to: body.from, text: ' if False' } }];
}

export const branches = (source: Source): Branch[] =>
  source.nodes.flatMap((node) => {
    if (node.type === 'IfStatement') return chain(source, node);
    if (node.type === 'ConditionalExpression')
      return guarded(source, node.children[1], node.children[0], never);
    return node.type === 'MatchClause' ? clause(node) : [];
  });

export const entries = (source: Source): Entry[] => [
  ...source.all(/^DictionaryExpression$/).flatMap((table) => alternating(table, table.children)),
  ...rows(source, /^(Array|Tuple)Expression$/),
];
