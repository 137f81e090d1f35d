import { parse } from 'smol-toml';
import { without } from '../multiset.js';
import { type Edit, wordsOf } from './edit.js';
import type { Loss } from './loss.js';
import { importLines } from './search.js';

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

/** What a test takes from its runner. */
const OF_A_RUNNER = /^(expect|assert\w*|require|test\w*|it|describe|pytest|mock|vi|jest|import|from|const)$/i;

/** The list that asks for another version of a package, from which a lost check uses a name. */
export function upgradeUsedBy({ test, tokens }: Loss, edits: readonly Edit[]): string | undefined {
  const list = edits.find(({ path }) => path === changedDependencies(edits));
  if (!list) return undefined;
  const lines = (text = '') => text.split('\n');
  const changed = without(lines(list.before), lines(list.after), String).flatMap(
    (line) => /[\w@/.-]+/.exec(line) ?? [],
  );
  const isOfOne = (line: string) =>
    changed.some((name) => line.split(/[\s'"]+|(?<=^\w+ \w+)\./).includes(name));
  const names = importLines(edits.find(({ path }) => path === test.path)?.before)
    .filter(isOfOne)
    .flatMap(wordsOf);
  const isUsed = tokens.some(
    ({ text, isMember }) => !isMember && names.includes(text) && !OF_A_RUNNER.test(text),
  );
  return isUsed ? list.path : undefined;
}
