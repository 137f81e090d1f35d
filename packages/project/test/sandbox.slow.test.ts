import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { userStateDir } from '@gatebench/base';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { needs, tempDir, tempRepo } from '#testing';
import { checkProject } from '../../plan/src/index.js';
import { needsSandbox } from '../../sandbox/test/needs-sandbox.js';
import { openProject, runnerFor } from '../src/index.js';

const adapter = (gate, sandbox = true) => ({
  'harness/adapter/adapter.yaml': JSON.stringify({ sandbox, gates: [{ name: 'tests', ...gate }] }),
});
/** With an empty cache, Go first compiles much of its standard library. */
const COLD_COMPILER = { timeout: 360_000 };
const sh = (line) => ['/bin/sh', '-c', line];

async function check(dir) {
  const notices = [];
  const onEvent = (event) => event.type === 'notice' && notices.push(event.text);
  const [gate] = (await checkProject(await openProject(dir.root), { fresh: true, onEvent })).gates;
  return { ...gate, notices, message: gate.findings[0]?.message };
}

describe('with bubblewrap', () => {
  beforeEach((context) => needsSandbox(context));

  test.for([
    [
      ['npm', 'test'],
      {
        'package.json': '{ "scripts": { "test": "node --test" } }',
        'a.test.js':
          "require('node:test')('temp', () => void require('fs').mkdtempSync(require('os').tmpdir() + '/a'));",
      },
      /pass 1/,
    ],
    [
      ['pytest', '-q'],
      { 'test_a.py': 'def test_temp(tmp_path):\n    (tmp_path / "a").write_text("a")\n' },
      /1 passed/,
    ],
    [
      ['cargo', 'test', '--lib'],
      {
        'Cargo.toml': '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n',
        'src/lib.rs': '#[test]\nfn adds() { assert_eq!(1 + 1, 2); }\n',
      },
      /1 passed/,
    ],
    [
      ['go', 'test', '-v', '-vet=off', './...'],
      {
        'go.mod': 'module a\n\ngo 1.18\n',
        'a_test.go': 'package a\n\nimport "testing"\n\nfunc TestTemp(t *testing.T) { t.TempDir() }\n',
      },
      /--- PASS: TestTemp/,
    ],
  ])('%j passes', COLD_COMPILER, async ([command, files, summary], context) => {
    needs(context, command[0]);
    const ignored = { '.gitignore': 'target\nCargo.lock\n__pycache__\n.pytest_cache\n' };
    const repo = tempRepo({ ...files, ...ignored, ...adapter({ command }) });
    const gate = await check(repo);
    expect(gate.state, gate.message).toBe('passed');
    expect(repo.read(gate.log)).toMatch(summary);
  });

  test('a write to the home folder leaves no file, and one that fails names the keys', async () => {
    const home = tempDir({ '.profile': '' });
    vi.stubEnv('HOME', home.root);
    expect((await check(tempRepo(adapter({ command: sh('touch ~/left') })))).state).toBe('passed');
    const gate = await check(tempRepo(adapter({ command: sh('touch ~/.profile') })));
    expect(gate.state).toBe('failed');
    expect(gate.message).toMatch(/Read-only[\s\S]*"network: true" or "sandbox: false" on the gate "tests"/);
    expect(home.exists('left')).toBe(false);
  });

  test('a failure that shows nothing refused gets no word of the sandbox', async () => {
    const gate = await check(tempRepo(adapter({ command: sh('echo "2 is not 3"; exit 1') })));
    expect([gate.state, gate.message.includes('sandbox')]).toEqual(['failed', false]);
  });

  test('a failing test gets the hint for its own refused write, and not for a passing test’s title', async () => {
    const tests = (body) => ({
      ...adapter({ command: ['node', '--test'] }),
      'a.test.js': `const test = require('node:test');\ntest('copes with EROFS', () => {});\ntest('saves', () => { ${body} });`,
    });
    expect((await check(tempRepo(tests("require('fs').writeFileSync('.git/a', '')")))).message).toContain(
      '"sandbox: false"',
    );
    expect((await check(tempRepo(tests("throw new Error('wrong')")))).message).not.toContain('sandbox');
  });

  test('Gradle is told to use no daemon from outside, and keeps the user’s options', async () => {
    vi.stubEnv('GRADLE_OPTS', '-Xmx1g');
    const dir = tempRepo({
      ...adapter({ command: ['./gradlew', 'test'], network: true }),
      gradlew: '#!/bin/sh\nprintenv GRADLE_OPTS; exit 1\n',
    });
    expect((await check(dir)).message).toMatch(
      /-Xmx1g \S+caching=false -Dorg.gradle.daemon=false -Dorg.gradle.daemon.registry.base=\/tmp\//,
    );
  });

  test('Maven is told to compile Kotlin without a daemon, and keeps the user’s options', async () => {
    vi.stubEnv('MAVEN_OPTS', '-Xmx1g');
    const dir = tempRepo({
      ...adapter({ command: ['./mvnw', 'test'] }),
      mvnw: '#!/bin/sh\nprintenv MAVEN_OPTS; exit 1\n',
    });
    expect((await check(dir)).message).toMatch(/-Xmx1g .*-Dkotlin.compiler.daemon=false/);
  });

  test('the sealing key is out of sight, unless the gate opts out', async () => {
    const command = ['test', '-e', join(userStateDir(), 'key')];
    expect((await check(tempRepo(adapter({ command })))).state).toBe('failed');
    expect((await check(tempRepo(adapter({ command, sandbox: false })))).state).toBe('passed');
  });

  test('a server outside is reached only with `network: true`', async () => {
    const server = createServer((socket) => socket.on('error', () => {}).end());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const command = [process.execPath, '-e', `require('net').connect(${server.address().port}, '127.0.0.1')`];
    expect((await check(tempRepo(adapter({ command }, 'auto')))).message).toContain('ECONNREFUSED');
    expect((await check(tempRepo(adapter({ command, network: true })))).state).toBe('passed');
  });

  test('git can read a linked worktree', async () => {
    const linked = tempDir();
    tempRepo(adapter({ command: ['git', 'log'] })).git('worktree', 'add', '-q', linked.root);
    expect((await check(linked)).state).toBe('passed');
  });

  test('a run in a trial’s copy writes there, and not in the project', async () => {
    const repo = tempRepo(adapter({ command: ['true'] }));
    const project = await openProject(repo.root);
    const copy = tempDir();
    const run = runnerFor(project, project.adapter.gates[0], () => {}, copy);
    await run(sh(`touch made '${repo.path('made')}'`), { cwd: copy.root });
    expect([copy.exists('made'), repo.exists('made'), copy.exists('harness')]).toEqual([true, false, false]);
  });
});

describe('where no sandbox starts', () => {
  beforeEach(() => {
    const broken = '#!/bin/sh\necho "no namespaces here" >&2; exit 1';
    vi.stubEnv('PATH', `${tempDir({ bwrap: broken, 'sandbox-exec': broken }).root}:${process.env.PATH}`);
  });

  test('`true` is errored and runs nothing, even where exit 1 is expected', async () => {
    const repo = tempRepo(adapter({ command: sh('touch ran; exit 1'), expect_exit: 1 }));
    expect(await check(repo)).toMatchObject({ state: 'errored', findings: [{ rule: 'setup/sandbox' }] });
    expect(repo.exists('ran')).toBe(false);
  });

  test('`auto` runs the command, and says so once', async () => {
    const repo = tempRepo(adapter({ command: ['true'] }, 'auto'));
    expect(await check(repo)).toMatchObject({
      state: 'passed',
      notices: [expect.stringContaining('no namespaces here')],
    });
    expect(await check(repo)).toMatchObject({ state: 'passed', notices: [] });
  });
});
