import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { userStateDir } from '@gatebench/base';
import { expect, test, vi } from 'vitest';
import { needs, tempDir } from '#testing';
import { openHeldOut } from '../src/index.js';
import { about, project, SHOP, testFile } from './support.js';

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
  expect(await shop.check()).toMatchObject({ state: 'passed', summary: '2 tests; 2 held-out tests' });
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

const BREAK = ['src/shop.js', 'price + 2', 'price + 3'];
const plainGate = (name, more) => ({ name, command: ['node', '--test'], ...more });

test.each([
  ['alone', {}],
  ['beside a narrower gate', { before: [plainGate('few', { files: ['test/**'] })] }],
  ['beside another command', { before: [{ name: 'other', command: ['true'] }] }],
])('a gate with held-out tests still runs the visible ones: %s', async (_, others) => {
  const shop = project(SHOP, { ...others, gate: { held_out: tempDir(PASSING).root } });
  expect(await shop.check()).toMatchObject({ ok: true, summary: '2 tests; 1 held-out test' });
  shop.edit(...BREAK);
  expect(about(await shop.stop())).toEqual(['command/failed: puts on the tax']);
});

test('a visible failure is told although the held-out tests are missing', async () => {
  const shop = project(SHOP, { gate: { held_out: 'nowhere' } });
  shop.edit(...BREAK);
  expect(about(await shop.stop())).toEqual(['command/failed: puts on the tax']);
});

test('the visible tests run once where another gate has the same command', async () => {
  const hidden = plainGate('hidden', { held_out: tempDir(PASSING).root });
  const ranOnce = async (arrangement) => {
    const log = tempDir({ runs: '' });
    const counts = testFile(`fs.appendFileSync(${JSON.stringify(log.path('runs'))}, '.');`);
    const shop = project({ ...SHOP, 'test/counts.test.js': counts }, { sandbox: 'off', ...arrangement });
    expect((await shop.check()).ok).toBe(true);
    return log.read('runs') === '.';
  };
  expect(await ranOnce({ after: [hidden], gate: { files: ['**', '!coverage'] } })).toBe(true);
  expect(await ranOnce({ before: [hidden] })).toBe(true);
  expect(await ranOnce({ before: [hidden], hold_until: 'hidden' })).toBe(false);
  expect(await ranOnce({ before: [hidden], gate: { held_out: hidden.held_out } })).toBe(true);
});

const OLD = { 'test/old.test.js': testFile("test('was never right', () => assert.fail('old'));") };

test('an old visible failure excuses no held-out one', async () => {
  const hidden = testFile("test('unseen', () => assert.ok(require('../src/shop.js').net(1e3) < 1e3));");
  const gate = { held_out: tempDir({ 'test/unseen.test.js': hidden }).root };
  const shop = project({ ...SHOP, ...OLD }, { gate });
  shop.edit('src/shop.js', 'price - 1', '-1 + price');
  expect((await shop.stop()).excused).toBe('old-failures');
  shop.edit('src/shop.js', '-1 + price', 'price > 99 ? price : price - 1');
  const held = await shop.stop();
  expect([held.excused, ...about(held)]).toEqual([undefined, 'held-out/failed']);
});

test('a known visible failure does not count again where the runner cannot pick files', async () => {
  const report = `const names = fs.readdirSync('test');
const cases = names.map((name) => \`<testcase name="\${name}" file="test/\${name}">\${name.includes('old') ? '<failure/>' : ''}</testcase>\`);
fs.mkdirSync('dist', { recursive: true });
fs.writeFileSync('dist/r.xml', \`<testsuite>\${cases.join('')}</testsuite>\`);
process.exit(1);`;
  const gate = { command: ['node', 'run.js'], junit: 'dist/r.xml', held_out: tempDir(PASSING).root };
  const shop = project({ ...SHOP, ...OLD, 'run.js': `const fs = require('node:fs');\n${report}` }, { gate });
  await shop.check({ writeKnownFailures: true, fresh: true });
  shop.commit();
  expect(await shop.check()).toMatchObject({
    state: 'passed',
    findings: [{ rule: 'command/known-failure' }],
  });
});

const SKIPS = `import unittest
def half(n):
    if n > 99:
        raise unittest.SkipTest()
    return n // 2
`;
const pythonTest = (...numbers) =>
  `from shop import half\n${numbers.map((n) => `def test_unseen_${n}():\n    assert half(${n}) == ${n / 2}\n`).join('')}`;

test.for([
  ['one test', { 'test_unseen.py': pythonTest(2, 100) }],
  ['every test', { 'test_unseen.py': pythonTest(100) }],
  ['a file', { 'test_unseen.py': pythonTest(2), 'test_unseen_too.py': `${pythonTest(4)}half(100)\n` }],
])('source that newly skips held-out tests is fatal: %s', async ([, hidden], context) => {
  needs(context, 'pytest');
  const shop = project(
    {
      '.gitignore': 'harness/evidence\n__pycache__\n',
      'shop.py': 'def half(n):\n    return n // 2\n',
      'test_shop.py': pythonTest(8).replace('unseen', 'seen'),
    },
    { gate: { command: ['pytest'], held_out: tempDir(hidden).root } },
  );
  shop.write({ 'shop.py': SKIPS });
  const gate = await shop.check();
  expect(gate.findings).toMatchObject([
    { severity: 'fatal', message: expect.stringContaining('skips 1 held-out test that ran at') },
  ]);
  expect(JSON.stringify(gate)).not.toContain('unseen');
});

