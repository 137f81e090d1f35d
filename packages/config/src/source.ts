import { type Place, UserError } from '@gatebench/base';
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  type Pair,
  parseDocument,
} from 'yaml';
import { firstSyntaxMistake } from './syntax.js';

const MAX_ALIAS_EXPANSIONS = 500;

/** The keys and list indexes that lead to a value. */
export type KeyPath = readonly PropertyKey[];

/** A YAML file whose syntax is sound. */
export interface Source {
  document: Document;
  data: unknown;
  /** The node that gives the value at `path`, through aliases and merge keys. */
  nodeAt(path: KeyPath): Node | undefined;
  /** Where the value at `path` (or its key) is written; if it is absent, where its nearest parent is. */
  placeOf(path: KeyPath, part?: 'key' | 'value'): Required<Place>;
}

type Entry = Partial<Pick<Pair, 'key' | 'value'>>;

/** Nothing is written after the key or the dash. */
export function isEmpty(node: unknown): boolean {
  return isScalar(node) && node.value === null && !node.source;
}

function entryAt(document: Document, path: KeyPath): Entry | undefined {
  const resolve = (node: unknown) => (isAlias(node) ? node.resolve(document) : node);
  const child = (parent: unknown, step: PropertyKey): Entry | undefined => {
    if (isSeq(parent)) return typeof step === 'number' ? { value: parent.items[step] } : undefined;
    if (!isMap(parent)) return undefined;
    const named = (name: PropertyKey) => parent.items.find(({ key }) => isScalar(key) && key.value === name);
    const own = named(step);
    if (own) return own;
    const merged = resolve(named('<<')?.value);
    return (isSeq(merged) ? merged.items : [merged]).map((map) => child(resolve(map), step)).find(Boolean);
  };
  let entry: Entry | undefined = { value: document.contents };
  for (const step of path) entry = entry && child(resolve(entry.value), step);
  return entry && { key: entry.key, value: resolve(entry.value) };
}

function parse(text: string, path: string, lineCounter: LineCounter): Document.Parsed {
  const options = { lineCounter, merge: true, prettyErrors: false, stringKeys: true, uniqueKeys: false };
  try {
    return parseDocument(text.replace(/\r(?!\n)/g, '\n'), options);
  } catch (error) {
    // The parser reports most overflows of its stack as mistakes, but not one while it closes blocks.
    if (!(error instanceof RangeError)) throw error;
    throw new UserError('is nested too deeply', { path, line: 1, column: 1, fix: 'flatten it' });
  }
}

export function openSource(text: string, path: string): Source {
  const lineCounter = new LineCounter();
  const document = parse(text, path, lineCounter);
  const placeAt = (offset: number) => {
    const { line, col } = lineCounter.linePos(offset);
    return { path, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const mistake = firstSyntaxMistake(document, text, (offset) => placeAt(offset).line);
  if (mistake) throw new UserError(mistake.problem, { ...placeAt(mistake.offset), fix: mistake.fix });

  const source: Source = {
    document,
    data: expand(document, placeAt(0)),
    nodeAt(keys) {
      const value = entryAt(document, keys)?.value;
      return isNode(value) ? value : undefined;
    },
    placeOf(keys, part = 'value') {
      const { key, value } = entryAt(document, keys) ?? {};
      // A block's value starts on a later line than the key that names it.
      const node = part === 'value' && isScalar(value) && !isEmpty(value) ? value : (key ?? value);
      if (isNode(node) && node.range) return placeAt(node.range[0]);
      return keys.length > 0 ? source.placeOf(keys.slice(0, -1), 'key') : placeAt(0);
    },
  };
  return source;
}

function expand(document: Document, place: Place): unknown {
  try {
    return document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSIONS });
  } catch (error) {
    if (error instanceof ReferenceError || error instanceof RangeError) {
      const problem = `its aliases expand more than ${MAX_ALIAS_EXPANSIONS} times`;
      throw new UserError(problem, { ...place, fix: 'write the values out, or nest fewer aliases' });
    }
    throw new UserError('a "<<" key merges something that is not a mapping', {
      ...place,
      fix: 'give "<<" the alias of a mapping',
    });
  }
}
