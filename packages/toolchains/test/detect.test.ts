import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { findChecks, setuptoolsGuess } from '../src/detect.js';

const json = (scripts, rest = {}) => JSON.stringify({ scripts, ...rest });
const pkg = (scripts, rest) => ({ 'package.json': json(scripts, rest) });
const mocha = pkg({ test: 'mocha' });
const ci = (...runs) => ({
  '.github/workflows/ci.yml': JSON.stringify({
    on: ['pull_request'],
    jobs: { a: { steps: runs.map((run) => ({ run })) } },
  }),
});

function find(files) {
  const dir = tempDir({ '.git/HEAD': '', '.bin/cargo-clippy': '', ...files });
  return findChecks(dir.root, { PATH: dir.path('.bin') });
}
const line = ({ command, units }) => `${command.join(' ')}${units ? ` in ${units.join(' ')}` : ''}`;
const gates = (files) => find(files).checks.map(line);

test.each([
  ['npm test', mocha],
  ['pnpm test', { ...mocha, 'pnpm-lock.yaml': '' }],
  ['yarn test', { ...mocha, 'yarn.lock': '' }],
  ['yarn test', { ...pkg({ test: 'mocha' }, { packageManager: 'yarn@4.1.0' }), 'package-lock.json': '' }],
  ['bun run test', { ...mocha, 'bun.lock': '' }],
  ['bun test', { ...pkg({}), 'bun.lockb': '' }],
  ['npm run test:ci', pkg({ test: 'jest --watch', 'test:ci': 'jest' })],
  ['npm test', { 'package.json': `\ufeff${mocha['package.json']}` }],
  ['cargo test', { 'Cargo.toml': '[package]' }],
  ['cargo test --workspace', { 'Cargo.toml': '[package]\r\n[workspace]\r\n' }],
  ['go test ./...', { 'go.mod': '', Makefile: 'test:\n\tgo test' }],
  ['python3 -m pytest', { 'tests/test_a.py': '' }],
  ['python3 -m pytest', { 'pyproject.toml': '' }],
  ['python3 manage.py test', { 'manage.py': 'import django' }],
  ['python3 -m unittest discover -s tests', { 'tests/test_a.py': 'class A(TestCase)' }],
  [
    'uv run --extra t pytest',
    { 'pyproject.toml': '[ tool.uv ]\n[project.optional-dependencies]\nt = ["PyTest>=8"]' },
  ],
  ['uv run --group qa pytest', { 'pyproject.toml': 'dependency-groups.qa = ["pytest"]', 'uv.lock': '' }],
  ['npm run unit', pkg({ unit: 'vitest run' })],
  ['npx --no -- jest', pkg({ test: 'jest -u' })],
  ['cargo test --all-features', { 'Cargo.toml': '[package]', ...ci('cargo test --all-features') }],
  ...[{}, { 'rust-toolchain': 'nightly' }].map((pin, isPinned) => [
    isPinned ? 'cargo test --all-features' : 'cargo test',
    {
      'Cargo.toml': '[package]',
      'src/lib.rs': '#![cfg_attr(feature = "fast", feature(specialization))]',
      ...pin,
      ...ci('cargo test --all-features'),
    },
  ]),
  ['mvn --batch-mode verify', { 'pom.xml': '<project/>', ...ci('mvn -B verify') }],
  ['.venv/bin/python -m pytest', { 'setup.py': '', '.venv/bin/python': '' }],
  ['uv run pytest', { 'pyproject.toml': '', 'uv.lock': '', '.venv/bin/python': '' }],
  ['uv run pytest', { 'pyproject.toml': '[build-system]\nbuild-backend = "uv_build"\n' }],
  ['poetry run pytest', { 'pyproject.toml': '[tool.poetry]\n' }],
  [
    'pipenv run pytest',
    { Pipfile: '[dev-packages]\npytest = "*"\n', 'test_a.py': 'class T(TestCase): pass', '.bin/pipenv': '' },
  ],
  ['mvn --batch-mode test', { 'pom.xml': '<project/>' }],
  ['./mvnw --batch-mode test', { 'pom.xml': '<project/>', mvnw: '' }],
  ['./gradlew --console=plain test', { 'build.gradle.kts': '', gradlew: '' }],
  ['make test', { GNUmakefile: 'all test: x\n\t./t\n', 'requirements.txt': '' }],
])('finds %s', (expected, files) => expect(gates(files)).toEqual([expected]));

test.each([
  {},
  pkg({}),
  pkg({ test: 'echo "Error: no test specified" && exit 1' }),
  pkg({ test: 'echo "a; b"' }),
  pkg({ test: 'true' }),
  pkg({ test: 'make check' }),
  pkg({ test: '' }),
  pkg({ test: 'jest || true' }),
  pkg({ test: 'jest; exit 0' }),
  pkg({ test: 'jest || echo failed' }),
  { Makefile: '.PHONY: test\ntest := 1\n' },
  { Makefile: 'test: check\n' },
])('offers no command that cannot fail or would loop: %j', (files) => expect(gates(files)).toEqual([]));

