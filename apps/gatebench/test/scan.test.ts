import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { app, needs, tempDir, tempRepo } from '#testing';
import { docx, paragraph, pdf } from '../../../packages/policy/test/documents.js';
import { drawer, SECRETS, ssn, token } from '../../../packages/policy/test/samples.js';
import { codeBlocks } from './stamp-support.js';
import { ADAPTER, begun, core } from './stamped.js';

const BASELINE = 'harness/adapter/policy-baseline';
const adapter = (policy = {}) => ({
  [ADAPTER]: JSON.stringify({ gates: [{ name: 'policy', policy: true }], policy }),
});
const places = (ran) => ran.json().findings.map(({ path, rule }) => `${path} ${rule}`);

test('with no adapter, the packs scan the folder, and only a fatal finding is exit 1', async () => {
  const dir = tempDir({
    'café.md': `one\n${token()}`,
    'two\nlines': ssn(),
    'settings.ini': SECRETS['generic-secret'](drawer(1)),
    'logo.png': Buffer.alloc(8),
  });
  const ran = await dir.gatebench('scan', '--json');
  expect(ran.code).toBe(1);
  expect(ran.json()).toMatchObject({
    schemaVersion: 1,
    ok: false,
    files: 3,
    skipped: [{ path: 'logo.png', reason: 'binary' }],
  });
  expect(places(ran)).toEqual(['café.md github-token', 'settings.ini generic-secret', 'two\nlines us-ssn']);

  const warned = await dir.gatebench('scan', 'settings.ini', 'logo.png');
  expect(warned.code).toBe(0);
  expect(warned.stdout).toMatch(
    /settings\.ini:1: .*\nSkipped logo\.png \(binary\)\.\nScanned 1 file: 1 warning\.\n$/,
  );
  expect(await dir.gatebench('scan', 'nothing')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('nothing: does not exist'),
  });
});

test('the documented rules hold in documents, and a path is named from where the user stands', async () => {
  const example = codeBlocks('POLICY.md').find(({ language }) => language === 'yaml').code;
  const dir = tempRepo({
    [ADAPTER]: example,
    'harness/adapter/codenames.txt': 'Bluebird\n',
    'harness/adapter/checks/house-style': '#!/bin/sh\n! grep -Hn utilise "$@"',
    '.gitignore': 'reports\nbuild',
    'reports/a.docx': docx(paragraph('w', 'Acme Hol', 'dings')),
    'reports/b.pdf': pdf([['for Acme', 'Holdings']]),
    'reports/acme/c.md': 'Acme Holdings',
    'docs/guide.md': 'utilise **Blue**bird',
    'test/fixtures/people.csv': ssn(),
    'build/app.js': token(),
  });
  expect(places(await dir.gatebench('scan', '--json'))).toEqual([
    'docs/guide.md codenames',
    'docs/guide.md house-style',
    'reports/a.docx client-names',
    'reports/b.pdf client-names',
  ]);
  expect(places(await dir.gatebench('-C', 'docs', 'scan', '../build', '--json'))).toEqual([
    'build/app.js github-token',
  ]);
});

test('a file that moves keeps its excuse only while its old place is empty', async () => {
  const dir = tempRepo({ ...adapter(), 'old.txt': token(1) });
  await dir.gatebench('scan', '--write-baseline');
  dir.commit();
  dir.remove('old.txt');
  dir.write({ 'attic/old.txt': token(1) });
  expect(await dir.gatebench('check')).toMatchObject({ code: 0 });
  dir.write({ 'old.txt': token(1) });
  expect(await dir.gatebench('check')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('attic/old.txt'),
  });
});

