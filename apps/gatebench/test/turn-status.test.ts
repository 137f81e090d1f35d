import { expect, test } from 'vitest';
import { tempRepo } from '#testing';
import { gate } from '../../../packages/report/test/support.js';
import { runningView } from '../src/live.js';

function drawn(isTTY) {
  const written = [];
  const view = runningView({ env: {} }, { isTTY, columns: 100, write: (text) => written.push(text) });
  const [tests, lint] = [gate('tests', 'open'), gate('lint', 'open')];
  for (const event of [
    { type: 'started', gate: tests },
    { type: 'progress', gate: tests, text: 'the earlier tests\x1b[2J' },
    { type: 'started', gate: lint },
    { type: 'finished', gate: lint },
  ])
    view.update(event, () => {});
  const last = written.at(-1);
  view.clear();
  return last;
}

test('a terminal, and nothing else, is shown what the gate that still runs is doing', () => {
  expect(drawn(true)).toMatch(/tests {2}running .*, the earlier tests\\u001b/);
  expect(drawn(false)).toBeUndefined();
});

test('status lists the known failures and the flaky tests', async () => {
  const dir = tempRepo({
    'harness/adapter/adapter.yaml': 'sandbox: false\ngates:\n  - { name: tests, command: [node, --test] }\n',
    '.gitignore': 'harness/evidence\nbusy\n',
    'old.test.js': "require('node:test')('ancient', () => { throw new Error('no'); });\n",
    'port.test.js': `const fs = require('node:fs');
require('node:test')('binds', () => {
  if (fs.existsSync('busy')) throw fs.rmSync('busy') ?? new Error('in use');
});\n`,
  });
  await dir.gatebench('check', '--write-known-failures');
  dir.commit();
  dir.write({ busy: '' });
  expect((await dir.gatebench('check', '--fresh')).code).toBe(0);
  const { stdout } = await dir.gatebench('status');
  expect(stdout).toContain('1 known failure: "ancient" (tests)');
  expect(stdout).toContain('1 flaky test: "binds" (tests, 1 time)');
  dir.write({ 'harness/adapter/known-failures.yaml': 'failure: []\n' });
  expect((await dir.gatebench('status')).stdout).toMatch(/known-failures.yaml:1:1: .*\n {2}fix: .*failures/);
});
