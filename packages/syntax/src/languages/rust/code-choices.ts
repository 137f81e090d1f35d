import { guarded, inserted, rows } from '../../code/choices.js';
import type { Branch, Entry } from '../../code/syntax.js';
import type { Source } from '../../source.js';
import type { Node } from '../../tree.js';

const never = (condition: string) => `false && (${condition})`;

/** An arm can be switched off only where another takes whatever is left. */
function arms(source: Source, block: Node): Branch[] {
  const isRest = (each: Node) => /^\w+ ?=>/.test(source.of(each)) && /^[_a-z]/.test(source.of(each));
  const hasRest = block.children.some(isRest);
  return block.children.flatMap((each) => {
    const body = each.children.at(-1);
    if (!body || isRest(each)) return [];
    const condition = { from: each.from, to: source.bare.lastIndexOf('=>', body.from) };
    const guard = each.children.some(({ type }) => type === 'Guard') ? '&& false ' : 'if false ';
    return {
      condition,
      body,
      dropped: hasRest ? { from: condition.to, to: condition.to, text: ` ${guard}` } : undefined,
    };
  });
}

export const branches = (source: Source): Branch[] =>
  source.nodes.flatMap((node) => {
    if (node.type === 'MatchBlock') return arms(source, node);
    const [condition, body] = node.type === 'IfExpression' ? node.children : [];
    const found = guarded(source, condition, body, never);
    return condition?.type === 'LetDeclaration'
      ? found.map((each) => ({ ...each, dropped: undefined }))
      : found;
  });

export const entries = (source: Source): Entry[] => [
  ...rows(source, /^(Array|Tuple)Expression$/),
  ...inserted(source, /\.insert$/),
];