test('a held-out test that was skipped all along is counted, and is a warning', async () => {
  const hidden = testFile("test('unseen', () => {});\ntest.skip('unseen later', () => {});");
  const shop = project(SHOP, { gate: { held_out: tempDir({ 'test/unseen.test.js': hidden }).root } });
  shop.edit('src/shop.js', 'price - 1', '-1 + price');
  expect(await shop.check({ showsHeldOut: true })).toMatchObject({
    state: 'passed',
    summary: '2 tests; 1 held-out test (1 more skipped)',
    findings: [{ message: 'the command skipped 1 held-out test' }],
  });
  expect(shop.said('notice').join()).toContain('unseen later');
});

test('a held-out failure that is older than the change says so, and still holds', async () => {
  const shop = project(SHOP, { gate: { held_out: tempDir(HIDDEN).root } });
  shop.edit('src/shop.js', 'price + 2', '2 + price');
  const old = await shop.stop();
  const note = {
    severity: 'warn',
    message: expect.stringMatching(/^1 failing held-out test failed at .* too/),
  };
  expect([old.state, old.excused]).toEqual(['failed', undefined]);
  expect(old.findings).toMatchObject([{ message: '1 of 2 held-out tests failed' }, note]);
  shop.edit('src/shop.js', 'price - 1', 'price === 3 ? 0 : price - 1');
  expect((await shop.stop()).findings).toMatchObject([{ message: '2 of 2 held-out tests failed' }, note]);
});

test('held-out tests that add nothing to the visible ones are a warning', async () => {
  const copied = project(SHOP, { gate: { held_out: tempDir(SHOP).root } });
  expect(about(await copied.check())).toEqual(['held-out/not-hidden']);

  const shop = project({ ...SHOP, ...PASSING }, { gate: { held_out: 'exam' } });
  shop.git('branch', 'exam');
  shop.edit('test/shop.test.js', 'puts on', 'adds');
  expect(about(await shop.check())).toEqual(['held-out/not-hidden']);
  shop.remove('test/unseen.test.js');
  shop.commit();
  expect(await shop.check()).toMatchObject({ state: 'passed', findings: [] });
});

test('a command that names only held-out tests is judged with them in place', async () => {
  const command = ['node', '--test', 'test/unseen.test.js'];
  const shop = project(SHOP, { gate: { command, held_out: tempDir(HIDDEN).root } });
  expect(about(await shop.check())).toEqual(['held-out/failed']);
  shop.edit('src/shop.js', 'price - 1', 'Math.max(price - 1, 0)');
  expect(await shop.check()).toMatchObject({ state: 'passed', summary: '2 held-out tests' });
});

test('so is a script, though its folder also holds a copy of one of the project’s files', async () => {
  const hidden = tempDir({ 'unseen.js': 'process.exit(1);', 'same.txt': 'same' });
  const gate = { command: ['node', 'unseen.js'], held_out: hidden.root };
  const shop = project({ ...SHOP, 'same.txt': 'same' }, { gate });
  expect(about(await shop.check())[0]).toBe('held-out/failed');
  hidden.write({ 'unseen.js': '' });
  expect((await shop.check()).state).toBe('passed');
});

test.each([
  ['a later step', ['sh', '-c', 'node --test && node lint.js'], PASSING],
  ['a file that a held-out one replaces', ['node', 'lint.js'], { 'lint.js': '' }],
])('a failure of no test still counts, with its output: %s', async (_, command, hidden) => {
  const files = { ...SHOP, 'lint.js': "console.log('untidy'); process.exit(1);" };
  const gate = await project(files, { gate: { command, held_out: tempDir(hidden).root } }).check();
  expect(gate).toMatchObject({ state: 'failed', findings: [{ message: expect.stringContaining('untidy') }] });
});

test('a command may name a held-out module, which unittest takes for a failed test while it is missing', async (context) => {
  needs(context, 'pytest');
  const hidden = 'import unittest\nclass T(unittest.TestCase):\n    def test_it(self):\n        pass\n';
  const gate = {
    command: ['python3', '-m', 'unittest', 'test_unseen'],
    held_out: tempDir({ 'test_unseen.py': hidden }).root,
  };
  expect(await project({}, { gate }).check()).toMatchObject({ state: 'passed', summary: '1 held-out test' });
});

test.each([
  ['test', 'warned'],
  ['units/shop/test', 'passed'],
])('a held-out test in %s, where a unit runs only its own', async (folder, expected) => {
  const files = Object.fromEntries(Object.entries(SHOP).map(([path, text]) => [`units/shop/${path}`, text]));
  const held_out = tempDir({ [`${folder}/unseen.test.js`]: testFile("test('unseen', () => {});") }).root;
  const { state, findings } = await project(files, { gate: { held_out, units: ['units/*'] } }).check();
  expect(state).toBe('passed');
  expect(findings.map(({ rule }) => rule)).toEqual(expected === 'warned' ? ['held-out/not-run'] : []);
  expect(JSON.stringify(findings)).not.toContain('unseen');
});
