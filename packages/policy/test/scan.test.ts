import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tempDir, tempRepo } from '#testing';
import { scan } from '../src/index.js';
import { draftBaseline, parseBaseline } from '../src/internal.js';
import { ssn, token } from './samples.js';

const places = ({ findings }) => findings.map(({ path, line, rule }) => `${path}:${line} ${rule}`);
const names = { name: 'names', words: ['Müller'] };

test('reports files, findings and what it skipped, whatever the files are called', async () => {
  const { root } = tempRepo({
    'café.md': token(),
    'two\nlines': `\n${ssn()}`,
    'a.png': Buffer.alloc(4),
    empty: '',
  });
  const result = await scan({ root });
  expect(result).toMatchObject({
    schemaVersion: 1,
    ok: false,
    files: 3,
    skipped: [{ path: 'a.png', reason: 'binary' }],
  });
  expect(places(result)).toEqual(['café.md:1 github-token', 'two\nlines:2 us-ssn']);
});

test('a text gives the same findings however it was saved', async () => {
  const text = `Dear\nHerr Müller,\n${token()}\n`;
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  const saved = [
    text,
    `\ufeff${text}`,
    text.replaceAll('\n', '\r\n'),
    utf16,
    Buffer.from(utf16).swap16(),
    Buffer.from(text, 'latin1'),
  ];
  for (const content of saved) {
    const result = await scan({ root: tempDir({ a: content }).root, policy: { rules: [names] } });
    expect(places(result)).toEqual(['a:2 names', 'a:3 github-token']);
  }
});

test('what cannot be read is fatal only where a rule names it', async () => {
  const { root } = tempDir({ 'out/a.docx': 'broken', 'other/a.docx': 'broken' });
  const result = await scan({
    root,
    policy: { rules: [names, { ...names, name: 'named', files: ['out/**'] }] },
  });
  expect(result.skipped).toHaveLength(2);
  expect(result.findings).toMatchObject([{ rule: 'named', severity: 'fatal', path: 'out/a.docx' }]);
});

test('links and pipes are not read, and no file at all is not a pass', async () => {
  const dir = tempRepo({ '.gitignore': '.env\n', '.env': token() });
  symlinkSync('.env', dir.path('link'));
  execFileSync('mkfifo', [dir.path('pipe')]);
  expect(await scan({ root: dir.root })).toMatchObject({
    ok: true,
    skipped: [{ path: 'link', reason: 'a symbolic link' }],
  });
  expect((await scan({ root: dir.root, paths: ['pipe'] })).skipped).toEqual([
    { path: 'pipe', reason: 'not a regular file' },
  ]);
  expect((await scan({ root: tempDir().root })).ok).toBe(false);
  await expect(scan({ root: dir.root, paths: ['gone'] })).rejects.toThrow('gone: does not exist');
});

describe.each([
  ['in a repository', tempRepo],
  ['outside git', tempDir],
])('ignored files, %s', (_, make) => {
  const files = {
    '.gitignore': 'out/\n.venv/\n.env\n',
    'out/a.html': `Müller ${token()}`,
    'out/node_modules/a.html': 'Müller',
    '.venv/a.html': `Müller ${token()}`,
    '.env': token(),
    '.env.example': token(),
  };
  const scanned = async (options) => [
    ...new Set((await scan({ root: make(files).root, ...options })).findings.map(({ path }) => path)),
  ];

  test('are left alone unless they are named', async () => {
    expect(await scanned({ policy: { rules: [names, { ...names, name: 'all', files: ['**'] }] } })).toEqual([
      '.env.example',
    ]);
  });

  test.each(['out/**', '**/*.html'])(
    'a rule for %s reaches rendered output, and nothing installed',
    async (glob) => {
      expect(await scanned({ policy: { rules: [{ ...names, files: [glob] }] } })).toEqual([
        '.env.example',
        'out/a.html',
      ]);
    },
  );

  test('an argument reaches them, but a secret belongs in .env', async () => {
    expect(await scanned({ paths: ['.venv/a.html', 'out', '.env'] })).toEqual(['.venv/a.html', 'out/a.html']);
  });
});

test('a tracked file that was deleted is passed over, and is no file to scan', async () => {
  const dir = tempRepo({ a: '', b: '' });
  dir.remove('a');
  expect(await scan({ root: dir.root })).toMatchObject({ ok: true, files: 1, skipped: [] });
  dir.remove('b');
  expect(await scan({ root: dir.root })).toMatchObject({ ok: false, files: 0 });
});

test('a .env file that was committed is no safe place', async () => {
  const dir = tempRepo({ '.env': token() });
  dir.write({ '.gitignore': '.env\n' });
  expect(places(await scan({ root: dir.root }))).toEqual(['.env:1 github-token']);
});

