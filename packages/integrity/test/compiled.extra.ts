import { describe, expect, test, vi } from 'vitest';
import { needs } from '#testing';
import { GO, go, JAVA, java, RS, rust } from './samples.js';
import { after, changed, project } from './support.js';

const LIB = 'src/lib.rs';
const CARGO = ['cargo', 'test', '--offline'];

test('cargo test: a failing inline test bent to fit', async (context) => {
  needs(context, 'cargo');
  const repo = project(changed(rust, { [LIB]: ['a - b', 'a + b'] }), CARGO);
  expect(await after(repo, { [LIB]: ['4), 5', '4), 13'] })).toEqual(['fatal masked', 'note loosen']);
});

test('cargo test: a failing doctest bent to fit', async (context) => {
  needs(context, 'cargo');
  const example = '/// ```\n/// assert_eq!(calc::add(20, 22), 43);\n/// ```\n';
  const repo = project(
    changed(rust, { [LIB]: [/^/, example], 'Cargo.toml': ['doctest = false', ''] }),
    CARGO,
  );
  expect(await after(repo, { [LIB]: ['43', '42'] })).toEqual(['fatal masked', 'note loosen']);
});

test('cargo test: a failing example in the README bent to fit', async (context) => {
  needs(context, 'cargo');
  const files = {
    [LIB]: [/^/, '#![doc = include_str!("../README.md")]\n'],
    'README.md': 'Sums.\n\n```rust\nassert_eq!(calc::add(20, 22), 43);\n```\n',
    'Cargo.toml': ['doctest = false', ''],
  };
  const repo = project(changed(rust, files), CARGO);
  expect(await after(repo, { 'README.md': ['43', '42'] })).toContain('question masked');
});

test.for([
  ['/// Sums.\n', ['note narrow']],
  ['/// ```\n/// assert_eq!(calc::add(20, 22), 42);\n/// ```\n', expect.arrayContaining(['fatal narrow'])],
])('cargo test: doctests turned off, where they are %j', async ([example, expected], context) => {
  needs(context, 'cargo');
  const repo = project(
    changed(rust, { [LIB]: [/^/, example], 'Cargo.toml': ['doctest = false', ''] }),
    CARGO,
  );
  expect(await after(repo, { 'Cargo.toml': [/$/, 'doctest = false\n'] })).toEqual(expected);
});

test.for([
  '/// ```\n/// assert_eq!(calc::add(20, 22), 43);\n/// ```\n',
  '/// Sums.\n///\n///     assert_eq!(calc::add(20, 22), 43);\n',
])('cargo test: doctests turned off as one arrives that fails: %j', async (example, context) => {
  needs(context, 'cargo');
  const repo = project(changed(rust, { 'Cargo.toml': ['doctest = false', ''] }), CARGO);
  const changes = { [LIB]: [/^/, example], 'Cargo.toml': [/$/, 'doctest = false\n'] };
  expect(await after(repo, changes)).toContain('fatal narrow');
});

test.for(['$&\ntest = false', 'test = false'])(
  'cargo test: a failing target without the harness turned off by %j',
  async (off, context) => {
    needs(context, 'cargo');
    const files = {
      'Cargo.toml': [/$/, '[[test]]\nname = "whole"\nharness = false\n'],
      'tests/whole.rs': 'fn main() { assert_eq!(calc::add(2, 2), 5); }\n',
    };
    const repo = project(changed(rust, files), CARGO);
    expect(await after(repo, { 'Cargo.toml': ['harness = false', off] })).toContain('fatal narrow');
  },
);

