import { builtinModules } from 'node:module';
import { posix } from 'node:path';
import { allUnder, type Project } from '../../code/project.js';
import type { Import, ImportSyntax } from '../../code/syntax.js';
import { argumentsOf } from '../../shapes.js';
import { type Source, unquote } from '../../source.js';
import { childOf, type Node } from '../../tree.js';

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.json', '.d.ts'];
const BUILT = /(^|\/)(dist|build|lib|out)(\/(cjs|esm))?(?=\/|$)/;
const LOADER = /^(require|(jest|vi)\.(requireActual|importActual))$/;

/** The module that `require('x')` or `await import('x')` names. */
function loaded(source: Source, value: Node): string | undefined {
  const node = value.type === 'AwaitExpression' ? (value.children[0] ?? value) : value;
  const isCall =
    node.type === 'CallExpression' &&
    node.children[0]?.type !== 'CallExpression' &&
    LOADER.test(source.of(node.children[0]));
  const [name] = isCall ? argumentsOf(node) : node.type === 'DynamicImport' ? node.children : [];
  return name?.type.endsWith('String') && !source.of(name).includes('${')
    ? unquote(source.of(name))
    : undefined;
}

export const isRequire = (source: Source, value: Node) => loaded(source, value) !== undefined;

/** `a, b as c` or `a, b: c` */
function listed(source: Source, list: Node | undefined): Import['bindings'] {
  const items = source.of(list).slice(1, -1).split(',');
  return items.flatMap((item) => {
    const [, imported, local] = /^\s*(?:type )?([\w$]+)(?:(?: as |\s*:\s*)([\w$]+))?/.exec(item) ?? [];
    return imported ? [{ imported, local: local ?? imported }] : [];
  });
}

const whole = (local: string) => ['*', 'default'].map((imported) => ({ local, imported }));

function statement(source: Source, span: Node): Import[] {
  const group = childOf(span, /^(Import|Export)Group$/);
  const hasStar = !!childOf(span, /^Star$/);
  if (span.type === 'ExportDeclaration' && !group && !hasStar) return [];
  const module = childOf(span, /^String$/);
  const names = span.children.filter(({ type }) => /^Variable(Definition|Name)$/.test(type));
  const bindings = [...names.flatMap((name) => whole(source.of(name))), ...listed(source, group)];
  return [
    { span, from: module && unquote(source.of(module)), bindings, isForEffect: span.children[0] === module },
  ];
}

function call(source: Source, node: Node): Import[] {
  const from = loaded(source, node);
  if (from === undefined) return [];
  const value = node.parent?.type === 'AwaitExpression' ? node.parent : node;
  const holder = value.parent as Node;
  const target =
    holder.type === 'VariableDeclaration' ? holder.children[holder.children.indexOf(value) - 2] : undefined;
  // Used in place, as in `require('x').run()`, it stays part of the code around it.
  if (!target) return [{ span: node, from, bindings: [], isForEffect: true }];
  const bindings = target.type === 'ObjectPattern' ? listed(source, target) : whole(source.of(target));
  return [
    { span: holder.children.length === 3 ? holder : { from: target.from, to: value.to }, from, bindings },
  ];
}

function fileAt(path: string, project: Project): string | undefined {
  const stem = path.replace(/\.[cm]?jsx?$/, '');
  const endings = (start: string) => EXTENSIONS.map((extension) => start + extension);
  return [path, ...endings(stem), ...endings(posix.join(path, 'index'))].find((each) => project.has(each));
}

interface Packages {
  /** The project's own, with their folders. */
  own: Map<string, string>;
  installed: Set<string>;
}

function packagesOf(project: Project): Packages {
  const packages: Packages = { own: new Map(), installed: new Set(builtinModules) };
  for (const path of project.endingIn('package.json')) {
    try {
      const manifest = JSON.parse(project.read(path) ?? '{}');
      if (typeof manifest.name === 'string') packages.own.set(manifest.name, posix.dirname(path));
      for (const field of Object.keys(manifest).filter((key) => /dependencies$/i.test(key)))
        for (const name of Object.keys(manifest[field])) packages.installed.add(name);
    } catch {
      // What it would have declared is then taken for an import that cannot be found.
    }
  }
  return packages;
}

function resolve(written: string, path: string, project: Project): string[] | undefined {
  const from = written.replace(/\?.*/, '');
  const { own, installed } = project.once('packages', () => packagesOf(project));
  if (from.startsWith('.')) {
    const target = posix.join(posix.dirname(path), from).replace(/\/$/, '');
    const isPackage = project.has(posix.join(target, 'package.json'));
    const file = fileAt(target, project) ?? fileAt(target.replace(BUILT, '$1src'), project);
    if (isPackage) return [allUnder(target)];
    return file ? [file] : undefined;
  }
  const name = from.split('/', from.startsWith('@') ? 2 : 1).join('/');
  const folder = own.get(name);
  if (folder) return [allUnder(folder)];
  if (installed.has(name) || /^\w+:/.test(from)) return [];
  // An alias, such as `@/cart` or `src/cart`, stands for some folder.
  const tail = from.replace(/^[@~#$][^/]*\/|^#/, '').replace(/\.[cm]?jsx?$/, '');
  const files = [tail, `${tail}/index`].flatMap((stem) =>
    EXTENSIONS.flatMap((extension) => project.endingIn(stem + extension)),
  );
  return files.length > 0 ? files : undefined;
}

export const imports: ImportSyntax = {
  find: (source) => [
    ...source.all(/^(Import|Export)Declaration$/).flatMap((node) => statement(source, node)),
    ...source.all(/^(CallExpression|DynamicImport)$/).flatMap((node) => call(source, node)),
  ],
  resolve,
  implied: () => [],
};
