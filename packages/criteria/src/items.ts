import { runInNewContext } from 'node:vm';
import { decodeText, errorCode, formatDuration, UserError } from '@gatebench/base';
import type { Checklist, Item } from './markdown.js';
import { fold } from './phrases.js';

/** A turn reads the checklist of its baseline and of the working tree, which are mostly the same, and parsing is slow. */
let last: { text: string; checklist: Checklist } | undefined;

const TIME_LIMIT_MS = 5000;

/** The parser's time grows with the square of the quotes, lists and marks, and only a script's time-out can stop it. */
function withinLimit(parse: () => Checklist, path: string, timeout: number): Checklist {
  try {
    return runInNewContext('parse()', { parse }, { timeout });
  } catch (error) {
    const isTooDeep = error instanceof RangeError;
    if (!isTooDeep && errorCode(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const problem = isTooDeep ? 'nests too deeply' : `could not be read within ${formatDuration(timeout)}`;
    throw new UserError(problem, { path, fix: 'keep the items here, and move the rest to another file' });
  }
}

/** Loads the Markdown parser only for criteria that have a checklist. */
export async function readChecklist(
  bytes: Uint8Array,
  path: string,
  limitMs = TIME_LIMIT_MS,
): Promise<Checklist> {
  const text = decodeText(bytes);
  if (text.includes('\0')) {
    throw new UserError('is not text, or is UTF-16 without a byte order mark', {
      path,
      fix: 'save it as UTF-8',
    });
  }
  const { parseChecklist } = await import('./markdown.js');
  if (last?.text !== text) last = { text, checklist: withinLimit(() => parseChecklist(text), path, limitMs) };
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
