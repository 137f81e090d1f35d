import { parse } from 'smol-toml';
import { type Edit, wordsOf } from '../edit.js';
import type { Loss } from '../loss.js';
import { importLines } from '../search.js';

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

function lostFrom({ path, before, after }: Edit, lists: readonly List[]): string[] {
  const read = lists.find(([name]) => name.test(path))?.[1];
  if (!read || before === undefined || after === undefined) return [];
  try {
    const kept = new Set(read(after));
    return read(before).filter((requirement) => !kept.has(requirement));
  } catch {
    // A list that does not parse excuses nothing.
    return [];
  }
}

/** The first list of dependencies that lost one, or asks for another version of it. Adding one breaks no old test. */
export const changedDependencies = (edits: readonly Edit[], lists = [...INSTALLED, ...FETCHED]) =>
  edits.find((edit) => lostFrom(edit, lists).length > 0)?.path;

/** The same, among the lists that no trial can put back. */
export const replacedDependencies = (edits: readonly Edit[]) => changedDependencies(edits, INSTALLED);

/** What a test takes from its runner. */
const OF_A_RUNNER = /^(expect|assert\w*|require|test\w*|it|describe|pytest|mock|vi|jest|import|from|const)$/i;

/** The same requirements, whichever section holds each. */
const UNSORTED = [...INSTALLED, ...FETCHED].map(
  ([name, read]): List => [name, (text) => read(text).map((each) => each.replace(/^\S*dependenc\w*/i, ''))],
);
const packageOf = (requirement: string) => /[\w@][\w@/.-]*/.exec(requirement)?.[0];

/** The list that asks for another version of a package, from which a lost check uses a name. */
export function upgradeUsedBy({ test, tokens }: Loss, edits: readonly Edit[]): string | undefined {
  const used = new Set(
    tokens.filter(({ text, isMember }) => !isMember && !OF_A_RUNNER.test(text)).map(({ text }) => text),
  );
  const file = edits.find(({ path }) => path === test.path);
  const [had, has] = [importLines(file?.before), importLines(file?.after)];
  // A name that now comes from elsewhere is still there to be used.
  for (const word of has.filter((line) => !had.includes(line)).flatMap(wordsOf)) used.delete(word);
  const imported = had
    .filter((line) => wordsOf(line).some((word) => used.has(word)))
    .flatMap((line) => line.split(/[\s'"]+|(?<=^\w+ \w+)\./));
  const isUsed = (requirement: string) => imported.includes(packageOf(requirement) ?? '\0');
  return edits.find((edit) => lostFrom(edit, UNSORTED).some(isUsed))?.path;
}
