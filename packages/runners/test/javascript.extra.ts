import { expect, test } from 'vitest';
import { online, tempDir } from '#testing';
import { javascriptSample, keepsTheContract, runIn, scripts } from './support.js';

const MINUTES = { timeout: 600_000 };
const NPM_TEST = ['npm', 'test'];
const GLOBALS = "const assert = require('assert');";
const NODE = `const { it } = require('node:test'); ${GLOBALS}`;
const importing = (from) => `import assert from 'node:assert'; import { it } from '${from}';`;

async function installed(files, packages) {
  const dir = tempDir(files);
  const { code, stderr } = await dir.run(['npm', 'install', '--no-audit', '--prefer-offline', ...packages], {
    env: online,
  });
  expect(code, stderr).toBe(0);
  return dir;
}

test.for([
  ['jest@27', 'jest', GLOBALS],
  [
    'jest@30 cross-env@7',
    'cross-env NODE_OPTIONS=--experimental-vm-modules jest --reporters=default',
    GLOBALS,
  ],
  ['mocha@8 nyc@17', 'nyc mocha', GLOBALS],
  ['mocha@11 c8@10', 'c8 mocha --expose-gc --reporter tap', GLOBALS],
  ['mocha@11', 'mocha --parallel', GLOBALS],
  ['vitest@1', 'vitest run', importing('vitest'), 'mjs'],
  ['vitest@2', 'vitest run --reporter=verbose', importing('vitest'), 'mjs'],
  ['vitest@3', 'vitest', importing('vitest'), 'mjs'],
  ['bun@1', 'bun test', importing('bun:test')],
  ['node@24 vitest@5', 'vitest run', importing('vitest'), 'mjs'],
  ['node@24 mocha@12', 'mocha', GLOBALS],
  ['node@22', 'node --test "test/*.test.js"', NODE],
  ['node@24', 'node --test', NODE],
])('%s: `%s`', MINUTES, async ([packages, script, head, extension]) => {
  const sample = javascriptSample(head, extension);
  const dir = await installed(
    { ...sample.files, 'package.json': scripts({ test: script }) },
    packages.split(' '),
  );
  await keepsTheContract(dir, NPM_TEST, sample);

  const stopped = await runIn(dir, NPM_TEST, { bail: true, only: { files: [sample.file] } });
  expect(stopped.statuses.subtracts, stopped.ran.output).toBe('failed');

  dir.write({ [sample.file]: 'gone();' });
  const broken = await runIn(dir, NPM_TEST);
  expect(
    broken.tests.filter((each) => each.unloaded),
    broken.ran.output,
  ).toMatchObject([{ message: expect.stringContaining('gone') }]);
  expect(broken.complete).toBe(false);
});

test('turbo replays no tests, and never takes some of them for all', MINUTES, async () => {
  const sample = javascriptSample(NODE);
  const member = Object.entries({
    ...sample.files,
    'package.json': scripts({ test: 'node --test' }, { name: 'a' }),
  });
  const dir = await installed(
    {
      'package.json': scripts(
        { test: 'turbo run test' },
        { workspaces: ['a'], packageManager: 'npm@10.0.0' },
      ),
      'turbo.json': '{ "tasks": { "test": {} } }',
      '.gitignore': 'node_modules\n.turbo\n',
      ...Object.fromEntries(member.map(([path, text]) => [`a/${path}`, text])),
    },
    ['turbo@2'],
  );
  dir.git('init', '-q');
  const env = { TURBO_TELEMETRY_DISABLED: '1' };
  const moved = { ...sample, file: `a/${sample.file}`, otherFile: `a/${sample.otherFile}` };
  await keepsTheContract(dir, NPM_TEST, moved, { env });
  expect((await dir.run(NPM_TEST, { env })).code).toBe(1);

  dir.remove(moved.file);
  for (const _ of ['first', 'cached'])
    expect((await runIn(dir, NPM_TEST, { env })).statuses).toEqual({ rounds: 'passed' });
});

test('mocha names the test that it died in', MINUTES, async () => {
  const files = {
    'package.json': scripts({ test: 'mocha' }),
    'test/a.js': `describe('set up', () => { beforeEach(() => nope); it('never runs', () => {}); });
describe('later', () => { it('dies', () => process.kill(process.pid, 'SIGKILL')); });`,
  };
  const { unfinished } = await runIn(await installed(files, ['mocha@11']), NPM_TEST);
  expect(unfinished).toMatchObject([{ name: 'dies', file: 'test/a.js' }]);
});

test.for([
  ['jest@30', 'jest'],
  ['vitest@3', 'vitest run --globals'],
])('with %s, `%s` names the file that it hung in', MINUTES, async ([wanted, command]) => {
  const files = {
    'package.json': scripts({ test: command }),
    'a.test.js': "it('fine', () => {});",
    'b.test.js': "it('spins', () => { for (;;); });",
  };
  const { unfinished } = await runIn(await installed(files, [wanted]), NPM_TEST, { timeoutMs: 30_000 });
  expect(unfinished.map(({ file }) => file)).toEqual(['b.test.js']);
});

test('jest keeps the line and the difference of two long strings', MINUTES, async () => {
  const files = {
    'package.json': scripts({ test: 'jest' }),
    'a.test.js': "const text = 'x'.repeat(9000);\nit('long', () => expect(text + 'A').toBe(text + 'B'));",
  };
  const { tests } = await runIn(await installed(files, ['jest@30']), NPM_TEST);
  expect(tests).toMatchObject([{ line: 2, shown: expect.stringMatching(/xB"\n.*xA"/) }]);
});
