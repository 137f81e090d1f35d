import { groupBy } from '@gatebench/base';
import { contains, openFunctions, patched } from '@gatebench/syntax';
import type { Variant } from '@gatebench/trial';
import type { Evidence } from './evidence.js';

/** Each file of source, with the functions that both of its versions have with other code. */
async function editedFiles({ reading }: Evidence) {
  const files = [];
  for (const { path, role, before, after } of reading.edits) {
    if (role !== 'source' || !before || !after) continue;
    const versions = { before: await openFunctions(path, before), after: await openFunctions(path, after) };
    const old = groupBy(versions.before?.all ?? [], ({ name }) => name);
    const edited = (versions.after?.all ?? []).filter(({ name, code }) =>
      old.get(name)?.every((earlier) => earlier.code !== code),
    );
    files.push({ path, before, after, versions, old, edited });
  }
  return files;
}

/** Each version of the source, with the edited functions emptied. */
export async function withEditedEmptied(evidence: Evidence): Promise<Record<'before' | 'after', Variant>> {
  const variants = { before: new Map<string, string>(), after: new Map<string, string>() };
  for (const { path, versions, edited } of await editedFiles(evidence)) {
    for (const side of ['before', 'after'] as const) {
      const idle = versions[side]?.withEmptied(edited.map(({ name }) => name));
      if (idle) variants[side].set(path, idle);
    }
  }
  return variants;
}

/** Today's source, with the earlier bodies of the edited functions. */
export async function withEditedPutBack(evidence: Evidence): Promise<Variant> {
  const variant = new Map<string, string>();
  for (const { path, before, after, old, edited } of await editedFiles(evidence)) {
    const patches = edited.flatMap(({ name, body }) => {
      const [earlier, namesake] = old.get(name) ?? [];
      const isInner = edited.some((outer) => outer.body !== body && contains(outer.body, body.from));
      if (!earlier || namesake || isInner) return [];
      return { from: body.from, to: body.to, text: before.slice(earlier.body.from, earlier.body.to) };
    });
    if (patches.length > 0) variant.set(path, patched(after, patches));
  }
  return variant;
}
