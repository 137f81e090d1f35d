import { createHash } from 'node:crypto';
import type { Files } from '../fields.js';

const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
const MIXED = `${UPPER}abcdefghijklmnopqrstuvwxyz0189`;

function fill(content: string): string {
  return content.replace(/\{\{(?:join|(random|RANDOM):(\d{1,4}))\}\}/g, (_, kind, length, offset) => {
    if (kind === undefined) return '';
    const alphabet = kind === 'RANDOM' ? UPPER : MIXED;
    const bytes = createHash('shake256', { outputLength: Number(length) })
      .update(`${offset}`)
      .digest();
    return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join('');
  });
}

/**
 * Lets a case test for a secret without holding one. `{{random:N}}` becomes N letters and digits, the same on
 * every run; `{{RANDOM:N}}` is in capitals; `{{join}}` becomes nothing.
 */
export function fillMarkers(files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [path, content && fill(content)]));
}
