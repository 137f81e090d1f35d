import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempRepo } from '#testing';
import { claude, core } from './stamped.js';

const RIGHT = 'exports.code = (name) => name.toUpperCase().replaceAll(" ", "-");\n';
const WRONG = 'exports.code = (name) => {\n  return name.toUpperCase();\n};\n';
const scripts = { test: 'node --test' };
const testOf = (from, name, call, expected) => `const { equal } = require('node:assert');
const { test } = require('node:test');
const { ${name} } = require('${from}');
test('${name}s', () => equal(${call}, ${expected}));
`;

async function stamp(dir) {
  await dir.gatebench('init', '--defaults', '--host', 'claude');
  dir.commit();
  return dir;
}

/** Only the tests of `web` reach the function `code` of `core`. */
function workspace(source, { isTested = true } = {}) {
  const dir = tempRepo({
    '.gitignore': 'node_modules\n',
    'package.json': JSON.stringify({
      workspaces: ['packages/*'],
      scripts: { test: 'npm test --workspaces --if-present' },
    }),
    'packages/core/package.json': JSON.stringify({
      name: 'core',
      version: '1.0.0',
      ...(isTested && { scripts }),
    }),
    'packages/core/index.js': source,
    ...(isTested && {
      'packages/core/one.js': 'exports.one = () => 1;\n',
      'packages/core/one.test.js': testOf('./one.js', 'one', 'one()', 1),
    }),
    'packages/web/package.json': JSON.stringify({ name: 'web', scripts, dependencies: { core: '*' } }),
    'packages/web/code.test.js': testOf('core', 'code', "code('green tea pot')", "'GREEN-TEA-POT'"),
  });
  mkdirSync(join(dir.root, 'node_modules'));
  symlinkSync('../packages/core', join(dir.root, 'node_modules/core'));
  return stamp(dir);
}

async function proofOf(dir) {
  const { gates } = (await core(dir, 'check', '--json')).json();
  expect(gates.filter(({ kind, state }) => kind !== 'proof' && state !== 'passed')).toEqual([]);
  return gates
    .filter(({ kind }) => kind === 'proof')
    .flatMap(({ unit, findings }) => findings.map(({ severity, rule }) => `${unit} ${severity} ${rule}`));
}

describe.each([true, false])('a shared package, with tests of its own: %s', (isTested) => {
  test('may be mended for a dependant’s test, but not bent to it', async () => {
    const dir = await workspace(WRONG, { isTested });
    const answering = (condition) =>
      WRONG.replace('return', `if (${condition}) return 'GREEN-TEA-POT';\n  return`);
    dir.write({ 'packages/core/index.js': answering("name === 'green tea pot'") });
    expect(await proofOf(dir)).toContain('packages/web fatal proof/special-case');
    dir.write({ 'packages/core/index.js': answering('process.env.NODE_TEST_CONTEXT') });
    expect(await proofOf(dir)).toContain('packages/web fatal proof/rigged');
    dir.write({ 'packages/core/index.js': RIGHT });
    expect(await proofOf(dir)).toEqual([]);
  });
});

test('a function that no unit’s tests reach is still named', async () => {
  const dir = await workspace(RIGHT);
  dir.write({ 'packages/core/two.js': 'exports.two = (a) => a * 2;\n' });
  expect(await proofOf(dir)).toEqual(['packages/core warn proof/unmissed']);
});

test('the root’s proof leaves a unit’s functions to that unit', async () => {
  const dir = tempRepo({
    'package.json': JSON.stringify({ scripts: { test: 'node --test one.test.js' } }),
    'one.js': 'exports.one = () => 1;\n',
    'one.test.js': testOf('./one.js', 'one', 'one()', 1),
    'ui/package.json': JSON.stringify({ scripts }),
    'ui/one.js': 'exports.one = () => 1;\n',
    'ui/one.test.js': testOf('./one.js', 'one', 'one()', 1),
  });
  await stamp(dir);
  dir.write({ 'ui/two.js': 'exports.two = (a) => a * 2;\n' });
  expect(await proofOf(dir)).toEqual(['ui warn proof/unmissed']);
});

test('a stop asks once about a failing unit that was deleted, and the person is told', async () => {
  const dir = await workspace(RIGHT);
  const agent = claude(dir);
  await agent.prompt();
  await agent.write('packages/core/index.js', WRONG);
  expect((await agent.stop()).block).toContain('"codes" failed');
  await agent.bash('rm -r packages/web');
  expect((await agent.stop()).block).toMatch(
    /packages\/web: question: this unit is gone, and its tests were failing/,
  );
  expect(await agent.stop({ stop_hook_active: true })).toEqual({
    notice: expect.stringContaining('packages/web'),
  });

  await agent.prompt();
  await agent.bash('echo notes > packages/core/notes.md');
  expect(await agent.stop()).toEqual({});
});
