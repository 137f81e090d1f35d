import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { diskTree, followCommand } from '../src/commands.js';
import { notInstalled } from '../src/installed.js';

function said(line, files) {
  const { root } = tempDir({ '.git/HEAD': '', ...files });
  const { steps } = followCommand(line.split(' '), '', diskTree(root));
  return notInstalled(root, steps, {}).map(({ path, message, fix }) => `${path} ${message}: ${fix}`);
}

const npm = (range, more = {}) => ({
  'package.json': JSON.stringify({ scripts: { test: 'mocha' }, dependencies: { pad: range }, ...more }),
  'node_modules/pad/package.json': '{ "version": "1.2.0" }',
});
const lock = (version) => JSON.stringify({ packages: { 'node_modules/pad': { version } } });
const npmLock = (version) => ({
  'package-lock.json': lock(version),
  'node_modules/.package-lock.json': lock('1.2.0'),
});
const pnpmLock = (version) => ({
  'pnpm-lock.yaml': `packages:\n  other@1.0.0: {}\n  pad@${version}: {}\n`,
  'node_modules/.pnpm/lock.yaml': 'packages:\n  pad@1.2.0: {}\n',
});
const yarnLock = (version) => ({
  'yarn.lock': `# yarn lockfile v1\n"pad@^1":\n  resolved "https://example.com/pad-${version}.tgz"\n`,
  'node_modules/.yarn-integrity': '{ "lockfileEntries": { "pad@^1": "https://example.com/pad-1.2.0.tgz" } }',
});
const VENV = { '.venv/pyvenv.cfg': '', '.venv/lib/python3.12/site-packages/My_Pad-1.2.dist-info/RECORD': '' };
const pip = (text) => ({ ...VENV, 'requirements.txt': text });
const poetry = (range) => ({
  ...VENV,
  'pyproject.toml': `[tool.poetry.dependencies]\npython = "^3"\nmy-pad = "${range}"`,
});
const copied = (text) => ({
  ...VENV,
  'src/shop/__init__.py': '',
  'src/shop/cart/sums.py': 'TAX = 2',
  '.venv/lib/python3.12/site-packages/shop/__init__.py': '',
  '.venv/lib/python3.12/site-packages/shop/cart/sums.py': text,
});
const PYTEST = '.venv/bin/python -m pytest';

test.each([
  ['npm test', npm('^2'), 'package.json asks for pad ^2 (1.2.0 is installed): run `npm install`'],
  ['npm test', { ...npm('^1', { devDependencies: { new: '3' } }), ...npmLock('1.2.0') }, 'new 3 (none is'],
  ['npm test', { ...npm('^1'), ...npmLock('1.3.0') }, 'package-lock.json asks for pad 1.3.0'],
  ['pnpm test', { ...npm('^1'), ...pnpmLock('1.3.0') }, 'run `pnpm install`'],
  ['yarn test', { ...npm('^1'), ...yarnLock('1.3.0') }, 'run `yarn install`'],
  [PYTEST, pip('my.pad[x] >= 2 # why\r\n'), 'run `.venv/bin/python -m pip install -r requirements.txt`'],
  [PYTEST, { ...VENV, 'pyproject.toml': '[project]\ndependencies = ["new"]' }, 'new (none is installed)'],
  ['poetry run pytest', poetry('^2.0'), 'run `poetry install`'],
  [
    'poetry run pytest',
    { ...poetry('^1'), 'poetry.lock': '[[package]]\nname = "my-pad"\nversion = "1.3"' },
    'poetry.lock',
  ],
  [PYTEST, copied('TAX = 1'), 'src/shop/cart/sums.py the environment holds another version'],
  ['npm test', { ...npm('^1'), 'package-lock.json': '<<<<<<<' }, 'was not compared'],
])('%s is out of step: %#', (line, files, text) => {
  expect(said(line, files)).toEqual([expect.stringContaining(text)]);
});

test.each([
  ['in step', 'npm test', { ...npm('^1'), ...npmLock('1.2.0') }],
  ['a filtered install', 'pnpm test', { ...npm('^1'), ...pnpmLock('1.2.0') }],
  ['the same archive', 'yarn test', { ...npm('^1'), ...yarnLock('1.2.0') }],
  ['an override', 'npm test', npm('^2', { overrides: { pad: '1.2.0' } })],
  ['a git dependency', 'npm test', npm('github:x/pad')],
  ['Plug’n’Play', 'yarn test', { ...npm('^2'), 'yarn.lock': '', '.pnp.cjs': '' }],
  ['a command that installs', 'npm test', npm('^2', { scripts: { test: 'npm ci && mocha' } })],
  ['another language’s gate', 'go test', npm('^2')],
  [
    'markers, options and paths',
    PYTEST,
    pip('my-pad==1.2.0 \\\n --hash=x\nwin; os_name == "nt"\n-e .\n./a\n'),
  ],
  ['uv, which installs', 'uv run pytest', pip('my-pad>=2')],
  ['a copy of the project that is up to date', PYTEST, copied('TAX = 2')],
  ['a copy that pytest passes over', PYTEST, { ...copied(''), 'pytest.ini': '[pytest]\npythonpath = src' }],
  ['a copy, where the tests lie in the source', PYTEST, { ...copied(''), 'src/shop/test_sums.py': '' }],
  [
    'a copy, where the tests name `src`',
    PYTEST,
    { ...copied(''), 'tests/test_a.py': 'from src.shop import a' },
  ],
  ['a copy that no test loads', '.venv/bin/ruff check', copied('')],
  ['a caret', 'poetry run pytest', poetry('^1.1')],
])('says nothing of %s', (_, line, files) => expect(said(line, files)).toEqual([]));
