import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { withBlock, withoutBlock } from '../src/files/block.js';
import { transact } from '../src/files/transaction.js';
import { everything } from './support.js';

test('adding a block only appends, twice is once, and taking it out gives back the bytes', () => {
  const dir = tempDir();
  const piece = fc.constantFrom('a', '\n', '\r\n', '\r', '\xfc', ' ', '# gatebench', '\xef\xbb\xbf', '\\');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const original = Buffer.from(pieces.join(''), 'latin1');
      writeFileSync(dir.path('f'), original);
      const { content } = withBlock(dir.root, 'f', ['é']);
      expect(content.subarray(0, original.length)).toEqual(original);
      writeFileSync(dir.path('f'), content);
      expect(withBlock(dir.root, 'f', ['é']).content).toEqual(content);
      expect(withoutBlock(dir.root, 'f')).toEqual([{ path: 'f', content: original }]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ['a', 'a\nb\n'],
  ['a\n', 'a\nb\n'],
  [undefined, 'b\n'],
])('a line written after the block stays a line of its own (%j)', (before, after) => {
  const dir = tempDir(before === undefined ? {} : { f: before });
  dir.write({ f: `${withBlock(dir.root, 'f', ['x']).content}b\n` });
  expect(String(withoutBlock(dir.root, 'f')[0].content)).toBe(after);
});

test('half a block is refused, since its end cannot be told', () => {
  const dir = tempDir({ Makefile: '# gatebench: begin\ncheck:\nmine:\n' });
  expect(() => withoutBlock(dir.root, 'Makefile')).toThrow(/^Makefile: has only part of the block/);
});

test('a failure at any step takes back every step before it', async () => {
  const edits = [
    { path: 'kept.txt', content: 'new', executable: true },
    { path: 'deep/er/new.txt', content: 'new' },
    { path: 'old/run', content: undefined },
    { path: 'link', content: 'through' },
    { path: 'link', content: undefined },
  ];
  for (let step = 0; step <= edits.length; step++) {
    const dir = tempDir({ 'kept.txt': 'old', 'old/run': '#!/bin/sh\n', target: 'old', file: '' });
    symlinkSync('target', dir.path('link'));
    const before = everything(dir.root);
    const failing = edits.toSpliced(step, 0, { path: 'file/inside', content: '' });
    await expect(transact(dir.root, (apply) => apply(failing))).rejects.toThrow(
      /^file\/inside: could not be written/,
    );
    expect(everything(dir.root)).toEqual(before);
  }
});

test('a folder that was made for a failed run is gone again', async () => {
  const dir = tempDir();
  const run = transact(dir.path('a/b'), (apply) => {
    apply([{ path: 'x', content: '' }]);
    throw new Error('no');
  });
  await expect(run).rejects.toThrow('no');
  expect(readdirSync(dir.root)).toEqual([]);
});

test('an edit keeps a file’s mode and goes through a link, and clears what a killed run left', async () => {
  const dir = tempDir({ real: 'old', '.gatebench-staging/drafts/next': 'half' });
  chmodSync(dir.path('real'), 0o600);
  symlinkSync('real', dir.path('link'));
  await transact(dir.root, (apply) => apply([{ path: 'link', content: 'new' }]));
  expect(readFileSync(dir.path('real'), 'utf8')).toBe('new');
  expect(statSync(dir.path('real')).mode & 0o777).toBe(0o600);
  expect(lstatSync(dir.path('link')).isSymbolicLink()).toBe(true);
  expect(readdirSync(dir.root)).toEqual(['link', 'real']);
});
