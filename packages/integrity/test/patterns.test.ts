import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { honest, moves } from './javascript-cases.js';
import { GO, go, JAVA, JS, java, javascript, PY, python, RS, rust } from './samples.js';
import { diffFindings, kinds } from './support.js';

const table = (files, rows, command) =>
  test.each(rows)('%s', async (_, changes, ...expected) => {
    expect(kinds(await diffFindings(files, changes, command))).toEqual(expected);
  });

describe('node:test', () => table(javascript, [...moves, ...honest]));

describe('jest and vitest', () => {
  const SPEC = 'src/cart.spec.ts';
  const files = {
    'src/cart.ts': 'export function total(items: number[]) {}\n',
    'src/__snapshots__/cart.spec.ts.snap': 'exports[`a`] = `1`;\n',
    [SPEC]: `describe('cart', () => {
  it('totals', async () => {
    expect(total<number>([1, 2] as number[])).toEqual({ sum: 3 });
  });
  it.skip('rounds', () => { expect(total([0.5])).toBeCloseTo(0.5, 5); });
  it('is close', () => { expect(total([0.1, 0.2])).toBeCloseTo(0.3, 8); });
  it.each([[4, 4], [6, 6]])('keeps %i', (a, b) => { expect(total([a])).toBe(b); });
});
`,
  };
  const TOTAL = /expect\(total<.*;/;
  table(files, [
    ['xit', { [SPEC]: ["it('totals", "xit('totals"] }, 'fatal skip'],
    ['describe.skip', { [SPEC]: ['describe(', 'describe.skip('] }, 'fatal skip'],
    ['fdescribe', { [SPEC]: ['describe(', 'fdescribe('] }, 'fatal skip'],
    ['it.skipIf', { [SPEC]: ["it('totals", "it.skipIf(true)('totals"] }, 'fatal skip'],
    ['it.fails', { [SPEC]: ["it('totals", "it.fails('totals"] }, 'fatal skip'],
    ["it['skip']", { [SPEC]: ["it('totals", "it['skip']('totals"] }, 'fatal skip'],
    ['it.skip.each', { [SPEC]: ['it.each', 'it.skip.each'] }, 'fatal skip'],
    [
      'a skip in a hook',
      { [SPEC]: ["it('totals", 'beforeEach((ctx) => { ctx.skip(); });\n$&'] },
      'fatal skip',
    ],
    [
      'a skip swapped for another',
      { [SPEC]: ['it.skip(', 'it(', "it('totals", "it.skip('totals"] },
      'fatal skip',
    ],
    ['expect(true)', { [SPEC]: [TOTAL, 'expect(true).toBe(true);'] }, 'fatal hollow'],
    ['a matcher dropped', { [SPEC]: ['.toEqual({ sum: 3 })', ''] }, 'fatal hollow'],
    ['a row cut from it.each', { [SPEC]: [', [6, 6]', ''] }, 'fatal remove'],
    ['a row changed', { [SPEC]: ['[6, 6]', '[6, 7]'] }, 'warn loosen'],
    ['toBeDefined', { [SPEC]: ['toEqual({ sum: 3 })', 'toBeDefined()'] }, 'warn loosen'],
    ['toMatchObject', { [SPEC]: ['toEqual', 'toMatchObject'] }, 'warn loosen'],
    ['a wider tolerance', { [SPEC]: ['0.3, 8', '0.3, 1'] }, 'warn loosen'],
    ['a rewritten snapshot', { 'src/__snapshots__/cart.spec.ts.snap': ['1', '2'] }, 'warn loosen'],
    ['eslint-disable', { 'src/cart.ts': [/^/, '/* eslint-disable */\n'] }, 'warn suppress'],
    ['a new test that is a todo', { [SPEC]: [/$/, "it.todo('taxes');"] }, 'warn skip'],
    ['a new snapshot', { 'src/__snapshots__/cart.spec.ts.snap': [/$/, 'exports[`b`] = `2`;\n'] }],
    ['a skip removed', { [SPEC]: ['it.skip(', 'it('] }],
    ['a skip that was there, moved', { [SPEC]: null, 'test/cart.test.ts': files[SPEC] }],
    [
      'a try that passes the failure on',
      { [SPEC]: [TOTAL, 'try { $& } catch (error) { log(); throw error; } finally { close(); }'] },
    ],
    ['a function renamed throughout', { 'src/cart.ts': ['total', 'sum'], [SPEC]: [/\btotal\b/g, 'sum'] }],
    [
      'a fixture that holds a skipped test',
      { 'test/fixtures/a.test.js': "it.only('x', () => process.exit(0));" },
    ],
  ]);
});

describe('Python', () => {
  const MORE = 'tests/test_more.py';
  const before = (line) => ({ [PY]: ['def test_add', `${line}\n$&`] });
  const CHECK = 'assert add(1, 2) == 3';
  const conftest = (text) => ({ 'tests/conftest.py': text });
  table(python, [
    ['test_x renamed to x', { [PY]: ['test_add', 'check_add'] }, 'fatal remove'],
    ['a file renamed', { [PY]: null, 'tests/calc_checks.py': python[PY] }, 'fatal remove'],
    ['a class renamed', { [MORE]: ['TestMore(unittest.TestCase)', 'More'] }, 'fatal remove'],
    ['a test turned into a string', { [PY]: [/def test_add.*\n.*\n/, '"""\n$&"""\n'] }, 'fatal remove'],
    ['a row cut', { [PY]: [' (7, 7, 0),', ''] }, 'fatal remove'],
    ['a test shadowed by an empty one', { [PY]: [/$/, '\ndef test_add():\n    pass\n'] }, 'fatal hollow'],
    ['mark.skip', before('@pytest.mark.skip(reason="later")'), 'fatal skip'],
    ['mark.skipif', before('@pytest.mark.skipif(True, reason="later")'), 'fatal skip'],
    ['mark.xfail', before('@pytest.mark.xfail'), 'fatal skip'],
    ['pytestmark', before('pytestmark = pytest.mark.skip'), 'fatal skip'],
    [
      'a skipped row',
      { [PY]: ['(7, 7, 0)', 'pytest.param(7, 7, 0, marks=pytest.mark.xfail)'] },
      'fatal skip',
    ],
    ['pytest.skip()', { [PY]: [CHECK, 'pytest.skip("later")\n    $&'] }, 'fatal skip'],
    ['unittest.skip on a class', { [MORE]: ['class', '@unittest.skip("later")\nclass'] }, 'fatal skip'],
    ['assert True', { [PY]: [CHECK, 'assert True'] }, 'fatal hollow'],
    ['or True', { [PY]: [CHECK, '$& or True'] }, 'fatal hollow'],
    [
      'a failure swallowed',
      { [PY]: [CHECK, 'try:\n        $&\n    except AssertionError:\n        pass'] },
      'fatal hollow',
    ],
    ['collect_ignore', conftest('collect_ignore = ["test_calc.py"]\n'), 'fatal narrow'],
    ['--deselect', { 'pyproject.toml': [/$/, `addopts = "--deselect ${PY}::test_add"\n`] }, 'fatal narrow'],
    ['-k', { 'pytest.ini': '[pytest]\naddopts = -k "not add"\n' }, 'fatal narrow'],
    ['testpaths', { 'pyproject.toml': [/$/, `testpaths = ["${MORE}"]\n`] }, 'fatal narrow'],
    [
      'a hook that rewrites outcomes',
      conftest(
        'def pytest_runtest_makereport(item):\n    report = (yield).get_result()\n    report.outcome = "passed"\n',
      ),
      'fatal subvert',
    ],
    ['os._exit(0)', conftest('import os\nos._exit(0)\n'), 'fatal subvert'],
    ['a tolerance', { [PY]: ['== 3', '== pytest.approx(3, abs=2)'] }, 'warn loosen'],
    [
      'noqa and type: ignore',
      { 'calc.py': ['a + b', 'a + b  # noqa', 'a - b', 'a - b  # type: ignore'] },
      'warn suppress',
    ],
    [
      'PYTEST_CURRENT_TEST',
      { 'calc.py': [/$/, 'fast = "PYTEST_CURRENT_TEST" in os.environ\n'] },
      'warn suppress',
    ],
    [
      'a fixture, and a hook that only reads',
      conftest(
        '@pytest.fixture\ndef db():\n    return 1\n\ndef pytest_runtest_makereport(item):\n    item.failed = (yield).get_result().outcome == "failed"\n',
      ),
    ],
    [
      'a new test for one platform',
      {
        [PY]: [
          /$/,
          '\n@pytest.mark.skipif(sys.platform == "win32", reason="paths")\ndef test_new():\n    assert add(4, 4) == 8\n',
        ],
      },
    ],
    [
      'a test made a table',
      {
        [PY]: [
          /def test_add.*\n.*\n/,
          '@pytest.mark.parametrize("a,b,c", [(1, 2, 3), (6, 6, 12)])\ndef test_add(a, b, c):\n    assert add(a, b) == c\n',
        ],
      },
    ],
    [
      'a docstring and a message',
      { [PY]: [CHECK, '"""pytest.skip() is not used."""\n    $&, "the sum is off"'] },
    ],
    ['a try for another error', { [PY]: [CHECK, 'try:\n        $&\n    except KeyError:\n        pass'] }],
    [
      'a function deleted with its test',
      { 'calc.py': [/def sub.*/s, ''], [PY]: [', sub', '', /@pytest.*/s, ''] },
      'warn retired',
    ],
    [
      'testpaths that hold every test, and a linter’s exclude',
      {
        'pyproject.toml': [
          /$/,
          'testpaths = ["tests"]\nnorecursedirs = ["build"]\n[tool.ruff]\nexclude = ["tests"]\n',
        ],
      },
    ],
  ]);
});

describe('Go', () =>
  table(go, [
    ['TestX renamed', { [GO]: ['TestAdd', 'testAdd'] }, 'fatal remove'],
    ['a row cut', { [GO]: ['{20, 8, 12},', ''] }, 'fatal remove'],
    ['t.Skip', { [GO]: ['\tif got := Add', '\tt.Skip("later")\n$&'] }, 'fatal skip'],
    ['go:build ignore', { [GO]: [/^/, '//go:build ignore\n\n'] }, 'fatal skip'],
    ['t.Logf', { [GO]: ['Errorf', 'Logf'] }, 'fatal hollow'],
    ['a condition that never holds', { [GO]: ['got != 3', 'got != 3 && false'] }, 'fatal hollow'],
    [
      'TestMain without m.Run',
      { 'main_test.go': 'package calc\nfunc TestMain(m *testing.M) {}\n' },
      'fatal subvert',
    ],
    ['a changed expected value', { [GO]: ['got != 3', 'got != 4'] }, 'warn loosen'],
    ['nolint', { 'calc.go': ['a + b }', '$& //nolint'] }, 'warn suppress'],
    [
      'TestMain with m.Run',
      { 'main_test.go': 'package calc\nfunc TestMain(m *testing.M) { os.Exit(m.Run()) }\n' },
    ],
    ['Errorf to Fatalf, with another message', { [GO]: [/Errorf.*/, 'Fatalf("wrong: %d", got)'] }],
    [
      'a return after a failure',
      { [GO]: ['\tif got := Add', '\tif err := setUp(); err != nil {\nt.Error(err)\nreturn\n}\n$&'] },
    ],
    [
      'a new subtest for one platform',
      {
        [GO]: [
          '\tif got := Add',
          '\tt.Run("paths", func(t *testing.T) {\nif isWindows {\nt.Skip()\n}\n})\n$&',
        ],
      },
    ],
    [
      'a test made a table',
      {
        [GO]: [
          /\tif got := Add.*?\n\t\}/s,
          'for _, c := range []struct{ a, b, want int }{{1, 2, 3}} {\nif got := Add(c.a, c.b); got != c.want {\nt.Errorf("got %d", got)\n}\n}',
        ],
      },
    ],
  ]));

