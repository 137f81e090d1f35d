import { posix } from 'node:path';
import type { StoredTree } from '@gatebench/toolchains/commands';
import { openSide } from './side.js';
import { pathsNearSteps, sourcesAmong } from './sources.js';

const withoutEnding = (path: string) => path.replace(/(\/index)?(\.[cm]?[jt]sx?)?$/, '');

/** Those of some files that the command's runner loaded before the tests at the base. */
export async function setUpAmong(
  paths: readonly string[],
  { before, command, folder }: { before: StoredTree; command: readonly string[]; folder: string },
) {
  const side = await openSide(before, command, folder);
  const settings = [...side.flags];
  // Settings that cannot be read are the runner's to report.
  for (const source of sourcesAmong(pathsNearSteps(await before.paths(), side), [side]))
    settings.push(...((await side.read(source).catch(() => undefined))?.placed ?? []));
  const named = settings
    .filter(({ meaning }) => meaning === 'sets-up')
    .map((each) => withoutEnding(posix.join(each.folder, each.value.replace('<rootDir>', '.'))));
  return paths.filter((path) => named.includes(withoutEnding(path)));
}
