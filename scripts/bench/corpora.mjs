// The trees and the peers that the benchmark runs. They are made once, and kept in the temporary folder.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const home = join(tmpdir(), 'gatebench-bench');
const PROGRAM = [process.execPath, here('../../apps/gatebench/dist/cli.js')];
const AUTHOR = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com'];
const PEERS = ['turbo@2.11.14', 'wireit@0.15.0'];
const REAL_CODE = ['eslint@9.39.1', 'express@5.1.0', 'lodash@4.17.21', 'rxjs@7.8.2', 'webpack@5.102.1'];

export const env = {
  ...process.env,
  PATH: `${home}/peers/node_modules/.bin:${process.env.PATH}`,
  XDG_STATE_HOME: join(home, 'state'),
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  // Reading it adds 65 ms to every start of Node, which would flatter each ratio to another Node program.
  NODE_EXTRA_CA_CERTS: undefined,
};

const run = (cwd, ...[program, ...args]) => execFileSync(program, args, { cwd, env, maxBuffer: 2 ** 28 });
const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

function kept(name, make) {
  const root = join(home, name);
  if (!existsSync(root)) {
    rmSync(`${root}.part`, { recursive: true, force: true });
    mkdirSync(`${root}.part`, { recursive: true });
    make(`${root}.part`);
    renameSync(`${root}.part`, root);
  }
  return root;
}

function install(root, packages) {
  write(root, { 'package.json': {} });
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', ...packages], { cwd: root });
}

function generate(root, count) {
  kept('peers', (folder) => install(folder, PEERS));
  run(root, process.execPath, here('make-tree.mjs'), '.', String(count));
  write(root, {
    'package.json': {
      name: 'corpus',
      packageManager: 'npm@10.8.2',
      scripts: { w: 'wireit', t: 'true' },
      wireit: { w: { command: 'true', files: ['src/**'], output: [] } },
    },
    'package-lock.json': { name: 'corpus', lockfileVersion: 3, packages: {} },
    'turbo.json': { tasks: { t: { outputs: [] } } },
  });
}

/** The same files, dealt into 500 folders. */
function deal(root) {
  for (const [index, path] of filesUnder(join(root, 'src')).entries()) {
    mkdirSync(join(root, `units/${index % 500}`), { recursive: true });
    renameSync(path, join(root, `units/${index % 500}`, basename(path)));
  }
  rmSync(join(root, 'src'), { recursive: true });
}

const RULES = [
  { name: 'client-names', words: ['Acme Holdings', 'Northwind Traders'] },
  { name: 'no-todo', pattern: 'TODO\\b', severity: 'warn' },
];

/** A generated repository, stamped with the program as it is built now. */
export function corpus(name, count, gates) {
  const root = kept(name, (folder) => {
    generate(folder, count);
    if (gates.some((gate) => gate.units)) deal(folder);
  });
  // A turn that an earlier run left open would hold the new adapter to the old one's rules.
  for (const folder of [join(root, 'harness'), env.XDG_STATE_HOME])
    rmSync(folder, { recursive: true, force: true });
  write(root, { 'harness/adapter/adapter.yaml': { version: 1, gates, policy: { rules: RULES } } });
  run(root, ...PROGRAM, 'init', '--defaults', '--retrofit');
  if (gates.some((gate) => gate.policy)) run(root, ...PROGRAM, 'scan', '--write-baseline');
  run(root, 'git', 'add', '-A');
  run(root, 'git', ...AUTHOR, 'commit', '-qm', 'Stamp', '--allow-empty');
  return root;
}

/** Published npm packages under `src`, in folders whose names no scanner skips. */
export const realCode = () =>
  kept('real', (root) => {
    install(root, REAL_CODE);
    for (const path of filesUnder(join(root, 'node_modules'))) {
      cpSync(path, join(root, path.slice(root.length).replaceAll('node_modules', 'src')));
    }
    rmSync(join(root, 'node_modules'), { recursive: true });
  });

export const firstSource = (root) => filesUnder(join(root, 'src')).sort()[0];
