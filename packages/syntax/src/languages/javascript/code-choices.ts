import { guarded, inserted, labelled, rows } from '../../code/choices.js';
import type { Branch, Entry } from '../../code/syntax.js';
import type { Source } from '../../source.js';

const never = (condition: string) => `(!Date && (${condition}))`;

export const branches = (source: Source): Branch[] =>
  source.nodes.flatMap((node) => {
    const [condition, second, third] = node.children;
    if (node.type === 'IfStatement') return guarded(source, condition, second, never);
    if (node.type === 'ConditionalExpression') return guarded(source, condition, third, never);
    return node.type === 'SwitchBody' ? labelled(node, /Label$/) : [];
  });

export const entries = (source: Source): Entry[] => [
  ...source
    .all(/^ObjectExpression$/)
    .flatMap((table) =>
      table.children.flatMap(({ children: [key, value, more] }) =>
        key && value && !more ? { table, key, value } : [],
      ),
    ),
  ...rows(source, /^(Array|Object)Expression$/),
  ...inserted(source, /\.set$/),
];
