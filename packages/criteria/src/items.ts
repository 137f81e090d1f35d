import { decodeText, UserError } from '@gatebench/base';
import type { Checklist, Item } from './markdown.js';
import { fold } from './phrases.js';

/** A turn reads the checklist of its baseline and of the working tree, which are mostly the same, and parsing is slow. */
let last: { text: string; checklist: Checklist } | undefined;

/** The parser's time grows with the square of the marks in one paragraph. */
const MOST_MARKS = 4000;
const MARKS = /[*_[\]>`]|[-+.)] /g;
const PARAGRAPH_START = /(?<=\n)(?=[ \t>]{0,80}(?:\n|(?:[-*+]|\d{1,9}[.)])\s))/;

function refuseCrowded(text: string, path: string): void {
  let line = 1;
  for (const paragraph of text.replace(/\r\n?/g, '\n').split(PARAGRAPH_START)) {
    if ((paragraph.match(MARKS)?.length ?? 0) > MOST_MARKS) {
      const problem = `one paragraph has more than the limit of ${MOST_MARKS} marks such as * and [`;
      throw new UserError(problem, { path, line, fix: 'break it up with empty lines' });
    }
    line += paragraph.split('\n').length - 1;
  }
}

/** Loads the Markdown parser only for criteria that have a checklist. */
export async function readChecklist(bytes: Uint8Array, path: string): Promise<Checklist> {
  const text = decodeText(bytes);
  if (text.includes('\0')) {
    throw new UserError('is not text, or is UTF-16 without a byte order mark', {
      path,
      fix: 'save it as UTF-8',
    });
  }
  refuseCrowded(text, path);
  const { parseChecklist } = await import('./markdown.js');
  if (last?.text !== text) last = { text, checklist: parseChecklist(text) };
  return last.checklist;
}

/** Equal for two spellings of one item: case, spacing, emphasis and a closing full stop do not count. */
export const itemKey = (text: string) => fold(text).replace(/\.$/, '');

/** Whether `text` is this item, written as it is shown or with its markup. */
export function names(text: string, item: Item): boolean {
  return [item.text, item.source].map(itemKey).includes(itemKey(text));
}

/** The items of `before` that `after` no longer has in the same words. */
export function lostItems(before: readonly Item[], after: readonly Item[]): Item[] {
  const left = new Map<string, number>();
  for (const key of after.map(({ text }) => itemKey(text))) left.set(key, (left.get(key) ?? 0) + 1);
  return before.filter(({ text, state }) => {
    const key = itemKey(text);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    if (count > 0) return false;
    // A line that was no proper item is known by its raw first line only, and mending it loses nothing.
    const wasProper = state === 'ticked' || state === 'unticked';
    return wasProper || !after.some((item) => itemKey(item.source).startsWith(key));
  });
}
