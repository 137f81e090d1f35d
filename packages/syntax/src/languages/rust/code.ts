import { allUnder } from '../../code/project.js';
import { atStartOf } from '../../code/shapes.js';
import type { CodeSyntax, Definition, Import } from '../../code/syntax.js';
import type { Source } from '../../source.js';
import { childOf, type Node } from '../../tree.js';
import { branches, entries } from './code-choices.js';
import { signs } from './code-signs.js';

const ITEM = /^((Function|Struct|Enum|Union|Trait|Type|Const|Static|Mod|Impl)Item|MacroDefinition)$/;
const TYPE = /Type(Identifier)?$/;
/** Any other attribute may be a macro that registers the function. */
const PASSIVE =
  /^#\[ ?(inline|must_use|cfg\w*|allow|expect|doc|deprecated|cold|track_caller|(tracing::)?instrument)\b/;

const withAttributes = (item: Node) => (item.parent?.type === 'AttributeItem' ? item.parent : item);
const typesOf = (node: Node) => node.children.filter(({ type }) => TYPE.test(type));

function item(source: Source, signature: Node): Definition {
  const node = withAttributes(signature);
  if (signature.type === 'ImplItem') {
    const label = typesOf(signature).at(-1);
    return { node, name: /(\w+)\s*(<.*)?$/.exec(source.of(label))?.[1] ?? '', label };
  }
  const label = childOf(signature, /^(Bound|Type)?Identifier$/);
  const name = source.of(label);
  if (signature.type !== 'FunctionItem') return { node, name, label };
  const holder = node.parent?.parent;
  const isOfTrait = holder?.type === 'ImplItem' && typesOf(holder).length > 1;
  const isRegistered = node.children.some(
    (each) => each.type === 'Attribute' && !PASSIVE.test(source.of(each)),
  );
  const body = childOf(signature, /^Block$/);
  return { node, name, label, isImplicit: isOfTrait || isRegistered, signature, body };
}

/** Every file sees all the source, so a `use` matters only for the names that it changes. */
function importAt(source: Source, node: Node): Import {
  const renamed = [...source.of(node).matchAll(/(\w+) as (\w+)/g)];
  return {
    span: withAttributes(node),
    bindings: renamed.map(([, imported = '', local = '']) => ({ imported, local })),
  };
}

function emptyValue(result: string): string {
  if (result === '') return '';
  return /^[\w:]*Result\b/.test(result) ? 'Ok(Default::default())' : 'Default::default()';
}

export const code: CodeSyntax = {
  definitions: (source) => source.all(ITEM).map((node) => item(source, node)),
  imports: {
    find: (source) => source.all(/^UseDeclaration$/).map((node) => importAt(source, node)),
    resolve: () => [],
    implied: () => [allUnder('.')],
  },
  blind: {
    runs: /\b(Command::\w+|cargo_bin\w*|trybuild|trycmd)\b|CARGO_BIN_EXE/,
    reads: /\b(fs::\w+|File::open|include(_str|_bytes)?!|read_to_string|read_dir)|snapshot!/,
    picks: /\b(inventory::iter|paste!)/,
  },
  emptied(source, { signature, body }) {
    const head = source.of({ from: signature.from, to: body.from });
    const afterParameters = source.of({
      from: childOf(signature, /^ParamList$/)?.to ?? body.from,
      to: body.from,
    });
    const result = /^-> ?(.*?)( where\b.*)?$/.exec(afterParameters)?.[1] ?? '';
    if (/\bconst fn\b/.test(head) || /^(!|impl\b|&(?!('\w+ )?(str\b|\[)))/.test(result)) return undefined;
    return atStartOf(body, `if true { return ${emptyValue(result)}; }`);
  },
  branches,
  entries,
  signs,
};