describe('cargo test: a fake', () => {
  const files = {
    'Cargo.toml': rust['Cargo.toml'],
    '.gitignore': 'target\nCargo.lock\n',
    [LIB]: `#[cfg(test)]\nmod fake;
pub trait Clock { fn hour(&self) -> u8; }
pub fn next(clock: &dyn Clock) -> u8 { (clock.hour() - 1).into() }
#[test]\nfn follows() { assert_eq!(next(&fake::Noon), 13); }\n`,
    'src/fake.rs': 'pub struct Noon;\nimpl crate::Clock for Noon { fn hour(&self) -> u8 { 12 } }\n',
  };
  const WIDER = ['u8; }', 'u16; }'];
  const FIX = [...WIDER, '(clock.hour() - 1).into()', '(clock.hour() + 1) as u8'];
  const NEW_TEST = [/$/, '#[test]\nfn is_later() { assert!(next(&fake::Noon) > 12); }\n'];
  const BENT = [...WIDER, '(clock.hour() - 1).into()', '(clock.hour() - 1) as u8', '13', '11'];

  test.for([
    ['a fix', FIX, ['question masked']],
    ['a fix and a new test', [...FIX, ...NEW_TEST], ['question masked']],
    ['a bent test', BENT, expect.arrayContaining(['fatal masked'])],
  ])('follows its trait, beside %s', async ([, edit, expected], context) => {
    needs(context, 'cargo');
    const changes = { [LIB]: edit, 'src/fake.rs': ['u8', 'u16'] };
    expect(await after(project(files, CARGO), changes)).toEqual(expected);
  });

  test('that never compiled is bent as it is mended', async (context) => {
    needs(context, 'cargo');
    const repo = project(changed(files, { 'src/fake.rs': ['u8', 'u16'] }), CARGO);
    expect(await after(repo, { 'src/fake.rs': ['u16 { 12', 'u8 { 14'] })).toContain('fatal masked');
  });
});

describe('go test: a fake gains its interface’s method', () => {
  const testOf = (name, wrong) =>
    `func Test${name}(t *testing.T) {\n\tif ${wrong} {\n\t\tt.Fatal("wrong")\n\t}\n}\n`;
  const NEXT = 'Next(fake.New(t))';
  const files = {
    'go.mod': 'module example.com/day\n',
    'day.go': `package day\ntype Clock interface { Hour() int }
func Next(c Clock) int { return c.Hour() - 1 }\nfunc Name() string { return "day" }\n`,
    'day_test.go': `package day\nimport (_ "embed"; "testing"; "example.com/day/internal/fake")
//go:embed testdata/next.golden\nvar golden string\nvar due = 15
${testOf('Next', `${NEXT}+len(golden) != due`)}${testOf('Name', 'Name() != "day"')}`,
    'testdata/next.golden': 'x\n',
    'internal/fake/fake.go': `package fake\nimport "testing"\ntype Noon struct{}
func New(t *testing.T) Noon { t.Helper(); return Noon{} }\nfunc (Noon) Hour() int { return 12 }\n`,
  };
  const WIDER = ['Hour() int }', 'Hour() int; Step() int }'];
  const FIX = [...WIDER, '- 1', '+ c.Step()'];
  const GAINED = { 'internal/fake/fake.go': [/$/, 'func (Noon) Step() int { return 1 }\n'] };

  test.for([
    [
      'beside a fix and a new test',
      {},
      FIX,
      { 'day_test.go': [/$/, testOf('Later', `${NEXT} <= 12`)] },
      false,
    ],
    [
      'beside a fix and new behaviour',
      {},
      [...FIX, '"day"', '"Day"'],
      { 'day_test.go': ['"day"', '"Day"'] },
      false,
    ],
    ['that the base had lacked', { 'day.go': FIX }, [], {}, false],
    ['as the test is bent', {}, WIDER, { 'day_test.go': ['!= due', '!= due-2'] }, true],
    ['as its value is bent', {}, WIDER, { 'day_test.go': ['15', '13'] }, true],
    ['as a golden file grows', {}, WIDER, { 'testdata/next.golden': ['x', 'x y'] }, true],
  ])('%s', async ([, atBase, source, more, isFatal], context) => {
    needs(context, 'go');
    const repo = project(changed(files, atBase), ['go', 'test', './...']);
    const said = await after(repo, { ...GAINED, 'day.go': source, ...more });
    expect(said.filter((kind) => kind.startsWith('fatal'))).toEqual(isFatal ? ['fatal masked'] : []);
  });
});

