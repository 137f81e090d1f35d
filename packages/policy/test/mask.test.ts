import { generateKeyPairSync } from 'node:crypto';
import { runProcess } from '@gatebench/base';
import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { createMasker, mask } from '../src/mask.js';
import { ssn, token } from './samples.js';

const pem = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({
  type: 'sec1',
  format: 'pem',
});
const lines = pem.trim().split('\n');

test('hides the value and keeps the words around it', () => {
  expect(mask(`push with ${token()} for ${ssn()}\n`)).toBe('push with ghp_[masked] for [masked]\n');
});

test.each(['', '# ', 'E   ', '[api] 12:00:01 '])(
  'hides a key behind the prefix "%s", however it is split',
  (prefix) => {
    const printed = [...lines, 'then /a/path/that/is/long/enough/to/look/like/base64'].map(
      (line) => `${prefix}${line}\n`,
    );
    for (let size = 1; size <= printed.length; size++) {
      const masker = createMasker();
      let output = '';
      for (let at = 0; at < printed.length; at += size)
        output += masker(printed.slice(at, at + size).join(''));
      for (const line of lines.slice(1, -1)) expect(output).not.toContain(line.slice(0, 12));
      expect(output).toContain(printed.at(-1));
    }
  },
);

test('hides the short last line of a key', () => {
  const masker = createMasker();
  const output = [lines[0], lines[1], 'q7Zr0w==', lines.at(-1)].map((line) => masker(`> ${line}\n`)).join('');
  expect(output).toBe(`> ${lines[0]}\n> [masked]\n> [masked]\n> ${lines.at(-1)}\n`);
});

test('a mere mention of a key’s header hides nothing', () => {
  const text = `expected ${lines[0]}\n${'at step\n'.repeat(3)}at /home/runner/work/project/project/source/index\n`;
  expect(mask(text)).toBe(text);
});

test('a program’s output is masked in its excerpt and its log', async () => {
  const dir = tempDir({ 'out.txt': `${token()}\n${pem}` });
  const ran = await runProcess(['cat', 'out.txt'], {
    cwd: dir.root,
    mask: createMasker(),
    logFile: dir.path('log'),
  });
  for (const text of [ran.output, dir.read('log').trim()])
    expect(text).toBe(`ghp_[masked]\n${lines[0]}\n[masked]\n${lines.at(-1)}`);
});
