import { join, posix } from 'node:path';
import { tryGit } from '@gatebench/manifest/internal';
import { foldersIn, pathsBelow, remove, type Sources, statOf } from './compiled.js';

/** The folders in which `pip install .` has left copies of the modules of the project in `home`. */
function copiesOf(root: string, home: string): string[] {
  const build = posix.join(home, 'build');
  const names = foldersIn(join(root, build));
  return names.some((name) => name.startsWith('bdist.'))
    ? names.filter((name) => /^lib($|\.)/.test(name)).map((name) => `${build}/${name}`)
    : [];
}

/** Where setuptools has copied a module. */
export function copiesOfModule(root: string, path: string): string[] {
  const steps = path.endsWith('.py') ? path.split('/') : [];
  return steps
    .flatMap((step, at) => {
      const name = steps.slice(step === 'src' ? at + 1 : at).join('/');
      return copiesOf(root, steps.slice(0, at).join('/')).map((folder) => `${folder}/${name}`);
    })
    .filter((copy) => statOf(join(root, copy)));
}

/** The copies in a folder whose source is gone, or has changed since. */
function staleIn(folder: string, home: string): string[] {
  return foldersIn(folder).flatMap((name) => {
    // Only a package that the project plainly has is known to be a copy.
    const origin = [join(home, 'src', name), join(home, name)].find(statOf);
    const isStale = (path: string) =>
      (statOf(`${origin}/${path}`)?.ctimeMs ?? Infinity) > (statOf(join(folder, name, path))?.ctimeMs ?? 0);
    return (origin ? pathsBelow(join(folder, name)) : [])
      .filter((path) => path.endsWith('.py') && isStale(path))
      .map((path) => `${name}/${path}`);
  });
}

/**
 * pip packs whatever setuptools once copied, and a module is copied again only if it bears a later time. This removes
 * the stale copies. What the gate covers, or git does not ignore, may be someone's work, and stays.
 */
export async function forgetSetuptoolsBuilds({ root, files }: Sources): Promise<void> {
  const covered = new Set(files);
  const manifests = files.filter((path) => /^(pyproject\.toml|setup\.py)$/.test(posix.basename(path)));
  for (const home of new Set(manifests.map(posix.dirname)))
    for (const copies of copiesOf(root, home)) {
      const folder = join(root, copies);
      const stale = staleIn(folder, join(root, home)).filter((path) => !covered.has(`${copies}/${path}`));
      if (stale.length === 0) continue;
      const listed = await tryGit(folder, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard']);
      const ignored = new Set(listed?.toString().split('\0') ?? stale);
      for (const path of stale) if (ignored.has(path)) remove(join(folder, path));
    }
}
