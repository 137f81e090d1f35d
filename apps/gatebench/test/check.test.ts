import { chmodSync, cpSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { app, checkout, isRunning, needs, start, tempDir, tempRepo, until } from '#testing';

const ADAPTER = 'harness/adapter/adapter.yaml';
const project = (gates, files = {}) =>
  tempRepo({
    [ADAPTER]: JSON.stringify({ version: 1, gates }),
    '.gitignore': '*.out\nharness/evidence/\n',
    ...files,
  });
const shell = (line, rest = {}) => ({ name: 'tests', command: ['sh', '-c', line], ...rest });
const begin = (repo, ...args) => start([...app('gatebench'), ...args], { cwd: repo.root });
const SLEEPER =
  'if test -e pid.out; then exit 0; fi; sleep 600 & echo $! > draft.out; mv draft.out pid.out; wait';

test('red, green, green from the receipt, then reopened, from any folder', async () => {
  const repo = project([shell('echo ran >> runs.out; grep -q good src/a')], { 'src/a': 'bad' });
  expect(await repo.gatebench('check')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('not done: tests failed'),
  });
  repo.write({ 'src/a': 'good' });
  expect((await repo.gatebench('-C', 'src', 'check')).code).toBe(0);
  expect((await repo.gatebench('check', '--json')).json()).toMatchObject({
    ...{ schemaVersion: 1, ok: true, loosened: [] },
    gates: [
      { unit: '.', name: 'tests', kind: 'command', state: 'passed', cached: true, files: 3, findings: [] },
    ],
  });
  expect(repo.read('runs.out')).toBe('ran\nran\n');

  repo.write({ 'src/a': 'good, edited', 'PROGRESS.yaml': 'gatebench: 1', 'src/.reviews/r.json': '' });
  const status = await repo.gatebench('status', '--json');
  expect(status.code).toBe(1);
  expect(status.json().gates[0]).toMatchObject({
    state: 'open',
    changed: [{ path: 'src/a', change: 'edited' }],
  });
});

test('a unit is named from where the user stands, and its JUnit report is in no manifest', async () => {
  const gate = shell('date +%N > out/junit.xml; test -e ok', { units: 'pkg/*', junit: 'out/junit.xml' });
  const repo = project([gate], { 'pkg/a/ok': '', 'pkg/b/x': '' });
  expect((await repo.gatebench('check')).code).toBe(1);
  expect((await repo.gatebench('check', 'pkg/a/')).code).toBe(0);
  expect((await repo.gatebench('-C', 'pkg/a', 'check', '.', '--json')).json().gates).toMatchObject([
    { unit: 'pkg/a' },
  ]);
});

test('a mistake is exit 2, and with --json one document that names its place', async () => {
  const repo = tempDir({ [ADAPTER]: 'version: 1\ngates:\n  - name: a\n' });
  const asJson = await repo.gatebench('check', '--json');
  expect([asJson.code, asJson.stderr]).toEqual([2, '']);
  expect(asJson.json()).toMatchObject({ schemaVersion: 1, ok: false, error: { path: ADAPTER, line: 3 } });
  expect((await repo.gatebench('check', '--frsh', '--json')).json().error.message).toContain('--fresh');
  expect(await tempDir().gatebench('status')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('init'),
  });
});

test.each(['SIGINT', 'SIGTERM'])('%s ends the check and all that it started', async (signal) => {
  const repo = project([shell(SLEEPER)]);
  const run = begin(repo, 'check');
  await until(() => repo.exists('pid.out'));
  run.child.kill(signal);
  expect((await run.done).code).toBe(signal === 'SIGINT' ? 130 : 143);
  await until(() => !isRunning(Number(repo.read('pid.out'))));
  expect(readdirSync(repo.path('harness/evidence/lock'))).toEqual([]);
});

test('an interrupted replay prints the commits that it has judged', async () => {
  const signs = tempDir();
  const waits = `if test -e slow; then touch ${signs.path('began')}; sleep 600; fi`;
  const gates = [shell(waits), { name: 'honest', integrity: { gate: 'tests' } }];
  const repo = project(gates, {
    [ADAPTER]: JSON.stringify({ version: 1, sandbox: 'off', gates }),
    'a.test.js': "test('adds', () => expect(add(1, 2)).toBe(3));\n",
  });
  repo.write({ slow: '' });
  repo.commit();
  repo.remove('slow');
  repo.commit();
  repo.remove('a.test.js');
  repo.commit();
  const run = begin(repo, 'replay', '--run');
  await until(() => signs.exists('began'));
  run.child.kill('SIGINT');
  expect(await run.done).toMatchObject({
    code: 130,
    stdout: expect.stringMatching(/"adds" is gone.*\n1 commit: 1 red/s),
    stderr: expect.stringContaining('interrupted after 1 commit'),
  });
});

