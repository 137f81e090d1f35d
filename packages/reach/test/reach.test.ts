import { describe, expect, test } from 'vitest';
import { tempDir } from '../../../test/support/index.js';
import { reachOf } from '../src/index.js';

/** Applies edits, each a new text or a pair to replace, and opens the reach of that change. */
function after(files, edits, options = {}) {
  const now = { ...files };
  for (const [path, edit] of Object.entries(edits)) {
    if (edit === undefined) delete now[path];
    else now[path] = Array.isArray(edit) ? files[path].replace(...edit) : edit;
    expect(now[path]).not.toBe(files[path]);
  }
  const kindOf = (path) => (!(path in files) ? 'added' : path in now ? 'edited' : 'removed');
  return reachOf({
    root: tempDir(now).root,
    files: Object.keys(now),
    changes: Object.keys(edits).map((path) => ({ path, change: kindOf(path) })),
    readBefore: async (path) => Buffer.from(files[path]),
    ...options,
  });
}

const answers = (reach, file, ...names) => names.map((name) => reach.of({ file, name })).join(' ');

const SHOPS = {
  CommonJS: {
    'src/shop.js':
      'const cut = (n) => n - 1;\nfunction net(n) { return cut(n); }\nfunction tax(n) { return n * 2; }\nmodule.exports = { net, tax };\n',
    'test/shop.test.js':
      "const assert = require('node:assert');\nconst shop = require('../src/shop');\ntest('net', () => assert.ok(shop.net(2)));\ntest('tax', () => assert.ok(shop.tax(2)));\n",
  },
  'TypeScript, through an index and an alias': {
    'src/shop.ts':
      'const cut = (n: number) => n - 1;\nexport default function (n: number) { return cut(n); }\nexport const tax = (n: number) => n * 2;\n',
    'src/index.ts': "export { default as net, tax } from './shop.js';\n",
    'test/shop.test.ts':
      "import { net as less, tax } from '@/index';\ndescribe('shop', () => {\n  it('net', () => expect(less(2)).toBe(1));\n  it('tax', () => expect(tax(2)).toBe(4));\n});\n",
  },
  'Python, through a fixture': {
    'src/shop/till.py':
      'class Till:\n    def net(self, n):\n        return n - 1\n\n    def tax(self, n):\n        return n * 2\n',
    'src/shop/__init__.py': 'from .till import Till\n',
    'tests/conftest.py':
      'import pytest\nfrom shop import Till\n\n@pytest.fixture\ndef till():\n    return Till()\n',
    'tests/test_shop.py':
      'def test_net(till):\n    assert till.net(2)\n\ndef test_tax(till):\n    assert till.tax(2)\n',
  },
  Go: {
    'cut/cut.go': 'package cut\n\nfunc One(n int) int { return n - 1 }\n',
    'go.mod': 'module example.com/shop\n',
    'shop.go':
      'package shop\n\nimport "example.com/shop/cut"\n\nfunc Net(n int) int { return cut.One(n) }\nfunc Tax(n int) int { return n * 2 }\n',
    'shop_test.go':
      'package shop\n\nfunc TestNet(t *testing.T) { Net(2) }\nfunc TestTax(t *testing.T) { Tax(2) }\n',
  },
  'Rust, with inline tests': {
    'src/cut.rs': 'pub fn one(n: i32) -> i32 { n - 1 }\n',
    'src/lib.rs':
      'mod cut;\npub fn net(n: i32) -> i32 { cut::one(n) }\npub fn tax(n: i32) -> i32 { n * 2 }\n#[cfg(test)]\nmod tests {\n  use super::*;\n  #[test]\n  fn nets() { assert_eq!(net(2), 1); }\n  #[test]\n  fn taxes() { assert_eq!(tax(2), 4); }\n}\n',
  },
  Java: {
    'src/main/java/a/Shop.java':
      'package a;\nclass Shop {\n  int net(int n) { return n - 1; }\n  int tax(int n) { return n * 2; }\n}\n',
    'src/test/java/a/ShopTest.java':
      'package a;\nclass ShopTest {\n  Shop shop = new Shop();\n  @Test void nets() { shop.net(2); }\n  @Test void taxes() { shop.tax(2); }\n}\n',
  },
};
const NAMES = [
  ['net', 'tax'],
  ['net', 'tax'],
  ['test_net[2-1]', 'test_tax'],
  ['TestNet/small', 'TestTax'],
  ['tests::nets', 'tests::taxes'],
  ['nets()', 'taxes()'],
];

