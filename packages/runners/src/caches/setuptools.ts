import { join, posix } from 'node:path';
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

/**
 * pip packs whatever setuptools once copied, and a module is copied again only if it bears a later time. This removes
 * each copy whose source is gone, or has changed since.
 */
export function forgetSetuptoolsBuilds({ root, files }: Sources): void {
  const kept = new Set(files);
  const manifests = files.filter((path) => /^(pyproject\.toml|setup\.py)$/.test(posix.basename(path)));
  for (const home of new Set(manifests.map(posix.dirname)))
    for (const folder of copiesOf(root, home))
      for (const name of foldersIn(join(root, folder))) {
        // Only a package that the project plainly has is known to be a copy.
        const origin = [join(root, home, 'src', name), join(root, home, name)].find(statOf);
        for (const path of origin ? pathsBelow(join(root, folder, name)) : []) {
          const copy = `${folder}/${name}/${path}`;
          const changedMs = statOf(`${origin}/${path}`)?.ctimeMs ?? Infinity;
          if (path.endsWith('.py') && !kept.has(copy) && changedMs > (statOf(join(root, copy))?.ctimeMs ?? 0))
            remove(join(root, copy));
        }
      }
}
