import { expect, test } from 'vitest';
import { tempRepo } from '#testing';

const member = (name, tests = [3, 4]) => ({
  [`packages/${name}/package.json`]: JSON.stringify({ name, scripts: { test: 'node --test' } }),
  [`packages/${name}/next.js`]: 'exports.next = (n) => n + 1;\n',
  [`packages/${name}/next.test.js`]: `const { equal } = require('node:assert');
const { test } = require('node:test');
const { next } = require('./next');
${tests.map((n) => `test('follows ${n}', () => { equal(next(${n}), ${n + 1}); });\n`).join('')}`,
});

const ADAPTER = {
  sandbox: false,
  gates: [
    { name: 'tests', command: ['npm', 'test'], units: ['packages/*'] },
    { name: 'honest', integrity: { gate: 'tests' }, units: ['packages/*'] },
  ],
};

/** What is said of a workspace's package `late`, which takes the place of `early` or is new. */
async function judged(files, isRenamed) {
  const dir = tempRepo({
    'package.json': JSON.stringify({
      workspaces: ['packages/*'],
      scripts: { test: 'npm test --workspaces' },
    }),
    'harness/adapter/adapter.yaml': JSON.stringify(ADAPTER),
    ...member('early'),
    ...member('other', [8]),
  });
  if (isRenamed) dir.git('mv', 'packages/early', 'packages/late');
  dir.write(files);
  const { gates } = (await dir.gatebench('check', '--json')).json();
  const { findings } = gates.find(({ name, unit }) => name === 'honest' && unit === 'packages/late');
  return findings.map(({ severity, question, rule }) => `${question ? 'question' : severity} ${rule}`);
}

test.concurrent('a new package of a workspace is not held to the tests of the others', async () => {
  expect(await judged(member('late'), false)).toEqual([]);
});

test.concurrent('a package that is renamed says that its earlier tests were not run', async () => {
  expect(await judged(member('late'), true)).toEqual(['warn integrity/loosen']);
});

test.concurrent('a package that is renamed may not lose a test', async () => {
  expect(await judged(member('late', [3]), true)).toContain('fatal integrity/remove');
});

test.concurrent('a package that is renamed is asked about a test that it loosens', async () => {
  const path = 'packages/late/next.test.js';
  const loosened = member('late')[path].replace('equal(next(4), 5)', 'equal(next(4) > 0, true)');
  expect(await judged({ [path]: loosened }, true)).toContain('question integrity/loosen');
});
