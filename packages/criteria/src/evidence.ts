import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decodeText, errorMessage, isMissing, plural } from '@gatebench/base';
import { NOTE_PROMPTS } from './scaffold.js';
import type { CheckResult, Criteria } from './types.js';

export const MOST_CHARS = 100_000;
/** Ample for the largest `min_chars`, so a recording of any size costs no more than this to count. */
const BYTES_READ = 2 ** 20;

/** Characters as a reader counts them, whatever the file's encoding and line ends. */
function charactersIn(bytes: Uint8Array): number {
  const text = decodeText(bytes).normalize().replace(/\r\n?/g, '\n');
  const own = NOTE_PROMPTS.reduce(
    (rest, prompt) =>
      rest
        .split(prompt)
        .map((part) => part.trim())
        .filter(Boolean)
        .join(' '),
    text,
  );
  return [...own].length;
}

export async function checkEvidence(
  root: string,
  { path, minChars }: Criteria['evidence'][number],
): Promise<CheckResult> {
  const check = { kind: 'evidence', name: path, ok: false, path } as const;
  const fix = 'write in it what you ran or tried, and what you saw';
  try {
    const file = join(root, path);
    if (!(await stat(file)).isFile()) return { ...check, message: 'is not a file', fix: 'put a file there' };
    const count = charactersIn(await buffer(createReadStream(file, { end: BYTES_READ - 1 })));
    if (count >= minChars) return { ...check, ok: true, message: 'is written' };
    return {
      ...check,
      message: `is too short: ${plural(count, 'character')} of the ${minChars} required`,
      fix,
    };
  } catch (error) {
    if (isMissing(error)) return { ...check, message: 'is missing', fix: `create it, and ${fix}` };
    return { ...check, message: `cannot be read: ${errorMessage(error)}` };
  }
}