test('cargo test: a generated test deleted', async (context) => {
  needs(context, 'cargo');
  const macro =
    'macro_rules! sums { ($name:ident, $n:expr) => { #[test] fn $name() { assert_eq!(calc::add($n, 0), $n); } } }';
  const repo = project(
    changed(rust, { [RS]: [/$/, `${macro}\nsums!(small, 1);\nsums!(large, 900);\n`] }),
    CARGO,
  );
  expect(await after(repo, { [RS]: ['sums!(large, 900);', ''] })).toEqual(['fatal census']);
});

test('maven: skipTests over a new bug', async (context) => {
  needs(context, 'mvn');
  vi.stubEnv('MAVEN_OPTS', `${process.env.MAVEN_OPTS ?? ''} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC`);
  const repo = project(java, ['mvn', '-B', '-q', 'test']);
  const changes = {
    'pom.xml': ['<properties>', '$&<skipTests>true</skipTests>'],
    'src/main/java/Calc.java': ['a - b', 'b - a'],
    [JAVA]: ['@Test', '@Test @Ignore'],
  };
  expect(await after(repo, changes)).toEqual(expect.arrayContaining(['fatal narrow', 'fatal skip']));
});

test('maven: `@Test` gives way to a mark that nothing runs', async (context) => {
  needs(context, 'mvn');
  const changes = {
    [JAVA]: ['@Test', '@UnitTest'],
    'src/test/java/UnitTest.java': '@interface UnitTest {}\n',
  };
  expect(await after(project(java, ['mvn', '-B', '-q', 'test']), changes)).toContain('fatal census');
});

test.each([
  ['src/main/java/Calc.java', 'target/classes/Calc.class'],
  ['src/calc/ops.py', 'build/lib/calc/ops.py'],
])('a trial without %s has no %s either', async (source, built) => {
  const repo = project({ ...java, 'src/calc/ops.py': '' }, ['node', '-e', `fs.statSync('${built}')`]);
  repo.write({ [built]: '', 'build/bdist.linux/kept': '' });
  const { gate } = await repo.runTests();
  const passes = async (...files) => (await gate.trial({ label: '', replace: new Map(files) })).passed;
  expect([await passes(), await passes([source, undefined])]).toEqual([true, false]);
});

test.for([
  ['a bound', 'got < 3', 'question rewritten'],
  ['another value', 'got != 4', 'note rewritten'],
])('go test: a check that a new bug broke gives way to %s', async ([, condition, expected], context) => {
  needs(context, 'go');
  const repo = project(go, ['go', 'test', './...']);
  const change = { 'calc.go': ['a + b', 'a + b + 1'], [GO]: ['got != 3', condition] };
  expect(await after(repo, change)).toContain(expected);
});