test('a workspace member uses the package manager of its repository', () => {
  const dir = tempDir({
    '.git/HEAD': '',
    'pnpm-lock.yaml': '',
    'packages/a/package.json': json({ test: 'mocha' }),
  });
  expect(findChecks(dir.path('packages/a')).checks.map(line)).toEqual(['pnpm test']);
});

const MEMBERS = {
  'libs/a/package.json': json({ test: 'ava', build: 'tsup' }, { name: 'a', main: 'out/a.js' }),
  'libs/b/package.json': json({ test: 'ava' }, { name: 'b', dependencies: { a: '*' } }),
  'libs/docs/package.json': '{}',
};
const workspace = (scripts) => ({ ...MEMBERS, ...pkg(scripts, { workspaces: ['libs/*'] }) });
const VENV = { '.venv/bin/python': '', '.venv/bin/mypy': '', '.venv/bin/ruff': '', 'src/a.py': '' };

test.each([
  [
    'scripts, by what they run',
    pkg({ q: 'eslint .', t: 'tsc --noEmit', all: 'npm run q && npm run t', test: 'jest', emit: 'tsc' }),
    ['npm run t', 'npm run q', 'npm test'],
  ],
  ['a check that the tests already run', pkg({ lint: 'xo', test: 'npm run lint && ava' }), ['npm test']],
  ['a read-only script', pkg({ lint: 'eslint --fix .', 'lint:ci': 'eslint src' }), ['npm run lint:ci']],
  [
    'the stricter script that CI runs',
    { ...pkg({ lint: 'xo', strict: 'xo --max-warnings 0' }), ...ci('npm run strict') },
    ['npm run strict'],
  ],
  [
    'a read-only form',
    pkg({ lint: 'eslint --fix . && prettier -w .' }),
    ['npx --no -- eslint .', 'npx --no -- prettier . --check'],
  ],
  [
    'a linter beside another toolchain',
    { 'go.mod': '', ...pkg({ lint: 'x', typecheck: 'tsc || true' }) },
    ['npm run lint', 'go test ./...'],
  ],
  ['two languages', { ...mocha, 'tests/test_a.py': '' }, ['npm test', 'python3 -m pytest']],
  ['a linter’s settings, which are no suite', { ...mocha, 'pyproject.toml': '[tool.ruff]' }, ['npm test']],
  [
    'Python’s checkers',
    { ...VENV, 'pyproject.toml': '[tool.mypy]\n[tool.ruff]\nfix = true' },
    ['mypy src', 'ruff check --no-fix', 'pytest'].map((each) => `.venv/bin/python -m ${each}`),
  ],
  [
    'what CI runs',
    { 'Cargo.toml': '', ...ci('cargo clippy -- -D warnings', 'cargo doc || true') },
    ['cargo clippy -- -D warnings', 'cargo test'],
  ],
  [
    'a second suite that CI runs',
    { ...pkg({ test: 'jest a', 'test:b': 'jest b' }), ...ci('npm run test:b') },
    ['npm test', 'npm run test:b'],
  ],
  [
    'warnings that CI denies',
    { 'Cargo.toml': '', ...ci('RUSTFLAGS=-Dwarnings cargo clippy') },
    ['cargo clippy -- -Dwarnings', 'cargo test'],
  ],
  [
    'tests that build for themselves',
    { ...pkg({ build: 'tsup', pretest: 'npm run build', test: 'ava dist/' }), '.gitignore': 'dist' },
    ['npm test'],
  ],
  [
    'a uv member beside a package',
    {
      ...mocha,
      'pyproject.toml': 'tool.uv.workspace.members = ["api"]',
      'api/pyproject.toml': 'tool.ruff = {}\ndependency-groups.dev = ["ruff"]',
      'api/tests/test_a.py': '',
    },
    ['uv run --all-packages ruff check in api', 'npm test', 'uv run --all-packages pytest in api'],
  ],
  [
    'Django below its requirements',
    { 'requirements.txt': 'django', '.venv/bin/python': '', 'site/manage.py': 'django' },
    ['../.venv/bin/python manage.py test in site'],
  ],
  [
    'Python with no manifest, in a subfolder',
    { ...mocha, 'api/tests/test_a.py': '' },
    ['npm test', 'python3 -m pytest in api'],
  ],
  [
    'subfolders',
    { ...mocha, 'api/go.mod': '', 'examples/x/go.mod': '', 'test/fixtures/go.mod': '' },
    ['npm test', 'go test ./... in api'],
  ],
  ['a workspace', workspace({ test: 'npm test -ws --if-present' }), ['npm test in libs/* !libs/docs']],
  ['members, with no script at the top', workspace({}), ['npm test in libs/* !libs/docs']],
  [
    'a top that does more than its members',
    workspace({ test: 'CI=1 npm test -ws --if-present' }),
    ['npm test'],
  ],
  [
    'a member that others use built',
    { ...workspace({}), '.gitignore': 'out' },
    ['npm run build in libs/* !libs/b !libs/docs', 'npm test in libs/* !libs/docs'],
  ],
  ['go.work', { 'go.work': 'use ./a\nuse ./b', 'a/go.mod': '', 'b/go.mod': '' }, ['go test ./... in a b']],
  [
    'Cargo’s members',
    { 'Cargo.toml': 'workspace.members = ["c/*"]', 'c/a/Cargo.toml': '', 'c/b/Cargo.toml': '' },
    ['cargo test in c/*'],
  ],
  [
    'uv’s members',
    {
      'pyproject.toml': 'tool.uv.workspace.members = ["p/*"]',
      'p/a/pyproject.toml': '',
      'p/a/test_a.py': '',
    },
    ['uv run --all-packages pytest in p/*'],
  ],
  [
    'Maven’s modules',
    { 'pom.xml': '<project><modules><module>a</module></modules></project>', 'a/pom.xml': '<project/>' },
    ['mvn --batch-mode test'],
  ],
])('%s', (_, files, expected) => expect(gates(files)).toEqual(expected));

