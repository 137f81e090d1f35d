import { argumentsOf, CALL, chainName } from '../shapes.js';
import type { Source } from '../source.js';
import type { Node, Span } from '../tree.js';
import { textOf } from './shapes.js';
import type { Branch, Entry } from './syntax.js';

/** `never` makes a condition that never holds, and that still uses the names in this one. */
export function guarded(
  source: Source,
  condition: Span | undefined,
  body: Span | undefined,
  never: (condition: string) => string,
): Branch[] {
  if (!condition || !body) return [];
  const { from, to } = condition;
  return [{ condition, body, dropped: { from, to, text: never(textOf(source, condition)) } }];
}

/** An arm that is dropped by deleting it. */
export const arm = (condition: Span, body: Span, from = condition.from): Branch => ({
  condition,
  body,
  dropped: { from, to: body.to, text: '' },
});

/** The arms of a `switch` whose labels stand among its statements. The default is none. */
export function labelled(block: Node, label: RegExp): Branch[] {
  const labels = block.children.filter(({ type }) => label.test(type));
  return labels.flatMap((each, index) => {
    const end = labels[index + 1]?.from ?? block.to;
    const statements = block.children.filter(({ from }) => from >= each.to && from < end);
    const body = { from: each.to, to: statements.at(-1)?.to ?? each.to };
    return each.children.length > 0 && statements.length > 0 ? arm(each, body) : [];
  });
}

/** Items that are keys and values by turns. */
export function alternating(table: Node, items: readonly Node[]): Entry[] {
  return items.flatMap((key, index) => {
    const value = items[index + 1];
    return index % 2 === 0 && value ? { table, key, value } : [];
  });
}

/** A list of rows, each ending in its value. */
export function rows(source: Source, list: RegExp): Entry[] {
  return source.all(list).flatMap((table) =>
    table.children.flatMap((row) => {
      const value = row.children.at(-1);
      const isRow = list.test(row.type) && value && row.children.length > 1;
      return isRow ? { table, key: { from: row.from, to: value.from }, value } : [];
    }),
  );
}

/** Calls such as `table.put(key, value)`. Those in one block are one table. */
export function inserted(source: Source, method: RegExp): Entry[] {
  return source.all(CALL).flatMap((call) => {
    const args = argumentsOf(call);
    const isInsert = args.length > 1 && method.test(chainName(source, call));
    return isInsert ? alternating(call.parent?.parent ?? call, args) : [];
  });
}
