import { isDeepStrictEqual } from 'node:util';
import { type Place, UserError } from '@gatebench/base';
import {
  createScanner,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { type Keys, nextItem, valueAt, withValue } from './keys.js';
import { decodeConfig, indentAt, lineEnd, lineStart, rewrite, splice } from './text.js';

const endOf = (node: Node) => node.offset + node.length;

function placeAt(text: string, offset: number, path: string): Place {
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  return { path, line, column: offset - lineStart(text, offset) + 1 };
}

function treeOf(text: string, path: string): Node | undefined {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return tree;
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw new UserError(`invalid JSON: ${cause}`, {
    ...placeAt(text, first.offset, path),
    fix: 'correct it there',
  });
}

/** A node's value as `JSON.parse` would give it: with ordinary prototypes. */
const dataOf = (node: Node | undefined): unknown =>
  node ? JSON.parse(JSON.stringify(getNodeValue(node))) : {};

/** The value under `key`. Of two equal keys the last counts, as it does for `JSON.parse`. */
function childOf(node: Node | undefined, key: string | number): Node | undefined {
  if (typeof key === 'number') return node?.type === 'array' ? node.children?.[key] : undefined;
  if (node?.type !== 'object') return undefined;
  return node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

/** The offset of the comma that follows `node`, if one does. */
function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

const indentUnit = (text: string) => /^[ \t]+(?=["[{])/m.exec(text)?.[0] ?? '  ';

const isOnOneLine = (text: string, node: Node) => lineEnd(text, node.offset) >= endOf(node);

function render(text: string, value: unknown, margin: string | undefined): string {
  if (margin === undefined) return JSON.stringify(value);
  return JSON.stringify(value, null, indentUnit(text)).replaceAll('\n', `\n${margin}`);
}

function addEntry(text: string, parent: Node, key: string | number, value: unknown): string {
  const label = typeof key === 'string' ? `${JSON.stringify(key)}: ` : '';
  const last = parent.children?.at(-1);
  const outer = indentAt(text, parent.offset);
  // After any comment, so that a comment stays beside what it is about.
  const at = text.slice(0, endOf(parent) - 1).trimEnd().length;
  const isInline = isOnOneLine(text, parent);
  const margin =
    last && lineStart(text, last.offset) > parent.offset
      ? indentAt(text, last.offset)
      : outer + indentUnit(text);
  const entry =
    last && isInline
      ? ` ${label}${render(text, value, undefined)}`
      : `\n${margin}${label}${render(text, value, margin)}`;
  if (!last) return splice(text, at, at, isInline ? `${entry}\n${outer}` : entry);
  if (commaAfter(text, last) !== undefined) return splice(text, at, at, `${entry},`);
  return splice(splice(text, at, at, entry), endOf(last), endOf(last), ',');
}

function removeEntry(text: string, parent: Node, entry: Node): string {
  const comma = commaAfter(text, entry);
  const siblings = parent.children ?? [];
  const previous = siblings[siblings.indexOf(entry) - 1];
  const rest = comma === undefined ? text : splice(text, comma, comma + 1, '');
  const [opening, closing] = [parent.offset + 1, endOf(parent) - 1];
  const around = text.slice(opening, entry.offset) + text.slice(endOf(entry), closing);
  if (/^[\s,]*$/.test(around)) return splice(text, opening, closing, '');

  const before = text.slice(0, entry.offset).trimEnd().length;
  const startsLine = lineStart(text, entry.offset) > before;
  const endsLine = rest.slice(endOf(entry), lineEnd(rest, endOf(entry))).trim() === '';
  // What follows on the line must not be drawn up into a `//` comment above.
  const edited = (startsLine ? endsLine : previous)
    ? splice(rest, before, endOf(entry), '')
    : rest.slice(0, entry.offset) + rest.slice(endOf(entry)).replace(/^[ \t]+/, '');
  const spare = comma === undefined && previous ? commaAfter(text, previous) : undefined;
  return spare === undefined ? edited : splice(edited, spare, spare + 1, '');
}

function replaceNode(text: string, node: Node, value: unknown): string {
  const container = node.parent?.type === 'property' ? node.parent.parent : node.parent;
  const margin = container && isOnOneLine(text, container) ? undefined : indentAt(text, node.offset);
  return splice(text, node.offset, endOf(node), render(text, value, margin));
}

function withJsonValue(text: string, keys: Keys, value: unknown, path: string): string {
  let node = treeOf(text, path);
  if (!node) {
    const gap = lineStart(text, text.length) === text.length ? '' : '\n';
    return splice(text, text.length, text.length, `${gap}${render(text, withValue({}, keys, value), '')}\n`);
  }
  if (isDeepStrictEqual(valueAt(dataOf(node), keys), value)) return text;
  for (const [depth, key] of keys.entries()) {
    if (node.type === 'null') return replaceNode(text, node, withValue(undefined, keys.slice(depth), value));
    const wanted = typeof key === 'number' ? 'array' : 'object';
    if (node.type !== wanted) {
      const name = depth === 0 ? 'the file' : `"${keys.slice(0, depth).join('.')}"`;
      throw new UserError(`${name} must be an ${wanted}`, {
        ...placeAt(text, node.offset, path),
        fix: 'make it one, or remove it',
      });
    }
    const child: Node | undefined = childOf(node, key);
    if (!child) return addEntry(text, node, key, withValue(undefined, keys.slice(depth + 1), value));
    node = child;
  }
  return replaceNode(text, node, value);
}

/** Reads JSON that may have comments and trailing commas. An empty file is an empty object. */
export function parseJson(bytes: Uint8Array, shownPath: string): unknown {
  return dataOf(treeOf(decodeConfig(bytes, shownPath), shownPath));
}

/** Sets one value, creating missing parents. Every byte outside that value stays as it was. */
export function setJsonValue(bytes: Uint8Array, keys: Keys, value: unknown, shownPath: string): Buffer {
  return rewrite(bytes, shownPath, (text) => withJsonValue(text, keys, value, shownPath));
}

/** Adds an item to the end of an array. A missing array is created. */
export function appendJsonItem(bytes: Uint8Array, keys: Keys, item: unknown, shownPath: string): Buffer {
  return setJsonValue(bytes, nextItem(parseJson(bytes, shownPath), keys), item, shownPath);
}

/** Removes a property or an item, if it is there, and leaves the comments around it. */
export function removeJsonValue(bytes: Uint8Array, keys: Keys, shownPath: string): Buffer {
  return rewrite(bytes, shownPath, (text) => {
    const value = keys.reduce(childOf, treeOf(text, shownPath));
    const entry = value?.parent?.type === 'property' ? value.parent : value;
    return entry?.parent ? removeEntry(text, entry.parent, entry) : text;
  });
}
