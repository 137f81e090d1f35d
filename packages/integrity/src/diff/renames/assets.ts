import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { type Diff, readEdits } from '../edit.js';
import { mentionOf } from '../roles/data.js';
import type { Search } from '../search.js';
import type { Renames } from './index.js';

const MOST_FILES = 20;
const LONGEST = 20_000;
/** The share of its text that a file may change as it is renamed. */
const MOST_CHANGED = 0.2;

/** The stems of templates and other files that the source reads, and that took a new name in the same folder. */
export async function renamedAssets(diff: Diff, search: Search): Promise<Renames> {
  const changes = diff.changes.filter(
    ({ path, change }) => change !== 'edited' && diff.roleOf(path) === 'other',
  );
  const isMixed = new Set(changes.map(({ change }) => change)).size > 1;
  const { edits } = await readEdits(diff, isMixed && changes.length <= MOST_FILES ? changes : []);
  const found = new Map<string, string>();
  for (const { path, before } of edits) {
    if (!before || before.length > LONGEST) continue;
    const { dir, name, ext } = posix.parse(path);
    const heir = edits.find(
      ({ path: other, after }) =>
        posix.dirname(other) === dir &&
        other.endsWith(ext) &&
        after !== undefined &&
        after.length <= LONGEST &&
        distance(before, after) <= Math.ceil(MOST_CHANGED * before.length),
    );
    if (heir && (await search('source', mentionOf(heir.path))).size > 0)
      found.set(name, posix.parse(heir.path).name);
  }
  return found;
}
