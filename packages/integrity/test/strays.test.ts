import { describe, expect, test } from 'vitest';
import { GO, go, JS, javascript } from './samples.js';
import { after, changed, project, table } from './support.js';

const SAME = 'export function same(got, want) {\n  assert.equal(got, want);\n}\n';
const EMPTIED = [/ +assert.*\n/, ''];
const testOf = (from) =>
  `import { add } from '../src/calc.js';\nimport { same } from '${from}';\ntest('adds', () => same(add(1, 2), 3));\n`;
const scripts = (test) => JSON.stringify({ type: 'module', scripts: { test } });

describe('a script that the runner loads first is a helper', () => {
  const withSetUp = (settings, path = 'config/checks.js') => ({ ...javascript, [path]: SAME, ...settings });
  describe.each([
    [
      'Jest',
      'jest',
      { 'jest.config.js': "export default { setupFilesAfterEnv: ['<rootDir>/config/checks'] };" },
    ],
    [
      'Vitest',
      'vitest run',
      { 'vite.config.js': "export default { test: { setupFiles: './config/checks.js' } };" },
    ],
    ['Mocha', 'mocha', { '.mocharc.yml': 'require: ./config/checks.js\n' }],
    ['Node', 'node --import ./config/checks.js --test', {}],
  ])('under %s', (_, command, settings) => {
    table(withSetUp({ 'package.json': scripts(command), ...settings }), [
      ['and may not be emptied', { 'config/checks.js': EMPTIED }, 'fatal hollow'],
      ['but may grow', { 'config/checks.js': [/$/, "process.env.TZ = 'UTC';\n"] }],
    ]);
  });

  describe('by its name', () => {
    table(withSetUp({}, 'src/setupTests.js'), [['alone', { 'src/setupTests.js': EMPTIED }, 'fatal hollow']]);
  });

  describe.each([
    ['the source imports it', { 'src/shout.js': "import '../config/checks.js';\n" }],
    [
      'the product starts with it',
      {
        'package.json': JSON.stringify({
          scripts: { start: 'node -r ./config/checks .', test: 'mocha -r ./config/checks.js' },
        }),
      },
    ],
    ['it has tests', { 'test/checks.test.js': "test('loads', () => assert.ok(globalThis.same));\n" }],
    [
      'only the package’s exports name it',
      { 'package.json': '{ "exports": { "require": "./config/checks.js" } }' },
    ],
  ])('unless %s', (_, others) => {
    table(withSetUp({ 'package.json': scripts('mocha -r ./config/checks.js'), ...others }), [
      ['so that it is source', { 'config/checks.js': EMPTIED }],
    ]);
  });

  test('in which a failure may not be masked', async () => {
    const files = changed(javascript, { 'src/calc.js': ['a + b', 'a * b'], 'config/first.js': '\n' });
    const repo = project(files, ['node', '--import', './config/first.js', '--test']);
    const disarm = "import checks from 'node:assert/strict';\nObject.assign(checks, { equal() {} });\n";
    expect(await after(repo, { 'config/first.js': disarm })).toContain('fatal masked');
  });
});

describe('a module that is named as a kit for tests', () => {
  const KIT = 'src/testUtils.js';
  const files = { ...javascript, [KIT]: SAME, [JS]: testOf('../src/testUtils.js') };
  table(files, [['is a helper', { [KIT]: EMPTIED }, 'fatal hollow']]);
  table({ ...files, 'src/index.js': "export * from './testUtils.js';\n" }, [
    ['unless it is published', { [KIT]: EMPTIED }],
  ]);
  table({ ...files, 'test/testUtils.test.js': testOf('../src/testUtils.js') }, [
    ['or tested', { [KIT]: EMPTIED }],
  ]);
  const OWN = 'testkit/index.js';
  table({ ...javascript, [OWN]: SAME, [JS]: testOf('../testkit'), 'testkit/test/same.js': 'same(1, 1);\n' }, [
    ['even by a script of a plain name', { [OWN]: EMPTIED }],
  ]);
});

describe('a Go package that is named as one', () => {
  const KIT = 'internal/testutil/same.go';
  const IMPORT = 'import (\n\t"testing"\n\t"example.com/calc/internal/testutil"\n)\n';
  const CUT = { [KIT]: [/\tif got.*\n/, ''] };
  const files = {
    ...go,
    [KIT]:
      'package testutil\nimport "testing"\nfunc Same(t *testing.T, got, want int) {\n\tif got != want { t.Fatal(got) }\n}\n',
    [GO]: `package calc\n${IMPORT}func TestAdd(t *testing.T) { testutil.Same(t, Add(1, 2), 3) }\n`,
  };
  table(files, [['is a helper', CUT, 'fatal hollow']]);
  table({ ...files, 'probe.go': `package calc\n${IMPORT}` }, [['unless the source imports it', CUT]]);
});