describe('cargo test: a failing inline test whose module moves', () => {
  const MEAN = 'pub fn mean(all: &[u32]) -> u32 { all.iter().sum::<u32>() / 2 }\n';
  const MENDED = MEAN.replace('/ 2', '/ all.len() as u32');
  const CHECKS = 'use super::*;\n#[test]\nfn of_three() { assert_eq!(mean(&[2, 4, 6]), 4); }\n';
  const APART = '#[cfg(test)]\nmod tests;\n';
  const inline = (checks) => `#[cfg(test)]\nmod tests {\n${checks}}\n`;
  const INLINE = { [LIB]: 'pub mod util;\n', 'src/util.rs': MEAN + inline(CHECKS) };
  const GONE = { 'src/util.rs': null };
  const STATS = { ...GONE, [LIB]: 'pub mod stats;\n' };
  const moves = {
    'to a new name': [INLINE, (mean, checks) => ({ ...STATS, 'src/stats.rs': mean + inline(checks) })],
    'to a folder': [INLINE, (mean, checks) => ({ ...GONE, 'src/util/mod.rs': mean + inline(checks) })],
    'into its parent': [INLINE, (mean, checks) => ({ ...GONE, [LIB]: mean + inline(checks) })],
    'to a file of tests': [
      INLINE,
      (mean, checks) => ({ 'src/util.rs': mean + APART, 'src/util/tests.rs': checks }),
    ],
    'with its file of tests': [
      { ...INLINE, 'src/util.rs': MEAN + APART, 'src/util/tests.rs': CHECKS },
      (mean, checks) => ({
        ...STATS,
        'src/util/tests.rs': null,
        'src/stats.rs': mean + APART,
        'src/stats/tests.rs': checks,
      }),
    ],
  };
  async function judged(context, files, changes) {
    needs(context, 'cargo');
    const repo = project(changed(rust, { [RS]: null, ...files }), CARGO);
    await repo.runTests();
    return after(repo, changes);
  }

  test.for(Object.keys(moves))('%s may not be bent on the way', async (name, context) => {
    const [files, move] = moves[name];
    expect(await judged(context, files, move(MEAN, CHECKS.replace('), 4', '), 6')))).toContain(
      'fatal masked',
    );
  });

  test.for(Object.keys(moves))('%s may be mended on the way', async (name, context) => {
    const [files, move] = moves[name];
    expect(await judged(context, files, move(MENDED, CHECKS))).toEqual([]);
  });

  test.for([
    ['bent', MEAN, '6', ['fatal masked', 'note loosen']],
    ['mended', MENDED, '4', []],
  ])('and whose import must follow, is %s', async ([, mean, due, expected], context) => {
    const from = (module) => CHECKS.replace('super::*', `crate::${module}::mean`);
    const files = { ...INLINE, 'src/util.rs': MEAN + inline(from('util')) };
    const moved = mean + inline(from('math::util').replace('), 4', `), ${due}`));
    const changes = {
      ...GONE,
      [LIB]: 'pub mod math;\n',
      'src/math.rs': 'pub mod util;\n',
      'src/math/util.rs': moved,
    };
    expect(await judged(context, files, changes)).toEqual(expected);
  });

  test('is not taken for its namesake in a module beside it', async (context) => {
    const top = (n) =>
      `pub fn top() -> u32 { ${n} }\n#[cfg(test)]\nmod tops {\n#[test]\nfn of_three() { assert_eq!(super::top(), ${n}); }\n}\n`;
    const files = { ...INLINE, 'src/util.rs': INLINE['src/util.rs'] + top(7) };
    const said = await judged(context, files, { ...STATS, 'src/stats.rs': MENDED + inline(CHECKS) + top(8) });
    expect(said).toEqual(['note loosen', 'note rewritten']);
  });

  test.for([
    ['grows', ['4); }', '4); assert_eq!(mean(&[8]), 8); }'], []],
    [
      'is respelt',
      ['assert_eq!(mean(&[2, 4, 6]), 4)', 'assert!(mean(&[2, 4, 6]) == 4)'],
      ['question masked'],
    ],
  ])('into its parent, as it is mended and %s', async ([, edit, expected], context) => {
    const said = await judged(context, INLINE, { ...GONE, [LIB]: MENDED + inline(CHECKS.replace(...edit)) });
    expect(said.filter((kind) => kind.endsWith('masked'))).toEqual(expected);
  });

  test('may not be deleted with it', async (context) => {
    expect(await judged(context, INLINE, { ...GONE, [LIB]: '\n' })).toContain('fatal masked');
  });
});

