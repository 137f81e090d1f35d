import { posix } from 'node:path';
import { readText } from '../edits.js';

const RELATIVE_IMPORT = /(?<=\b(?:from |require\(|import\()['"])\.[^'"]*/g;
/** A plug-in's own repository imports its product, which is no setting. */
const PRODUCT = /(^|\/)((src|lib|dist)\/|package\.json$)/;

const stemOf = (path: string) => path.replace(/(\/index)?\.([cm]?[jt]s|json)$/, '');

export const mayBeImported = (path: string) => stemOf(path) !== path && !PRODUCT.test(path);

export const importsAFile = (text: string) => text.search(RELATIVE_IMPORT) !== -1;

/** The listed files that the programs of settings among them import, however indirectly. */
export function importedBy(
  root: string,
  isProgram: (path: string) => boolean,
  listed: readonly string[],
): string[] {
  const programs = listed.filter(isProgram);
  const reached = new Set(programs);
  for (const path of reached) {
    const specifiers = readText(root, path)?.match(RELATIVE_IMPORT) ?? [];
    for (const stem of specifiers.map((each) => stemOf(posix.join(posix.dirname(path), each))))
      for (const file of listed)
        if (file.startsWith(stem) && stemOf(file) === stem && !PRODUCT.test(file)) reached.add(file);
  }
  return [...reached].slice(programs.length);
}
