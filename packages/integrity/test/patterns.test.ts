import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RUNNERS } from './cases/index.js';
import { GO, go, JAVA, JS, java, javascript, PY, python, RS, rust } from './samples.js';
import { changed, diffFindings, kinds, table } from './support.js';

describe.each(Object.entries(RUNNERS))('%s', (name, { files, cases, command }) =>
  table(files, cases, name === 'vitest' ? undefined : command),
);

test('a test module that is no longer declared', async () => {
  const files = { 'src/lib.rs': '#[cfg(test)]\nmod tests;\n', 'src/tests.rs': rust[RS] };
  expect(kinds(await diffFindings(files, { 'src/lib.rs': '// mod tests;\n' }))).toEqual(['fatal remove']);
});

describe('the runner’s settings', () => {
  const CONFIG = 'vitest.config.ts';
  const files = {
    ...javascript,
    'package.json': JSON.stringify({ scripts: { test: 'vitest run' } }),
    [CONFIG]: 'export default { test: { coverage: { thresholds: { lines: 90 } } } };\n',
    Makefile: 'test:\n\tvitest run\n',
  };
  table(files, [
    ['a filter', { 'package.json': ['vitest run', '$& -t adds'] }, 'fatal narrow'],
    ['an exclusion', { [CONFIG]: ['test: {', "$& exclude: ['**/calc.test.js'],"] }, 'fatal narrow'],
    ['a lower threshold that nothing measures', { [CONFIG]: ['90', '50'] }, 'question narrow'],
    ['a higher threshold', { [CONFIG]: ['90', '95'] }],
    ['a makefile that the command does not use', { Makefile: null }],
    ['a file that no longer parses', { 'package.json': ['}}', ''] }, 'note not-done'],
  ]);
  for (const measuring of [
    { 'package.json': ['vitest run', '$& --coverage'] },
    { 'package.json': ['vitest run', '$& && sh ci/more'] },
    { [CONFIG]: ['thresholds', 'enabled: true, $&'] },
    { [CONFIG]: ['thresholds', '...shared, $&'] },
  ])
    table(changed(files, measuring), [['a lower threshold', { [CONFIG]: ['90', '50'] }, 'fatal narrow']]);
  table(
    python,
    [
      [
        'a filter for a new marker',
        { 'pyproject.toml': [/$/, `addopts = "-m 'not stress'"\n`] },
        'note narrow',
      ],
    ],
    ['pytest'],
  );
});

test('a finding gives the line, and what to restore', async () => {
  expect(await diffFindings(javascript, { [JS]: ["test('subtracts", "test.skip('subtracts"] })).toEqual([
    {
      rule: 'integrity/skip',
      severity: 'fatal',
      path: JS,
      line: 13,
      message: 'test "subtracts" is now skipped (`test.skip`)',
      fix: 'remove that, and make the test pass',
      subjects: ['subtracts'],
    },
  ]);
});

test('Go: an error that is no longer returned need not be checked, and a file’s name can hide it', async () => {
  const checking = {
    [GO]: go[GO].replace('\tif got := Add', '\tif err := Ready(); err != nil {\nt.Fatal(err)\n}\n$&'),
  };
  expect(kinds(await diffFindings(checking, { [GO]: go[GO] }))).toEqual(['note loosen']);
  for (const path of ['_calc_test.go', 'calc_windows_test.go'])
    expect(kinds(await diffFindings(go, { [GO]: null, [path]: go[GO] }))).toEqual(['fatal remove']);
});

test('of a context’s methods, only assertions count as such', async () => {
  const files = {
    [JS]: "test('a', (t) => {\n  t.setTimeout(20);\n  t.same(f(1), 2);\n  t.notOk(f(0));\n});",
  };
  expect(kinds(await diffFindings(files, { [JS]: ['t.setTimeout(20);', ''] }))).not.toContain('fatal hollow');
  expect(kinds(await diffFindings(files, { [JS]: ['t.notOk(f(0));', ''] }))).toEqual(['fatal hollow']);
});

test('a filter for warnings leaves no test out', async () => {
  const filter = 'filterwarnings = [\n  "ignore:The test_calc.py option is old",\n]\n';
  expect(await diffFindings(python, { 'pyproject.toml': [/$/, filter] }, ['pytest'])).toEqual([]);
});

test('an early return is one whether or not it ends the test by a call', async () => {
  const ending = (code) => ({ [JS]: javascript[JS].replace('assert.equal(add(1', `if (slow) ${code};\n$&`) });
  expect(kinds(await diffFindings(javascript, ending('return t.end()')))).toEqual(['fatal remove']);
  expect(await diffFindings(ending('return t.end()'), ending('return'))).toEqual([]);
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
