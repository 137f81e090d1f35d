import { posix } from 'node:path';
import type { Edit } from '../diff/edit.js';
import { parse } from '../syntax/language.js';
import { formatOf, isScript, type Parts, wordsIn } from './formats.js';

/** A file whose say over the test run has changed. The parts have no comments in them. */
export interface ConfigChange {
  edit: Edit;
  before: Parts;
  after: Parts;
  /** Today's file with the base's say; undefined if the base's whole file must be used, or had none. */
  restored: string | undefined;
}

export const ENTRY_FILES = ['package.json', 'Makefile', 'makefile', 'GNUmakefile'];

/** The words of the test command and of every script and recipe that it leads to, in these versions of the entry files. */
export function reachedWords(
  command: readonly string[],
  files: readonly [path: string, text: string][],
): Set<string> {
  const words = new Set(['test', ...command.flatMap(wordsIn)]);
  for (let size = 0; words.size > size; ) {
    size = words.size;
    for (const [path, text] of files) {
      for (const [key, part] of formatOf(path).parts(text, words))
        if (isScript(key)) for (const word of wordsIn(part)) words.add(word);
    }
  }
  return words;
}

/** A script of the project's own that the command runs. Source that it merely names is not one. */
export function isRunnerScript(path: string, folder: string, words: ReadonlySet<string>): boolean {
  const relative = posix.relative(folder, path);
  return (
    (words.has(relative) || words.has(`./${relative}`)) &&
    /\.(sh|bash)$|(^|\/)(run[_-]?)?(tests?|checks?|ci)(\.\w+)?$/.test(relative)
  );
}

async function withoutComments(path: string, parts: Parts): Promise<Parts> {
  const clean: Parts = new Map();
  for (const [key, part] of parts) {
    const code = path.endsWith('.json')
      ? part
      : ((await parse(path, part))?.source.code ??
        part.replace(/<!--.*?-->/gs, '').replace(/(^|\s)(#|\/\/)(?![!\w]*[{}]).*$|^;.*$/gm, ''));
    if (code.trim()) clean.set(key, code);
  }
  return clean;
}

export async function configChange(
  edit: Edit,
  words: ReadonlySet<string>,
): Promise<ConfigChange | undefined> {
  const format = formatOf(edit.path);
  const [then, now] = [format.parts(edit.before ?? '', words), format.parts(edit.after ?? '', words)];
  const [before, after] = [await withoutComments(edit.path, then), await withoutComments(edit.path, now)];
  const digest = (parts: Parts) =>
    [...parts]
      .map((part) => part.join(' ').replace(/\s+/g, ' ').trim())
      .sort()
      .join('\n');
  if (digest(before) === digest(after)) return undefined;
  return {
    edit,
    before,
    after,
    restored: edit.after === undefined ? undefined : format.restore(edit.after, now, then),
  };
}
