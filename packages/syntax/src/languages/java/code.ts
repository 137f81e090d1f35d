import { posix } from 'node:path';
import { allIn, type Project } from '../../code/project.js';
import { atStartOf } from '../../code/shapes.js';
import type { CodeSyntax, Definition, Import } from '../../code/syntax.js';
import type { Source } from '../../source.js';
import { childOf, type Node } from '../../tree.js';
import { branches, entries } from './code-choices.js';
import { signs } from './code-signs.js';

const TYPE = /^(Class|Interface|Enum|Record|AnnotationType)Declaration$/;
/** Methods that the language calls, and those that libraries find by their names. */
const PROTOCOL =
  /^(toString|equals|hashCode|finalize|(read|write)(Object|Resolve|Replace)|(get|set|is)[A-Z]\w*)$/;

function declared(source: Source, node: Node): Definition {
  const label = childOf(node, /^Definition$/);
  const name = source.of(label);
  if (TYPE.test(node.type)) return { node, name, label };
  const holder = node.parent?.parent;
  const isPlain = holder?.type === 'ClassDeclaration' && !childOf(holder, /^Super/);
  const isAnnotated = !!childOf(childOf(node, /^Modifiers$/), /Annotation$/);
  const isImplicit = !isPlain || isAnnotated || PROTOCOL.test(name);
  return { node, name, label, isMember: true, isImplicit, signature: node, body: childOf(node, /^Block$/) };
}

function importAt(source: Source, span: Node): Import {
  const from = source.of(span).replace(/^import (static )?|[ ;]/g, '');
  const local = from.replace(/.*\./, '');
  return { span, from, bindings: local === '*' ? [] : [{ local, imported: local }] };
}

/** The folders of one package: the source's and the tests'. */
function foldersOf(name: string, project: Project): string[] {
  return project.once(`package ${name}`, () =>
    project
      .foldersWith('.java')
      .filter((folder) => `/${folder}`.endsWith(`/${name}`))
      .map(allIn),
  );
}

function implied(path: string, project: Project): string[] {
  const folder = posix.dirname(path);
  const name = /(?:^|\/)src\/\w+\/(java(?:\/.*)?)$/.exec(folder)?.[1] ?? folder.replace(/^[^/]+\//, '');
  const isLoose = !folder.includes('/');
  return isLoose ? project.foldersWith('.java').map(allIn) : [allIn(folder), ...foldersOf(name, project)];
}

const ZERO: Record<string, string> = { void: '', boolean: 'false' };

export const code: CodeSyntax = {
  definitions: (source) =>
    source.nodes
      .filter(({ type }) => TYPE.test(type) || type === 'MethodDeclaration')
      .map((node) => declared(source, node)),
  imports: {
    find: (source) => [
      ...source.all(/^PackageDeclaration$/).map((span) => ({ span, bindings: [] })),
      ...source.all(/^ImportDeclaration$/).map((node) => importAt(source, node)),
    ],
    resolve: (from, _, project) => foldersOf(from.replace(/\.[A-Z*].*/, '').replaceAll('.', '/'), project),
    implied,
  },
  blind: {
    runs: /\b(ProcessBuilder|ServiceLoader|Class\.forName|loadClass|getRuntime\(\)\.exec)\b|@(SpringBoot|WebMvc|DataJpa|Quarkus|Micronaut)Test\b|@(Autowired|Inject|ContextConfiguration)\b/,
    reads: /\b(Files\.\w+|File(InputStream|Reader)|getResource\w*)\(/,
    picks: /\.get(Declared)?Methods?\(/,
  },
  emptied(source, { signature, body }) {
    const head = source.of({
      from: signature.from,
      to: childOf(signature, /^Definition$/)?.from ?? body.from,
    });
    const primitive = /\b(void|boolean|byte|short|char|int|long|float|double)$/.exec(head)?.[1];
    return atStartOf(body, `if (true) return ${primitive ? (ZERO[primitive] ?? '0') : 'null'};`);
  },
  branches,
  entries,
  signs,
};
