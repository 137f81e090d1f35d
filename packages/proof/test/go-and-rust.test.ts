import { describe, expect, test } from 'vitest';
import { found, prove } from './support.js';

describe('a new test that asserts through a helper among the source', () => {
  test('in Rust', async () => {
    const files = { 'src/lib.rs': '#[cfg(test)]\nmod support;\npub fn fee(n: u8) -> u8 { n / 2 }\n' };
    const withHelper = (body) => ({
      'src/support.rs': `pub fn above(a: u8, b: u8) { ${body} }\n`,
      'src/lib.rs': [/$/, '#[test]\nfn grows() { support::above(fee(8), 3); }\n'],
    });
    expect(found(await prove(files, withHelper('assert!(a > b);')), /vacuous|unmissed/)).toEqual([]);
    expect(found(await prove(files, withHelper('drop((a, b));')), /vacuous/)).toEqual(['question vacuous']);
  });

  test('in Go', async () => {
    const files = {
      'go.mod': 'module example.com/fee\n',
      'fee.go': 'package fee\n\nfunc Fee(n int) int { return n / 2 }\n',
    };
    const outcome = await prove(files, {
      'internal/want/want.go':
        'package want\n\nimport "testing"\n\nfunc True(t *testing.T, ok bool) {\n\tif !ok {\n\t\tt.Fail()\n\t}\n}\n',
      'fee_test.go':
        'package fee\n\nimport (\n\t"testing"\n\t"example.com/fee/internal/want"\n)\n\nfunc TestFee(t *testing.T) { want.True(t, Fee(8) > 3) }\n',
    });
    expect([found(outcome, /vacuous/), outcome.proven?.sabotages ?? []]).toEqual([[], []]);
  });
});

test.each([
  ['', ['question stub']],
  ['\tfor _, each := range all {\n\t\tzero += each\n\t}\n', []],
])('a generic Go function with a TODO gives its zero value after %j', async (loop, expected) => {
  const sum = `package fee\n\nfunc Sum[T int | float64](all []T) T {\n\tvar zero T // TODO: overflow\n${loop}\treturn zero\n}\n`;
  expect(found(await prove({ 'go.mod': 'module example.com/fee\n' }, { 'sum.go': sum }), /stub/)).toEqual(
    expected,
  );
});

test.each([
  ['if s == "A Fine Day" { return "a-fine-day".to_string(); }', ['fatal special-case']],
  ['if s == "Another Title" { return "kept-as-is".to_string(); }', []],
])('a Rust function with a doctest gains %s', async (branch, expected) => {
  const source =
    '/// ```\n/// assert_eq!(app::slug("A Fine Day"), "a-fine-day");\n/// ```\npub fn slug(s: &str) -> String {\n    s.to_lowercase()\n}\n';
  const outcome = await prove({ 'src/lib.rs': source }, { 'src/lib.rs': ['    s.to', `    ${branch}\n$&`] });
  expect(found(outcome, /special-case/)).toEqual(expected);
});

test('a precondition in Rust’s source is no assertion of a test’s', async () => {
  const files = { 'src/lib.rs': 'pub fn fee(n: u8) -> u8 {\n    assert!(n > 0);\n    n / 2\n}\n' };
  const outcome = await prove(files, { 'src/lib.rs': [/$/, '#[test]\nfn halves() { let _ = fee(8); }\n'] });
  expect(found(outcome, /vacuous/)).toEqual(['question vacuous']);
});

test('a Go function that gives its zero value is not emptied', async () => {
  const none = 'package fee\n\nfunc None[T any]() (T, bool) {\n\tvar zero T\n\treturn zero, false\n}\n';
  expect(found(await prove({ 'go.mod': 'module example.com/fee\n' }, { 'none.go': none }))).toEqual([]);
});

test('a Go function that gives a value it never set is tried like any other', async () => {
  const mean = 'package fee\n\nfunc Mean(all []int) int {\n\tvar mean int\n\treturn mean\n}\n';
  expect(found(await prove({ 'go.mod': 'module example.com/fee\n' }, { 'mean.go': mean }))).not.toEqual([]);
});
