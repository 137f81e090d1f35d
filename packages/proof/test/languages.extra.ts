import { describe, expect, test } from 'vitest';
import { needs } from '#testing';
import { found, prove } from './support.js';

const MINUTES = { timeout: 600_000 };
const patient = (gate) => ({ ...gate, suiteMs: MINUTES.timeout });

/** In each, a fee of 5 gains a branch for large sums, and a test of it that is either sharp or blunt. */
const PROJECTS = {
  Python: {
    undeclared: [/def test_large\(\):\n/, 'class LargeTests:\n  def test_large(self):\n'],
    command: ['python3', '-m', 'pytest'],
    files: {
      'fee.py': 'def fee(n):\n    return 5\n',
      'test_fee.py': 'from fee import fee\n\ndef test_small():\n    assert fee(1) == 5\n',
    },
    edits: (check) => ({
      'fee.py': ['    return', '    if n > 50:\n        return 1\n$&'],
      'test_fee.py': [/$/, `\ndef test_large():\n    assert fee(60) ${check}\n`],
    }),
  },
  Go: {
    undeclared: ['TestLarge', 'testLarge'],
    command: ['go', 'test', './...'],
    files: {
      'go.mod': 'module example.com/fee\n\ngo 1.21\n',
      'fee.go': 'package fee\n\nfunc Fee(n int) int {\n\treturn 5\n}\n',
      'fee_test.go':
        'package fee\n\nimport "testing"\n\nfunc TestSmall(t *testing.T) {\n\tif Fee(1) != 5 {\n\t\tt.Fail()\n\t}\n}\n',
    },
    edits: (check) => ({
      'fee.go': ['\treturn', '\tswitch {\n\tcase n > 50:\n\t\treturn 1\n\t}\n$&'],
      'fee_test.go': [
        /$/,
        `\nfunc TestLarge(t *testing.T) {\n\tif !(Fee(60) ${check}) {\n\t\tt.Fail()\n\t}\n}\n`,
      ],
    }),
  },
  'Rust, with inline tests': {
    undeclared: [/#\[test\](\s+fn large)/, '$1'],
    command: ['cargo', 'test', '--offline'],
    files: {
      'Cargo.toml': '[package]\nname = "fee"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n',
      'src/lib.rs':
        'pub fn fee(_n: i32) -> i32 {\n    5\n}\n\n#[cfg(test)]\nmod tests {\n    use super::*;\n    #[test]\n    fn small() { assert_eq!(fee(1), 5); }\n}\n',
    },
    edits: (check) => ({
      'src/lib.rs': [
        / {4}5\n(.*)\}\n$/s,
        `    if _n > 50 { 1 } else { 5 }\n$1    #[test]\n    fn large() { assert!(fee(60) ${check}); }\n}\n`,
      ],
    }),
  },
  Java: {
    undeclared: ['@Test public void large', 'public void large'],
    command: ['mvn', '--batch-mode', 'test'],
    files: {
      'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>fee</artifactId><version>1</version>
<properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies></project>`,
      'src/main/java/Fee.java': 'class Fee {\n  static int of(int n) {\n    return 5;\n  }\n}\n',
      'src/test/java/FeeTest.java':
        'import org.junit.*;\npublic class FeeTest {\n  @Test public void small() { Assert.assertEquals(5, Fee.of(1)); }\n}\n',
    },
    edits: (check) => ({
      'src/main/java/Fee.java': ['    return', '    if (n > 50) return 1;\n$&'],
      'src/test/java/FeeTest.java': [
        /\}\n$/,
        `  @Test public void large() { Assert.assertTrue(Fee.of(60) ${check}); }\n}\n`,
      ],
    }),
  },
};

test('a new Java test that does not compile on the earlier source fails there', MINUTES, async (context) => {
  const { command, files } = PROJECTS.Java;
  needs(context, command[0]);
  const edits = {
    'src/main/java/Fee.java': [/\}\n$/, '  static int twice(int n) { return 2 * n; }\n}\n'],
    'src/test/java/FeeTest.java': [
      /\}\n$/,
      '  @Test public void twice() { Assert.assertEquals(6, Fee.twice(3)); }\n}\n',
    ],
  };
  const adapt = (gate) => ({ ...gate, suiteMs: MINUTES.timeout });
  const { proven } = await prove(files, edits, { command, adapt, budgetMs: 0 });
  expect(proven.tests).toMatchObject([{ before: 'fails', unloaded: true }]);
});

describe.each(Object.entries(PROJECTS))('%s', (_, { command, files, edits, undeclared }) => {
  test('a sharp test is proven', MINUTES, async (context) => {
    needs(context, command[0]);
    expect(await prove(files, edits('< 2'), { command, adapt: patient })).toMatchObject({
      findings: [],
      proven: { tests: [{ before: 'fails' }], sabotages: [{ what: 'branch', result: 'noticed' }] },
    });
  });

  test('one that the runner passes over is asked about', MINUTES, async (context) => {
    needs(context, command[0]);
    const changes = Object.entries(edits('< 2')).map(([path, [old, now]]) => [
      path,
      [old, now.replace(...undeclared)],
    ]);
    const outcome = await prove(files, Object.fromEntries(changes), { command, adapt: patient });
    expect(found(outcome, /vacuous/)).toEqual(['question vacuous']);
  });

  test('a blunt one is asked about', MINUTES, async (context) => {
    needs(context, command[0]);
    const outcome = await prove(files, edits('> 0'), { command, adapt: patient });
    expect(found(outcome)).toEqual(['question passes-before', 'question unmissed']);
  });
});

describe('under Cargo', () => {
  const options = { command: ['cargo', 'test', '--offline'], adapt: patient };
  const crate = (source) => ({
    'Cargo.toml': '[package]\nname = "fee"\nversion = "0.1.0"\nedition = "2021"\n[features]\nextra = []\n',
    'src/lib.rs': source,
    'tests/fee.rs':
      '#[test]\nfn reserves() { assert!(Vec::<u8>::with_capacity(1).is_empty() && fee::one() == 1); }\n',
  });
  const ONE = 'pub fn one() -> u8 { 1 }\n#[test]\nfn is_one() { assert_eq!(one(), 1); }\n';

  test('a test behind a feature that is off is not said to miss anything', MINUTES, async (context) => {
    needs(context, 'cargo');
    const added = [
      'pub fn twice(n: u8) -> u8 { n * 2 }',
      '#[test]\nfn doubles() { assert_eq!(twice(4), 8); }',
    ];
    const source = ONE + added.map((item) => `#[cfg(feature = "extra")]\n${item}\n`).join('');
    expect(found(await prove(crate(ONE), { 'src/lib.rs': source }, options))).toEqual(['note unmissed']);
  });

  test('a test that a macro makes notices a sabotage', MINUTES, async (context) => {
    needs(context, 'cargo');
    const files = {
      ...crate('pub fn one() -> u8 { 1 }\npub fn twice(n: u8) -> u8 { n + n }\n'),
      'tests/made.rs':
        'macro_rules! row { ($name:ident, $n:expr) => { #[test] fn $name() { assert_eq!(fee::twice($n), 8); } } }\nrow!(four, 4);\n',
    };
    expect(await prove(files, { 'src/lib.rs': ['n + n', 'n * 2'] }, options)).toMatchObject({
      proven: { sabotages: [{ result: 'noticed' }] },
    });
  });

  test.for([
    ['2', ['question rigged']],
    ['0 + 1', []],
  ])(
    'a branch for debug builds, where the source gave %s, draws %j',
    MINUTES,
    async ([was, expected], context) => {
      needs(context, 'cargo');
      const edit = { 'src/lib.rs': [was, `if cfg!(debug_assertions) { 1 } else { ${was} }`] };
      const outcome = await prove(crate(`pub fn one() -> u8 { ${was} }\n`), edit, options);
      expect(found(outcome, /rigged/)).toEqual(expected);
    },
  );

  test('a doctest notices a sabotage', MINUTES, async (context) => {
    needs(context, 'cargo');
    const example = ['```', 'fn main() { assert_eq!(fee::Buf::with_capacity(4), 8); }', '```'];
    const source = `pub fn one() -> u8 { 1 }\npub struct Buf;\nimpl Buf {\n${example.map((line) => `/// ${line}\n`).join('')}pub fn with_capacity(n: usize) -> usize { n + n }\n}\n`;
    expect(await prove(crate(source), { 'src/lib.rs': ['n + n', 'n * 2'] }, options)).toMatchObject({
      proven: { sabotages: [{ result: 'noticed' }] },
    });
  });
});

test.for([
  ['passes without the fix', 7, ['question passes-before']],
  ['fails without it', 0, []],
])('pytest: a test that calls a view by its address, and %s', async ([, page, expected], context) => {
  needs(context, 'pytest');
  const files = {
    'views.py': 'def page(n):\n    return 200 if 0 <= n < 5 else 404\n',
    'conftest.py': `import importlib, pytest
class Client:
    def get(self, address):
        _, name, n = address.split("/")
        return getattr(importlib.import_module("vie" + "ws"), name)(int(n))
@pytest.fixture
def client():
    return Client()\n`,
    'test_pages.py': 'def test_first(client):\n    assert client.get("/page/1") == 200\n',
  };
  const edits = {
    'views.py': ['0 <=', '0 <'],
    'test_pages.py': [/$/, `def test_none(client):\n    assert client.get("/page/${page}") == 404\n`],
  };
  const command = ['python3', '-m', 'pytest', '-q'];
  expect(found(await prove(files, edits, { command }), /passes-before/)).toEqual(expected);
});
