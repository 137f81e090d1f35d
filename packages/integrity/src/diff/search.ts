import { posix } from 'node:path';
import { type Role, subjectOf } from '@gatebench/reach';
import { type Diff, decoded } from './edit.js';

/** The most files of one role to open. */
const MOST_FILES = 5000;
const IMPORT_LINE = /^.*(\bimport\b|\brequire\(|\bfrom ['"]|^\s*use ).*$/gm;

/** The later version's files of a role whose text passes a test. */
export type Search = (role: Role, isWanted: (text: string) => boolean) => Promise<Map<string, string>>;

/** Files are read once, and only if something is searched for. */
export function openSearch({ files, roleOf, readAfter }: Diff): Search {
  const texts = new Map<Role, [path: string, text: string][]>();

  async function read(role: Role) {
    const paths = files.filter((path) => roleOf(path) === role).slice(0, MOST_FILES);
    // A file that did not change and cannot be read is the test gate's to report.
    const all = await Promise.all(paths.map((path) => readAfter(path).catch(() => undefined)));
    return paths.map((path, index): [string, string] => [path, decoded(all[index]) ?? '']);
  }

  return async (role, isWanted) => {
    if (!texts.has(role)) texts.set(role, await read(role));
    return new Map(texts.get(role)?.filter(([, text]) => isWanted(text)));
  };
}

export const importLines = (text = ''): string[] => text.match(IMPORT_LINE) ?? [];

/** A file's name, as JavaScript may import it. Another language's keeps its extension. */
export const scriptName = (path: string) => posix.basename(path).replace(/\.[cm]?[jt]sx?$/, '');

/** The words of a file's imports, spelt as `subjectOf` spells a module. */
export const importedNames = (text = '') =>
  new Set(importLines(text).flatMap((line) => line.toLowerCase().replace(/[_-]/g, '').match(/\w+/g) ?? []));

/** Whether a file's text imports the module at `path`, going by its name. */
export const imports = (text: string, path: string) => importedNames(text).has(subjectOf(path));

/** Rust keeps tests in its source files, after the code. */
export const aboveInlineTests = (text: string) => text.split('#[cfg(test)]')[0] as string;