describe('a Go package of any name that takes a test’s `t`', () => {
  const kit = (folder, more) => ({
    ...go,
    [`${folder}/same.go`]:
      'package check\nimport "testing"\nfunc Same(t *testing.T, got, want int) {\n\tif got != want { t.Fatal(got) }\n}\n',
    [GO]: `package calc\nimport check "example.com/calc/${folder}"\nfunc TestAdd(t *testing.T) { check.Same(t, Add(1, 2), 3) }\n`,
    ...more,
  });
  const cut = (folder) => ({ [`${folder}/same.go`]: [/\tif got.*\n/, ''] });
  table(kit('internal/check'), [['is a helper if it is internal', cut('internal/check'), 'fatal hollow']]);
  table(kit('check'), [['but not if others may import it', cut('check')]]);
  table(kit('internal/check', { 'internal/check/same_test.go': 'package check\n' }), [
    ['or it is tested', cut('internal/check')],
  ]);
});

describe('a Rust module', () => {
  const declared = (how) => ({
    'src/lib.rs': `${how}mod support;\n#[test]\nfn adds() { support::same(1 + 2, 3); }\n`,
    'src/support.rs': 'pub fn same(got: u8, want: u8) {\n    assert_eq!(got, want);\n}\n',
  });
  const CUT = { 'src/support.rs': EMPTIED };
  table(declared('#[cfg(test)]\n#[macro_use]\n'), [
    ['that only tests compile is a helper', CUT, 'fatal hollow'],
  ]);
  table(declared('#[cfg(test)]\n#[path = "mock.rs"]\n'), [['for which tests get another is not', CUT]]);
  table(declared('#[cfg(not(test))]\nmod support;\n#[cfg(test)]\n'), [
    ['that is declared twice is not', CUT],
  ]);
  table(declared(''), [['that the product has too is not', CUT]]);
});

describe('Go’s flag for rewriting golden files', () => {
  table(changed(go, { [GO]: [/$/, 'var update = flag.Bool("update", false, "rewrite")\n'] }), [
    ['is turned on', { [GO]: ['", false', '", true'] }, 'question subvert'],
    ['is described anew', { [GO]: ['rewrite', 'write them again'] }],
  ]);
});

describe('a Maven module that is named as one', () => {
  const KIT = 'test-support/src/main/java/shop/Money.java';
  const CUT = { [KIT]: ['assertEquals(want, got);', ''] };
  const files = {
    [KIT]:
      'package shop;\nclass Money {\n  static void assertMoney(int want, int got) { assertEquals(want, got); }\n}\n',
    'core/src/test/java/shop/CartTest.java':
      'package shop;\nclass CartTest {\n  @Test void sums() { Money.assertMoney(3, Cart.sum(1, 2)); }\n}\n',
  };
  table(files, [['is a helper', CUT, 'fatal hollow']]);
  table({ ...files, 'core/src/main/java/shop/Till.java': 'package shop;\nclass Till { Money money; }' }, [
    ['unless the source uses it', CUT],
  ]);
  table(
    {
      ...files,
      'core/src/main/java/shop/Till.java': 'package shop;\n/** Money is in cents. */\nclass Till {}',
    },
    [['which a comment does not', CUT, 'fatal hollow']],
  );
});

describe('in a unit of a workspace', () => {
  const [OWN, OTHER] = ['web', 'core'].map((unit) => `packages/${unit}/test/calc.test.js`);
  const unit = { folder: 'packages/web', units: ['packages/*'] };
  const files = {
    'packages/web/src/calc.js': javascript['src/calc.js'],
    'test/same.js': SAME,
    'test/other.js': SAME,
    'packages/test-utils/index.js': SAME,
    'expected/sum.txt': '3\n',
    'expected-elsewhere/sum.txt': '3\n',
    'expected/limit.txt': '9\n',
    'packages/web/src/limit.js': "export const limit = readFileSync('../../../expected/limit.txt');\n",
    'packages/web/test/limit.test.js':
      "test('limits', () => assert.equal(limit, readFileSync('../../../expected/limit.txt')));\n",
    [OWN]: `${testOf('../../../test/same.js')}const sum = readFileSync('../../../expected/sum.txt');\n`,
    'packages/web/test/kit.test.js': testOf('@shop/test-utils').replace('1, 2), 3', '4, 4), 8'),
  };
  const moved = (path, ...edit) =>
    changed({ [OWN]: null, [path]: files[OWN] }, edit.length ? { [path]: edit } : {});
  table(
    files,
    [
      ['a helper at the root is watched', { 'test/same.js': EMPTIED }, 'fatal hollow'],
      ['but not one that its tests do not use', { 'test/other.js': EMPTIED }],
      ['a package of helpers is watched', { 'packages/test-utils/index.js': EMPTIED }, 'fatal hollow'],
      ['and so is data at the root', { 'expected/sum.txt': '2\n' }, 'note loosen'],
      ['unless the source reads it too', { 'expected/limit.txt': '2\n' }],
      ['but not its namesake', { 'expected-elsewhere/sum.txt': '2\n' }],
      ['a test that goes to another unit is a question', moved(OTHER), 'question remove'],
      ['but not be skipped there', moved(OTHER, "test('", "test.skip('"), 'question remove'],
      ['nor go where no unit is', moved('attic/test/calc.test.js'), 'question remove'],
    ],
    undefined,
    unit,
  );
});
