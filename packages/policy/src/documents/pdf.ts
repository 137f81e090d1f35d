import { constants, inflateSync } from 'node:zlib';
import { errorCode } from '@gatebench/base';
import { getDocumentProxy } from 'unpdf';
import type { Passage } from '../inspect.js';
import { withoutStrayRejections } from './stray-rejections.js';
import { LARGEST_UNPACKED, Unreadable, unpacksTooLarge } from './unreadable.js';

const MOST_PAGES = 2000;
/** Far more than any page needs. The reader slows down with each graphics state that is saved and not restored. */
const DEEPEST_NESTING = 500;
/** A doubtful `Q` counts and a doubtful `q` does not, so that no sound page is refused. */
const SAVE_OR_RESTORE = /(?<!\S)q(?!\S)|(?<!\w)Q(?!\w)/g;

/** To repair a file, the reader parses every version of an object, and a damaged one to the file's end. */
const MOST_VERSIONS = 500;
const OBJECT = /(?<!\d)(\d{1,10})\s{1,9}\d{1,5}\s{1,9}obj\b/g;

function refuseRepeats(file: string): void {
  const versions = new Map<string, number>();
  for (const [, id = ''] of file.matchAll(OBJECT)) {
    const count = (versions.get(id) ?? 0) + 1;
    if (count > MOST_VERSIONS)
      throw new Unreadable(`a PDF with over ${MOST_VERSIONS} versions of one object`);
    versions.set(id, count);
  }
}

function refuseNesting(content: string): void {
  let depth = 0;
  for (const [operator] of content.matchAll(SAVE_OR_RESTORE)) {
    depth = Math.max(0, depth + (operator === 'q' ? 1 : -1));
    if (depth > DEEPEST_NESTING)
      throw new Unreadable(`a PDF whose drawing is nested over ${DEEPEST_NESTING} deep`);
  }
}

/** The PDF reader unpacks without a limit, so each stream that it would open is measured first. */
function refuseBombs(bytes: Buffer): void {
  let room = LARGEST_UNPACKED;
  const file = bytes.toString('latin1');
  refuseRepeats(file);
  refuseNesting(file);
  for (let at = bytes.indexOf('stream'); at !== -1; at = bytes.indexOf('stream', at + 6)) {
    const before = bytes.toString('latin1', Math.max(0, at - 400), at);
    if (before.endsWith('end') || /\/Subtype\s*\/Image/.test(before.slice(before.lastIndexOf(' obj') + 1)))
      continue;
    let data = bytes.subarray(at + (bytes[at + 6] === 13 ? 8 : 7));
    const packed = data;
    try {
      // A stream may be packed more than once. What is no longer packed throws.
      while (data.length > 0) {
        data = inflateSync(data, { maxOutputLength: Math.max(1, room), finishFlush: constants.Z_SYNC_FLUSH });
        room -= data.length;
      }
    } catch (error) {
      if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') throw unpacksTooLarge();
    }
    if (data !== packed) refuseNesting(data.toString('latin1'));
  }
}

async function readPages(bytes: Buffer): Promise<Passage[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    if (pdf.numPages > MOST_PAGES) throw new Unreadable(`a PDF of over ${MOST_PAGES} pages`);
    const passages: Passage[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      const body = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
      const notes = (await page.getAnnotations()).flatMap((note) => [
        note.contentsObj?.str,
        note.fieldValue,
        note.unsafeUrl ?? note.url,
      ]);
      const text = [body.replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, ''), ...notes].filter(Boolean).join('\n');
      if (text.trim() !== '') passages.push({ place: `page ${number}`, text });
      page.cleanup();
    }
    if (passages.length === 0) throw new Unreadable('a PDF with no text, such as a scan');
    return passages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** One passage a page, with its comments, filled-in fields and links' addresses. */
export async function pdfPassages(bytes: Buffer): Promise<Passage[]> {
  refuseBombs(bytes);
  // The reader fetches pages ahead, and forgets those fetches if an earlier page is damaged.
  return withoutStrayRejections(() => readPages(bytes));
}
