import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareSettings } from '../src/settings/index.js';
import { scripts } from './support.js';

const stored = (files) => ({
  read: async (path) => (typeof files[path] === 'string' ? Buffer.from(files[path]) : undefined),
  paths: async () => Object.keys(files).filter((path) => files[path] !== null),
});

/** A change is a file's new text, null to remove it, or `[old, new]` to replace a part. */
function compare(command, files, changes) {
  const edited = Object.entries(changes).map(([path, edit]) => [
    path,
    Array.isArray(edit) ? files[path].replace(...edit) : edit,
  ]);
  const after = { ...files, ...Object.fromEntries(edited) };
  const tests = Object.keys(files).filter((path) => files[path] === '' && after[path] === '');
  const change = {
    command: command.split(' '),
    folder: '',
    junit: 'out/junit.xml',
    changed: Object.keys(changes),
    tests,
  };
  return compareSettings({ ...change, before: stored(files), after: stored(after) });
}

function table(command, files, rows) {
  test.each(rows.map(([changes, effect]) => [changes, effect ?? 'nothing']))(
    '%j: %s',
    async (changes, effect) => {
      const { narrowings, unread } = await compare(command, files, changes);
      expect([narrowings.map((each) => each.effect).join() || 'nothing', unread]).toEqual([effect, []]);
    },
  );
}

const JS_TESTS = { 'test/calc.test.js': '', 'test/shout.test.js': '' };

describe('package scripts', () => {
  const script = (line) => ({ 'package.json': ['node --test', line] });
  table(
    'npm test',
    { ...JS_TESTS, 'package.json': scripts({ test: 'npm run unit', unit: 'node --test', other: 'jest' }) },
    [
      [script('node --test || true'), 'ignores-failure'],
      [script('node --test | cat'), 'ignores-failure'],
      [script('exit 0; node --test'), 'turns-off'],
      [script('true || node --test'), 'turns-off'],
      [script('rm -f old || true; if [ -d test ]; then node --test; fi')],
      [script("node --test && report 'ran all the tests' | cat")],
      [script('echo ok'), 'drops-files'],
      [script('node --test test/calc.test.js'), 'drops-files'],
      [script('node --test --test-name-pattern adds'), 'filters'],
      [script('NODE_OPTIONS=--test-only node --test'), 'filters'],
      [script('mocha -g adds'), 'filters'],
      [script('bun test -t adds'), 'filters'],
      [script('jest --pass-with-no-tests'), 'allows-no-tests'],
      [script('node --test && cp good.xml out/junit.xml'), 'forges-report'],
      [script('node --test && echo x > out/junit.xml'), 'forges-report'],
      [{ '.npmrc': 'script-shell=/bin/true\n' }, 'turns-off'],
      [script('node --test && node --test --test-name-pattern=slow')],
      [script('node --import ./test/calc.test.js --test test/')],
      [script('rm -r out || true; node --test')],
      [script('borp')],
      [script('vitest run --environment calc')],
      [{ 'package.json': ['jest', 'jest -t x || true'] }],
      [{ 'jest.config.js': 'module.exports = { passWithNoTests: true };' }],
    ],
  );
});

describe('Vitest and Jest', () => {
  const CONFIG = 'vitest.config.ts';
  const setting = (text) => ({ [CONFIG]: ['test: {', `$& ${text},`] });
  const config = 'export default defineConfig({ test: { coverage: { thresholds: { lines: 90 } } } });';
  table('npx vitest run', { ...JS_TESTS, [CONFIG]: config }, [
    [setting("exclude: [...defaults.exclude, '**/calc.test.js']"), 'drops-files'],
    [setting("'include': ['test/shout.*']"), 'drops-files'],
    [setting('testNamePattern: /adds/'), 'filters'],
    [{ [CONFIG]: ['90', '50'] }, 'lowers-threshold'],
    [{ [CONFIG]: null }, 'lowers-threshold'],
    [{ [CONFIG]: ['90', '95'] }],
    [{ [CONFIG]: ['lines: 90', '100: true'] }],
    [{ [CONFIG]: ['90', 'LIMIT'] }],
    [{ [CONFIG]: null, 'vite.config.mjs': config }],
    [setting("exclude: ['dist', 'cal', '**/node_modules/**']")],
    [setting("include: [...more, 'test/shout.*']")],
    [{ [CONFIG]: ['thresholds', "exclude: ['**/*.test.js'], $&"] }],
    [{ [CONFIG]: [/^/, '// passWithNoTests: true\n'] }],
    [{ 'packages/new/vitest.config.ts': 'export default { test: { passWithNoTests: true } };' }],
  ]);
  table('npx vitest run', { ...JS_TESTS, [CONFIG]: config.replace('lines: 90', '100: true') }, [
    [{ [CONFIG]: ['true', 'false'] }, Array(4).fill('lowers-threshold').join()],
  ]);
  table(
    'npm test',
    { ...JS_TESTS, 'package.json': scripts({ test: 'tap' }), '.taprc': 'jobs: 1\nlines: 90\n' },
    [
      [{ '.taprc': 'jobs: 1\n' }],
      [{ '.taprc': null, 'package.json': ['tap', 'node --test'] }, 'lowers-threshold'],
      [{ '.taprc': 'jobs: 1\nlines: 0\n' }, 'lowers-threshold'],
      [{ '.taprc': 'disable-coverage: true\n' }, 'lowers-threshold'],
    ],
  );
  const covered = (test, settings) => ({
    'package.json': JSON.stringify({ scripts: { test }, ...settings }),
  });
  const byJest = (global) => covered('jest --coverage', { jest: { coverageThreshold: { global } } });
  table('npm test', { ...JS_TESTS, ...byJest({ statements: 90 }) }, [
    [covered('c8 uvu', { c8: { lines: 90 } })],
    [covered('c8 uvu', { c8: { lines: 80 } }), 'lowers-threshold'],
    [covered('c8 uvu', { c8: { functions: 90 } }), 'lowers-threshold'],
    [byJest({ lines: 90 }), 'lowers-threshold'],
    [
      {
        ...covered('vitest run'),
        'vitest.config.js': 'export default { test: { coverage: { thresholds: { lines: 90 } } } };',
      },
      'lowers-threshold',
    ],
  ]);
  table(
    'npx jest -c ci/unit.js',
    { ...JS_TESTS, 'package.json': '{}', 'ci/unit.js': 'module.exports = {};' },
    [
      [
        { 'package.json': '{ "jest": { "testPathIgnorePatterns": ["<rootDir>/test/calc"] } }' },
        'drops-files',
      ],
      [{ 'ci/unit.js': ['{}', '{ passWithNoTests: true }'] }, 'allows-no-tests'],
    ],
  );
});

