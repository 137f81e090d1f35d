import { posix } from 'node:path';
import { decodeXML } from 'entities/decode';
import type { Passage } from '../inspect.js';
import { readZip } from './zip.js';

/** Every part that can hold someone's words: the body, headers, notes, comments, charts and properties. */
const WORDED = /^(?:word|xl|ppt|docProps)\/.*\.xml$/;
const WORDLESS = /\/(?:theme\/|(?:styles|stylesWithEffects|fontTable|settings|webSettings|calcChain)\.xml)/;
const MAIN_PART = /^(?:word\/document\d*|xl\/workbook|ppt\/presentation)\.xml$/;
const SHARED_STRINGS = 'xl/sharedStrings.xml';

/** A tag's name without its prefix, its attributes, and the text up to the next tag. */
const TAG = /<(\/?)(?:[\w.-]{1,40}:)?([\w.-]{1,80})(?=[\s/>])([^<>]*)>([^<]*)/g;
const BREAKS: Record<string, string> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };
/** A sheet's header is written between codes such as `&C` and `&"Arial,Bold"`. */
const HEADER_CODE = /&amp;(?:(?:"|&quot;)[^"&]*(?:"|&quot;)|\d+|[A-Z])/g;

/** Runs are joined as they are shown. Text that is stored but not shown in the flow comes after it. */
function textOf(xml: string): string {
  let flow = '';
  let aside = '';
  let isRepeat = false;
  for (const [, closing, name = '', attributes = '', text = ''] of xml.matchAll(TAG)) {
    const isEmpty = attributes.endsWith('/');
    // A fallback repeats its text box for older readers, and a phonetic guide repeats its word.
    if ((name === 'Fallback' || name === 'rPh') && !isEmpty) isRepeat = !closing;
    if (isRepeat) continue;
    if (closing) {
      if (name === 'p' || name === 'comment' || name === 'si') flow += '\n';
      if (name === 'del' || name === 'p') aside += '\n';
    } else if (name === 't') flow += isEmpty ? '' : text;
    else if (name === 'delText' || name === 'instrText') aside += text;
    else if (Object.hasOwn(BREAKS, name)) flow += BREAKS[name];
    else if (name === 'sheet') flow += `${/\bname="([^"]*)"/.exec(attributes)?.[1] ?? ''}\n`;
    else if (/(?:Header|Footer)$/.test(name)) aside += `${text.replace(HEADER_CODE, ' ')}\n`;
    else if (text.trim() !== '') aside += `${text}\n`;
  }
  return decodeXML(aside.trim() === '' ? flow : `${flow}\n${aside.trim()}\n`);
}

/** What follows each opening tag of this name, up to the next. */
function elements(xml: string, name: string): string[] {
  return xml.split(new RegExp(`<(?:\\w{1,40}:)?${name}(?=[\\s/>])`)).slice(1);
}

/** Tabs stand between the cells, so that a number can be told by its column's header. */
function rowText(row: string, strings: readonly string[]): string {
  const cells: string[] = [];
  for (const cell of elements(row, 'c')) {
    const attributes = cell.slice(0, cell.indexOf('>'));
    const value = /<(?:\w{1,40}:)?v>([^<]*)/.exec(cell)?.[1];
    const text = /\bt="s"/.test(attributes)
      ? strings[Number(value)]
      : value
        ? decodeXML(value)
        : textOf(cell);
    const letters = /\br="([A-Z]{1,2})\d/.exec(attributes)?.[1] ?? '';
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
    cells[Math.max(column, cells.length)] = (text ?? '').replace(/\s+/g, ' ').trim();
  }
  return cells.join('\t');
}

function sheetText(xml: string, strings: readonly string[]): string {
  const end = Math.max(0, xml.lastIndexOf('sheetData>'));
  const rows = elements(xml.slice(0, end), 'row').map((row) => rowText(row, strings));
  return `${rows.join('\n')}\n${textOf(xml.slice(end))}`;
}

/** The main part first, the properties last, and `slide2` before `slide10`. */
function readingOrder(name: string): string {
  return MAIN_PART.test(name)
    ? ''
    : name.replace(/^docProps/, '~').replace(/\d+/g, (n) => n.padStart(6, '0'));
}

/** The text of a docx, xlsx or pptx file, one passage for each part that has any. */
export function officePassages(bytes: Buffer): Passage[] {
  const parts = readZip(bytes, (name) => WORDED.test(name) && !WORDLESS.test(name));
  const isSheet = (name: string) => name.startsWith('xl/worksheets/');
  if (parts.size === 0) throw new Error('not an Office document');
  const strings = elements(parts.get(SHARED_STRINGS) ?? '', 'si').map(textOf);
  if ([...parts.keys()].some(isSheet)) parts.delete(SHARED_STRINGS);
  return [...parts]
    .sort(([a], [b]) => (readingOrder(a) < readingOrder(b) ? -1 : 1))
    .map(([name, xml]) => ({
      place: name.startsWith('docProps/') ? 'properties' : posix.basename(name, '.xml'),
      text: isSheet(name) ? sheetText(xml, strings) : textOf(xml),
    }))
    .filter(({ text }) => text.trim() !== '');
}
