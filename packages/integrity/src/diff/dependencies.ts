import { parse } from 'smol-toml';
import type { Edit } from './edit.js';

/** Every value under a key that names dependencies, each with the keys that lead to it. */
function requirementsIn(value: unknown, path = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => requirementsIn(item, path));
  if (typeof value === 'object' && value !== null)
    return Object.entries(value).flatMap(([key, inner]) => requirementsIn(inner, `${path}.${key}`));
  return /dependenc/i.test(path) ? [`${path} ${value}`] : [];
}

type List = [name: RegExp, read: (text: string) => string[]];

/** These are installed once, for the present list. */
const INSTALLED: List[] = [
  [/(^|\/)package\.json$/, (text) => requirementsIn(JSON.parse(text))],
  [/(^|\/)pyproject\.toml$/, (text) => requirementsIn(parse(text))],
  [/(^|\/)requirements[^/]*(\/[^/]+)?\.txt$/, (text) => text.match(/^\w[^\s#]*/gm) ?? []],
];

/** These are fetched as a trial asks for them. */
const FETCHED: List[] = [
  [/(^|\/)Cargo\.toml$/, (text) => requirementsIn(parse(text))],
  [/(^|\/)go\.mod$/, (text) => text.match(/\S+ v\d\S*/g) ?? []],
];

function lostOne({ path, before, after }: Edit, lists: readonly List[]): boolean {
  const read = lists.find(([name]) => name.test(path))?.[1];
  if (!read || before === undefined || after === undefined) return false;
  try {
    const kept = new Set(read(after));
    return read(before).some((requirement) => !kept.has(requirement));
  } catch {
    // A list that does not parse excuses nothing.
    return false;
  }
}

/** The first list of dependencies that lost one, or asks for another version of it. Adding one breaks no old test. */
export const changedDependencies = (edits: readonly Edit[], lists = [...INSTALLED, ...FETCHED]) =>
  edits.find((edit) => lostOne(edit, lists))?.path;

/** The same, among the lists that no trial can put back. */
export const replacedDependencies = (edits: readonly Edit[]) => changedDependencies(edits, INSTALLED);