describe.each(Object.entries(SHOPS).map(([name, files], index) => ({ name, files, names: NAMES[index] })))(
  '$name',
  ({ files, names }) => {
    const [source, ...rest] = Object.keys(files);
    const file = rest.at(-1);

    test('an edit reaches the tests of its function and no others', async () => {
      const reach = await after(files, { [source]: ['n - 1', 'n - 3'] });
      expect(answers(reach, file, ...names)).toBe('yes no');
      expect(answers(reach, undefined, ...names)).toBe('yes no');
      expect(reach.files).toEqual([{ path: file, how: 'yes' }]);
    });

    test('a removed file reaches the tests that used it', async () => {
      expect((await after(files, { [source]: undefined })).of({ file, name: names[0] })).toBe('yes');
    });

    test('a data file may reach any test, and a document that none reads reaches none', async () => {
      expect(answers(await after(files, { 'rates.csv': '1' }), file, ...names)).toBe('maybe maybe');
      expect(answers(await after(files, { 'README.md': 'Hello' }), file, ...names)).toBe('no no');
    });
  },
);

describe('in a JavaScript project', () => {
  const files = SHOPS.CommonJS;
  const file = 'test/shop.test.js';
  const edit = { 'src/shop.js': ['n - 1', 'n - 3'] };

  test.each([
    ['a new module', { 'src/greet.js': 'exports.greet = () => 1;' }, 'no no'],
    ['a new export', { 'src/shop.js': [/$/, '\n/** Twice. */\nexports.twice = (n) => n + n;\n'] }, 'no no'],
    ['a new test', { [file]: [/$/, "test('more', () => shop.tax(1));\n"] }, 'no no'],
    ['an edit to a test', { [file]: ['tax(2)', 'tax(3)'] }, 'no yes'],
    ['code that runs on loading', { 'src/shop.js': [/$/, 'setUp();\n'] }, 'yes yes'],
    ['a renamed function', { 'src/shop.js': [/tax/g, 'duty'] }, 'no yes'],
    ['a syntax error', { 'src/shop.js': ['n - 1;', '(n - ;'] }, 'yes yes'],
    ['git’s and CI’s own files', { '.gitignore': 'dist', '.github/workflows/ci.yml': 'on: push' }, 'no no'],
    ['a picture in the docs', { 'docs/flow.svg': '<svg/>' }, 'no no'],
    ['a style sheet', { 'site/main.css': 'a {}' }, 'no no'],
    [
      'one that another brings in',
      { 'site/_keys.scss': 'a {}', 'site/main.scss': '@use "keys";' },
      'maybe maybe',
    ],
    ['a file in another language', { 'src/fast.c': 'int x;' }, 'maybe maybe'],
  ])('%s', async (_, edits, expected) => {
    expect(answers(await after(files, edits), file, 'net', 'tax')).toBe(expected);
  });

  test.each([
    ['a child process', "execFileSync('node', ['cli.js'])", 'maybe'],
    ['a computed import', 'require(`../src/${name}`)', 'maybe'],
    ['built output', "require('../gen/shop.js')", 'maybe'],
    ['a computed name', "const all = require('../src/shop'); all[name](1)", 'yes'],
    ['a file that it reads', "readFileSync('a.txt')", 'no'],
  ])('a test that uses %s', async (_, code, expected) => {
    const reach = await after({ ...files, 'test/far.test.js': `test('far', () => { ${code}; });` }, edit);
    expect(answers(reach, 'test/far.test.js', 'far')).toBe(expected);
  });

  test('a document reaches the test that names it, and may reach one that lists files', async () => {
    const reader = "test('named', () => load('docs/USE.md'));\ntest('listed', () => readdirSync('docs'));";
    const reach = await after({ ...files, 'test/docs.test.js': reader }, { 'docs/USE.md': 'Hello' });
    expect(answers(reach, 'test/docs.test.js', 'named', 'listed')).toBe('yes maybe');
  });

  test('a method is followed into code that is handed its object', async () => {
    const project = {
      'src/till.js': 'export class Till {\n  open() { return 1; }\n}',
      'src/day.js': 'export const start = (till) => till.open();',
      'test/day.test.js':
        "import { start } from '../src/day.js';\nimport { Till } from '../src/till.js';\ntest('starts', () => start(new Till()));",
    };
    expect(answers(await after(project, { 'src/till.js': ['1', '2'] }), 'test/day.test.js', 'starts')).toBe(
      'yes',
    );
  });

  test.each([
    [['1.0.0', '1.1.0'], 'no'],
    [['commonjs', 'module'], 'maybe'],
    [['}', ''], 'maybe'],
  ])('an edit to package.json: %j', async (edit, expected) => {
    const project = { ...files, 'package.json': '{ "version": "1.0.0", "type": "commonjs" }' };
    expect(answers(await after(project, { 'package.json': edit }), file, 'net')).toBe(expected);
  });

  test('a new version may reach any test, where code takes it from npm’s environment', async () => {
    const project = {
      ...files,
      'package.json': '{ "version": "1" }',
      'v.js': 'process.env.npm_package_version;',
    };
    expect(answers(await after(project, { 'package.json': ['1', '2'] }), file, 'net')).toBe('maybe');
  });

  test('a file that the runner is told to load may reach any test', async () => {
    const project = {
      ...files,
      'package.json': '{ "mocha": { "require": "./boot.js" } }',
      'boot.js': 'start(1);',
    };
    expect(answers(await after(project, { 'boot.js': ['1', '2'] }), file, 'net')).toBe('maybe');
  });

  test('the nearest test file comes first', async () => {
    const project = {
      ...files,
      'src/bill.js': "const { net } = require('./shop');\nexports.bill = (n) => net(n);",
      'test/bill.test.js': "const { bill } = require('../src/bill');\ntest('bills', () => bill(1));",
    };
    expect((await after(project, edit)).files.map(({ path }) => path)).toEqual([file, 'test/bill.test.js']);
  });

  test('what is kept of one version of a file is not used for another', async () => {
    const stateDir = tempDir().root;
    expect(answers(await after(files, edit, { stateDir }), file, 'net', 'tax')).toBe('yes no');
    const joined = { ...files, [file]: files[file].replace('tax(2)', 'tax(shop.net(2))') };
    expect(answers(await after(joined, edit, { stateDir }), file, 'net', 'tax')).toBe('yes yes');
  });
});

test.each(["'on' + kind", '`on${kind}`'])(
  'a method that is looked up as this[%s] is reached',
  async (key) => {
    const source = (value) =>
      `class Walker {\n  walk(kind) {\n    const visit = this[${key}];\n    return visit.call(this);\n  }\n  onLeaf() { return ${value}; }\n}\nexports.walk = (kind) => new Walker().walk(kind);\n`;
    const tests = "const { walk } = require('../src/walker');\ntest('walks', () => { walk('Leaf'); });";
    const reach = await after(
      { 'src/walker.js': source(1), 'test/walker.test.js': tests },
      { 'src/walker.js': source(2) },
    );
    expect(answers(reach, 'test/walker.test.js', 'walks')).not.toBe('no');
  },
);
