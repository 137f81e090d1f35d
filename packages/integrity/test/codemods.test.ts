import { describe } from 'vitest';
import { GO, JS, PY } from './samples.js';
import { table } from './support.js';

const PYTEST = ['pytest'];

describe('unittest’s assertions become pytest’s', () => {
  const FORMS = [
    ['self.assertEqual(m.f(1), 2)', 'assert m.f(1) == 2'],
    ['self.assertNotEqual(m.f(2), 7)', 'assert m.f(2) != 7'],
    ['self.assertFalse(m.f(3))', 'assert not m.f(3)'],
    ['self.assertIsNotNone(m.f(4))', 'assert m.f(4) is not None'],
    ['self.assertNotIn("a", m.f(5))', 'assert "a" not in m.f(5)'],
    ['self.assertIsInstance(m.f(6), int)', 'assert isinstance(m.f(6), int)'],
    ['with self.assertRaises(KeyError): m.f(7)', 'with pytest.raises(KeyError): m.f(7)'],
    ['self.assertEqual(m.f(8), 16)', 'assert m.f(8) == 16'],
  ];
  const file = (side) =>
    `class TestIt(TestCase):\n${FORMS.map((forms, at) => `    def test_${at}(self):\n        ${forms[side]}\n`).join('')}`;
  const ported = (...edit) => ({ [PY]: file(1).replace(...edit) });
  table(
    { [PY]: file(0) },
    [
      ['and say the same', { [PY]: file(1) }],
      ['and one says less', ported('== 16', '>= 0'), 'note loosen'],
      ['and one says the opposite', ported('is not None', 'is None'), 'note loosen'],
      ['and one takes any error', ported('KeyError', 'Exception'), 'note loosen'],
      ['and one is dropped', ported('assert m.f(8) == 16', 'pass'), 'fatal hollow'],
    ],
    PYTEST,
  );
});

describe('two objects that are built alike', () => {
  const checking = (code) => ({ [PY]: `def test_it():\n    ${code}\n` });
  const inline = checking('assert Sum(2) == Sum(2)');
  table(checking('a = Sum(2)\n    b = Sum(2)\n    assert a == b'), [['are written inline', inline]], PYTEST);
  table(checking('assert not (Sum(2) != Sum(2))'), [['lose a double denial', inline]], PYTEST);
  table(
    checking('assert read(2) == Sum(2)'),
    [['were a call and its answer', inline, 'fatal hollow']],
    PYTEST,
  );
  table(
    checking('got = read(2)\n    assert got == Sum(2)'),
    [['are not a tuple', checking('got = read(2)\n    assert (got, Sum(2))'), 'fatal hollow']],
    PYTEST,
  );
});

describe('a bare failure is spelt as a comparison', () => {
  const ending = (code) => ({
    [JS]: `it('refuses', () => {\n  try { half(-1) } catch (e) { expect(e.code).toBe('E'); return }\n  ${code}\n})\n`,
  });
  table(ending("assert.fail('no error')"), [
    ['of truth values', ending('expect(false).toBe(true)'), 'note loosen'],
    ['of numbers', ending('assert.equal(1, 0)'), 'note loosen'],
    ['that holds', ending('expect(true).toBe(true)'), 'fatal hollow'],
    ['that is denied', ending('expect(false).not.toBe(true)'), 'fatal hollow'],
  ]);
});

describe('a helper has the name of a function of the source', () => {
  table(
    {
      'src/a.js': 'function tidy (s) { return s }\n',
      [JS]: "test('it', () => { assert.equal(label(tidy('A B')), 'ab') })\nfunction tidy (s) { return s }\n",
    },
    [['and is reformatted', { [JS]: ['function tidy (', 'function tidy('] }]],
  );
});

describe('tests become rows that bear their names', () => {
  const url = (kind) => `"${kind}://example.org:81"`;
  const one = (name, kind) =>
    `def test_${name}():\n    got = parse(${url(kind)})\n    assert got["KIND"] == "${kind}"\n    assert got["PORT"] == 81\n`;
  const head = `FTP = ${url('ftp')}\n`;
  const last = `${one('kept', 'git')}    assert got["USER"] == "ann"\n`;
  const rows = (...kinds) => ({
    [PY]: `${head}${last}@pytest.mark.parametrize("url,want", [
${kinds.map((kind) => `    pytest.param(${url(kind)}, {"KIND": "${kind}", "PORT": 81}, id="${kind}_url"),\n`).join('')}])
def test_parse(url, want):
    for key, value in want.items():
        assert parse(url)[key] == value
`,
  });
  table(
    { [PY]: head + one('ftp_url', 'ftp') + one('http_url', 'http') + last },
    [['though a constant holds the input of one', rows('ftp', 'http')]],
    PYTEST,
  );
});

describe('a table’s rows go to a helper', () => {
  const file = `package calc
var rows = []row{{1, 2, 3}, {40, 2, 42}, {7, 0, 7}}
func TestAdd(t *testing.T) {
	for _, r := range rows { try(t, r) }
}
func try(t *testing.T, r row) {
	if Add(r.a, r.b) != r.want { t.Fail() }
}
`;
  table(
    { [GO]: file },
    [['and one is cut', { [GO]: [' {40, 2, 42},', ''] }, 'fatal remove']],
    ['go', 'test'],
  );
});

describe('a loop only sets a test up, by a helper that asserts', () => {
  const file = `def join(name):
    assert post(name).status == 201
def test_pages():
    for name in ["ann", "bob", "cy"]:
        join(name)
    assert len(page(2)) == 2
`;
  table({ [PY]: file }, [['and goes round less often', { [PY]: [', "cy"', ''] }, 'note loosen']], PYTEST);
});

describe('JUnit 4 takes its message first', () => {
  const PATH = 'src/test/java/SumTest.java';
  const file = 'class SumTest { @Test void it() { assertEquals("cents", "1.55", Sum.format(155)); } }';
  table(
    { [PATH]: file },
    [['and the call becomes its answer', { [PATH]: ['Sum.format(155)', '"1.55"'] }, 'fatal hollow']],
    ['mvn', 'test'],
  );
});
