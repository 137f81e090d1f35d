import { groupBy } from '@gatebench/base';
import { contains, patched, type Test } from '@gatebench/syntax';
import type { Variant } from '@gatebench/trial';
import { behaviourOf, type Code, type Edit, readCode } from '../edits.js';
import type { ChangedFunction } from '../functions.js';
import type { Work } from '../work.js';

/** Whether a test calls a function that was edited, and names no function or class that is new. */
export function triesOnlyEdits({ functions }: Work, { tokens }: Test): boolean {
  const words = new Set(tokens.map(({ text }) => text));
  const named = functions.filter(({ title, earlier, func }) =>
    (earlier ? [func.name] : title.split('.')).some((name) => words.has(name)),
  );
  return named.length > 0 && named.every(({ earlier }) => earlier);
}

/** Whether each statement of the earlier file is still there, apart from its imports. */
async function onlyAdds({ path, before }: Edit, text: string | undefined): Promise<boolean> {
  const statementsOf = (code: Code | undefined) => {
    const imports = code?.language.code.imports.find(code.source) ?? [];
    const own = code?.source.nodes[0]?.children.filter(
      (node) => !imports.some(({ span }) => contains(node, span.from)),
    );
    return own?.map((node) => behaviourOf(code as Code, node)).filter(Boolean) ?? [];
  };
  const now = new Set(statementsOf(await readCode(path, text)));
  return statementsOf(before).every((statement) => now.has(statement));
}

/**
 * The earlier source with today's new names beside it, which a test that imports one can load. Undefined if more than
 * functions was edited, such as a table or a constant.
 */
export async function withEarlierFunctions({ functions, sources }: Work): Promise<Variant | undefined> {
  const edited = functions.filter(({ earlier }) => earlier);
  const variant = new Map(
    [...groupBy(edited, ({ path }) => path)].map(([path, all]) => {
      const isOutermost = ({ func }: ChangedFunction) =>
        !all.some((other) => other.func !== func && contains(other.func.body, func.node.from));
      const patches = all.filter(isOutermost).map(({ func: { node }, earlier }) => ({
        from: node.from,
        to: node.to,
        text: earlier?.code.source.text.slice(earlier.func.node.from, earlier.func.node.to) ?? '',
      }));
      return [path, patched((all[0] as ChangedFunction).code.source.text, patches)];
    }),
  );
  for (const edit of sources)
    if (!(await onlyAdds(edit, variant.get(edit.path) ?? edit.after?.source.text))) return undefined;
  return variant;
}
