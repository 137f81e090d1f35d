import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { needs, tempDir, tempRepo } from '#testing';
import { kinds, project } from './support.js';

// In each test the source and its test change together. A copy that imported the original source would
// see the base's test fail on "the base's source" too, and call the failure masked.
const REWRITTEN = ['warn loosen', 'warn rewritten'];
const TOGETHER = { 'packages/lib/index.js': ['1', '2'], 'test/a.test.js': ['1', '2'] };
const workspace = {
  '.gitignore': 'node_modules\n',
  'package.json': JSON.stringify({ name: 'top', workspaces: ['packages/*'] }),
  'packages/lib/package.json': JSON.stringify({ name: 'lib', version: '1.0.0' }),
  'packages/lib/index.js': 'exports.n = 1;\n',
  'test/a.test.js': "const assert = require('node:assert');\nassert.equal(require('lib').n, 1);\n",
};
const OFFLINE = '--offline --no-audit --no-fund';

test('a workspace’s copy imports its own packages, and `npm ci` there leaves the original alone', async () => {
  const repo = project(workspace, [
    'sh',
    '-c',
    `{ [ -d .git ] || npm ci ${OFFLINE}; } && node test/a.test.js`,
  ]);
  await repo.run(['sh', '-c', `npm install ${OFFLINE}`]);
  repo.commit();
  repo.change({ ...TOGETHER, 'node_modules/mine/index.js': 'kept' });
  expect(kinds((await repo.judge()).findings)).toEqual(REWRITTEN);
  expect(repo.read('node_modules/mine/index.js')).toBe('kept');
  expect(repo.runs.filter((copy) => existsSync(copy) || copy.startsWith(repo.root))).toEqual([]);
});

test('a linked node_modules is copied, and an absolute link in it leads into the copy', async () => {
  const command = ['sh', '-c', 'node test/a.test.js && { [ -d .git ] || echo harm > node_modules/mine; }'];
  const repo = project(workspace, command);
  const shared = tempDir({ mine: 'kept' });
  symlinkSync(shared.root, repo.path('node_modules'));
  symlinkSync(repo.path('packages/lib'), shared.path('lib'));
  repo.change(TOGETHER);
  expect(kinds((await repo.judge()).findings)).toEqual(REWRITTEN);
  expect(shared.read('mine')).toBe('kept');
});

test('git in the copy of a worktree cannot reach the user’s index, even from inside a git hook', async () => {
  const files = {
    ...workspace,
    'test/a.test.js': workspace['test/a.test.js'].replace('lib', '../packages/lib'),
  };
  const main = tempRepo(files);
  const linked = tempDir({}, 'my proj (é)');
  main.git('worktree', 'add', '-q', '--detach', linked.root);
  const indexFile = linked.git('rev-parse', '--git-path', 'index').trim();
  const repo = project(files, ['sh', '-c', '[ -f .git ] || git add -A; node test/a.test.js'], {
    repo: linked,
  });
  repo.change(TOGETHER);
  const index = readFileSync(indexFile);
  vi.stubEnv('GIT_DIR', linked.git('rev-parse', '--git-dir').trim());
  vi.stubEnv('GIT_INDEX_FILE', indexFile);
  expect(kinds((await repo.judge()).findings)).toEqual(REWRITTEN);
  expect(readFileSync(indexFile)).toEqual(index);
});

test('a project in a subfolder of its repository is rerun by itself', async () => {
  const files = {
    'app/n.js': 'exports.n = 1;\n',
    'app/n.test.js': "const assert = require('node:assert');\nassert.equal(require('./n').n, 1);\n",
  };
  const repo = project(files, ['node', 'n.test.js'], { subfolder: 'app' });
  repo.change({ 'app/n.js': ['1', '2'], 'app/n.test.js': ['1', '2'] });
  expect(kinds((await repo.judge()).findings)).toEqual(REWRITTEN);
});

test.for(['inside', 'outside'])(
  'an editable Python install %s the project imports the copy',
  async (where, context) => {
    needs(context, 'python3');
    const files = {
      '.gitignore': '.venv\n__pycache__\n',
      'pyproject.toml': '',
      'src/lib.py': 'n = 1\n',
      'tests/test_a.py': 'import lib\n\nassert lib.n == 1\n',
    };
    const dir = tempRepo(files);
    const venv = where === 'inside' ? dir.path('.venv') : tempDir().root;
    execFileSync('python3', ['-m', 'venv', '--without-pip', venv]);
    const site = execFileSync(`${venv}/bin/python`, [
      '-c',
      'import site; print(site.getsitepackages()[0], end="")',
    ]);
    // What `pip install -e .` leaves behind, and a launcher such as it writes. -E makes Python ignore PYTHONPATH.
    const launcher = `#!${venv}/bin/python${where === 'inside' ? ' -E' : ''}\nexec(open("tests/test_a.py").read())\n`;
    writeFileSync(`${site}/__editable__.lib.pth`, dir.path('src'));
    writeFileSync(`${venv}/bin/check`, launcher, { mode: 0o755 });
    vi.stubEnv('PATH', `${venv}/bin:${process.env.PATH}`);
    const repo = project(files, ['check'], { repo: dir });
    repo.change({ 'src/lib.py': ['1', '22'], 'tests/test_a.py': ['1', '22'] });
    expect(kinds((await repo.judge()).findings)).toEqual(REWRITTEN);
  },
);
