import { expect, test } from 'vitest';
import { checkout, needs, tempDir } from '#testing';
import { detectToolchains } from '../src/index.js';

async function expectReportAndOutput(files) {
  const dir = tempDir({ '.git/HEAD': '', ...files });
  const { command, file } = detectToolchains(dir.root)[0].junit;
  const ran = await dir.run(command, { env: { PATH: `${process.env.PATH}:${checkout}/node_modules/.bin` } });
  expect(ran.code).toBe(1);
  expect(ran.stdout + ran.stderr).toContain('adds_up');
  expect(dir.read(file)).toMatch(/<testcase[^>]* name="[^"]*adds_up"/);
}

test.each([
  ['node --test', "require('node:test')"],
  ['node --test a.test.js', "require('node:test')"],
  ['vitest --globals', 'test'],
])('`%s` writes a report and still prints its failure', (script, declare) =>
  expectReportAndOutput({
    'package.json': JSON.stringify({ scripts: { test: script } }),
    'a.test.js': `${declare}('adds_up', () => { throw new Error('no'); });`,
  }),
);

test('pytest writes a report and still prints its failure', async (context) => {
  needs(context, 'pytest');
  await expectReportAndOutput({ 'test_a.py': 'def test_adds_up():\n    assert False\n' });
});
