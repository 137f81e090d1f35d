import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { parseDuration, printable, shellLine } from '../src/index.js';

test.each([
  ['90s', 90_000],
  ['10 Minutes', 600_000],
  ['1.5h', 5_400_000],
  ['250ms', 250],
  ['30', undefined],
  ['0s', undefined],
  ['9999h', undefined],
])('the duration %s is %s ms', (text, ms) => {
  expect(parseDuration(text)).toBe(ms);
});

test('printable text holds no control character but a tab', () => {
  const isTame = (text) => !/(?!\t)\p{Cc}/u.test(printable(`${text}\x1b\x9b`));
  fc.assert(fc.property(fc.string({ unit: 'binary-ascii' }), isTame), { seed: 1 });
});

test('a shell splits a shell line back into the same words', async () => {
  const words = ['plain', 'a b', "it's", '$HOME', '', '*', 'x\ny', '~'];
  const { stdout } = await tempDir().run(['sh', '-c', shellLine(['printf', '%s\\0', ...words])]);
  expect(stdout.split('\0').slice(0, -1)).toEqual(words);
});
