import { posix } from 'node:path';
import { similarity } from '@gatebench/syntax';
import { readText, textAt } from '../edits.js';
import type { Tree } from './suspect.js';

const MOST_COMPARED = 20;
/** A path, a glob or a module's name. */
const PATTERN = /[\w@*./-]+/g;

const wordsIn = (text = '') => new Set(text.match(/\w+/g));
const pathsThatWere = ({ changes }: Tree, how: 'added' | 'removed') =>
  changes.filter(({ change }) => change === how).map(({ path }) => path);

/** The text at the base of the removed file that a new one was made from. */
export async function earlierTextOf(tree: Tree, path: string, among = pathsThatWere(tree, 'removed')) {
  const namesake = among.find((each) => posix.basename(each) === posix.basename(path));
  if (namesake) return textAt(tree.base, namesake);
  const words = wordsIn(readText(tree.root, path));
  for (const other of among.slice(0, MOST_COMPARED)) {
    const text = await textAt(tree.base, other);
    if (similarity(wordsIn(text), words) > 0.6) return text;
  }
  return undefined;
}

/** The files that a pattern's fixed part leads to from a folder, or else from anywhere below it. */
function namedBy(pattern: string, folder: string, files: readonly string[]): string[] {
  const spelt = (path: string) => `/${path.split(/[/.]/).filter(Boolean).join('/')}/`;
  const wanted = spelt(pattern.replace(/^(mypy-)?[*./]*/, '').replace(/\*.*/, ''));
  const below = files.filter((path) => path.startsWith(folder));
  const places = below.map((path) => spelt(path.slice(folder.length)).indexOf(wanted));
  return below.filter((_, at) => (places.includes(0) ? places[at] === 0 : places[at] !== -1));
}

/** A file's earlier settings, with the new names of the files and folders that were moved and that they follow. */
export async function withMovesFollowed(tree: Tree, path: string, before: string, after: string) {
  const [removed, added] = [pathsThatWere(tree, 'removed'), pathsThatWere(tree, 'added')];
  if (removed.length === 0 || added.length === 0) return before;
  const folder = path.replace(/[^/]*$/, '');
  const all = [...(await tree.base.files()), ...added];
  const namesOf = (paths: readonly string[]) => new Set(paths.map((each) => posix.basename(each)));

  /** The patterns that one text has more often than the other, and that name only some of these files. */
  function patternsOf(text: string, other: string, moved: readonly string[]) {
    const times = (pattern: string, within: string) =>
      within.match(PATTERN)?.filter((each) => each === pattern).length ?? 0;
    const isMoved = new Set(moved);
    return [...new Set(text.match(PATTERN))].flatMap((pattern) => {
      const files = times(pattern, text) > times(pattern, other) ? namedBy(pattern, folder, all) : [];
      const rest = moved.filter((each) => !files.includes(each));
      const isOfMove = files.length > 0 && files.every((each) => isMoved.has(each));
      return isOfMove ? { pattern, files, names: namesOf(files), otherNames: namesOf(rest) } : [];
    });
  }

  type Named = ReturnType<typeof patternsOf>[number];
  /** It names files that came from, or went to, somewhere that the other does not. */
  const isWider = (one: Named, other: Named) =>
    [...one.names].some((name) => other.otherNames.has(name) && !other.names.has(name));
  async function isHeir(now: Named, old: Named): Promise<boolean> {
    if (isWider(old, now) || isWider(now, old)) return false;
    const [first = '', more] = now.files;
    const kept = [...old.names].filter((name) => now.names.has(name));
    return more
      ? kept.length > old.names.size / 2
      : (await earlierTextOf(tree, first, old.files)) !== undefined;
  }

  const heirs = new Map<string, string>();
  const arrived = patternsOf(after, before, added);
  for (const old of patternsOf(before, after, removed))
    for (const now of arrived) if (await isHeir(now, old)) heirs.set(old.pattern, now.pattern);
  return before.replace(PATTERN, (pattern) => heirs.get(pattern) ?? pattern);
}
