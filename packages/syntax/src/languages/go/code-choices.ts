import { guarded, labelled } from '../../code/choices.js';
import type { Branch, Entry } from '../../code/syntax.js';
import type { Source } from '../../source.js';
import type { Node } from '../../tree.js';

const never = (condition: string) => `false && (${condition})`;

/** A deleted case may leave a variable unused, which Go refuses. A case that is a condition can stay. */
function cases(source: Source, block: Node): Branch[] {
  const arms = labelled(block, /^Case$/);
  if (block.parent?.children.length !== 1) return arms;
  return arms.flatMap(({ condition, body }) => {
    const label = block.children.find(({ from }) => from === condition.from);
    return label?.children.length === 1 ? guarded(source, label.children[0], body, never) : [];
  });
}

export const branches = (source: Source): Branch[] =>
  source.nodes.flatMap((node) => {
    if (node.type === 'SwitchBlock') return cases(source, node);
    const block = node.type === 'IfStatement' ? node.children.findIndex(({ type }) => type === 'Block') : 0;
    return guarded(source, node.children[block - 1], node.children[block], never);
  });

export const entries = (source: Source): Entry[] =>
  source
    .all(/^LiteralValue$/)
    .flatMap((table) =>
      table.children.flatMap(({ children: [key, value] }) =>
        key && value && key.children[0]?.type !== 'VariableName' ? { table, key, value } : [],
      ),
    );
