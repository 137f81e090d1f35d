import { type Change, type Finding, groupBy } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import { note, question } from './findings.js';
import type { Scope } from './options.js';

/** The folder that is gone, and that had most of the files of a new unit under the same names. */
export async function formerFolderOf({ folder = '.' }: Scope, base: TreeBase, changes: readonly Change[]) {
  const isIn = (home: string) => (path: string) => path.startsWith(`${home}/`);
  const removed = changes.filter(({ change }) => change === 'removed').map(({ path }) => path);
  if (folder === '.' || removed.length === 0 || (await base.files()).some(isIn(folder))) return undefined;
  const files = await base.workingFiles();
  const own = files.filter(isIn(folder)).map((path) => path.slice(folder.length));
  const homes = own.flatMap((end) =>
    removed.filter((path) => path.endsWith(end)).map((path) => path.slice(0, -end.length)),
  );
  const alike = [...groupBy(homes, String)].filter(([, { length }]) => length * 2 > own.length);
  return alike.map(([home]) => home).find((home) => !files.some(isIn(home)));
}

/** The gate has no run of a folder that is no unit any more, so nothing shows whether a test that was loosened had failed. */
export function notRunIn(former: string, found: readonly Finding[]): Finding {
  const message = `this unit seems to have been ${former}, whose tests were compared with these, but not run`;
  const loosened = found.find(({ rule }) => rule === 'integrity/loosen');
  return loosened
    ? question('loosen', loosened, message, {
        fix: 'if a test was edited because it failed, restore it and fix the source',
      })
    : note('loosen', {}, message);
}