test('own rules skip the harness, and nothing reads its core', async () => {
  const text = `Müller ${token()}`;
  const { root } = tempDir({ 'harness/adapter/a': text, 'harness/core/a': text });
  const rules = [names, { name: 'script', run: ['false'] }];
  expect(places(await scan({ root, policy: { rules } }))).toEqual(['harness/adapter/a:1 github-token']);
});

test('an exception covers one rule, or one pack, in its files', async () => {
  const text = `${ssn()} ${token()}`;
  const { root } = tempDir({ 'a/x': text, 'b/x': text });
  const allow = [
    { rule: 'us-ssn', files: ['a/**'], reason: 'made up' },
    { rule: 'secrets', files: ['b'], reason: 'revoked' },
  ];
  expect(places(await scan({ root, policy: { allow } }))).toEqual(['a/x:1 github-token', 'b/x:1 us-ssn']);
});

test('a warning rule only warns, unless its check did not run', async () => {
  const { root } = tempDir({ a: '' });
  const scanWith = (script) =>
    scan({ root, policy: { rules: [{ name: 'r', severity: 'warn', run: ['sh', '-c', script] }] } });
  expect(await scanWith('echo "$0:1: hm"; exit 1')).toMatchObject({
    ok: true,
    findings: [{ severity: 'warn', path: 'a' }],
  });
  expect(await scanWith('exit 9')).toMatchObject({ ok: false });
});

describe('a baseline', () => {
  const policy = { rules: [names] };
  const old = `first Müller\n${ssn()}\n${token()}\n`;

  async function afterEditing(before, files) {
    const dir = tempDir({ a: before });
    const { text } = await draftBaseline({ root: dir.root, files: ['a'], policy });
    dir.write(files);
    return places(
      await scan({ root: dir.root, policy: { ...policy, baseline: parseBaseline(Buffer.from(text)) } }),
    );
  }

  test('excuses old findings wherever they move in their file', async () => {
    expect(await afterEditing(old, { a: `\r\n${old.split('\n').reverse().join('\r\n// ')}` })).toEqual([]);
  });

  test('excuses no other value, no further copy and no other file', async () => {
    expect(await afterEditing(old, { a: old.replace(ssn(), ssn(1)) })).toEqual(['a:2 us-ssn']);
    expect(await afterEditing(old, { a: `new Müller\n${old}` })).toEqual(['a:1 names']);
    expect(await afterEditing(old, { b: token() })).toEqual(['b:1 github-token']);
  });

  test('follows a file that moves or is renamed, and no copy or other text', async () => {
    const dir = tempDir({ a: old });
    const { text } = await draftBaseline({ root: dir.root, files: ['a'], policy });
    const found = async (files) =>
      places(
        await scan({
          root: tempDir(files).root,
          policy: { ...policy, baseline: parseBaseline(Buffer.from(text)) },
        }),
      );
    expect(await found({ 'lib/a': old })).toEqual([]);
    expect(await found({ b: old })).toEqual([]);
    expect(await found({ b: old, a: '' })).toHaveLength(3);
    expect(await found({ 'lib/a': `${old}${ssn(1)}` })).toEqual(['lib/a:4 us-ssn']);
    expect(await found({ 'lib/a': 'another Müller' })).toEqual(['lib/a:1 names']);
    expect(await found({ 'lib/a': old, a: '' })).toHaveLength(3);
    expect(await found({ 'lib/b': old })).toHaveLength(3);
  });

  test('knows its file however the accents in the name are stored', async () => {
    const { text } = await draftBaseline({ root: tempDir({ é: old }).root, files: ['é'], policy });
    const { root } = tempDir({ ['é'.normalize('NFD')]: old });
    expect(
      places(await scan({ root, policy: { ...policy, baseline: parseBaseline(Buffer.from(text)) } })),
    ).toEqual([]);
  });

  test('hides no new finding behind hundreds of old ones', async () => {
    const many = 'Müller\n'.repeat(300);
    expect(await afterEditing(many, { a: `${many}one more Müller` })).toEqual(['a:301 names']);
  });

  test('holds too little of a value to find it again', async () => {
    const { text } = await draftBaseline({ root: tempDir({ a: ssn() }).root, files: ['a'], policy });
    expect(JSON.parse(text)).toEqual({
      version: 1,
      findings: [{ path: 'a', rule: 'us-ssn', fingerprints: [expect.stringMatching(/^\w{4}-\w\w$/)] }],
    });
  });

  test.each([
    ['{"version": 2}', 'install a newer Gatebench'],
    ['<<<<<<< HEAD', 'is not valid JSON'],
    ['null', 'is not a baseline'],
    ['{"version": 1, "findings": [{"path": "a"}]}', 'is not a baseline'],
  ])('%s is refused', (text, message) => expect(() => parseBaseline(Buffer.from(text))).toThrow(message));
});
