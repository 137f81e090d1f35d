import { join, posix } from 'node:path';
import { namesIn, remove, type Sources, statOf } from './compiled.js';

/** The folders in which `pip install .` has left copies of the modules of the project in `home`. */
function copiesOf(root: string, home: string): string[] {
  const build = posix.join(home, 'build');
  const names = namesIn(join(root, build));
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
      for (const name of namesIn(join(root, folder), true)) {
        if (!name.endsWith('.py') || kept.has(`${folder}/${name}`)) continue;
        const copy = join(root, folder, name);
        const source = statOf(join(root, home, 'src', name)) ?? statOf(join(root, home, name));
        if (!source || source.ctimeMs > (statOf(copy)?.ctimeMs ?? 0)) remove(copy);
      }
}
