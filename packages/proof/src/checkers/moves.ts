import { posix } from 'node:path';
import { similarity } from '@gatebench/syntax';
import { readText, textAt } from '../edits.js';
import { folderOf, type Tree } from './suspect.js';

const MOST_COMPARED = 20;
/** A path, a glob or a module's name. */
const PATTERN = /[\w@*./-]+/g;
const PIECES = /^(mypy-)?([*./]*)([^*]*)(.*)/;

/** What a pattern names: each file by its path below the fixed part, and the wildcards around that. */
interface Named {
  pattern: string;
  files: Map<string, string>;
  wildcards: string;
}

const pathsThatWere = ({ changes }: Tree, how: 'added' | 'removed') =>
  changes.filter(({ change }) => change === how).map(({ path }) => path);

/** The first of some removed files that a new one seems to be made from. */
async function originOf({ root, base }: Tree, path: string, among: readonly string[]) {
  const wordsIn = (text = '') => new Set(text.match(/\w+/g) ?? ['']);
  const words = wordsIn(readText(root, path));
  for (const other of among.slice(0, MOST_COMPARED))
    if (similarity(wordsIn(await textAt(base, other)), words) > 0.6) return other;
  return undefined;
}

/** The text at the base of a file that was moved. */
export async function textBeforeMove(tree: Tree, path: string, mayBeRenamed: boolean) {
  const removed = pathsThatWere(tree, 'removed');
  const namesake = removed.find((each) => posix.basename(each) === posix.basename(path));
  const origin = namesake ?? (mayBeRenamed ? await originOf(tree, path, removed) : undefined);
  return origin && textAt(tree.base, origin);
}

/** A pattern's fixed part leads on from a folder, or else from anywhere below it. */
function namedBy(pattern: string, folder: string, all: readonly string[]): Named {
  const [, , before, fixed = '', after] = PIECES.exec(pattern) ?? [];
  const spelt = (path: string) => `/${path.split(/[/.]/).filter(Boolean).join('/')}/`;
  const wanted = spelt(fixed);
  const matches = all.flatMap((path) => {
    const whole = path.startsWith(folder) ? spelt(path.slice(folder.length)) : '';
    const at = whole.indexOf(wanted);
    return at === -1 ? [] : { at, path, below: whole.slice(at + wanted.length) };
  });
  const anchored = matches.filter(({ at }) => at === 0);
  const files = new Map((anchored.length > 0 ? anchored : matches).map(({ path, below }) => [path, below]));
  return { pattern, files, wildcards: `${before} ${after}` };
}

/** Most of what one pattern named lies as it did below the other, and the rest did not move elsewhere. */
async function isHeir(tree: Tree, now: Named, old: Named): Promise<boolean> {
  const later = new Map([...now.files].map(([path, below]) => [below, path]));
  const kept = [...old.files].filter(([, below]) => later.has(below));
  if (now.wildcards !== old.wildcards || kept.length * 2 <= old.files.size) return false;
  const sample = kept.slice(0, MOST_COMPARED);
  const origins = await Promise.all(
    sample.map(([path, below]) => originOf(tree, later.get(below) ?? '', [path])),
  );
  if (origins.filter(Boolean).length * 2 <= sample.length) return false;
  const rest = [...old.files].filter(([, below]) => !later.has(below)).map(([path]) => path);
  const outside = pathsThatWere(tree, 'added').filter((path) => !now.files.has(path));
  for (const path of rest.length > 0 ? outside.slice(0, MOST_COMPARED) : [])
    if (await originOf(tree, path, rest)) return false;
  return true;
}

/** A file's earlier settings, with the new names of the files and folders that were moved and that they follow. */
export async function withMovesFollowed(tree: Tree, path: string, before: string, after: string) {
  const [removed, added] = [pathsThatWere(tree, 'removed'), pathsThatWere(tree, 'added')];
  if (removed.length === 0 || added.length === 0) return before;
  const all = [...(await tree.base.files()), ...added];

  /** The patterns that one text has more often than the other, and that name only some of these files. */
  function patternsOf(text: string, other: string, moved: ReadonlySet<string>): Named[] {
    const times = (pattern: string, within: string) =>
      within.match(PATTERN)?.filter((each) => each === pattern).length ?? 0;
    return [...new Set(text.match(PATTERN))]
      .filter((pattern) => times(pattern, text) > times(pattern, other))
      .map((pattern) => namedBy(pattern, folderOf(path), all))
      .filter(({ files }) => files.size > 0 && [...files.keys()].every((each) => moved.has(each)));
  }

  const heirs = new Map<string, string>();
  const arrived = patternsOf(after, before, new Set(added));
  for (const old of patternsOf(before, after, new Set(removed)))
    for (const now of arrived) if (await isHeir(tree, now, old)) heirs.set(old.pattern, now.pattern);
  return before.replace(PATTERN, (pattern) => heirs.get(pattern) ?? pattern);
}
