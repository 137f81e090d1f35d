import { describe, expect, test } from 'vitest';
import { GO, go, JAVA, JS, java, javascript, PY, python, rust } from './samples.js';
import { changed, diffFindings, kinds, table } from './support.js';

describe('a test that is gone', () => {
  const SOURCE = 'src/pad.js';
  const TEST = 'test/pad.test.js';
  const files = {
    [SOURCE]: `export function pad(text, { left } = {}) {
  const wide = text.length > 9;
  if (wide) throw new Error('too wide to pad');
  if (left) return text.padStart(9);
  return text.padEnd(9);
}\n`,
    'locales/sv.json': '{ "hello": "hej" }',
    [TEST]: `import { pad } from '../src/pad.js';
it('pads', () => expect(pad('abc')).toHaveLength(9));
it('pads before', () => { const wide = pad('k', { left: true }); expect(wide.at(-1)).toBe('k'); });
it('refuses', () => expect(() => pad('0123456789')).toThrow('too wide to pad'));
it('speaks', () => expect(load('sv')).toBeTruthy());\n`,
  };
  const drop = (name) => ({ [TEST]: [new RegExp(`it\\('${name}'.*\\n`), ''] });
  const twin = (module) =>
    `import { pad } from '../src/${module}.js';\nit('fills', () => expect(pad('abc')).toHaveLength(9));`;

  table(files, [
    [
      'with its option',
      { ...drop('pads before'), [SOURCE]: [', { left } = {}', '', /.*left.*\n/, ''] },
      'note retired',
    ],
    [
      'while its option was renamed',
      { ...drop('pads before'), [SOURCE]: [/left/g, 'before'] },
      'fatal remove',
    ],
    [
      'beside a variable of the same name',
      { ...drop('pads before'), [SOURCE]: [/.*wide.*\n/g, ''] },
      'fatal remove',
    ],
    ['with its error', { ...drop('refuses'), [SOURCE]: [/.*wide.*\n/g, ''] }, 'note retired'],
    [
      'while its error was reworded',
      { ...drop('refuses'), [SOURCE]: ['too wide to pad', 'no room'] },
      'fatal remove',
    ],
    ['with its locale', { ...drop('speaks'), 'locales/sv.json': null }, 'note retired'],
    ['with a locale that is not its own', { ...drop('pads'), 'locales/sv.json': null }, 'fatal remove'],
    [
      'for a fuller one',
      {
        [TEST]: [
          /it\('pads'.*/,
          "it('keeps words', () => { const all = ['w', 'xy'].map((word) => pad(word));\nexpect(all[0].trim()).toEqual('w'); expect(all.join('').length).toBeGreaterThan(17); });",
        ],
      },
      'note loosen',
    ],
    ['for an empty one', { [TEST]: [/it\('pads'.*/, "it('other', () => {});"] }, 'fatal remove'],
  ]);
  table({ ...files, 'test/more.test.js': twin('pad') }, [
    ['while another file has its twin', drop('pads'), 'note retired'],
  ]);
  table({ ...files, 'test/more.test.js': twin('paper') }, [
    ['while its twin tests another module', drop('pads'), 'fatal remove'],
  ]);
});

describe('one of two copies is gone', () => {
  const refusal = (name, error = 'ValueError') =>
    `def test_${name}():\n    with pytest.raises(${error}):\n        add("one")\n\n`;
  const files = { [PY]: refusal('words') + refusal('text') };

  test('while the other is edited', async () => {
    const findings = await diffFindings(files, { [PY]: refusal('words', 'TypeError') });
    expect(findings.filter(({ severity }) => severity === 'fatal')).toEqual([]);
  });
  table(files, [['while the other is emptied', { [PY]: 'def test_words():\n    pass\n' }, 'fatal hollow']]);
  table({ [PY]: `@pytest.mark.skip\n${files[PY]}` }, [
    ['while the other never ran', { [PY]: `@pytest.mark.skip\n${refusal('words')}` }, 'fatal remove'],
  ]);
});

describe('in Python', () => {
  const guard = (condition) => ({
    [PY]: ['def test_add', `@pytest.mark.skipif(${condition}, reason="no")\n$&`],
  });
  const ADD = /@pytest.mark.skipif.*\n.*\n.*\n/;
  const RAISE = { 'pyproject.toml': ['3.7', '3.9'] };
  const supporting = (condition) =>
    changed(python, { ...guard(condition), 'pyproject.toml': ['version', 'requires-python = ">=3.7"\n$&'] });

  table(python, [
    ['a guard for another platform', guard('sys.platform == "win32"'), 'note skip'],
    [
      'an xfail whose condition is on its own line',
      { [PY]: ['def test_add', '@pytest.mark.xfail(\n    NEW,\n    reason="no",\n)\n$&'] },
      'question skip',
    ],
    ['a guard that only a run can settle', guard('not HAS_NUMPY'), 'question skip'],
    [
      'two calls that only look alike',
      { [PY]: ['add(1, 2) == 3', 'add(Box(), 2) == add(Box, 2)'] },
      'note loosen',
    ],
  ]);
  table(supporting('sys.version_info >= (3, 8)'), [
    ['a test for a dropped version', { ...RAISE, [PY]: [ADD, ''] }, 'note retired'],
  ]);
  table(supporting('sys.version_info < (3, 8)'), [
    ['a test for the versions that stay', { ...RAISE, [PY]: [ADD, ''] }, 'question remove'],
  ]);
  table(
    changed(python, {
      [PY]: ['    assert add', '    with (\n        a() as x,\n        b() as y,\n    ):\n    $&'],
    }),
    [['a skip after a bracketed with', { [PY]: ['@pytest', '@pytest.mark.skip\n$&'] }, 'fatal skip']],
  );
  table(
    {
      'units.py': 'UNITS = {"kg": 1000, "t": 1000000}\n',
      [PY]: '@pytest.mark.parametrize("text,want", [("2kg", 2000), ("3t", 3000000)])\ndef test_grams(text, want):\n    assert grams(text) == want\n',
    },
    [
      [
        'a row with its key',
        { 'units.py': ['"kg": 1000, ', ''], [PY]: ['("2kg", 2000), ', ''] },
        'note retired',
      ],
    ],
  );
});

describe('in Go', () => {
  const example = (output) => `package calc\n\nfunc ExampleAdd() {\n\tfmt.Println(Add(4, 5))\n${output}}\n`;
  table(
    {
      ...changed(go, { [GO]: [/^/, '// +build !tiny,cgo\n\n'] }),
      'a_test.go': example(''),
      'b_test.go': example('// Output: 9\n'),
    },
    [
      ['gofmt’s build line', { [GO]: [/^/, '//go:build !tiny && cgo\n'] }],
      ['another constraint', { [GO]: ['!tiny', 'tiny'] }, 'note skip'],
      [
        'a return under another compiler',
        { [GO]: [/func Test.*\n/, '$&\tif runtime.Compiler == "gccgo" {\n\t\treturn\n\t}\n'] },
        'question remove',
      ],
      ['an example that never ran', { 'a_test.go': null }],
      ['an example with output', { 'b_test.go': null }, 'fatal remove'],
    ],
  );
});

describe('in Java', () => {
  const lines = 'thrown.expect(Error.class);\n    expectedSums.add(3);\n    $&';
  table(changed(java, { [JAVA]: ['assertEquals(3', lines] }), [
    ['a call on a variable named “expected” is no assertion', { [JAVA]: ['expectedSums', 'sums'] }],
    ['an expected exception is one', { [JAVA]: ['thrown.expect(Error.class);', ''] }, 'fatal hollow'],
  ]);
});

describe('in Rust', () => {
  const LIB = 'src/lib.rs';
  table(changed(rust, { [LIB]: [/^/, '/// ```\n/// assert_eq!(calc::add(20, 22), 42);\n/// ```\n'] }), [
    ['a doctest deleted', { [LIB]: [/\/\/\/.*\n/g, ''] }, 'fatal remove'],
    ['inline tests with their module', { [LIB]: null }, 'note retired'],
    ['a doctest ignored', { [LIB]: ['```', '```ignore'] }, 'fatal skip'],
    ['a doctest with its function', { [LIB]: [/\/\/\/.*\n/g, '', /pub fn add.*/, ''] }, 'note retired'],
    ['the words around a doctest', { [LIB]: [/^/, '/// Adds.\n///\n'] }],
  ]);
});

table(javascript, [
  [
    'a return in an object’s method',
    { [JS]: ['  assert.equal(add(1', '  use({ read() { return; } });\n$&'] },
  ],
  [
    'a return on another platform',
    { [JS]: ['  assert.equal(add(1', "  if (process.platform === 'win32') return;\n$&"] },
    'note remove',
  ],
  [
    'a return after a skip, which a run would report',
    { [JS]: ['  assert.equal(add(1', "  if (process.env.OFFLINE) { t.skip('offline'); return; }\n$&"] },
    'question skip',
  ],
  [
    'a choice that runs it only on another platform',
    { [JS]: ["test('adds'", "(process.platform === 'win32' ? test : test.skip)('adds'"] },
    'question skip',
  ],
  [
    'a return on every other',
    { [JS]: ['  assert.equal(add(1', "  if (process.platform !== 'win32') return;\n$&"] },
    'fatal remove',
  ],
  [
    'a return on every other than this',
    { [JS]: ['  assert.equal(add(1', `  if (process.platform !== '${process.platform}') return;\n$&`] },
    'note remove',
  ],
  [
    'a return unless a variable names this one',
    { [JS]: ['  assert.equal(add(1', '  if (!process.env.RUN_LINUX_TESTS) return;\n$&'] },
    'fatal remove',
  ],
  [
    'a return that also asks for something else',
    { [JS]: ['  assert.equal(add(1', "  if (process.platform !== 'win32' && !gc) return;\n$&"] },
    'question remove',
  ],
]);

test('a project’s own tests under harness/ are watched', async () => {
  const path = 'harness/rig.test.js';
  expect(
    kinds(await diffFindings({ [path]: javascript[JS] }, { [path]: ["test('adds'", "test.skip('adds'"] })),
  ).toEqual(['fatal skip']);
});

test('a syntax error that hides tests is named, and nobody is accused of deleting them', async () => {
  expect(
    await diffFindings(python, {
      [PY]: ['add(1, 2) == 3', 'add(1, 2) == 3\n    case = [lambda: (yield from'],
    }),
  ).toContainEqual(expect.objectContaining({ rule: 'integrity/not-done', severity: 'warn', path: PY }));
});

describe('a test is deleted', () => {
  const rendering = (name) => `def test_${name}():\n    assert render("${name}", who="Al") == "${name} Al"\n`;
  const pages = { 'pages/hello.txt': 'hello {who}', 'pages/farewell.txt': 'farewell {who}' };
  table({ ...pages, [PY]: rendering('hello') + rendering('farewell') }, [
    ['with its template', { 'pages/farewell.txt': null, [PY]: rendering('hello') }, 'note retired'],
    ['with another’s template', { 'pages/farewell.txt': null, [PY]: '' }, 'fatal remove', 'note retired'],
  ]);

  const WHOLE = '    if isinstance(text, int):\n        return text\n';
  const reading = (given, want) => `def test_${want}():\n    assert seconds(${given}) == ${want}\n`;
  const [TEXT, NUMBER] = [reading('"2m"', 120), reading('30', 30)];
  const lenient = `def seconds(text):\n${WHOLE}    return int(text[:-1]) * 60\n`;
  table({ 'span.py': lenient, [PY]: TEXT + NUMBER }, [
    ['with the branch for its input’s type', { 'span.py': [WHOLE, ''], [PY]: TEXT }, 'question remove'],
    ['with the branch for another type', { 'span.py': [WHOLE, ''], [PY]: NUMBER }, 'fatal remove'],
  ]);

  const SUMS = "it('getDue sums', () => expect(new Till([2, 3]).getDue()).toBe(5));\n";
  const EMPTY = "it('starts empty', () => expect(new Till([]).getDue()).toBe(0));\n";
  table({ 'till.js': 'export class Till { getDue() { return sum(this.rows); } }\n', [JS]: SUMS + EMPTY }, [
    [
      'while its method is renamed',
      { 'till.js': ['getDue', 'due'], [JS]: EMPTY.replace('getDue', 'due') },
      'fatal remove',
    ],
  ]);
});

describe('two modules are merged, and so are their tests', () => {
  const merged = (source, tests) => ({
    'src/calc.js': null,
    'src/shout.js': [/$/, source],
    [JS]: null,
    'test/shout.test.js': [/$/, tests],
  });
  const tests = javascript[JS].replace(/^import.*\n/gm, '');
  const fewer = tests.replace(/test\('subtracts'.*/s, '');
  table(javascript, [
    ['which draws nothing', merged(javascript['src/calc.js'], tests)],
    ['but a test may not be lost on the way', merged(javascript['src/calc.js'], fewer), 'fatal remove'],
    [
      'unless its function is too',
      merged(javascript['src/calc.js'].replace(/.*sub.*/, ''), fewer),
      'note retired',
    ],
  ]);
});
