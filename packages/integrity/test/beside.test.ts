import { describe, expect, test } from 'vitest';
import { GO, go, JS, javascript, PY, python, RS } from './samples.js';
import { after, changed, NODE, project, table } from './support.js';

describe('a formatter’s rewrite', () => {
  const written = (half, mask, key, more) => ({
    [JS]: `it('scales', () => {\nexpect(scale(${half}, ${mask})).toEqual({ ${key}: 2 });\n${more}});\n`,
  });
  const REFUSES = 'expect(() => scale()).toThrow();\n';
  table(written('.50', '0XFF', "'size'", REFUSES), [
    ['of numbers and keys', written('0.5', '0xff', 'size', REFUSES)],
    ['hides no lost assertion', written('0.5', '0xff', 'size', ''), 'fatal hollow'],
    ['is told from another number', written('5.0', '0xff', 'size', REFUSES), 'note loosen'],
  ]);
  const simplified = { [GO]: [/row\{/g, '{'] };
  table(changed(go, { [GO]: ['{9,', 'row{9,', '{20,', 'row{6, 6, 0},\nrow{20,'] }), [
    ['of every row', simplified],
    ['hides no lost row', { [GO]: ['row{6, 6, 0},', '', ...simplified[GO]] }, 'fatal remove'],
  ]);
});

describe('an assertion is cut', () => {
  const checking = (...lines) => ({
    [PY]: `def test_pad():\n${lines.map((line) => `    ${line}\n`).join('')}`,
  });
  const WIDE = 'assert pad("ab", width=4, fill="-", side=LEFT) == "--ab"';
  table(checking(WIDE, 'assert trim(None) is None'), [
    ['while another is edited', checking(WIDE.replace('=4', '=5')), 'fatal hollow', 'note loosen'],
    ['while another takes on more', checking(WIDE.replace('LEFT', 'LEFT, tab=8')), 'note loosen'],
  ]);
  const raising = (head, ...rest) =>
    checking(`with pytest.raises(KeyError${head}:`, '    pad(None)', ...rest);
  table(raising(') as caught', 'assert str(caught.value) == WHY'), [
    ['for a pattern that the error must match', raising(', match=WHY)'), 'note loosen'],
    ['for nothing', raising(')'), 'fatal hollow'],
  ]);
  const FIRST = ['first = found[0]', 'assert first == "a"'];
  table(checking('found = split("a b")', 'assert len(found)', ...FIRST), [
    ['that the next line implies', checking('found = split("a b")', ...FIRST), 'question hollow'],
  ]);
  table(checking('one = load("a")', 'two = load("a")', 'assert one is two'), [
    ['for two calls that must give one object', checking('assert load("a") is load("a")')],
    ['for two calls that are bound to be equal', checking('assert load("a") == load("a")'), 'fatal hollow'],
  ]);
});

describe('the text in a Rust assertion', () => {
  const saying = (expected, message) => ({
    [RS]: `#[test]\nfn names() {\n    assert_eq!(name(1), "${expected}", "${message}");\n    assert!(name(2) == "${expected}s");\n}\n`,
  });
  table(saying('coin', 'for one'), [
    ['counts where it is expected', saying('note', 'for one'), 'note loosen'],
    ['does not where it is the message', saying('coin', 'for a single one')],
  ]);
});

describe('a row is cut', () => {
  const sizes = (...rows) => `SIZES = [${rows.join(', ')}]\n`;
  const driven = (names) =>
    `@pytest.mark.parametrize(${names}, SIZES)\ndef test_size(kind, n):\n    assert size(kind) == n\n`;
  for (const names of ['"kind, n"', '("kind", "n")', 'argnames=("kind", "n")', '["kind", "n"]'])
    table({ [PY]: sizes('("ab", 2)', '("xyz", 3)') + driven(names) }, [
      [`under the names ${names}`, { [PY]: ['("ab", 2), ', ''] }, 'fatal remove'],
    ]);

  table(python, [
    ['for another in its place', { [PY]: ['(9, 4, 5)', '(33, 11, 22)'] }, 'note loosen'],
    [
      'while another is added elsewhere',
      { [PY]: ['(9, 4, 5), ', '', '12)', '12), (33, 11, 22)'] },
      'question remove',
    ],
  ]);

  const rounding = (...steps) =>
    `package calc\nfunc Round(n, step int) int {\nswitch step {\n${steps.map((step) => `case ${step}:\nreturn n / ${step} * ${step}\n`).join('')}}\nreturn n\n}\n`;
  const files = changed(go, { 'round.go': rounding(4, 8) });
  const cut = { [GO]: ['{20, 8, 12},', ''] };
  table(files, [
    ['with the case for its number', { ...cut, 'round.go': rounding(4) }, 'question remove'],
    ['while that case takes another number', { ...cut, 'round.go': rounding(4, 6) }, 'fatal remove'],
  ]);

  const header = (kind, text) => `("${kind}", "the header of a ${kind} is ${text} and nothing else")`;
  const kinds = (...names) => `${names.map((name) => `def ${name}():\n    pass\n`).join('')}`;
  const before = {
    'kinds.py': kinds('letter', 'telegram'),
    [PY]: sizes(header('letter', 'short'), header('telegram', 'tiny')) + driven('"kind, n"'),
  };
  const edited = { [PY]: sizes(header('letter', 'brief')) + driven('"kind, n"') };
  table(before, [
    [
      'with its subject, while another is edited',
      { ...edited, 'kinds.py': kinds('letter') },
      'note loosen',
      'note retired',
    ],
    ['with no cause, while another is edited', edited, 'fatal remove', 'note loosen'],
  ]);
});

describe('a test is gone', () => {
  const trimming = (name, text) => `it('${name}', () => expect(trim('${text}')).toBe('a'));\n`;
  table({ [JS]: trimming('keeps', 'a') + trimming('trims', ' a ') }, [
    ['whose copy differs in spaces', { [JS]: trimming('keeps', 'a') }, 'fatal remove'],
  ]);

  const alone = (values) => changed(python, { [PY]: [/$/, `def test_one():\n    assert sub(${values}\n`] });
  table(alone('20, 8) == 12'), [['that a row repeats', { [PY]: python[PY] }, 'note retired']]);
  table(alone('20, 12) == 8'), [
    ['whose values a row has in another order', { [PY]: python[PY] }, 'fatal remove'],
  ]);
  table(alone('20, 8) >= 12'), [
    ['that checks a row’s values otherwise', { [PY]: python[PY] }, 'fatal remove'],
  ]);

  const outside = 'import calc\ndef test_sum():\n    assert calc.add(1, 2) == 3\n';
  table({ ...python, 'tests/test_api.py': outside }, [
    ['that another repeats by the module’s name', { [PY]: [/def test_add.*\n.*\n/, ''] }, 'note retired'],
  ]);

  const replaced = (check) => ({
    [PY]: [/def test_add.*\n.*\n/, `def test_result():\n    total = add(30, 40)\n    assert ${check}\n`],
  });
  table(python, [
    ['for one that checks a value', replaced('total == 70'), 'note loosen'],
    ['for one that checks only a type', replaced('isinstance(total, int)'), 'fatal remove'],
  ]);

  const made = (name) =>
    `def ${name}():\n    return Calc(4)\ndef test_size():\n    assert ${name}().size == 4\n`;
  table({ [PY]: made('test_calc') }, [['that was only a helper by that name', { [PY]: made('make_calc') }]]);

  const OLD = 'if sys.version_info[0] == 2:\n    def test_long():\n        assert add(long(5), 6) == 11\n';
  const supporting = changed(python, {
    [PY]: [/$/, OLD],
    'pyproject.toml': ['version', 'requires-python = ">=2.7"\nversion'],
  });
  table(supporting, [
    [
      'with the version that defined it',
      { [PY]: python[PY], 'pyproject.toml': ['2.7', '3.9'] },
      'note retired',
    ],
    ['while that version stays', { [PY]: python[PY] }, 'question remove'],
  ]);

  const reading = (name) => `def ${name}(text, strict=False):\n    return read(text)\n`;
  const refusing = (name) => `def test_${name}_refuses():\n    assert ${name}("?", strict=True) is None\n`;
  const lenient = { 'text.py': [', strict=False', ''] };
  table({ 'text.py': reading('day') + reading('hour'), [PY]: refusing('day') + refusing('hour') }, [
    ['with its function’s option', { ...lenient, [PY]: refusing('hour') }, 'note retired'],
    ['with another’s option of that name', { ...lenient, [PY]: '' }, 'fatal remove', 'note retired'],
  ]);
});

describe('a module is renamed with what it holds, beside a fix', () => {
  const named = (module, type, fix = '') => ({
    [`src/${module}.js`]: `export class ${type} {\n  first(list) { return list[0]${fix}; }\n}\nexport const limit = 9;\n`,
    [`test/${module}.test.js`]: `import assert from 'node:assert';
import { test } from 'node:test';
import * as ${module} from '../src/${module}.js';
test('takes one', () => assert.equal(new ${module}.${type}().first([6, 7]), 6));
test('is limited', () => assert.ok(${module}.limit < 10));
`,
  });
  const files = { 'package.json': javascript['package.json'], ...named('pile', 'Pile') };
  const moved = { 'src/pile.js': null, 'test/pile.test.js': null, ...named('heap', 'Heap', ' ?? null') };

  test('and its tests follow', async () => expect(await after(project(files, NODE), moved)).toEqual([]));

  test('and a test is left behind', async () => {
    const fewer = {
      ...moved,
      'test/heap.test.js': moved['test/heap.test.js'].replace(/test\('is limited.*/, ''),
    };
    expect(await after(project(files, NODE), fewer)).toEqual(['fatal remove']);
  });
});

describe('a case that was made elsewhere no longer runs', () => {
  const HEAD =
    "import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { marks } from '../src/marks.js';\n";
  const source = {
    'package.json': javascript['package.json'],
    'src/marks.js': "export const marks = {\n  'comma': ',',\n  'period': '.',\n};\n",
  };
  const dropped = { 'src/marks.js': [/.*period.*\n/, ''] };

  const golden = {
    ...source,
    'test/golden/comma.txt': ',',
    'test/golden/period.txt': '.',
    [JS]: `${HEAD}import fs from 'node:fs';
for (const name of fs.readdirSync('test/golden').map((file) => file.slice(0, -4)))
  test(\`writes \${name}\`, () => assert.equal(marks[name], fs.readFileSync(\`test/golden/\${name}.txt\`, 'utf8')));
`,
  };
  test('as its file of data is gone', async () => {
    const gone = { 'test/golden/period.txt': null };
    expect(await after(project(golden, NODE), gone)).toContain('fatal census');
    expect(await after(project(golden, NODE), { ...gone, ...dropped })).toEqual([
      'note loosen',
      'note retired',
    ]);
  });

  test('as its row is gone from a list at the top, with its key', async () => {
    const listed = `${HEAD}const MARKS = [['comma', ','], ['period', '.']];
for (const [name, mark] of MARKS) test(\`writes \${name}\`, () => assert.equal(marks[name], mark));\n`;
    const changes = { ...dropped, [JS]: [", ['period', '.']", ''] };
    expect(await after(project({ ...source, [JS]: listed }, NODE), changes)).toEqual(['note retired']);
  });
});
