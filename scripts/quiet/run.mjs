// Shows that stamping changes neither the exit code nor the output of a project's own tools.
// Usage: node scripts/quiet/run.mjs [TOOLS-FOLDER], after a build. It installs the tools from npm and PyPI.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PROJECTS } from './projects.mjs';

const FROM_NPM = [
  'eslint@9.39.5',
  'prettier@3.10.3',
  '@biomejs/biome@2.6.11',
  'typescript@6.0.3',
  'jest@29.7.0',
];
const FROM_PYPI = ['pytest==9.2.0', 'ruff==0.16.9'];
const HOSTS = ['claude', 'codex', 'gemini', 'copilot'];

const gatebench = [
  process.execPath,
  fileURLToPath(new URL('../../apps/gatebench/dist/cli.js', import.meta.url)),
];
const scratch = mkdtempSync(join(tmpdir(), 'gatebench-quiet-'));
const tools = resolve(process.argv[2] ?? join(scratch, 'tools'));
const env = {
  ...process.env,
  NO_COLOR: '1',
  XDG_STATE_HOME: join(scratch, 'state'),
  PATH: `${tools}/node_modules/.bin:${tools}/venv/bin:${process.env.PATH}`,
};

function install() {
  if (existsSync(join(tools, 'venv/bin/ruff'))) return;
  mkdirSync(tools, { recursive: true });
  const options = { cwd: tools, stdio: 'inherit' };
  execFileSync('npm', ['install', '--silent', '--prefix', tools, ...FROM_NPM], options);
  execFileSync('python3', ['-m', 'venv', 'venv'], options);
  execFileSync('venv/bin/pip', ['install', '--quiet', ...FROM_PYPI], options);
}

function run([program, ...args], cwd) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

function compare({ argv, files, counts }) {
  const root = mkdtempSync(join(scratch, 'project-'));
  for (const [path, text] of Object.entries(files)) writeFileSync(join(root, path), text);
  run(['git', 'init', '-q'], root);
  const before = run(argv, root);
  if (before.status !== 0) return `it fails before stamping:\n${before.output}`;

  const stamped = run([...gatebench, 'init', '--defaults', '--ci=github', `--host=${HOSTS}`], root);
  if (stamped.status !== 0) return `init failed:\n${stamped.output}`;
  // These leave evidence, a test report and a work item behind.
  for (const args of [['progress', 'add', 'An item'], ['check']]) run([...gatebench, ...args], root);

  const after = run(argv, root);
  const steady = ({ output }) => {
    const timeless = output.replace(/ ?\(?[\d.]+ ?[mµ]?s\b\)?(, estimated.*)?/g, '');
    return counts ? timeless.replace(/\d+ files?/g, 'N files') : timeless;
  };
  return after.status === 0 && steady(after) === steady(before)
    ? undefined
    : `exit ${after.status}:\n${after.output.slice(0, 3000)}`;
}

try {
  install();
  for (const project of PROJECTS) {
    const difference = compare(project);
    console.log(difference ? `NOISY  ${project.name}: ${difference}` : `quiet  ${project.name}`);
    if (difference) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
