import { groupBy } from '@gatebench/base';
import { contains, type Test } from '@gatebench/syntax';
import type { Variant } from '@gatebench/trial';
import { patched } from '../edits.js';
import type { ChangedFunction } from '../functions.js';
import type { Work } from '../work.js';

/** Whether a test calls a function that was edited, and none that is new. */
export function triesOnlyEdits({ functions }: Work, { tokens }: Test): boolean {
  const named = functions.filter(({ func }) => tokens.some(({ text }) => text === func.name));
  return named.length > 0 && named.every(({ earlier }) => earlier);
}

/** Today's source, in which each edited function is as it was. A test that imports a new name can load it. */
export function withEarlierFunctions({ functions }: Work): Variant {
  const edited = functions.filter(({ earlier }) => earlier);
  return new Map(
    [...groupBy(edited, ({ path }) => path)].map(([path, all]) => {
      const isOutermost = ({ func }: ChangedFunction) =>
        !all.some((other) => other.func !== func && contains(other.func.body, func.node.from));
      const patches = all.filter(isOutermost).map(({ func: { node }, earlier }) => ({
        from: node.from,
        to: node.to,
        text: earlier?.code.source.text.slice(earlier.func.node.from, earlier.func.node.to) ?? '',
      }));
      return [path, patched((all[0] as ChangedFunction).code, patches)];
    }),
  );
}
