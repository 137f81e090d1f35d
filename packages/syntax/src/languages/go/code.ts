import { posix } from 'node:path';
import { allIn, type Project } from '../../code/project.js';
import { atStartOf, textOf } from '../../code/shapes.js';
import type { CodeSyntax, Definition, Import } from '../../code/syntax.js';
import { type Source, unquote } from '../../source.js';
import { childOf, type Node } from '../../tree.js';
import { branches, entries } from './code-choices.js';
import { signs } from './code-signs.js';

/** Methods that the standard library calls through its interfaces. */
const PROTOCOL =
  /^((Go)?String|Error|Format|Unwrap|Is|As|Len|Less|Swap|Push|Pop|Close|Seek|Flush|Scan|Value|Set|Open|Handle|Enabled|Equal|Lock|Unlock|ServeHTTP|RoundTrip|(Read|Write|Marshal|Unmarshal|Gob|Log)\w*)$/;

function func(source: Source, node: Node): Definition {
  const label = childOf(node, /^(DefName|FieldName)$/);
  const name = source.of(label);
  const found = { node, name, label, signature: node, body: childOf(node, /^Block$/) };
  if (node.type === 'FunctionDecl') return { ...found, isImplicit: name === 'init' || name === 'TestMain' };
  const owner = source.of(source.all(/^TypeName$/, node.children[0])[0]);
  return { ...found, owner, isMember: true, isImplicit: PROTOCOL.test(name) };
}

/** Each name in a group is a definition, unless its value follows from its place there. */
function declared(source: Source, node: Node): Definition[] {
  const specs = childOf(node, /^SpecList$/)?.children ?? node.children;
  const named = specs.map((spec) => {
    const [label, second] = spec.children.filter(({ type }) => type === 'DefName');
    const isImplicit = !!second || source.of(label) === '_';
    return { node: specs.length === 1 ? node : spec, name: source.of(label), label, isImplicit };
  });
  if (specs.length === 1) return named;
  return /\biota\b/.test(source.of(node)) ? [] : [{ node, name: '' }, ...named];
}

function importAt(source: Source, spec: Node): Import {
  const from = unquote(source.of(childOf(spec, /^String$/)));
  const local = source.of(childOf(spec, /^DefName$/)) || posix.basename(from.replace(/\/v\d+$/, ''));
  const span = spec.parent?.type === 'SpecList' ? (spec.parent.parent as Node) : (spec.parent as Node);
  return { span, from, bindings: local === '_' ? [] : [{ local, imported: '*' }] };
}

function resolve(from: string, _: string, project: Project): string[] {
  const modules = project.once('go modules', () =>
    project.endingIn('go.mod').map((path) => ({
      name: /^module\s+"?([^\s"]+)/m.exec(project.read(path) ?? '')?.[1],
      folder: posix.dirname(path),
    })),
  );
  return modules.flatMap(({ name, folder }) =>
    name && `${from}/`.startsWith(`${name}/`) ? allIn(posix.join(folder, from.slice(name.length))) : [],
  );
}

/** A value for each result. Named results have one already. */
function zeroResults(source: Source, signature: Node): string {
  const afterName = signature.children.slice(signature.type === 'MethodDecl' ? 2 : 1, -1);
  const [, result] = afterName.filter(({ type }) => type !== 'TypeParams');
  const types = result?.type === 'Parameters' ? result.children : result ? [result] : [];
  if (result?.type === 'Parameters' && types.some((each) => childOf(each, /^DefName$/))) return '';
  return types.map((type) => `*new(${textOf(source, type)})`).join(', ');
}

export const code: CodeSyntax = {
  definitions: (source) =>
    (source.nodes[0]?.children ?? []).flatMap((node) => {
      if (/^(Function|Method)Decl$/.test(node.type)) return func(source, node);
      return /^(Var|Const|Type)Decl$/.test(node.type) ? declared(source, node) : [];
    }),
  imports: {
    find: (source) => [
      ...source.all(/^PackageClause$/).map((span) => ({ span, bindings: [] })),
      ...source.all(/^ImportSpec$/).map((spec) => importAt(source, spec)),
    ],
    resolve,
    implied: (path) => [allIn(posix.dirname(path))],
  },
  blind: {
    runs: /\b(exec\.Command|os\.StartProcess|plugin\.Open|testscript\.)/,
    reads: /\.(Open\w*|Read(File|Dir)|Walk\w*|Glob|Parse(Files|Glob|FS)|Stat)\(|\bembed\.FS\b/,
    picks: /\.(MethodByName|NumMethod)\(|\bsuite\.Run\(/,
  },
  emptied: (source, { signature, body }) =>
    atStartOf(body, `if true { return ${zeroResults(source, signature)} };`),
  branches,
  entries,
  signs,
};
