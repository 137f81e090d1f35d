import { describe, expect, test } from 'vitest';
import { diffFindings, table } from './support.js';

describe('a check whose result changes moves to another test', () => {
  const JS = 'size.test.js';
  const source = { 'size.js': ['null', "n > 0 ? 'endless' : null"] };
  const moved = (code) => ({
    [JS]: [/.*Infinity.*\n/, '', /$/, `test('has no end', () => { ${code}; });\n`],
  });
  table(
    {
      'size.js': "export const size = (n) => (Number.isFinite(n) ? n + 'B' : null);\n",
      [JS]: "test('refuses', () => {\n  assert.equal(size(NaN), null);\n  assert.equal(size(Infinity), null);\n});\n",
    },
    [
      [
        'with its input',
        { ...source, ...moved("assert.equal(size(Infinity), 'endless')") },
        'question hollow',
      ],
      ['not with another', { ...source, ...moved("assert.equal(size(-1), 'endless')") }, 'fatal hollow'],
      ['not to one that checks nothing', { ...source, ...moved('size(Infinity)') }, 'fatal hollow'],
    ],
  );
});

describe('a row', () => {
  const PY = 'test_names.py';
  const rows = (cells, call) =>
    `@pytest.mark.parametrize("given, want", [\n${cells.map((row) => `    ${row},\n`).join('')}])\ndef test_joins(given, want):\n    assert ${call} == want\n`;

  describe('becomes a test of an error', () => {
    const raising = (given) => ({
      'names.py': ['return ""', 'raise ValueError'],
      [PY]: [
        /.*\[\].*\n/,
        '',
        /$/,
        `def test_none():\n    with pytest.raises(ValueError):\n        join(${given})\n`,
      ],
    });
    table(
      {
        'names.py': 'def join(names):\n    if not names:\n        return ""\n    return "+".join(names)\n',
        [PY]: rows(['(["a", "b"], "a+b")', '(["c"], "c")', '([], "")'], 'join(given)'),
      },
      [
        ['with its input', raising('[]'), 'question remove'],
        ['not with another', raising('7'), 'fatal remove'],
      ],
    );
  });

  describe('whose cell is spread', () => {
    const shorter = { 'names.py': [', loud=False', '', ' * loud', ''] };
    table(
      {
        'names.py': 'def join(a, b, loud=False):\n    return a + b + "!" * loud\n',
        [PY]: rows(['(["a", "b"], "ab")', '(["c", "d"], "cd")', '(["e", "f", 1], "ef!")'], 'join(*given)'),
      },
      [
        ['goes with its last parameter', { ...shorter, [PY]: [/.*"e".*\n/, ''] }, 'question remove'],
        ['but not if it never gave that', { ...shorter, [PY]: [/.*"c".*\n/, ''] }, 'fatal remove'],
        ['may have its column renamed', { [PY]: [/given/g, 'parts'] }],
      ],
    );
  });
});

describe('a Go check of an error becomes a row of good inputs', () => {
  const GO = 'size_test.go';
  const refuses = (text) =>
    `\t_, err = Parse("${text}")\n\tif err == nil {\n\t\tt.Error("took ${text}")\n\t}\n`;
  const accepting = (text) => ({
    'size.go': ['(s)', '(strings.ReplaceAll(s, ",", ""))'],
    [GO]: [refuses('1,000'), '', '{"7", 7},', `$&\n{"${text}", 2000},`],
  });
  const files = {
    'size.go': 'package size\nfunc Parse(s string) (int, error) { return strconv.Atoi(s) }\n',
    [GO]: `package size
func TestParse(t *testing.T) {
\tfor _, row := range []Row{\n{"42", 42},\n{"7", 7},\n} {
\t\tif got, _ := Parse(row.in); got != row.want {\n\t\t\tt.Error(got)\n\t\t}
\t}
}
func TestErrors(t *testing.T) {\n\tvar err error\n${refuses('4 JB')}${refuses('1,000')}}\n`,
  };

  // By the diff alone both are questions. Only a guess becomes fatal when the earlier test fails.
  test.each([
    ['1,000', true],
    ['2k', false],
  ])('of %s, which takes it up: %s', async (text, isTaken) => {
    const [{ question, message }] = await diffFindings(files, accepting(text));
    expect([question, message.includes('now tries the same value')]).toEqual([true, isTaken]);
  });
});

describe('the assertions of a test become the rows of a loop around it', () => {
  const INPUTS = ['undefined', 'null', 'true', 'NaN', '{}', "'word'"];
  const check = (input) => `  assert.strictEqual(bytes.parse(${input}), null);\n`;
  const loop = (inputs) =>
    `[${inputs}].forEach((value) => {\n it('gives null for ' + String(value), () => {\n${check('value')} });\n});\n`;
  table({ 'a.test.js': `it('gives null for bad input', () => {\n${INPUTS.map(check).join('')}});\n` }, [
    ['all of them', { 'a.test.js': loop(INPUTS) }],
    ['not some', { 'a.test.js': loop(INPUTS.slice(0, 3)) }, 'fatal hollow', 'question hollow'],
  ]);
});

describe('a test that is put in a loop', () => {
  const written = (rest) =>
    `it('makes', () => {\n  const made = user(name);\n  assert.equal(made.name, name);\n${rest}});\n`;
  table({ 'a.test.js': written('  assert.ok(made.isActive);\n') }, [
    [
      'keeps its assertions',
      { 'a.test.js': `for (const name of ['Al', 'Bo']) ${written('')}` },
      'fatal hollow',
    ],
  ]);
});

describe('the rows of a text block', () => {
  const JAVA = 'src/test/java/HalfTest.java';
  table(
    {
      [JAVA]: `class HalfTest {
  @ParameterizedTest
  @CsvSource(textBlock = """
    # given, half
    40, 20
    71, 35
    """)
  void halves(int n, int want) { assertEquals(want, Half.of(n)); }\n}\n`,
    },
    [
      ['may not be cut', { [JAVA]: ['    71, 35\n', ''] }, 'fatal remove'],
      ['may be aligned, and lose a comment', { [JAVA]: ['40, 20', '40,   20', /.*# given.*\n/, ''] }],
    ],
  );
});
