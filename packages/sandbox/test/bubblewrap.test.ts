import { once } from 'node:events';
import { chmodSync, chownSync, readdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { tempDir, tempRepo } from '#testing';
import { runSandboxed, whyNoSandbox } from '../src/index.js';
import { needsSandbox } from './needs-sandbox.js';

function setUp(project = tempDir(), overrides = {}) {
  const home = tempDir({ 'state/key': 'hush' });
  const options = {
    cwd: project.root,
    env: { ...process.env, HOME: home.root },
    confinement: {
      writable: [project.root, home.path('cache/tool')],
      readOnly: [project.path('.git'), project.path('harness')],
      hidden: [home.path('state')],
      network: false,
      ...overrides,
    },
  };
  const run = (argv, more = {}) => runSandboxed(argv, { ...options, ...more });
  return { project, home, options, run, sh: (line, more) => run(['sh', '-c', line], more) };
}

const connectTo = (address) => [
  process.execPath,
  '-e',
  `require('net').connect(${JSON.stringify(address)}, () => process.exit(0)).on('error', () => process.exit(7))`,
];

async function listen() {
  const server = createServer((socket) => socket.on('error', () => {}).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

describe('inside bubblewrap', () => {
  beforeEach((context) => needsSandbox(context));

  test('the project, a cache and a private temp folder can be written', async () => {
    const { project, home, sh } = setUp(tempDir({}, 'my proj (é)'));
    const ran = await sh('echo a > out && echo b > ~/cache/tool/x && mktemp');
    expect(ran).toMatchObject({ ended: 'exit', code: 0 });
    expect([project.read('out'), home.read('cache/tool/x')]).toEqual(['a\n', 'b\n']);
    expect((await sh(`test -e ${ran.output}`)).code).toBe(1);
  });

  test('the home folder, .git and harness/ cannot', async () => {
    const { project, home, sh } = setUp(tempRepo({ 'harness/adapter/adapter.yaml': 'kept' }));
    const ran = await sh(
      'touch ~/x; touch .git/x; rm harness/adapter/*; mv harness other; git log --format=%s',
    );
    expect(ran.output).toMatch(/first$/);
    expect([home.exists('x'), project.exists('.git/x')]).toEqual([false, false]);
    expect(project.read('harness/adapter/adapter.yaml')).toBe('kept');
  });

  test('a scratch folder takes new entries and forgets them; what is in it is as confined as before', async () => {
    const { home, options, sh } = setUp();
    home.write({ rc: 'mine\n', 'cache/other/x': '' });
    symlinkSync('rc', home.path('link'));
    const confinement = { ...options.confinement, scratch: [home.path('cache'), home.root, home.path('no')] };
    const ran = await sh(
      `cd; mkdir new cache/new && touch cache/tool/kept && cat link
       exec 2>&-; echo no > rc; rm rc cache/other/x; cat state/key`,
      { confinement },
    );
    expect(ran.output).toBe('mine');
    expect(['new', 'cache/new', 'cache/tool/kept', 'cache/other/x'].map(home.exists)).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect(home.read('rc')).toBe('mine\n');
  });

  test('a project that is itself the scratch folder keeps what is written', async () => {
    const project = tempDir();
    await setUp(project, { scratch: [project.root] }).sh('touch made');
    expect(project.exists('made')).toBe(true);
  });

  test('a missing .git cannot be made, and runs that overlap leave none behind', async () => {
    const { project, sh } = setUp();
    const [, late] = await Promise.all([sh('true'), sh('sleep 0.2; mkdir -p .git/hooks')]);
    expect(late.code).toBe(1);
    expect(readdirSync(project.root)).toEqual([]);
  });

  test('the key cannot be read or replaced, and no capability is left to uncover it', async () => {
    const { home, sh } = setUp();
    const ran = await sh('cat ~/state/key; echo mine > ~/state/key; grep CapEff /proc/self/status');
    expect(ran.output).not.toContain('hush');
    expect(ran.output).toMatch(/CapEff:\s+0+$/m);
    expect(home.read('state/key')).toBe('hush');
  });

  test('a key inside the project is hidden too, and a project inside a hidden folder is not', async () => {
    const outer = tempDir({ 'copy/state/key': 'hush', 'copy/a': 'seen' });
    const hidden = [outer.root, outer.path('copy/state')];
    const { sh } = setUp(outer, { writable: [outer.path('copy')], readOnly: [], hidden });
    expect((await sh('cat a state/key 2>/dev/null', { cwd: outer.path('copy') })).output).toBe('seen');
  });

  test('a server outside is reached only with the network', async () => {
    const client = connectTo({ port: await listen(), host: '127.0.0.1' });
    expect((await setUp().run(client)).code).toBe(7);
    expect((await setUp(tempDir(), { network: true }).run(client)).code).toBe(0);
  });

  test('its own loopback works', async () => {
    const script = `const net = require('net');
      const server = net.createServer().listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1', () => process.exit(0)))`;
    expect((await setUp().run([process.execPath, '-e', script])).code).toBe(0);
  });

  test('a project reached through a link, and a tool in the temp folder, work', async () => {
    const real = tempDir();
    const tools = tempDir({ 'bin/tool': '#!/bin/sh\necho ran > out' });
    symlinkSync(real.root, tools.path('link'));
    const { run } = setUp({ root: tools.path('link'), path: (path) => tools.path(`link/${path}`) });
    await run(['tool'], { env: { PATH: `${tools.path('bin')}:${process.env.PATH}` } });
    expect(readdirSync(real.root)).toEqual(['out']);
  });

  test.each([
    ['exit 1', { ended: 'exit', code: 1 }],
    ['echo "bwrap: execvp x: No such file"; exit 1', { ended: 'exit', code: 1 }],
    ['kill -KILL $$', { ended: 'signal', signal: 'SIGKILL' }],
    ['cat', { ended: 'exit', code: 0, output: 'typed' }],
  ])('`%s` ends as it would outside', async (line, ending) => {
    expect(await setUp().sh(line, { input: 'typed' })).toMatchObject(ending);
  });

  test('a time-out is still a time-out', async () => {
    expect((await setUp().sh('sleep 60', { timeoutMs: 100 })).ended).toBe('timeout');
  });

  test.each([
    ['no-such-tool', 'was not found on the PATH'],
    ['./plain', 'is not executable'],
    ['./crlf', 'CRLF line ends'],
  ])('%s does not start, and the sandbox is not blamed', async (program, reason) => {
    const ran = await setUp(tempDir({ plain: 'true', crlf: '#!/bin/sh\r\ntrue' })).run([program]);
    expect(ran).toEqual({ ended: 'not-started', reason: expect.stringContaining(reason), output: '' });
  });

  test('the trial run passes', async () => {
    expect(await whyNoSandbox(setUp().options)).toBeUndefined();
  });

  test("the trial run notices that root cannot write to another user's project", async (context) => {
    if (process.getuid() !== 0) context.skip('needs root');
    const { project, options } = setUp(tempRepo({ 'harness/a': '' }));
    chmodSync(project.root, 0o755);
    chownSync(project.root, 65534, 65534);
    expect(await whyNoSandbox(options)).toContain('belongs to another user');
  });
});

describe('a sandbox that fails', () => {
  test.each([
    [{}, 'linux', 'bwrap was not found on the PATH (install the package bubblewrap)'],
    [{ bwrap: '#!/bin/sh\necho "bwrap: no permissions" >&2; exit 1' }, 'linux', 'bwrap: no permissions'],
    [{ bwrap: '#!/bin/sh\nexit 0' }, 'linux', 'bwrap exited with 0'],
    [{}, 'freebsd', 'there is no sandbox for freebsd'],
  ])('runs nothing, and says why (%#)', async (programs, platform, reason) => {
    const { project, options, run } = setUp();
    const machine = { env: { PATH: tempDir(programs).root }, platform };
    const ran = await run(['/bin/sh', '-c', ': > ran'], machine);
    expect(ran).toMatchObject({ ended: 'not-started', rule: 'setup/sandbox', reason });
    expect(project.exists('ran')).toBe(false);
    expect(await whyNoSandbox({ ...options, ...machine })).toBe(reason);
  });
});
