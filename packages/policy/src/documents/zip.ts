import { decodeText } from '@gatebench/base';
import { Unzip, UnzipInflate } from 'fflate';
import { LARGEST_UNPACKED, Unreadable, unpacksTooLarge } from './unreadable.js';

/** Deflate grows data at most a thousandfold, so one step yields no more than 16 MB. */
const STEP = 16 * 1024;
const MOST_ENTRIES = 20_000;
/** Opens the last record of an archive, which a comment of up to 64 kB may follow. */
const END_RECORD = 'PK\x05\x06';

/** The text of the wanted entries. Bytes are counted as they come, since an archive may lie about its sizes. */
export function readZip(bytes: Buffer, isWanted: (name: string) => boolean): Map<string, string> {
  const texts = new Map<string, string>();
  let entries = 0;
  let unfinished = 0;
  let unpacked = 0;
  const zip = new Unzip((entry) => {
    if (++entries > MOST_ENTRIES) throw new Unreadable(`a document of over ${MOST_ENTRIES} parts`);
    if (!isWanted(entry.name)) return;
    if (unpacked + (entry.originalSize ?? 0) > LARGEST_UNPACKED) throw unpacksTooLarge();
    const chunks: Uint8Array[] = [];
    unfinished++;
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > LARGEST_UNPACKED) throw unpacksTooLarge();
      chunks.push(chunk);
      if (!isLast) return;
      unfinished--;
      texts.set(entry.name, decodeText(Buffer.concat(chunks.splice(0))));
    };
    entry.start();
  });
  zip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP)
    zip.push(bytes.subarray(start, start + STEP), start + STEP >= bytes.length);
  if (unfinished > 0 || !bytes.subarray(-66_000).includes(END_RECORD)) throw new Error('cut short');
  return texts;
}
