import { expect, test } from 'vitest';
import { tempDir, tempRepo } from '#testing';
import { readAdapter } from '../src/adapter.js';
import { heldOutTests, hiddenFiles, ownChecks } from '../src/doctor/chain.js';
import { machine } from '../src/doctor/programs.js';
import { init } from '../src/index.js';
import { smallCore } from './support.js';

const ADAPTER = 'harness/adapter/adapter.yaml';
const source = smallCore();
const stamp = (dir, options) => init(dir.root, { source, ...options });
const adapterOf = (dir) => readAdapter(dir.root).adapter;
const namesOf = (dir) => adapterOf(dir).gates.map(({ name }) => name);
const placeOf = ({ root }, env = process.env) => ({ root, env });
const warnings = (dir) => ownChecks(placeOf(dir), adapterOf(dir)).filter(({ status }) => status === 'warn');

const PROJECT = {
  'package.json': JSON.stringify({
    scripts: { build: 'tsup', types: 'tsc --noEmit', test: 'node --test dist/', 'test:e2e': 'sh e2e.sh' },
  }),
  '.gitignore': 'dist\nnode_modules\n',
  'api/go.mod': '',
};
const WHOLE = [
  'build',
  'types',
  'tests',
  'tests-api',
  'honest-tests',
  'honest-tests-api',
  'proven',
  'proven-tests-api',
];

test('the line for a check that was left out adds it', async () => {
  const dir = tempDir(PROJECT);
  const { notes } = await stamp(dir);
  expect(namesOf(dir)).toEqual(['policy', ...WHOLE]);
  expect(warnings(dir)).toEqual([]);
  const [line] = /^ {2}- .*test:e2e.*$/m.exec(notes.join('\n'));
  dir.write({ [ADAPTER]: dir.read(ADAPTER).replace('gates:\n', `gates:\n${line}\n`) });
  expect(adapterOf(dir).gates[0].command).toEqual(['npm', 'run', 'test:e2e']);
});

test.each([
  'gates: # mine\r\n- name: tests # mine\r\n  command: [npm, test, --, --bail]\r\n- name: honest-tests\r\n  integrity: {gate: tests}\r\n',
  'gates: [{ name: tests, command: [] }, { name: honest-tests, integrity: { gate: tests } }] # mine\n',
])('an earlier adapter gains gates only when asked, and keeps its comments: %#', async (text) => {
  const dir = tempDir({ ...PROJECT, [ADAPTER]: text });
  await stamp(dir);
  expect(dir.read(ADAPTER)).toBe(text);
  expect(warnings(dir)).toMatchObject([
    { message: expect.stringContaining('types (`npm run types`)'), fix: 'run `gatebench init --add-gates`' },
  ]);

  await stamp(dir, { addGates: true });
  expect(namesOf(dir)).toEqual(WHOLE);
  expect(dir.read(ADAPTER).match(/# mine/g)).toEqual(text.match(/# mine/g));
  expect(dir.read('CLAUDE.md')).toContain('npm run types');
  expect(warnings(dir)).toEqual([]);
  expect((await stamp(dir, { addGates: true })).changes).toEqual([]);
});

test('the workflow builds, where the adapter has no gate that does', async () => {
  const dir = tempDir({ ...PROJECT, [ADAPTER]: 'gates: [{ name: tests, command: [npm, test] }]' });
  await stamp(dir, { ci: 'github' });
  expect(dir.read('.github/workflows/gatebench.yml')).toMatch(/npm install.*\n +npm run build\n/);
});

test('documents get no test gate, and a rule against placeholders', async () => {
  const dir = tempDir({ 'README.md': '# Handbook' });
  await stamp(dir, { answers: { reviewer: { worker: 'a', model: { api: 'openai', model: 'b' } } } });
  expect(namesOf(dir)).toEqual(['policy', 'review']);
  const pattern = new RegExp(adapterOf(dir).policy.rules[0].pattern, 'u');
  const unfilled = ['Pay: TBD', 'Dear {{ name }},', '[Insert the date]', 'Lorem ipsum', 'TODO: ask'];
  const finished = [
    '# TODO',
    'See TODO.md',
    '[insert a row](rows.md)',
    'Use `{{ name }}`',
    '{{ page.title }}',
  ];
  expect([...unfilled, ...finished].filter((line) => pattern.test(line))).toEqual(unfilled);
});

test('doctor names committed source that an old exclusion hides', async () => {
  const dir = tempRepo({
    [ADAPTER]: "gates: [{ name: tests, command: [t], files: ['**', '!coverage/**', '!target/**'] }]",
    'coverage/plans.js': '',
    'target/CACHEDIR.TAG': '',
  });
  expect(await hiddenFiles(placeOf(dir), adapterOf(dir))).toMatchObject([
    { status: 'warn', message: expect.stringContaining('coverage/plans.js') },
  ]);
});

test('doctor names git’s refusal of another user’s repository', async () => {
  const env = { ...process.env, GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
  const found = (await machine(placeOf(tempRepo(), env))).find(({ name }) => name === 'git');
  expect(found).toMatchObject({ status: 'problem', fix: expect.stringContaining('--add safe.directory /') });
});

test('a proof gate that is added takes the globs of the integrity gate', async () => {
  const gates =
    "[{ name: tests, command: [npm, test] }, { name: honest, integrity: { gate: tests, tests: ['checks/**'] } }]";
  const dir = tempDir({ [ADAPTER]: `gates: ${gates}` });
  await stamp(dir, { addGates: true });
  expect(adapterOf(dir).gates.at(-1).proof).toMatchObject({ gate: 'tests', tests: ['checks/**'] });
});

test('doctor looks for the held-out tests', async () => {
  const gate = (name, where) => ({ name, command: ['npm', 'test'], held_out: where });
  const gates = [gate('there', tempDir({ 'a.test.js': '' }).root), gate('gone', '../nowhere')];
  const dir = tempRepo({ [ADAPTER]: JSON.stringify({ gates }) });
  expect(await heldOutTests(placeOf(dir), adapterOf(dir))).toMatchObject([
    { status: 'ok', message: expect.stringContaining('1 file') },
    { status: 'problem', fix: 'put the tests there, or fetch the ref' },
  ]);
});

test('doctor names what a unit has come to use since `init`', async () => {
  const member = (name) => JSON.stringify({ name, scripts: { test: 'node --test' } });
  const dir = tempDir({
    'package.json': JSON.stringify({ workspaces: ['u/*'] }),
    'u/a/package.json': member('a'),
    'u/a/a.js': "require('c');",
    'u/b/package.json': member('b'),
    'u/c/package.json': member('c'),
  });
  await stamp(dir);
  expect(warnings(dir)).toEqual([]);
  dir.write({ 'u/a/more.js': "require('b');" });
  expect(warnings(dir)).toMatchObject([{ name: 'needs', fix: expect.stringContaining('{ u/a: [u/b] }') }]);
});

test.each([
  ['does not name', () => 'jobs: {}\n', 'warn'],
  ['fills', (folder) => `# A step unpacks them into ${folder}.\n`, 'ok'],
])('doctor, about a folder of held-out tests that the workflow %s', async (_, workflow, status) => {
  const folder = tempDir({ 'a.test.js': '' }).root;
  const gates = [{ name: 'tests', command: ['npm', 'test'], held_out: folder }];
  const dir = tempRepo({
    [ADAPTER]: JSON.stringify({ gates }),
    '.github/workflows/gatebench.yml': workflow(folder),
  });
  expect(await heldOutTests(placeOf(dir), adapterOf(dir))).toMatchObject([{ status }]);
});