test('a build is a gate where the tests load its output, and only an ignored folder that it names is output', () => {
  const files = {
    ...pkg({ build: 'tsc', test: 'ava' }),
    'tsconfig.json': '{ "compilerOptions": { "outDir": "lib", } }',
    '.gitignore': 'lib/\nbuild/',
  };
  expect(gates(files)).toEqual(['npm test']);
  expect(find({ ...files, 'test/a.js': "import '../lib/a.js';" }).checks[0]).toMatchObject({
    role: 'build',
    outputs: ['lib'],
  });
});

test('a suite of units also has one command for the root', () => {
  expect(find(workspace({ test: 'npm test -ws --if-present' })).testCommand).toEqual(['npm', 'test']);
  expect(find({ 'my api/go.mod': '' }).testCommand).toEqual(['sh', '-c', "(cd 'my api' && go test ./...)"]);
});

test('a script that gathers its failures can fail', () => {
  expect(gates({ ...pkg({ test: 'sh t.sh' }), 't.sh': 'bad=0\na || bad=1\nexit $bad' })).toEqual([
    'npm test',
  ]);
});

test('a make target that only builds a test program is no check', () => {
  const { checks, leftOut } = find({
    Makefile: 'test: test_sum\n\t./test_sum\ntest_sum: test_sum.o sum.o\n',
  });
  expect([checks.map(({ command }) => command), leftOut]).toEqual([[['make', 'test']], []]);
});

test.each(['examples/a/package.json', '.github/workflows/ci.yml', '.gitlab-ci.yml'])(
  'a %s that does not parse is named, and stops nothing',
  (path) => {
    const { checks, unread } = find({ ...mocha, [path]: '{{' });
    expect([checks.length, unread[0].place.path]).toEqual([1, path]);
  },
);

test('what is left out has its reason', () => {
  const scripts = {
    test: 'jest',
    'test:loud': 'jest --verbose',
    'test:cov': 'jest --coverage',
    'test:e2e': 'playwright test',
    lint: 'eslint . || true',
    format: 'prettier --write .',
  };
  expect(find(pkg(scripts)).leftOut.map((check) => `${line(check)}: ${check.reason}`)).toEqual([
    'npm run lint: it cannot fail',
    'npm run test:cov: a gate runs the same with other options',
    'npm run test:e2e: it needs a browser',
    'npx --no -- prettier . --check: it may be slow, or need more set-up',
  ]);
});

test('a unit needs what its sources reach outside it, though no manifest says so', () => {
  const [{ needs }] = find({
    ...workspace({}),
    'libs/a/x.js': "require('b'); require('../docs/notes');",
    'libs/docs/notes.js': '',
  }).checks;
  expect(needs).toEqual({ 'libs/a': ['libs/b', 'libs/docs'] });
});

test.each([
  [true, { 'README.md': '', LICENSE: '', 'a/b.png': '', 'requirements.txt': '', '.github/x.sh': '' }],
  [false, { 'README.md': '', 'main.cob': '' }],
  [false, { 'README.md': '', run: '#!/bin/sh' }],
  [false, {}],
])('only documents is %s of %j', (expected, files) => expect(find(files).holdsOnlyDocuments).toBe(expected));

