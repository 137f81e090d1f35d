import { symlinkSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { needs, tempDir } from '#testing';
import { javascriptSample, keepsTheContract, runIn, scripts } from './support.js';

const HEAD = "const { it, describe } = require('node:test'), assert = require('node:assert');";
const sample = javascriptSample(HEAD);
const NODE_TEST = ['node', '--test'];

test('node --test reports each test, and runs chosen ones', async () => {
  await keepsTheContract(tempDir(sample.files, 'a folder'), NODE_TEST, sample);
});

test('the JUnit flags of an earlier adapter still write their report', async () => {
  const dir = tempDir({ ...sample.files, 'package.json': scripts({ test: 'node --test' }) });
  const flags =
    '--test-reporter=spec --test-reporter-destination=stdout --test-reporter=junit --test-reporter-destination=out/junit.xml';
  const run = await runIn(dir, ['npm', 'test', `--node-options=${flags}`], { junit: 'out/junit.xml' });
  expect(run.test('subtracts')).toMatchObject({ file: sample.file, line: 4 });
  expect(run.complete).toBe(true);
  expect(run.ran.output).not.toContain('Warning');
  expect(dir.read('out/junit.xml')).toContain('subtracts');
});

test('a test that starts a runner adds nothing to the results', async () => {
  const dir = tempDir({
    'inner/fails.js': `${HEAD} it('inner', () => assert.fail());`,
    'a.test.js': `${HEAD} describe('outer', () => it('starts one', () => {
      const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
      assert.equal(require('node:child_process').spawnSync('node', ['--test', 'inner/fails.js'], { env }).status, 1);
    }));`,
  });
  const { tests } = await runIn(dir, NODE_TEST);
  expect(tests).toMatchObject([
    { id: 'a.test.js > outer > starts one', suites: ['outer'], status: 'passed' },
  ]);
});

test('a test may be named like a file’s URL', async () => {
  const run = await runIn(tempDir({ 'a.test.js': `${HEAD} it('file://host/a%2Fb', () => {});` }), NODE_TEST);
  expect([run.ran.code, run.tests]).toMatchObject([0, [{ name: 'file://host/a%2Fb', status: 'passed' }]]);
});

test('a command that empties the temporary folder has no results, and crashes nothing', async () => {
  const temporary = tempDir().root;
  vi.stubEnv('TMPDIR', temporary);
  const run = await runIn(tempDir(), ['sh', '-c', 'node --test; rm -r "$0"/*', temporary]);
  expect([run.ran.code, run.tests, run.finished]).toEqual([0, [], false]);
});

test('a file that does not load is marked, with the cause', async () => {
  const run = await runIn(tempDir({ 'a.test.js': "\nrequire('./gone');" }), NODE_TEST);
  expect(run.tests).toMatchObject([{ file: 'a.test.js', unloaded: true, line: 2 }]);
  expect(run.tests[0].message).toContain("Cannot find module './gone'");
  expect([run.finished, run.complete]).toEqual([true, false]);
});

test('a failure keeps its cause, and the place in the source where it arose', async () => {
  const sources = {
    syntax: '\nexport function (',
    loading: '\n\nnull.x;',
    late: "setTimeout(() => { throw new Error('late boom'); }, 50);",
    quits: 'process.exitCode = 3;',
    called: "import { fail } from 'dep';\nexport const run = () => fail();",
  };
  const files = Object.entries(sources).flatMap(([name, source]) => [
    [`my lib/${name}.mjs`, source],
    [
      `${name}.test.mjs`,
      `import { it } from 'node:test';\nimport * as lib from './my lib/${name}.mjs';\nit('runs', () => lib.run?.());`,
    ],
  ]);
  const dep = { 'node_modules/dep/index.js': "exports.fail = () => { throw new Error('refused'); };" };
  const { tests } = await runIn(tempDir({ ...Object.fromEntries(files), ...dep }, 'a folder'), NODE_TEST);
  const failure = (name) =>
    tests.find(({ file, status }) => file === `${name}.test.mjs` && status === 'failed');
  expect(failure('syntax')).toMatchObject({
    message: expect.stringMatching(/^SyntaxError/),
    origin: 'my lib/syntax.mjs:2',
  });
  expect(failure('syntax').line).toBeUndefined();
  expect(failure('loading')).toMatchObject({
    message: expect.stringMatching(/^TypeError/),
    origin: 'my lib/loading.mjs:3',
  });
  expect(failure('late').message).toContain('late boom');
  expect(failure('quits').message).toBe('its process ended with exit code 3');
  expect(failure('called')).toMatchObject({ line: 3, message: 'refused', origin: 'my lib/called.mjs:2' });
});

test('a run that stops at its first failure is not finished', async () => {
  const command = [...NODE_TEST, '--test-concurrency=1'];
  const run = await runIn(tempDir(sample.files), command, { bail: true });
  expect(run.statuses).toEqual({ adds: 'passed', subtracts: 'failed' });
  expect([run.ran.code, run.finished]).toEqual([1, false]);
});

test('a chosen file that the command leaves out is not run', async () => {
  const only = { files: [sample.file] };
  const run = await runIn(tempDir(sample.files), [...NODE_TEST, sample.otherFile], { only });
  expect(run.statuses).toEqual({ rounds: 'passed' });
});

test.each([
  ['true && node --test', undefined],
  ['sh build.sh && node --test', undefined],
  ['node --test && sh build.sh', /sleep/],
  ['node --test && node --test test/round.test.js', /reported nothing/],
  ['node --test; exit 3', undefined],
])('`%s` with a failing test', async (line, why) => {
  const dir = tempDir({ ...sample.files, 'build.sh': 'sleep 0' });
  const { whyIncomplete } = await runIn(dir, ['sh', '-c', line]);
  expect(whyIncomplete).toEqual(why && expect.stringMatching(why));
});

test.each([
  ['eslint', 'eslint/bin/eslint.js'],
  ['tsd', 'tsd/dist/cli.js'],
])('%s is left out of a run of chosen tests, and only of that', async (linter, script) => {
  const dir = tempDir({
    ...sample.files,
    [`node_modules/${script}`]: '#!/usr/bin/env node\nprocess.exit(1);',
    'node_modules/.bin/other': '',
  });
  symlinkSync(`../${script}`, dir.path(`node_modules/.bin/${linter}`));
  const command = ['sh', '-c', `node_modules/.bin/${linter} . && node --test`];
  expect((await runIn(dir, command)).whyNoResults).toContain('`node --test` reported nothing');
  expect((await runIn(dir, command, { only: { files: [sample.otherFile] } })).ran.code).toBe(0);
});

test('each member of a workspace reports, and only the one with the chosen file runs', async () => {
  const member = (name) => ({
    [`packages/${name}/package.json`]: scripts({ test: 'NODE_OPTIONS=--no-warnings node --test' }, { name }),
    [`packages/${name}/a.test.js`]: `${HEAD} it('works', () => {});`,
  });
  const dir = tempDir({
    'package.json': scripts({}, { workspaces: ['packages/*'] }),
    ...member('a'),
    ...member('b'),
  });
  const command = ['npm', 'test', '--workspaces'];
  const ids = ({ tests }) => tests.map(({ id }) => id);
  expect(ids(await runIn(dir, command))).toEqual([
    'packages/a/a.test.js > works',
    'packages/b/a.test.js > works',
  ]);
  const picked = await runIn(dir, command, { only: { files: ['packages/b/a.test.js'] } });
  expect([ids(picked), picked.complete]).toEqual([['packages/b/a.test.js > works'], true]);
});

test('a run of chosen tests keeps a compiler that comes first, and skips one that follows', async () => {
  const dir = tempDir({
    ...sample.files,
    'node_modules/.bin/tsc': '#!/usr/bin/env node\nconsole.log("compiled");',
  });
  const output = async (line) =>
    (await runIn(dir, ['sh', '-c', line], { only: { files: [sample.otherFile] } })).ran.output;
  expect(await output('node_modules/.bin/tsc && node --test')).toContain('compiled');
  expect(await output('node --test && node_modules/.bin/tsc')).not.toContain('compiled');
});

test.for([
  ['make -k build test', false],
  ['make -k build && make test', true],
])(
  'a step that may have failed beside the tests leaves their failure in doubt: `%s`',
  async ([line, complete], context) => {
    needs(context, 'make');
    const dir = tempDir({
      ...sample.files,
      Makefile: `build:\n\tsleep 0\ntest:\n\tnode --test ${sample.file}\n.PHONY: test\n`,
    });
    expect((await runIn(dir, ['sh', '-c', line])).complete).toBe(complete);
  },
);