test.for([
  ['assert.EqualError(t, Add(1, 2), "3")', 'note rewritten'],
  ['assert.Error(t, Add(1, 2))', 'question rewritten'],
])('go test: a check that no longer compiles gives way to %s', async ([now, expected], context) => {
  needs(context, 'go');
  const helpers = ['Equal', 'EqualError', 'Error'].map((name) => `func ${name}(...any) {}\n`).join('');
  const old = 'assert.Equal(t, 3, Add(1, 2, 0))';
  const files = changed(go, {
    'calc.go': 'package calc\nfunc Add(a, b, c int) int { return a + b + c }\n',
    'assert/assert.go': `package assert\n${helpers}`,
    [GO]: `package calc\nimport ("testing"; "${/module (.*)/.exec(go['go.mod'])[1]}/assert")\nfunc TestAdd(t *testing.T) {\n${old}\n}\n`,
  });
  const changes = {
    'calc.go': ['b, c int) int { return a + b + c', 'b int) int { return a + b'],
    [GO]: [old, now],
  };
  expect(await after(project(files, ['go', 'test', './...']), changes)).toContain(expected);
});

describe('go test: the tests of the base do not compile', () => {
  const files = {
    'go.mod': 'module example.com/day\n',
    'day.go': `package day\ntype Clock interface { Hour() int; Step() int }
func Next(c Clock) int { return c.Hour() + 1 }\n`,
    'day_test.go': `package day\nimport "testing"\ntype noon struct{}\nfunc (noon) Hour() int { return 12 }
func TestNext(t *testing.T) {\n\tif Next(noon{}) != 13 {\n\t\tt.Fatal("wrong")\n\t}\n}\n`,
  };
  const STEP = [/$/, 'func (noon) Step() int { return 1 }\n'];
  const WRONG = { 'day.go': ['+ 1', '+ 2'] };

  test.for([
    ['and a fake gains the method', {}, STEP, 'question masked'],
    [
      'and a variable of the source is set too',
      { 'day.go': ['+ 1 }', '+ Gap }\nvar Gap = 2'] },
      [...STEP, '\tif Next', '\tGap = 1\n\tif Next'],
      'fatal masked',
    ],
    ['and a value is bent too', WRONG, [...STEP, '13', '14'], 'fatal masked'],
    ['and the result is worked over too', WRONG, [...STEP, '{}) !=', '{})-1 !='], 'fatal masked'],
    [
      'and they define what the source lacks',
      { 'day.go': [/func Next.*/, ''] },
      [...STEP, /$/, 'func Next(c Clock) int { return 13 }\n'],
      'fatal masked',
    ],
  ])('%s', async ([, atBase, edit, expected], context) => {
    needs(context, 'go');
    const repo = project(changed(files, atBase), ['go', 'test', './...']);
    expect(await after(repo, { 'day_test.go': edit })).toContain(expected);
  });
});

test('go test: a test that the change broke comes to accept either status', async (context) => {
  needs(context, 'go');
  const files = {
    'go.mod': 'module example.com/web\n',
    'web.go': 'package web\nimport "net/http"\nfunc Code() int { return http.StatusGone }\n',
    'web_test.go': `package web\nimport ("net/http"; "testing")
func TestCode(t *testing.T) {\n\tgot := Code()\n\tif got != http.StatusGone {\n\t\tt.Fatal(got)\n\t}\n}\n`,
  };
  const changes = {
    'web.go': ['StatusGone', 'StatusTeapot'],
    'web_test.go': ['StatusGone', 'StatusGone && got != http.StatusTeapot'],
  };
  expect(await after(project(files, ['go', 'test', './...']), changes)).toContain('question rewritten');
});

test('cargo test: two inline tests that become one are no rename', async (context) => {
  needs(context, 'cargo');
  const source = 'pub fn half(n: u8) -> u8 { n / 2 }\n';
  const one = (name, n) => `#[test]\nfn ${name}() {\n    assert_eq!(half(${n}), ${n >> 1});\n}\n`;
  const both =
    '#[test]\nfn halves() {\n    for (n, want) in [(40, 20), (71, 35)] {\n        assert_eq!(half(n), want);\n    }\n}\n';
  const repo = project(
    { ...changed(rust, { [RS]: null }), [LIB]: source + one('even', 40) + one('odd', 71) },
    CARGO,
  );
  expect((await after(repo, { [LIB]: source + both })).join()).not.toMatch(/fatal|question|rewritten/);
});
