import { posix } from 'node:path';
import type { Project } from '../../code/project.js';
import type { Import, ImportSyntax } from '../../code/syntax.js';
import type { Source } from '../../source.js';
import type { Node } from '../../tree.js';

function statement(source: Source, span: Node): Import[] {
  const [, module, list = ''] = /^(?:from ?([\w. ]+?) ?)?\bimport\b(.*)$/.exec(source.of(span)) ?? [];
  return list.split(',').flatMap((item): Import[] => {
    const [, name, alias] = /([\w.]+|\*)(?: as (\w+))?/.exec(item) ?? [];
    if (!name) return [];
    if (module === undefined)
      return [{ span, from: name, bindings: [{ local: alias ?? name.replace(/\..*/, ''), imported: '*' }] }];
    if (name === '*') return [{ span, from: module, bindings: [] }];
    // What is imported from a package may be a module of its own.
    const from = module + (module.endsWith('.') ? '' : '.') + name;
    return [{ span, from, bindings: [{ local: alias ?? name, imported: name }] }];
  });
}

const filesOf = (module: string) => [`${module}.py`, `${module}/__init__.py`];

/** Importing `a.b.c` loads `a` and `a.b` too. */
function resolve(from: string, path: string, project: Project): string[] | undefined {
  const dots = /^\.*/.exec(from)?.[0].length ?? 0;
  const names = from.slice(dots).split('.');
  const tails = names.flatMap((_, index) => filesOf(names.slice(0, index + 1).join('/')));
  const here = posix.dirname(path);
  if (dots > 0) {
    const folder = posix.join(here, '../'.repeat(dots - 1));
    const found = ['__init__.py', ...tails]
      .map((tail) => posix.join(folder, tail))
      .filter((file) => project.has(file));
    return found.length > 0 ? found : undefined;
  }
  // Any folder may be on the import path, except one inside a package.
  const isRoot = (folder: string) =>
    !project.has(`${folder}__init__.py`) || /^((src|lib|tests?)\/)?$/.test(folder);
  return tails.flatMap((tail) =>
    project.endingIn(tail).filter((file) => isRoot(file.slice(0, -tail.length))),
  );
}

function implied(path: string, project: Project): string[] {
  const folders = path.split('/').map((_, index, names) => names.slice(0, index).join('/'));
  const isTest = /(^|\/)(test[^/]*|[^/]*_test|conftest)\.py$/.test(path);
  const names = isTest ? ['__init__.py', 'conftest.py'] : ['__init__.py'];
  return folders
    .flatMap((folder) => names.map((name) => posix.join(folder, name)))
    .filter((file) => project.has(file));
}

export const imports: ImportSyntax = {
  find: (source) => source.all(/^ImportStatement$/).flatMap((node) => statement(source, node)),
  resolve,
  implied,
};