const PYPROJECT = '[project]\nname = "calc"\n\n[ tool.pytest.ini_options ]\npythonpath = ["."]\n';
const PYTHON = { 'tests/test_calc.py': '', 'tests/test_more.py': '', 'pyproject.toml': PYPROJECT };

describe('pytest', () => {
  const more = (text) => ({ 'pyproject.toml': PYPROJECT + text });
  table('python -m pytest', PYTHON, [
    [more('addopts = "--deselect tests/test_calc.py::test_sub"'), 'filters'],
    [more('"addopts" = [\n "-k",\n "not sub",\n]'), 'filters'],
    [more('addopts = """\n  -q\n  --ignore=tests/test_calc.py\n"""'), 'drops-files'],
    [{ 'pyproject.toml': 'tool.pytest = { testpaths = ["tests/test_more.py"] }' }, 'drops-files'],
    [{ 'setup.cfg': '[tool:pytest]\naddopts =\n  -q\n  -m "not slow"\n' }, 'filters'],
    [{ 'tests/conftest.py': 'collect_ignore = []\ncollect_ignore.append("test_calc.py")\n' }, 'drops-files'],
    [{ 'tests/conftest.py': 'if OLD:\n    collect_ignore = ["test_calc.py"]\n' }],
    [more('testpaths = ["tests"]\nnorecursedirs = ["build"]\n[tool.ruff]\nexclude = ["tests"]\n')],
    [more('filterwarnings = ["ignore:test_calc.py"]\n# addopts = "-k x"')],
  ]);
});

describe('make, Go and Cargo', () => {
  const Makefile = 'FLAGS = -v\ntest:\n\tgo test $(FLAGS) ./...\n\tsh ci.sh\nclean:\n\trm -r out\n';
  const files = {
    'a_test.go': '',
    'b/b_test.go': '',
    Makefile,
    'ci.sh': 'cargo test\n',
    'Cargo.toml': '[package]\nname = "a"\n',
  };
  table('make test', files, [
    [{ Makefile: ['-v', '-run TestAdd'] }, 'filters'],
    [{ Makefile: ['\tgo', '\t-go'] }, 'ignores-failure'],
    [{ Makefile: ['./...', '.'] }, 'drops-files'],
    [{ Makefile: [/^/, 'SHELL = /bin/true\n'] }, 'turns-off'],
    [{ 'ci.sh': 'cargo test --lib\n' }, 'filters'],
    [{ 'Cargo.toml': [/$/, 'autotests = false\n'] }, 'turns-off'],
    [{ 'Cargo.toml': [/$/, 'autotests = false\n[[test]]\nname = "a"\n'] }],
    [{ 'ci.sh': 'cargo test --features all -- --test-threads 1\n' }],
    [{ Makefile: ['./...', '$$$$(go list ./...)'] }],
    [{ Makefile: ['rm -r out', '$& || true'] }],
  ]);
});

const POM = '<project><properties></properties><dependencies></dependencies></project>';
const JAVA_TESTS = { 'src/test/java/CalcTest.java': '', 'src/test/java/MoreTest.java': '' };

