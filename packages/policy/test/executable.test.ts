import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { runCheck } from '../src/internal.js';
import { token } from './samples.js';

function check(script, files = ['a.md'], options = {}) {
  const dir = tempDir({ check: script.startsWith('#!') ? script : `#!/bin/sh\n${script}\n` });
  return runCheck(['./check'], files, { root: dir.root, rule: 'style', ...options });
}

test('exit 0 passes, 1 is fatal and 2 warns', async () => {
  const finding = { rule: 'style', path: 'a.md', line: 3, message: 'too long: 9' };
  const say = 'echo checking; echo "$PWD/$1:3:7: too long: 9"';
  expect(await check(`${say}; exit 0`)).toEqual({ status: 'pass', findings: [] });
  expect(await check(`${say}; exit 1`)).toEqual({
    status: 'fail',
    findings: [{ ...finding, severity: 'fatal' }],
  });
  expect(await check(`${say}; exit 2`)).toEqual({
    status: 'warn',
    findings: [{ ...finding, severity: 'warn' }],
  });
});

test('exit 1 without a finding fails with its output, masked', async () => {
  expect(await check(`echo "no: ${token()}"; exit 1`)).toMatchObject({
    status: 'fail',
    findings: [{ severity: 'fatal', message: './check exited with 1\nno: ghp_[masked]' }],
  });
});

test.each([
  ['echo "a.md:1: x"; exit 3', 'exited with 3'],
  ['no-such-program', 'exited with 127'],
  ['kill -9 $$', 'was killed by SIGKILL'],
  ['echo "usage: check FILE" >&2; exit 2', 'printed no "path:line: message" line'],
  ['echo "12:30:01 starting"; exit 2', 'printed no'],
  ['echo "$0:4: syntax error" >&2; exit 2', 'printed no'],
  ['#!/bin/sh\r\nexit 0\r\n', 'CRLF'],
])('%j did not run', async (script, cause) => {
  const { status, findings } = await check(script);
  expect(status).toBe('error');
  expect(findings).toMatchObject([{ severity: 'fatal', message: expect.stringContaining(cause) }]);
  expect(findings[0].message).toMatch(/^the check did not run: /);
});

test('a time-out, a missing file and a missing run bit are each named', async () => {
  const dir = tempDir({ plain: '#!/bin/sh\n' });
  chmodSync(dir.path('plain'), 0o644);
  const messageOf = async (program) =>
    (await runCheck([program], [], { root: dir.root, rule: 'r' })).findings[0].message;
  expect(await messageOf('./plain')).toContain('chmod +x ./plain');
  expect(await messageOf('./gone')).toContain('./gone does not exist');
  expect((await check('sleep 60', [], { timeoutMs: 50 })).findings[0].message).toContain('time-out of 50ms');
});

test('every file is given once, in batches that the system accepts, and none as an option', async () => {
  const files = ['-rf', ...Array.from({ length: 9000 }, (_, index) => `${'long/'.repeat(60)}${index}`)];
  const { findings } = await check('echo "$1:$#: batch"; exit 2', files);
  expect(findings.reduce((sum, { line }) => sum + line, 0)).toBe(files.length);
  expect((await check('case $1 in -*) exit 3;; esac', ['-rf'])).status).toBe('pass');
});