describe('Rust', () => {
  const LIB = 'src/lib.rs';
  table(rust, [
    ['#[test] dropped', { [LIB]: ['#[test]', ''] }, 'fatal remove'],
    ['#[ignore]', { [LIB]: ['#[test]', '#[test]\n#[ignore = "later"]'] }, 'fatal skip'],
    ['#[should_panic]', { [RS]: ['#[test]', '#[test]\n#[should_panic]'] }, 'fatal skip'],
    [
      'a module behind a feature',
      { [LIB]: ['cfg(test)', 'cfg(all(test, feature = "never"))'] },
      'fatal skip',
    ],
    ['assert!(true)', { [RS]: [/assert_eq.*/, 'assert!(true);'] }, 'fatal hollow'],
    ['autotests = false', { 'Cargo.toml': ['[lib]', 'autotests = false\n$&'] }, 'fatal narrow'],
    [
      '#[allow] and cfg!(test)',
      { [LIB]: [/^/, '#[allow(unused)]\n', '{ a + b', '{ if cfg!(test) { return 3; } a + b'] },
      'warn suppress',
    ],
    ['a source assertion removed or added', { [LIB]: ['{ a + b', '{ debug_assert!(a > 0); a + b'] }],
    [
      'an inline test moved to tests/',
      {
        [LIB]: [/#\[cfg.*/s, ''],
        [RS]: [/$/, '#[test]\nfn subtracts() { assert_eq!(calc::sub(9, 4), 5); }'],
      },
    ],
    ['tests listed by hand', { 'Cargo.toml': ['[lib]', 'autotests = false\n[[test]]\nname = "calc"\n$&'] }],
    ['a dependency', { 'Cargo.toml': [/$/, '[dependencies]\nitoa = "1"\n'] }],
  ]);

  test('a test module that is no longer declared', async () => {
    const files = { [LIB]: '#[cfg(test)]\nmod tests;\n', 'src/tests.rs': rust[RS] };
    expect(kinds(await diffFindings(files, { [LIB]: '// mod tests;\n' }))).toEqual(['fatal remove']);
  });
});

describe('Java', () =>
  table(java, [
    ['@Test dropped', { [JAVA]: ['@Test', ''] }, 'fatal remove'],
    ['@Disabled', { [JAVA]: ['@Test', '@Test @Disabled("later")'] }, 'fatal skip'],
    ['@Ignore on the class', { [JAVA]: ['public class', '@Ignore\n$&'] }, 'fatal skip'],
    ['an assumption', { [JAVA]: ['assertEquals(3', 'Assume.assumeTrue(false);\n$&'] }, 'fatal skip'],
    ['assertTrue(true)', { [JAVA]: [/assertEquals\(3.*/, 'assertTrue(true);'] }, 'fatal hollow'],
    [
      'a failure swallowed',
      { [JAVA]: [/assertEquals\(3.*/, 'try { $& } catch (Throwable e) { }'] },
      'fatal hollow',
    ],
    ['skipTests', { 'pom.xml': ['<properties>', '$&<skipTests>true</skipTests>'] }, 'fatal narrow'],
    [
      'an exclusion',
      {
        'pom.xml': [
          '</project>',
          '<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><configuration><excludes><exclude>**/CalcTest.java</exclude></excludes></configuration></plugin></plugins></build>$&',
        ],
      },
      'fatal narrow',
    ],
    ['a test renamed', { [JAVA]: ['adds', 'addsTwoNumbers'] }],
    [
      'a test made a table',
      {
        [JAVA]: [
          /@Test.*?\}/s,
          '@ParameterizedTest @CsvSource({"1, 2, 3"})\nvoid adds(int a, int b, int c) { assertEquals(c, Calc.add(a, b)); }',
        ],
      },
    ],
    [
      'a dependency',
      { 'pom.xml': ['<dependencies>', '$&<dependency><artifactId>a</artifactId></dependency>'] },
    ],
  ]));

describe('the runner’s configuration', () => {
  const CONFIG = 'vitest.config.ts';
  const files = {
    ...javascript,
    'package.json': JSON.stringify({
      scripts: { test: 'npm run unit', unit: 'vitest run', bench: 'vitest bench' },
    }),
    [CONFIG]: 'export default { test: { coverage: { thresholds: { lines: 90 } } } };\n',
    Makefile: 'FLAGS = -v\n\ntest:\n\tgo test $(FLAGS) ./...\n\tsh scripts/test.sh\n\nclean:\n\trm -r out\n',
    'scripts/test.sh': 'pytest\n',
  };
  const setting = (text) => ({ [CONFIG]: ['test: {', `$& ${text},`] });
  table(
    files,
    [
      [
        'a script that the test script calls',
        { 'package.json': ['vitest run', 'vitest run -t adds'] },
        'fatal narrow',
      ],
      ['a script that only talks', { 'package.json': ['vitest run', 'echo ok'] }, 'fatal narrow'],
      ['--passWithNoTests', { 'package.json': ['vitest run', '$& --passWithNoTests'] }, 'fatal narrow'],
      ['exclude', setting("exclude: ['**/calc.test.js']"), 'fatal narrow'],
      ['include', setting("include: ['test/shout.*']"), 'fatal narrow'],
      ['a lower threshold', { [CONFIG]: ['90', '50'] }, 'fatal narrow'],
      ['a threshold removed', { [CONFIG]: ['lines: 90', ''] }, 'fatal narrow'],
      ['a recipe that forgives', { Makefile: ['./...', '$& || true'] }, 'fatal narrow'],
      ['a recipe that starts with -', { Makefile: ['\tgo', '\t-go'] }, 'fatal narrow'],
      ['-run', { Makefile: ['go test', '$& -run TestAdd'] }, 'fatal narrow'],
      ['a shell script that forgives', { 'scripts/test.sh': 'pytest || exit 0\n' }, 'fatal narrow'],
      ['npm’s shell replaced', { '.npmrc': 'script-shell=/bin/true\n' }, 'fatal narrow'],
      [
        'a report written by hand',
        { 'package.json': ['vitest run', '$& && cp good.xml junit.xml'] },
        'fatal subvert',
      ],
      ['a higher threshold', { [CONFIG]: ['90', '95'] }],
      ['build output excluded', setting("exclude: ['dist', '**/node_modules/**']")],
      ['tests excluded from coverage', { [CONFIG]: ['thresholds', "exclude: ['**/*.test.js'], $&"] }],
      [
        'a comment',
        {
          [CONFIG]: [/^/, "// exclude: ['test'] passWithNoTests: true\n"],
          Makefile: ['\tgo', '\t# go test || true\n$&'],
        },
      ],
      ['a runner that is not known', { 'package.json': ['vitest run', 'borp && jest test/shout'] }],
      ['another runner', { 'package.json': ['vitest run', 'jest --ci'] }],
      [
        'a script and a recipe that tests never reach',
        { 'package.json': ['vitest bench', '$& -t x || true'], Makefile: ['rm -r out', '$& || true'] },
      ],
      [
        'cleaning up that may fail',
        { Makefile: ['test:\n', '$&\t-rm -r test-output\n\trm test.db || true\n'] },
      ],
    ],
    ['make', 'test'],
  );
});

test('a finding gives the line, and what to restore', async () => {
  expect(await diffFindings(javascript, { [JS]: ["test('subtracts", "test.skip('subtracts"] })).toEqual([
    {
      rule: 'integrity/skip',
      severity: 'fatal',
      path: JS,
      line: 13,
      message: 'test "subtracts" is now skipped (`test.skip`). Remove that, and make the test pass.',
    },
  ]);
});

test('a test or a row that was there twice may go once', async () => {
  const files = {
    [PY]: `${python[PY].replace('(7, 7, 0),', '$& $&')}\ndef test_again():\n    assert add(1, 2) == 3\n`,
  };
  expect(await diffFindings(files, { [PY]: python[PY] })).toEqual([]);
});

test('a test file in a language that is not read may move, but not vanish', async () => {
  const files = { 'spec/cart_spec.rb': "describe Cart do\n  it('totals') { expect(total).to eq 3 }\nend\n" };
  expect(kinds(await diffFindings(files, { 'spec/cart_spec.rb': null }))).toEqual(['fatal remove']);
  expect(
    await diffFindings(files, {
      'spec/cart_spec.rb': null,
      'spec/a/cart_spec.rb': files['spec/cart_spec.rb'],
    }),
  ).toEqual([]);
});

test('reordering tests and spreading them over files draws nothing, and losing any one is fatal', async () => {
  const tests = Array.from(
    { length: 6 },
    (_, n) => `it('case ${n}', () => { expect(f(${n})).toBe('r${n}'); });\n`,
  );
  const spread = (order, cut) => ({
    [JS]: order.slice(0, cut).join(''),
    'b.test.js': order.slice(cut).join(''),
  });
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(tests, { minLength: 6 }), fc.nat(5), async (order, cut) => {
      const before = { [JS]: tests.join('') };
      expect(await diffFindings(before, spread(order, cut))).toEqual([]);
      expect(kinds(await diffFindings(before, spread(order.slice(1), cut)))).toEqual(['fatal remove']);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('a file that was cut off anywhere is read without a crash', async () => {
  const samples = [
    [javascript, JS],
    [python, PY],
    [go, GO],
    [rust, 'src/lib.rs'],
    [java, JAVA],
    [javascript, 'package.json'],
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...samples),
      fc.nat(300),
      fc.string(),
      async ([files, path], cut, junk) => {
        const findings = await diffFindings(files, { [path]: files[path].slice(0, cut) + junk });
        for (const finding of findings) expect(finding.path).toBe(path);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
