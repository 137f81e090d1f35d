import { BLOCK, FUNCTION } from './shapes.js';
import type { Source } from './source.js';
import { ancestors, type Node } from './tree.js';

const DEFINITION = /^(VariableDefinition|TypeDefinition|DefName|BoundIdentifier|Definition)$/;
const MEMBER = /^(Property(Name|Definition)|FieldName|FieldIdentifier)$/;
const NAME = /(Name|Identifier|Definition)$/;
/** Python, and Rust for its types, write a name alike where it is defined and where it is used. */
const DEFINES = /^((Function|Class)Definition|ParamList|(Struct|Enum|Trait|Type|Const)Item|EnumVariant)$/;
const ASSIGNS = /^(Assign|For|With)Statement$/;

function isDefinition(source: Source, node: Node): boolean {
  if (DEFINITION.test(node.type)) return true;
  const parent = node.parent?.type ?? '';
  if (DEFINES.test(parent)) return !/=\s*$/.test(source.bare.slice(Math.max(0, node.from - 3), node.from));
  return ASSIGNS.test(parent) && /^\s*([=,:]|in\b)/.test(source.bare.slice(node.to, node.to + 4));
}

/** The variables and functions that are defined inside a node. */
export const localsOf = (source: Source, inside: Node): string[] =>
  source
    .all(NAME, inside)
    .filter((node) => node.children.length === 0 && isDefinition(source, node))
    .map((node) => source.of(node));

export interface Name {
  text: string;
  from: number;
  /** `declared`: a function, type, constant or parameter. `member`: a field or a key. `local`: a function's own variable. */
  use: 'declared' | 'member' | 'local' | 'used';
}

function useOf(source: Source, node: Node): Name['use'] {
  if (isDefinition(source, node)) {
    const isInBody = (outer: Node) => BLOCK.test(outer.type) && FUNCTION.test(outer.parent?.type ?? '');
    const isFunction = FUNCTION.test(node.parent?.type ?? '');
    return !isFunction && ancestors(node).some(isInBody) ? 'local' : 'declared';
  }
  if (!MEMBER.test(node.type)) return 'used';
  if (FUNCTION.test(node.parent?.type ?? '') || node.type === 'PropertyDefinition') return 'declared';
  return source.bare.charAt(node.to) === '(' ? 'used' : 'member';
}

/** Every name that a file holds. Keywords are none. */
export const namesIn = (source: Source): Name[] =>
  source
    .all(NAME)
    .filter((node) => node.children.length === 0)
    .map((node) => ({ text: source.of(node), from: node.from, use: useOf(source, node) }));
