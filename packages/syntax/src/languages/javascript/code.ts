import { atStartOf, callsOnLoad, textOf } from '../../code/shapes.js';
import type { CodeSyntax, Definition } from '../../code/syntax.js';
import { type Source, unquote } from '../../source.js';
import { childOf, type Node } from '../../tree.js';
import { branches, entries } from './code-choices.js';
import { data } from './code-data.js';
import { imports, isRequire } from './code-imports.js';
import { signs } from './code-signs.js';

const FUNCTION_VALUE = /^(ArrowFunction|FunctionExpression)$/;
const DECLARED = /^(Function|Class|Interface|TypeAlias|Enum)Declaration$/;
const MEMBER = /^(MethodDeclaration|PropertyDeclaration|Property)$/;
/** Methods that the language or a library calls by itself. */
const PROTOCOL = /^(constructor|to[A-Z]\w*|valueOf|then|next|handleEvent|inspect|_\w+)$/;

const withExport = (node: Node) => (node.parent?.type === 'ExportDeclaration' ? node.parent : node);

function asFunction(value: Node | undefined): Pick<Definition, 'signature' | 'body'> {
  const body = value?.children.at(-1);
  const isFunction = value && (FUNCTION_VALUE.test(value.type) || childOf(value, /^ParamList$/));
  return isFunction && (body?.type === 'Block' || value.type === 'ArrowFunction')
    ? { signature: value, body }
    : {};
}

function declared(source: Source, node: Node): Definition {
  const label = childOf(node, /^(Variable|Type)Definition$/);
  const whole = withExport(node);
  const alias = /^export default\b/.test(source.code.slice(whole.from, node.from)) ? 'default' : undefined;
  const isImplicit =
    !!childOf(node, /^Decorator$/) || !!childOf(childOf(node, /^ClassBody$/), /^StaticBlock$/);
  return { node: whole, name: source.of(label) || 'default', label, alias, isImplicit, ...asFunction(node) };
}

const isExports = (source: Source, node: Node | undefined) =>
  node?.type === 'AssignmentExpression' && source.of(node.children[0]) === 'module.exports';

function member(source: Source, node: Node): Definition[] {
  const label = childOf(node, /^((Private)?PropertyDefinition|String)$/);
  const name = unquote(source.of(label)).replace('#', '');
  const value = node.children.at(-1);
  const found = { node, name, label, ...asFunction(childOf(node, /^ParamList$/) ? node : value) };
  const holder = node.parent?.parent;
  if (!label) return [];
  if (isExports(source, holder)) {
    // `{ total }` exports a definition under the name that it has.
    if (value === label) return [{ node, name: '', label }];
    return [{ ...found, isImplicit: !found.body && callsOnLoad(source, node) }];
  }
  if (!found.body) return [];
  const isPlain =
    holder?.type === 'ClassDeclaration' &&
    !/\b(extends|implements)\b/.test(source.bare.slice(holder.from, node.parent?.from));
  return [
    {
      ...found,
      isMember: true,
      isImplicit: !isPlain || PROTOCOL.test(name) || !!childOf(node, /^Decorator$/),
    },
  ];
}

/** A name that is given a value. Outside the top level only functions count. */
function assigned(
  source: Source,
  node: Node,
  label: Node | undefined,
  name: string,
  value: Node | undefined,
): Definition[] {
  const found = { node, name, label, ...asFunction(value) };
  if (found.body) return [found];
  if (node.parent?.type !== 'Script' || (value && isRequire(source, value))) return [];
  return [{ ...found, isImplicit: !!value && callsOnLoad(source, value) }];
}

function variables(source: Source, node: Node): Definition[] {
  const labels = node.children.filter(({ type }) => type === 'VariableDefinition');
  const [label] = labels;
  if (label && labels.length === 1)
    return assigned(
      source,
      withExport(node),
      label,
      source.of(label),
      childOf(node, /^Equals$/) && node.children.at(-1),
    );
  return node.children.flatMap((value, index) => {
    const name = node.children[index - 2];
    return name && FUNCTION_VALUE.test(value.type)
      ? assigned(source, value, undefined, source.of(name), value)
      : [];
  });
}

function exported(source: Source, statement: Node): Definition[] {
  const [first] = statement.children;
  if (statement.type === 'ExportDeclaration') {
    const isValue =
      first &&
      !first.type.endsWith('Declaration') &&
      /^export default\b/.test(source.code.slice(statement.from, first.from));
    return isValue ? assigned(source, statement, undefined, 'default', first) : [];
  }
  const [target, , value] = first?.type === 'AssignmentExpression' ? first.children : [];
  if (isExports(source, first)) {
    const own =
      value && /^(Function|Class)Expression$/.test(value.type) && childOf(value, /^VariableDefinition$/);
    return assigned(source, statement, target, own ? source.of(own) : 'default', value).map((each) => ({
      ...each,
      alias: 'default',
    }));
  }
  const [, owner, name] =
    /^(?:(?:module\.)?exports|([\w$]+)(?:\.prototype)?)\.([\w$]+)$/.exec(source.of(target)) ?? [];
  if (!name || (owner && !asFunction(value).body)) return [];
  const found = assigned(source, statement, target, name, value);
  return owner ? found.map((each) => ({ ...each, isMember: true, isImplicit: true })) : found;
}

function definitions(source: Source): Definition[] {
  return source.nodes.flatMap((node) => {
    if (DECLARED.test(node.type)) return declared(source, node);
    if (MEMBER.test(node.type)) return member(source, node);
    if (node.type === 'VariableDeclaration') return variables(source, node);
    return /^(ExpressionStatement|ExportDeclaration)$/.test(node.type) ? exported(source, node) : [];
  });
}

export const code: CodeSyntax = {
  definitions,
  imports,
  blind: {
    runs: /(?<![\w$.])(exec|fork)\(|\b(spawn(Sync)?|exec(File|Sync|FileSync|a\w*)|Worker|eval|runIn\w+Context|createRequire|page\.goto)\s*[(`]|\b(cp|child\w*|cluster)\.(exec|fork)\b|\b(require|import)\s*\((?!\s*(['"][^'"\n]*['"]|`[^`$]*`)\s*[,)])|\bimport\.meta\.glob\b|\$`|\bpromisify\(\w*\.?exec/,
    reads:
      /\b(readFile|readdir|opendir|createReadStream|existsSync|[lf]?stat|glob|readJson)\w*\s*\(|Snapshot\(|\bBun\.file\(/,
    picks: /[\w$)]\[[^\]\n]+\]\s*\(|\bthis\[(`|['"][^\]\n]*\+)|\bReflect\./,
  },
  emptied(source, { signature, body }, path) {
    if (/^constructor\b/.test(source.of(childOf(signature, /^PropertyDefinition$/)))) return undefined;
    // A type checker must not see that the rest is never reached, or it stops narrowing types there.
    const [always, nothing] = /\.[cm]?tsx?$/.test(path)
      ? ['(Date as unknown)', ' undefined as never']
      : ['Date', ' undefined'];
    if (body.type !== 'Block')
      return { from: body.from, to: body.to, text: `${always} ?${nothing} : (${textOf(source, body)})` };
    const isSetter = /^(\w+ )*set\s/.test(source.bare.slice(signature.from, body.from));
    return atStartOf(body, `if (${always}) return${isSetter ? '' : nothing};`);
  },
  branches,
  entries,
  data,
  types: /^(Type(Annotation|ParamList|ArgList|AliasDeclaration)|InterfaceDeclaration|AmbientDeclaration)$/,
  signs,
};