test('a baseline excuses today’s findings and no later one, and is not written while a rule cannot run', async () => {
  const dir = tempRepo({
    ...adapter({ rules: [{ name: 'gone', run: ['./gone'] }] }),
    'old.txt': `${token(1)}\n`,
  });
  expect(await dir.gatebench('scan', '--write-baseline')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('did not run'),
  });
  expect(dir.exists(BASELINE)).toBe(false);

  dir.write(adapter());
  expect(await dir.gatebench('scan', '--write-baseline')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^.*old\.txt:1: .*\nWrote /),
  });
  dir.write({ 'old.txt': `${token(2)}\n${token(1)}\n` });
  expect((await dir.gatebench('check', '--json')).json().gates).toMatchObject([
    { state: 'failed', findings: [{ line: 1 }] },
  ]);

  dir.write({ [BASELINE]: `<<<<<<< ours\n${dir.read(BASELINE)}` });
  expect(await dir.gatebench('scan')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`${BASELINE}: is not valid JSON`),
  });
  expect((await dir.gatebench('scan', '--write-baseline')).code).toBe(0);
});

test('a match in a command, its output or a checklist reaches no terminal, log, receipt, report or agent', async () => {
  const secrets = [token(1), token(2), ssn(3)];
  const { dir, agent } = await begun(
    JSON.stringify({
      gates: [
        { name: 'tests', command: ['sh', '-c', 'cat ../../.env; exit 1', secrets[0]], units: 'apps/a' },
        { name: 'acceptance', criteria: 'criteria.yaml', units: 'apps/b' },
      ],
    }),
    {
      '.gitignore': '.env\n.runs',
      '.env': `TOKEN=${secrets[1]}\n`,
      'apps/a/main': '',
      'apps/b/criteria.yaml': 'require: { markdown_checks: todo.md }',
      'apps/b/todo.md': `- [ ] Log in as ${secrets[2]}\n`,
    },
  );
  await agent.bash('touch apps/a/new apps/b/new');
  const page = tempDir().path('report.html');
  const shown = [
    (await agent.stop()).block,
    (await core(dir, 'check')).stdout,
    (await core(dir, 'status', '--json')).stdout,
    await dir.run([...app('gatebench'), 'report', '--out', page]).then(() => readFileSync(page, 'utf8')),
  ];
  for (const text of shown) expect(text).toMatch(/ghp_\[masked\].*TOKEN=\[masked\].*Log in as \[masked\]/s);

  const stored = readdirSync(dir.path('harness/evidence'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => [entry.name, readFileSync(join(entry.parentPath, entry.name), 'utf8')]);
  expect(stored.some(([, text]) => text === 'TOKEN=[masked]\n')).toBe(true);
  const leaks = [...stored, ...shown.entries()].filter(([, text]) =>
    secrets.some((secret) => text.includes(secret)),
  );
  // The parsed copy of the adapter has to hold the command that it is to run.
  expect(leaks.map(([name]) => name).filter((name) => name !== 'adapter-cache')).toEqual([]);
});

test('a PDF whose table of objects is damaged is still read', async () => {
  const damaged = pdf([['one'], ['for Acme Holdings'], ['three']])
    .toString('latin1')
    .replace(/^\d{10} 00000 n/gm, (entry, at, all) =>
      all.slice(at).split(' n ').length <= 7 ? '0000000009 00000 n' : entry,
    );
  const dir = tempRepo({
    ...adapter({ rules: [{ name: 'names', words: ['Acme Holdings'] }] }),
    'a.pdf': Buffer.from(damaged, 'latin1'),
  });
  const ran = await dir.gatebench('scan', '--json');
  expect(ran.stderr).toBe('');
  expect(places(ran)).toEqual(['a.pdf names']);
});

test('a file that cannot be opened fails the scan', async (context) => {
  // Root reads any file, unless it gives that right up.
  const isRoot = process.getuid() === 0;
  if (isRoot) needs(context, 'setpriv');
  const dir = tempDir({ a: 'clean', closed: 'clean' });
  chmodSync(dir.path('closed'), 0);
  const plainly = isRoot ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
  const ran = await dir.run([...plainly, ...app('gatebench'), 'scan', '--json']);
  expect([ran.code, places(ran)]).toEqual([1, ['closed policy/unread']]);
});
