import { expect, test, vi } from 'vitest';
import { commandCheck, fileCheck } from '../src/index.js';
import { rig, states } from './support.js';

const sh = (line, options) => commandCheck(['sh', '-c', line], options);
const once = async (check, files = { a: '' }) => (await rig(files, [{ name: 'g', check }]).check()).gates[0];

test.each([
  ['exits as expected', sh('exit 3', { expectExit: 3 }), 'passed', undefined],
  ['exits 0 where 3 is expected', sh('true', { expectExit: 3 }), 'failed', 'command/failed'],
  ['is killed', sh('kill -9 $$', { expectExit: 137 }), 'errored', 'command/signal'],
  ['hangs', sh('sleep 60', { timeoutMs: 50 }), 'errored', 'command/timeout'],
  ['is not installed', commandCheck(['no-such-program']), 'errored', 'setup/missing-program'],
  ['is a deleted script', commandCheck(['./gone.sh']), 'errored', 'command/not-started'],
])('a command that %s', async (_, check, state, rule) => {
  const gate = await once(check);
  expect([gate.kind, gate.state, gate.findings[0]?.rule]).toEqual(['command', state, rule]);
});

test('a failure holds the output and names the log', async () => {
  const project = rig({ a: '' }, [{ name: 'g', check: sh('echo why >&2; false') }]);
  const [gate] = (await project.check()).gates;
  expect(gate.findings[0].message).toMatch(/exited with 1\nwhy$/);
  expect(project.read(gate.log)).toBe('why\n');
});

test('a pass on a rerun warns', async () => {
  const gate = await once(sh('test -e tried || { touch tried; false; }', { reruns: 1 }), {
    '.gitignore': 'tried',
  });
  expect(gate).toMatchObject({ state: 'passed', findings: [{ rule: 'command/flaky', severity: 'warn' }] });
});

test('being called from Node’s test runner does not switch an inner one off', async () => {
  vi.stubEnv('NODE_TEST_CONTEXT', 'child-v8');
  expect((await once(commandCheck(['node', '--test']), { 'a.test.js': 'throw 1' })).state).toBe('failed');
});

test.each([
  [['./run'], 'run'],
  [['sh', 'tools/check'], 'tools/check'],
  [['sh', '-c', 'true && sh tools/a.sh'], 'tools/a.sh'],
  [['echo', 'npm', 'test'], 'package.json'],
])('%j is reopened by a change to %s, though `files` leaves it out', async (argv, script) => {
  const project = rig({ a: '', [script]: '#!/bin/sh\n' }, [
    { name: 'g', files: ['a'], check: commandCheck(argv) },
  ]);
  expect((await project.check()).ok).toBe(true);
  project.write({ [script]: '#!/bin/sh\nfalse\n' });
  expect((await project.status()).gates[0].changed).toEqual([{ path: script, change: 'edited' }]);
});

test('a file that a command names as its output is no script', async () => {
  const project = rig({ a: '', 'out.log': '' }, [
    { name: 'g', files: ['a'], check: sh('echo x >> out.log') },
  ]);
  expect(states(await project.check())).toEqual(['passed']);
});

test.each([
  ['missing', {}, {}, 'failed', 'file/missing'],
  ['a folder', { 'N.md/x': '' }, {}, 'failed', 'file/missing'],
  ['empty', { 'N.md': '' }, {}, 'passed', 'file/empty'],
  ['without the text', { 'N.md': 'old' }, { contains: 'né' }, 'failed', 'file/lacks-text'],
  [
    'in UTF-16',
    { 'N.md': Buffer.from('\ufeffné\r\nw', 'utf16le') },
    { contains: 'né\nw' },
    'passed',
    undefined,
  ],
])('a required file that is %s', async (_, files, options, state, rule) => {
  const gate = await once(fileCheck('N.md', options), files);
  expect([gate.state, gate.findings[0]?.rule]).toEqual([state, rule]);
});

test('deleting a required file reopens its gate, even if it was empty', async () => {
  const project = rig({ 'N.md': '' }, [{ name: 'g', check: fileCheck('N.md') }]);
  await project.check();
  project.remove('N.md');
  expect((await project.status()).gates[0]).toMatchObject({
    state: 'open',
    changed: [{ change: 'removed' }],
  });
});
