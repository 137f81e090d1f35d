import { callsOnLoad } from '../../code/shapes.js';
import type { CodeSyntax, Definition } from '../../code/syntax.js';
import { withDecorators } from '../../shapes.js';
import type { Source } from '../../source.js';
import { childOf, type Node } from '../../tree.js';
import { branches, entries } from './code-choices.js';
import { imports } from './code-imports.js';
import { signs } from './code-signs.js';

/** Any other decorator may register what it decorates, for a framework to call. */
const PASSIVE =
  /^@([\w.]+\.)?(property|setter|cached_property|staticmethod|classmethod|abstractmethod|overload|override|final|dataclass|(lru_)?cache|wraps|(async)?contextmanager|fixture(?!.*autouse)|mark\.\w+)\b/;
const PROTOCOL = /^(__\w+__$|set_?up|tear_?down|pytest_)/i;

function declared(source: Source, definition: Node): Definition {
  const node = withDecorators(definition);
  const label = childOf(definition, /^VariableName$/);
  const name = source.of(label);
  const isRegistered = node.children.some(
    (each) => each.type === 'Decorator' && !PASSIVE.test(source.of(each)),
  );
  if (definition.type === 'ClassDefinition') return { node, name, label, isImplicit: isRegistered };
  const holder = node.parent?.parent;
  const isMember = holder?.type === 'ClassDefinition';
  const inherits = isMember && !/^(\((object|ABC)?\))?$/.test(source.of(childOf(holder, /^ArgList$/)));
  const isImplicit = isRegistered || inherits || PROTOCOL.test(name);
  return {
    node,
    name,
    label,
    isMember,
    isImplicit,
    signature: definition,
    body: childOf(definition, /^Body$/),
  };
}

function assigned(source: Source, node: Node): Definition[] {
  const [label, next] = node.children;
  const isOneName = label?.type === 'VariableName' && /^(AssignOp|TypeDef)$/.test(next?.type ?? '');
  if (!isOneName || node.parent?.type !== 'Script') return [];
  const name = source.of(label);
  return [{ node, name, label, isImplicit: callsOnLoad(source, node) || name.startsWith('pytest') }];
}

export const code: CodeSyntax = {
  definitions: (source) => [
    ...source.all(/^(Function|Class)Definition$/).map((node) => declared(source, node)),
    ...source.all(/^AssignStatement$/).flatMap((node) => assigned(source, node)),
  ],
  imports,
  blind: {
    runs: /\b(subprocess|runpy|pexpect|pytester|testdir|Popen|check_output|check_call|import_module|__import__|spec_from_file_location|entry_points|walk_packages|iter_modules|doctest|call_command|django_db|self\.client)\b|\bos\.(system|popen|exec\w+|spawn\w+)\(|(?<![\w.])(exec|eval)\(|\bsys\.executable\b/,
    reads: /\b(open|read_\w+|listdir|scandir|iterdir|walk|r?glob|loadtxt|exists)\(/,
    picks: /\b(getattr|globals|vars|getmembers|__subclasses__|methodcaller|attrgetter)\(/,
  },
  emptied(source, { body }) {
    const [first, second] = body.children;
    const start = first && source.of(first) === '' ? second : first;
    if (!start) return undefined;
    // Only a simple statement may follow a semicolon, and what follows keeps a generator a generator.
    const indent = /[^\n]*$/.exec(source.text.slice(body.from, start.from))?.[0] ?? '';
    return {
      from: start.from,
      to: start.from,
      text: /^\s+$/.test(indent) ? `return\n${indent}` : 'return; ',
    };
  },
  branches,
  entries,
  types: /^TypeDef$/,
  signs,
};