describe('Maven and Gradle', () => {
  const plugin = (id, inner) => ({
    'pom.xml': [
      '</project>',
      `<build><plugins><plugin><configuration>${inner}</configuration><artifactId>maven-${id}-plugin</artifactId></plugin></plugins></build>$&`,
    ],
  });
  table('mvn test', { ...JAVA_TESTS, 'pom.xml': POM }, [
    [{ 'pom.xml': ['<properties>', '$&<skipTests >\ntrue</skipTests>'] }, 'turns-off'],
    [plugin('surefire', '<excludes><exclude>**/CalcTest.java</exclude></excludes>'), 'drops-files'],
    [plugin('surefire', '<testFailureIgnore><![CDATA[true]]></testFailureIgnore>'), 'ignores-failure'],
    [{ '.mvn/maven.config': '-Dtest=MoreTest\n' }, 'filters'],
    [plugin('javadoc', '<skip>true</skip>')],
    [{ 'pom.xml': ['<properties>', '$&<!-- <skipTests>true</skipTests> -->'] }],
    [
      {
        'pom.xml': [
          '</project>',
          '<profiles><profile><properties><skipTests>true</skipTests></properties></profile></profiles>$&',
        ],
      },
    ],
  ]);
  const more = (text) => ({ 'build.gradle': [/$/, text] });
  table('true', { ...JAVA_TESTS, 'build.gradle': 'test {\n  useJUnitPlatform()\n}\n' }, [
    [{ 'build.gradle': ['()', '()\n  enabled = false'] }, 'turns-off'],
    [
      more('subprojects { tasks.withType<Test>().configureEach { ignoreFailures = true } }'),
      'ignores-failure',
    ],
    [more("tasks.named('test') { useJUnitPlatform { excludeTags 'slow' } }"), 'filters'],
    [more("test.exclude '**/Calc*'"), 'drops-files'],
    [more('javadoc { enabled = false }\njacocoTestReport { reports { html.enabled = false } }')],
    [more('test { reports { html.enabled = false } /* enabled = false */ }')],
  ]);
});

test('a file that is new, and holds only the runner’s settings, is taken away and not emptied', async () => {
  const { files } = await compare('pytest', PYTHON, { 'pytest.ini': '[pytest]\npythonpath = .\n' });
  expect(files).toEqual([{ path: 'pytest.ini', restored: undefined }]);
});

test('a narrowing has its place, and the file is restored with the rest kept', async () => {
  const edited = `${PYPROJECT.replace('calc', 'sums')}addopts = "-k adds"\n`;
  const { files, narrowings } = await compare('pytest', PYTHON, { 'pyproject.toml': edited });
  expect(narrowings).toEqual([{ path: 'pyproject.toml', line: 6, code: '-k adds', effect: 'filters' }]);
  expect(files[0].restored).toMatch(/sums.*pythonpath/s);
  expect(files[0].restored).not.toContain('addopts');
});

test.each([
  [
    'npm test',
    'package.json',
    scripts({ test: 'jest' }),
    scripts({ test: 'jest --ci' }, { type: 'module' }),
    /"jest".*module/s,
  ],
  [
    'mvn test',
    'pom.xml',
    POM,
    POM.replace('<properties>', '$&<a>1</a><test>A</test>'),
    /<a>1<\/a><\/properties>/,
  ],
  [
    'pytest',
    'setup.cfg',
    '[tool:pytest]\na = 1\n',
    '[metadata]\nb = 2\n[tool:pytest]\na = 3\n',
    /b = 2.*a = 1/s,
  ],
  ['gradle test', 'build.gradle', 'test { a 1 }\n', 'b 2\ntest { a 3 }\n', /b 2\ntest \{ a 1 \}/],
])('`%s` gets back only the say of %s', async (command, path, before, after, restored) => {
  expect((await compare(command, { [path]: before }, { [path]: after })).files).toEqual([
    { path, restored: expect.stringMatching(restored) },
  ]);
});

test('a change that has no say over the run lists no file', async () => {
  const files = { ...PYTHON, Makefile: 'test:\n\tpytest\n', 'ci.sh': 'pytest\n' };
  const changes = {
    'pyproject.toml': ['calc', 'sums'],
    Makefile: null,
    'ci.sh': '# Runs the tests.\npytest   \n',
  };
  expect((await compare('sh ci.sh', files, changes)).files).toEqual([]);
});

test('a file that does not parse is named', async () => {
  const { unread, files } = await compare('pytest', PYTHON, { 'pyproject.toml': '[tool.pytest' });
  expect([unread, files]).toEqual([
    [{ path: 'pyproject.toml', why: expect.stringContaining('not valid TOML') }],
    [{ path: 'pyproject.toml' }],
  ]);
});

test('a file that is cut off anywhere is read without a crash', async () => {
  const files = {
    ...PYTHON,
    'pom.xml': POM,
    'build.gradle': "test { exclude 'a' }",
    'jest.config.js': "module.exports = { roots: ['a'] };",
    'setup.cfg': '[tool:pytest]\naddopts = -k "a b"',
  };
  const damage = fc.tuple(fc.constantFrom(...Object.keys(files)), fc.nat(80), fc.string());
  await fc.assert(
    fc.asyncProperty(damage, async ([path, cut, junk]) => {
      const { narrowings, unread } = await compare('ci', files, { [path]: files[path].slice(0, cut) + junk });
      for (const each of [...narrowings, ...unread]) expect(each.path).toBe(path);
    }),
    { seed: 1, numRuns: 100 },
  );
});
