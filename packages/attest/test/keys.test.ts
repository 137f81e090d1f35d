import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { readKey } from '../src/keys.js';

const { privateKey } = generateKeyPairSync('ed25519');
const pem = privateKey.export({ type: 'pkcs8', format: 'pem' });

test.each([
  ['CRLF', pem.replaceAll('\n', '\r\n')],
  ['CR', pem.replaceAll('\n', '\r')],
  ['an indent', pem.replace(/^/gm, '  ')],
  ['UTF-16', Buffer.from(`\ufeff${pem}`, 'utf16le')],
])('a key saved with %s is the same key', (_, saved) => {
  expect(readKey(tempDir({ key: saved }).path('key'), 'key', 'sign').object.equals(privateKey)).toBe(true);
});
