import { decodeText, UserError } from '@gatebench/base';

export const MAX_CONFIG_BYTES = 2 ** 20;

const ENCODERS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

export function decodeConfig(bytes: Uint8Array, path: string): string {
  if (bytes.length > MAX_CONFIG_BYTES) {
    throw new UserError('is larger than the limit of 1 MB', { path, fix: 'make it smaller' });
  }
  const text = decodeText(bytes);
  if (text.includes('\0')) {
    const problem = 'is not text, or is UTF-16 without a byte order mark';
    throw new UserError(problem, { path, line: 1, column: 1, fix: 'save it as UTF-8' });
  }
  return text;
}

/** Changes a file's text, and gives it back in the encoding that it came in. */
export function rewrite(bytes: Uint8Array, path: string, change: (text: string) => string): Buffer {
  const text = decodeConfig(bytes, path);
  const encode = ENCODERS.find((encoder) => encoder(text).equals(bytes));
  if (encode) return encode(change(text));
  throw new UserError('is not valid UTF-8, so an edit would damage it', { path, fix: 'save it as UTF-8' });
}

/** Replaces `text` from `start` to `end`. New lines end as the file's own do. */
export function splice(text: string, start: number, end: number, added: string): string {
  const lineEnding = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  return text.slice(0, start) + added.replaceAll('\n', lineEnding) + text.slice(end);
}

export function lineStart(text: string, offset: number): number {
  const before = text.slice(0, offset);
  return Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
}

export function lineEnd(text: string, offset: number): number {
  return offset + text.slice(offset).search(/[\r\n]|$/);
}

/** The blank space that opens the line on which `offset` lies. */
export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? '';
}
