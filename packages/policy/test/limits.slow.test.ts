import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { scan, scanText } from '../src/index.js';
import { extractText } from '../src/internal.js';
import { startHelpers } from '../src/scan/helpers.js';
import { docx, pdf } from './documents.js';
import { ssn, token } from './samples.js';

const MB = 2 ** 20;
const names = { name: 'names', words: ['Acme Holdings'] };

test('a pattern that backtracks is stopped once, and reported as not run', async () => {
  const { root } = tempDir({ a: `${'a'.repeat(60)}!`, b: `${'a'.repeat(60)}!` });
  const { ok, findings } = await scan({
    root,
    policy: { rules: [{ name: 'slow', pattern: '(a+)+$', severity: 'warn' }] },
  });
  expect(ok).toBe(false);
  expect(findings).toMatchObject([
    { rule: 'slow', path: 'a', message: expect.stringContaining('did not run') },
  ]);
});

test('files that are scanned together give the findings that each gives alone', async () => {
  const rules = [
    { name: 'todo', pattern: '^TODO' },
    { name: 'label', pattern: 'TOP SECRET', files: ['*.md'] },
  ];
  const endings = ['', 'TODO', 'TOP **SECRET**', 'TOP SECRET'];
  const files = Array.from({ length: 120 }, (_, index) => [
    `${100 + index}.${index % 3 ? 'txt' : 'md'}`,
    `${'filler\n'.repeat(2000)}${endings[index % 4]}`,
  ]);
  const alone = files.flatMap(([path, text]) => scanText(text, { path, policy: { rules } }));
  expect(alone).toHaveLength(50);
  const { findings } = await scan({ root: tempDir(Object.fromEntries(files)).root, policy: { rules } });
  expect(findings).toEqual(alone);
});

test.each(['utf8', 'utf16le'])(
  'a large %s log is read in windows, with nothing lost or doubled at a seam',
  async (encoding) => {
    const lines = Array.from(
      { length: 90 },
      (_, index) => `${'é '.repeat(index * 7 + 26_000)}${token()} Acme Holdings ${ssn()}`,
    );
    const { root } = tempDir({ log: Buffer.from(`\ufeff${lines.join('\r\n')}`, encoding) });
    const { findings } = await scan({ root, policy: { rules: [names] } });
    expect(findings.map(({ line }) => line)).toEqual(
      lines.flatMap((_, index) => [index + 1, index + 1, index + 1]),
    );
  },
);

test('a file full of findings reports the first hundred', async () => {
  const { findings } = await scan({ root: tempDir({ a: `${ssn()}\n`.repeat(5000) }).root });
  expect(findings).toHaveLength(100);
  expect(findings.at(-1).message).toContain('and more');
});

// Were any of these quadratic, it would take hours.
test.each([
  'a://',
  'eyJ-',
  'sk-proj-',
  'hf_aaaa',
  'token=',
  '1',
  '1 ',
  'Acme ',
  ' ',
  '<a "',
  '[',
  '](',
  '<!--',
  '&',
  '_',
  'é\u0301',
])('a long line of %j is read in linear time', (unit) => {
  const text = `${unit.repeat(MB / 4 / unit.length)} ${token()}`;
  for (const path of ['a.md', 'a.html'])
    expect(scanText(text, { path, policy: { rules: [names] } }).at(-1).rule).toBe('github-token');
});

test('a bomb or an oversized document is refused', async () => {
  const skipped = 'a document that unpacks to over 100 MB';
  const packed = deflateSync(Buffer.alloc(101 * MB), { level: 1 });
  expect(
    await extractText(
      'a.pdf',
      pdf([['x']], () => packed),
    ),
  ).toEqual({ skipped });

  // The archive's first header, which understates the size, and then the stream without its zlib wrapping.
  const honest = docx('');
  const header = Buffer.from(honest.subarray(0, 30 + 'word/document.xml'.length));
  header.writeUInt32LE(packed.length - 6, 18);
  expect(
    await extractText('a.docx', Buffer.concat([header, packed.subarray(2, -4), honest.subarray(-22)])),
  ).toEqual({ skipped });

  const dir = tempDir({ 'big.pdf': '' });
  truncateSync(dir.path('big.pdf'), 4096 * MB);
  expect((await scan({ root: dir.root })).skipped).toEqual([
    { path: 'big.pdf', reason: 'a document over 50 MB' },
  ]);
});

test('helper threads clear only what is clean', async (context) => {
  const tail = {
    y1: token(),
    y2: ssn(),
    y3: Buffer.from(`\ufeff${token()}`, 'utf16le'),
    y4: Buffer.alloc(3),
    y5: 'Acme Holdings',
  };
  const clean = Object.fromEntries(Array.from({ length: 1600 }, (_, index) => [`x${index}`, 'fine']));
  const dir = tempDir({ ...clean, ...tail });
  const result = await scan({ root: dir.root, policy: { rules: [names] } });
  expect(result.findings.map(({ path }) => path)).toEqual(['y1', 'y2', 'y3', 'y5']);
  expect(result).toMatchObject({ files: 1604, skipped: [{ path: 'y4' }] });

  const files = Object.keys({ ...clean, ...tail });
  const helpers = await startHelpers(`${dir.root}/`, files);
  if (helpers.workers.length === 0) context.skip('needs two cores');
  await Promise.all(helpers.workers.map((worker) => once(worker, 'exit')));
  expect(files.filter((_, index) => !helpers.foundClean(index))).toEqual(['y1', 'y2', 'y3', 'y4']);
});