test('taking over a dead holder’s lock ends the check that it left running', async () => {
  const repo = project([shell(`echo $$ > shell.out; ${SLEEPER}`)]);
  const run = begin(repo, 'check');
  // On a busy machine, the command may get this far before its holder has written down that it started it.
  const LOCK = 'harness/evidence/lock';
  const isRecorded = (claim) => repo.read(`${LOCK}/${claim}`).includes(`${Number(repo.read('shell.out'))} `);
  await until(() => repo.exists('pid.out') && readdirSync(repo.path(LOCK)).some(isRecorded));
  run.child.kill('SIGKILL');
  await run.done;
  expect((await repo.gatebench('check')).code).toBe(0);
  await until(() => !isRunning(Number(repo.read('pid.out'))));
});

test('a gate that calls check on its own project is refused as a loop, with the environment cleared too', async () => {
  const repo = project([{ name: 'tests', command: ['env', '-i', ...app('gatebench'), 'check'] }]);
  expect(await repo.gatebench('check')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('which is a loop'),
  });
});

test('hundreds of megabytes of output fit in a small heap', async () => {
  const repo = project([
    shell('yes "ok - a passing line" | head -c 200000000; echo; echo "FAIL the one"; exit 1'),
  ]);
  const [node, cli] = app('gatebench');
  const { code, stdout } = await repo.run([node, '--max-old-space-size=32', cli, 'check']);
  expect([code, stdout.includes('FAIL the one'), stdout.length < 4000]).toEqual([1, true, true]);
  repo.remove('harness/evidence');
});

test.for([
  ['file', 'src/a'],
  ['folder', 'src'],
])('an unreadable %s is named, and the rest is judged', async ([, path], context) => {
  // Root can read anything, so it hands the run to nobody.
  const isRoot = process.getuid() === 0;
  if (isRoot) needs(context, 'setpriv');
  const dir = tempDir({ [ADAPTER]: JSON.stringify({ gates: [shell('true')] }), 'src/a': '' });
  dir.git('init', '-q');
  mkdirSync(dir.path('.git/program'));
  cpSync(`${checkout}/apps/gatebench/dist/core`, dir.path('.git/program'), { recursive: true });
  cpSync(process.execPath, dir.path('.git/program/node'));
  for (const folder of [dir.root, dirname(dir.root)]) chmodSync(folder, 0o755);
  if (isRoot) await dir.run(['chown', '-R', '65534', '.']);
  chmodSync(dir.path(path), 0);
  const asNobody = isRoot ? ['setpriv', '--reuid=65534'] : [];
  const { code, stdout } = await dir.run(
    [...asNobody, '.git/program/node', '.git/program/gatebench', 'check'],
    {
      env: { HOME: dir.root },
    },
  );
  chmodSync(dir.path(path), 0o755);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/src\/a? cannot be read/)]);
});

test('watch checks again on a change, and not for its own output or an ignored file', async () => {
  const repo = project([shell('echo ran >> runs.out; grep -q good a')], { a: 'bad' });
  const watch = begin(repo, 'watch', '--json');
  const verdicts = () =>
    watch
      .stdout()
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  for (const [index, [path, text]] of [
    [ADAPTER, 'gates: 1'],
    ['a', 'good'],
    [ADAPTER, repo.read(ADAPTER)],
  ].entries()) {
    await until(() => verdicts().length > index);
    // One step, so that no look at the files finds an edit half made.
    repo.write({ 'draft.out': text });
    renameSync(repo.path('draft.out'), repo.path(path));
  }
  await until(() => verdicts().length > 3);
  watch.child.kill('SIGINT');
  expect((await watch.done).code).toBe(0);
  expect(verdicts().map((verdict) => verdict.error?.line ?? verdict.ok)).toEqual([false, 1, 1, true]);
  expect(repo.read('runs.out')).toBe('ran\nran\n');
});

test('a terminal gets a live line and colour, unless NO_COLOR is set', async (context) => {
  if (process.platform !== 'linux') context.skip('needs the script program of util-linux');
  needs(context, 'script');
  const repo = project([shell('true', { cache: false })]);
  const inTerminal = async (env) =>
    (
      await repo.run(['script', '-qec', `${app('gatebench').join(' ')} check`, '/dev/null'], {
        env: { TERM: 'xterm', ...env },
      })
    ).stdout;
  const coloured = await inTerminal({ NO_COLOR: '' });
  expect(coloured).toContain('tests  running');
  expect(coloured).toContain('\x1b[32m');
  expect(await inTerminal({ NO_COLOR: '1' })).not.toContain('\x1b[32m');
});
