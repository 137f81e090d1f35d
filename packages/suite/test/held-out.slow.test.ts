import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { userStateDir } from '@gatebench/base';
import { expect, test, vi } from 'vitest';
import { needs, tempDir } from '#testing';
import { openHeldOut } from '../src/index.js';
import { project, SHOP, testFile } from './support.js';

const HIDDEN = {
  'test/unseen.test.js': testFile(`const { net } = require('../src/shop.js');
test('unseen floor', () => assert.strictEqual(net(0), 0, 'unseen message'));
test('unseen sum', () => assert.strictEqual(net(3), 2));`),
};

function filesTelling(...folders) {
  const entries = folders.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }));
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return paths.filter((path) => `${path}${readFileSync(path)}`.includes('unseen'));
}

test.each(['overlay', 'copy'])('only a count of held-out failures is told or kept (%s)', async (way) => {
  vi.stubEnv('GATEBENCH_TRIAL', way);
  vi.stubEnv('XDG_STATE_HOME', tempDir().root);
  const shop = project(SHOP, { gate: { held_out: tempDir(HIDDEN).root } });
  const shown = await shop.check({ showsHeldOut: true });
  expect(shown.findings[0].message).toBe('1 of 2 held-out tests failed');
  expect(shop.said('notice').join()).toMatch(/unseen floor[\s\S]*unseen message/);
  expect(
    JSON.stringify([shown, await shop.stop(), shop.said('notice'), shop.said('progress')]),
  ).not.toContain('unseen');
  expect(filesTelling(shop.root, userStateDir(), process.env.XDG_CACHE_HOME)).toEqual([]);
});

test('held-out tests that do not load are not counted as tests that failed', async () => {
  const hidden = { 'test/unseen.test.js': testFile("require('../src/unseen.js');") };
  const { findings } = await project(SHOP, { gate: { held_out: tempDir(hidden).root } }).check();
  expect(findings).toMatchObject([{ message: expect.stringContaining('could not be built or loaded') }]);
  expect(JSON.stringify(findings)).not.toContain('unseen');
});

test('held-out tests come from a git ref too, and a change to them reopens the gate', async () => {
  const shop = project(SHOP, { gate: { held_out: 'exam' } });
  function commitToExam(files) {
    shop.git('checkout', '-q', '-B', 'exam');
    shop.write(files);
    shop.commit();
    shop.git('checkout', '-q', 'main');
  }
  commitToExam({ ...HIDDEN, 'src/shop.js': 'throw new Error("only tests are laid over");' });
  shop.edit('src/shop.js', 'price - 1', 'Math.max(price - 1, 0)');
  shop.commit();
  expect(await shop.check()).toMatchObject({ state: 'passed', summary: '2 held-out tests' });
  commitToExam({ 'test/more.test.js': testFile('') });
  expect((await shop.status()).state).toBe('open');
});

test.each([
  ['nowhere', 'neither a folder nor a git ref'],
  ['test', 'inside the project'],
  [() => tempDir().root, 'holds no tests'],
  [() => tempDir({ 'notes.txt': '' }).root, 'ran none of the held-out tests'],
])('held_out: %s is an error, never a pass', async (where, message) => {
  const gate = await project(SHOP, {
    gate: { held_out: typeof where === 'string' ? where : where() },
  }).check();
  expect(gate).toMatchObject({ state: 'errored', findings: [{ message: expect.stringContaining(message) }] });
});

test('a trial runs the gate’s build, and leaves the real one alone', async () => {
  const before = [
    { name: 'build', command: ['sh', '-c', 'mkdir -p dist && cp src/*.js dist'], outputs: ['dist'] },
  ];
  const hidden = tempDir({
    'src/extra.js': '',
    'test/built.test.js': testFile("test('is built', () => require('../dist/extra.js'));"),
  });
  const shop = project(SHOP, { before, gate: { held_out: hidden.root } });
  expect([(await shop.check()).state, shop.exists('dist/extra.js')]).toEqual(['passed', false]);
});

const PASSING = { 'test/unseen.test.js': testFile("test('unseen', () => {});") };

test('a held-out file of which nothing ran is a warning, and is named only to a person', async () => {
  const hidden = { ...PASSING, 'test/unseen-too.test.js': testFile("test.skip('later', () => {});") };
  const shop = project(SHOP, { gate: { held_out: tempDir(hidden).root } });
  const gate = await shop.check({ showsHeldOut: true });
  expect(gate).toMatchObject({
    state: 'passed',
    findings: [{ message: 'nothing ran of 1 held-out test file' }],
  });
  expect(shop.said('notice').join()).toContain('test/unseen-too.test.js');
});

test('settings that newly keep a held-out file from running are fatal', async (context) => {
  needs(context, 'pytest');
  const passing = 'def test_it():\n    pass\n';
  const hidden = tempDir({
    'test_unseen.py': passing,
    'test_unseen_too.py': passing.replace('pass', 'assert 0'),
  });
  const shop = project({ 'test_shop.py': passing }, { gate: { command: ['pytest'], held_out: hidden.root } });
  shop.write({ 'pytest.ini': '[pytest]\naddopts = --deselect test_unseen_too.py\n' });
  expect((await shop.check()).findings).toMatchObject([
    { severity: 'fatal', message: 'the change to pytest.ini keeps 1 held-out test file from running' },
  ]);
});

test('a command that lists no tests passes with a warning', async () => {
  const gate = { command: ['node', 'src/shop.js'], held_out: tempDir(PASSING).root };
  expect(await project(SHOP, { gate }).check()).toMatchObject({
    state: 'passed',
    findings: [{ rule: 'held-out/not-run', severity: 'warn' }],
  });
});

test('a relative folder is found from a linked worktree too', async () => {
  const [shop, hidden] = [project(), tempDir(PASSING)];
  shop.git('worktree', 'add', '-q', 'dist/trees/one');
  const { files } = await openHeldOut(join(shop.root, 'dist/trees/one'), relative(shop.root, hidden.root));
  expect(files.map(({ path }) => path)).toEqual(Object.keys(PASSING));
});