test.each([
  ['package.json', '{,', /^package\.json: is not valid JSON/],
  ['api/pyproject.toml', '\n[project', /^api\/pyproject\.toml:2: is not valid TOML/],
  ['Cargo.toml', '[package]\rname = "a"\r', /^Cargo\.toml: ends its lines with CR alone/],
  ['Makefile', '# ours\rtest:\r\ttrue\r', /^Makefile: ends its lines with CR alone/],
])('%s is named when it does not parse', (path, text, message) => {
  expect(() => find({ [path]: text })).toThrow(message);
});

const project = (more = '') => ({ 'pyproject.toml': `[project]\nname = "shop"\n${more}` });
const shop = { 'shop/__init__.py': '', 'tests/test_shop.py': '' };

test.each([
  [{ ...project(), ...shop }, 'packages.find.include = ["shop*"]'],
  [{ 'setup.py': 'setup()', 'shop.py': '', 'test_shop.py': '' }, 'py-modules = ["shop"]'],
  [{ ...project('[tool.setuptools]\npackages.find.include = ["shop*"]'), ...shop }, undefined],
  [{ ...project('[build-system]\nbuild-backend = "hatchling.build"'), ...shop }, undefined],
  [{ ...project(), ...shop, 'uv.lock': '' }, undefined],
  [{ ...project(), 'src/shop/__init__.py': '', 'run.py': '' }, undefined],
  [{ 'pyproject.toml': '[tool.ruff]', ...shop }, undefined],
])('setuptools, in %j, needs %j', (files, line) => {
  expect(setuptoolsGuess(tempDir(files).root)).toBe(line);
});

const PYTEST = { 'pytest.ini': '' };
test.each([
  [{ 'pom.xml': '<project/>', ...ci('mvn -B verify -Dstyle.color=always') }, 'mvn --batch-mode verify', []],
  [
    { 'pom.xml': '<project/>', ...ci('mvn verify -Dgpg.skip') },
    'mvn --batch-mode test',
    ['mvn --batch-mode verify'],
  ],
  [
    { 'build.gradle': '', 'src/integrationTest/java/a/b/DbTest.java': '' },
    'gradle --console=plain test',
    ['gradle --console=plain check'],
  ],
  [{ 'build.gradle': '', 'src/test/java/a/b/DbTest.java': '' }, 'gradle --console=plain test', []],
  [{ ...PYTEST, Makefile: 'test:\n\tpytest tests integration\n' }, 'python3 -m pytest', ['make test']],
  [{ ...PYTEST, Makefile: 'test:\n\tpytest -q\n' }, 'python3 -m pytest', []],
  [
    { ...PYTEST, 'tox.ini': '[testenv]\ncommands = pytest\n', 'noxfile.py': '' },
    'python3 -m pytest',
    ['tox', 'nox'],
  ],
  [{ ...PYTEST, 'tox.ini': '[tox]\n' }, 'python3 -m pytest', []],
])('another way to test, which may check more, is named: %#', (files, gate, others) => {
  const { checks, leftOut } = find(files);
  expect([checks.map(line), leftOut.map(line)]).toEqual([[gate], others]);
});

test('a unit needs nothing for a path within itself, or for what its workspace shares', () => {
  const [{ needs }] = find({
    ...workspace({}),
    'base.json': '{}',
    'samples/one.json': '{}',
    'libs/a/x.js': '',
    'libs/a/tsconfig.json': '{ "extends": "../../base.json" }',
    'libs/a/test/x.js': "require('../x.js'); require('../../../samples/one.json');",
  }).checks;
  expect(needs).toBeUndefined();
});

test.each([
  ['is left out', 'ruff check .', {}, 'ruff is not installed'],
  ['is a gate once that is installed', 'ruff check .', { '.bin/ruff': '' }, undefined],
  ['is a gate if it fetches that', 'uvx ruff check .', {}, undefined],
  ['is a gate if it enters an environment', '. .venv/bin/activate; ruff check .', {}, undefined],
  ['is a gate if another file may say where that is', 'ruff check .\n-include tools.mk', {}, undefined],
  ['is a gate if it may install that', 'pip install ruff\n\truff check .', {}, undefined],
])('a make target that runs a missing linter %s', (_, recipe, more, reason) => {
  const { checks, leftOut } = find({ Makefile: `test:\n\t./run-tests\nlint:\n\t${recipe}\n`, ...more });
  expect(leftOut.map((each) => each.reason)).toEqual(reason ? [reason] : []);
  expect(checks.map(line).includes('make lint')).toBe(!reason);
});

test.each([
  [{}, 1],
  [{ 'npm/linux/a.test.js': '' }, 2],
])('Bun runs the tests of an inner package only if it has some: %j', (more, count) => {
  const files = { ...pkg({ test: 'mocha' }), 'bun.lock': '', 'npm/linux/package.json': '{}', ...more };
  expect(gates(files)).toHaveLength(count);
});
