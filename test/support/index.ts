import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { vi } from 'vitest';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));

/** The environment for a process that installs from a registry. */
export const online = process.env.TEST_CA_CERTS ? { NODE_EXTRA_CA_CERTS: process.env.TEST_CA_CERTS } : {};

/** Starts a real process. `done` resolves when it has ended; `stdout()` is what it has printed so far. */
export function start(argv, { cwd = checkout, env = {}, input = '' } = {}) {
  const child = spawn(argv[0], argv.slice(1), { cwd, env: { ...process.env, ...env } });
  let stdout = '';
  let stderr = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  child.stdin.on('error', () => {}).end(input);
  const done = once(child, 'close').then(([code, signal]) => ({
    code,
    signal,
    stdout,
    stderr,
    json: () => JSON.parse(stdout),
  }));
  return { child, done, stdout: () => stdout };
}

/** The argv prefix of a built app. */
export const app = (name) => [process.execPath, join(checkout, 'apps', name, 'dist/cli.js')];

/** A real folder, removed when the run ends. A file whose text starts with `#!` is made executable. */
export function tempDir(files = {}, name = '') {
  const root = join(mkdtempSync(join(process.env.TEST_SCRATCH, 'dir-')), name);
  mkdirSync(root, { recursive: true });
  const dir = {
    root,
    path: (path) => join(root, path),
    write(entries) {
      for (const [path, content] of Object.entries(entries)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        const isScript = typeof content === 'string' && content.startsWith('#!');
        writeFileSync(join(root, path), content, { mode: isScript ? 0o755 : 0o644 });
      }
    },
    read: (path) => readFileSync(join(root, path), 'utf8'),
    exists: (path) => existsSync(join(root, path)),
    remove: (path) => rmSync(join(root, path), { recursive: true }),
    git: (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8', stdio: 'pipe' }),
    commit(message = 'work') {
      dir.git('add', '-A');
      dir.git('commit', '-q', '--allow-empty', '-m', message);
    },
    run: (argv, options = {}) => start(argv, { cwd: root, ...options }).done,
    gatebench: (...args) => dir.run([...app('gatebench'), ...args]),
    doneGate: (...args) => dir.run([...app('done-gate'), ...args]),
  };
  dir.write(files);
  return dir;
}

/** A real git repository with these files in its first commit. */
export function tempRepo(files = {}, name = '') {
  const dir = tempDir(files, name);
  dir.git('init', '-q');
  dir.commit('first');
  return dir;
}

/** Skips the test, visibly, when a program is missing. With REQUIRE_TOOLS set, as in CI, that is a failure. */
export function needs(context, ...programs) {
  for (const program of programs) {
    if (spawnSync('sh', ['-c', 'command -v "$0"', program]).status === 0) continue;
    if (process.env.REQUIRE_TOOLS) throw new Error(`${program} is not installed, and REQUIRE_TOOLS is set`);
    context.skip(`needs ${program}`);
  }
}

/** Waits for something that another process does. */
export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 });

export function isRunning(pid) {
  const state = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim();
  return state !== '' && !state.startsWith('Z');
}
