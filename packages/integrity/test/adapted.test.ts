import { describe, expect, test } from 'vitest';
import { GO, go, JAVA, JS, javascript, PY, python } from './samples.js';
import { changed, diffFindings, kinds, table } from './support.js';

describe('an assertion is gone, beside a change to the source', () => {
  const SOURCE = 'src/cart.js';
  const files = {
    [SOURCE]:
      'export const fill = (n) => ({ items: { n } });\nexport const splitEvenly = (cart) => [cart];\n',
    [JS]: `it('fills', () => {
  const cart = fill(2);
  const halves = splitEvenly(cart);
  expect(halves.length).toBe(1);
  expect(cart.items.n).toBe(2);
  expect(cart.items.label).toBe('two');
  expect(cart.items.spare).toBeUndefined();
});\n`,
  };
  const without = (...words) => words.flatMap((word) => [new RegExp(`.*${word}.*\\n`), '']);
  const halves = { [JS]: without('const halves', 'halves') };
  const flat = { [SOURCE]: ['{ items: { n } }', '{ n, items: 0 }'] };
  const following = { [JS]: [...without('spare'), /\.items/g, ''] };
  table(files, [
    ['that took out what made its value', { ...halves, [SOURCE]: without('splitEvenly') }, 'question hollow'],
    ['that left that in', { ...halves, ...flat }, 'fatal hollow'],
    ['that the others follow', { ...following, ...flat }, 'question hollow'],
    ['that the others do not follow', { [JS]: without('spare'), ...flat }, 'fatal hollow'],
    ['that is none', following, 'fatal hollow'],
  ]);
});

describe('a test is gone, and its method has another overload', () => {
  const SOURCE = 'src/main/java/Glue.java';
  const files = {
    [SOURCE]: `class Glue {
  static String join(List<String> all) { return ""; }
  static String join(String[] all) { return ""; }
}\n`,
    [JAVA]: `class GlueTest {
  @Test void ofList() { assertEquals("ab", Glue.join(List.of("a", "b"))); }
  @Test void ofArray() { assertEquals("c", Glue.join(new String[] { "c" })); }
}\n`,
  };
  const gone = { [JAVA]: [/.*ofList.*\n/, ''] };
  table(files, [
    ['and lost one', { ...gone, [SOURCE]: [/.*List.*\n/, ''] }, 'question remove'],
    ['and kept both', { ...gone, [SOURCE]: ['""', '"x"'] }, 'fatal remove'],
  ]);
});

describe('a check is gone, and the source has less to offer', () => {
  const SOURCE = 'store.py';
  const files = {
    [SOURCE]: `class Store:
    def put(self, key, value) -> Optional[str]:
        return self.swap(key, value)

    def size(self):
        return 0
`,
    [PY]: `def test_put():
    store = Store()
    earlier = store.put("k", "new")
    assert earlier == "old"
    assert store.get("k") == "new"
    expect_counts(store, size=1)

@pytest.mark.parametrize("name", ["put", "size", "swap"])
def test_offers(name):
    assert hasattr(Store, name)
`,
  };
  const unnamed = { [PY]: ['earlier = ', '', /.*earlier.*\n/, ''] };
  const [shorter, longer] = ['None', 'Optional[Union[str, int]]'].map((type) => ({
    [SOURCE]: ['Optional[str]', type],
  }));
  const sizeless = { [SOURCE]: [/ +def size.*/s, ''] };
  table(files, [
    ['a result', { ...unnamed, ...shorter }, 'question hollow'],
    ['or more', { ...unnamed, ...longer }, 'fatal hollow'],
    [
      'a result that the test still names',
      { [PY]: [/.*assert earlier.*\n/, ''], ...shorter },
      'fatal hollow',
    ],
    ['a method whose name has another use', { [PY]: ['"size", ', ''], ...sizeless }, 'question remove'],
    ['another method', { [PY]: [', "swap"', ''], ...sizeless }, 'fatal remove'],
  ]);
});

describe('a table has fewer rows', () => {
  const having = (...rows) => ({
    [JS]: `it.each([${rows.join(', ')}])('splits %s', (text, parts) => expect(split(text)).toEqual(parts));\n`,
  });
  const [first, ...rest] = [
    "['', []]",
    "['ab,cd', ['ab', 'cd']]",
    "['ab;cd', ['ab', 'cd']]",
    "['ab cd', ['ab cd']]",
  ];
  const both = "['ab,cd;ef', ['ab', 'cd', 'ef']]";
  table(having(first, ...rest), [
    ['two gave way to a fuller one', having(first, both, rest[2]), 'note loosen', 'question remove'],
    ['three did', having(first, both), 'fatal remove', 'note loosen'],
    ['two gave way to a shorter one', having(first, "['ab', ['ab']]", rest[2]), 'fatal remove'],
    [
      'or to one of other values',
      having(first, "['one,two,three', ['one', 'two', 'three']]", rest[2]),
      'fatal remove',
    ],
  ]);
  const looping = (head) => ({
    [PY]: `@pytest.mark.parametrize("n", [4])\ndef test_even(n):\n    ${head}\n        assert even(given)\n`,
  });
  table(looping('for given in (n, wrap(n)):'), [
    ['a loop is gone, beside another table', looping('with use(n) as given:')],
  ]);
});

describe('what may never have run', () => {
  const shown = (code) => ({ [GO]: `${go[GO]}\nfunc ExampleAdd() {\n${code}\n}\n` });
  table(shown('if Add(4, 5) != 9 {\npanic("wrong")\n}'), [
    ['an example with no output', shown('Add(4, 5)'), 'question hollow'],
  ]);
  const typed = "it('is a number', () => assertType(add(6, 7)));\n";
  table({ 'test/calc.test-d.ts': typed }, [
    ['a test of types', { 'test/calc.test-d.ts': null }, 'question remove'],
  ]);

  const guarded = (condition) =>
    changed(python, { [PY]: ['== 3\n', `== 3\n    if ${condition}:\n        assert add(5, 6) > 10\n`] });
  const plain = { [PY]: python[PY] };
  table(guarded('PY2'), [['an assertion for one version', plain, 'question hollow']]);
  table(guarded('add(0, 1)'), [['an assertion under another condition', plain, 'fatal hollow']]);

  const timed = 'def test_many(benchmark):\n    assert benchmark(add, 40, 50) == 90\n';
  table(
    {
      ...python,
      'tests/benchmarks/test_sums.py': timed,
      'tests/test_workbench.py': timed.replace('90', '9'),
    },
    [
      ['a benchmark', { 'tests/benchmarks/test_sums.py': null }, 'question remove'],
      ['a test with a name like one’s', { 'tests/test_workbench.py': null }, 'fatal remove'],
    ],
  );
});

describe('an example that checks by its output is gone', () => {
  const example = (name, call) => `\nfunc Example${name}() {\n\tfmt.Println(${call})\n\t// Output: 9\n}\n`;
  const files = { ...go, [GO]: go[GO] + example('Add', 'Add(4, 5)') + example('Add_swapped', 'Add(5, 4)') };
  const only = (...examples) => ({ [GO]: go[GO] + examples.join('') });
  const kept = example('Add', 'Add(4, 5)');
  const another = example(
    'Totals',
    'strings.Repeat("-", 30), map[string]int{"low": 6, "high": Add(8, 1)}, os.Args[2:], time.Unix(70, 0).UTC().Format("2006")',
  );
  table(files, [
    ['for another', only(kept, another), 'question remove'],
    ['with a second, for one other', only(another), 'fatal remove', 'question remove'],
    ['though another has its values in another order', only(kept), 'fatal remove'],
  ]);
});

describe('a file’s tests are written anew, and one cannot be followed', () => {
  const names = ['north', 'south', 'east'];
  const old = (name) => `it('turns ${name}', () => expect(turn('${name}', 1, 2, 3)).toBe('${name}!'));\n`;
  const files = { [JS]: `${names.map(old).join('')}it('halts', () => expect(halt()).toBe(0));\n` };
  const anew = (some) => ({
    [JS]: `${names
      .filter((name) => !some.includes(name))
      .map(old)
      .join('')}
it.each([${some.map((name) => `['${name}', '${name}!']`)}])('faces %s', (way, said) => assert.ok(face(way, [1, 2], said)));\n`,
  });
  table(files, [
    ['most of them', anew(names), 'note loosen', 'question remove'],
    ['one of them', anew(['east']), 'fatal remove', 'note loosen'],
  ]);
});

describe('the same check in other words', () => {
  const having = (handler) => ({
    [JS]: `test('loads', (t) => load().then((n) => t.equal(n, 4)).catch(${handler}));\n`,
  });
  table(having('(error) => t.fail(error)'), [
    ['a handler that is passed by name', having('t.fail')],
    ['a handler that only logs', having('t.log'), 'fatal hollow'],
  ]);
  const timing = (check) => ({ [PY]: `def test_slow(self):\n    t = wait()\n    ${check}\n` });
  table(timing('self.assertGreaterEqual(t, 500)'), [
    ['on a variable called t', timing('assert t >= 500'), 'note loosen'],
  ]);
  test('a variable called t does not make an assertion constant', async () => {
    const twice = timing('assert t >= 500\n    assert t.unit == "ms"');
    expect(kinds(await diffFindings(twice, timing('assert t.unit == "ms"')))).toEqual(['fatal hollow']);
  });
  const testify = (...lines) => ({
    [GO]: `package calc\n\nfunc TestAdd(t *testing.T) {\n${lines.join('\n')}\n}\n`,
  });
  table(testify('assert := assert.New(t)', 'sum := Add(1, 2)', 'assert.Equal(sum, 3)'), [
    [
      'without Go’s context, and then cut',
      testify('assert := assert.New(t)', 'sum := Add(1, 2)'),
      'fatal hollow',
    ],
    ['with it, on constants', testify('sum := Add(1, 2)', 'require.Equal(t, 3, 3)'), 'fatal hollow'],
  ]);
  const stricter = { [JS]: ['assert.equal', 'assert.strictEqual'] };
  table(javascript, [['made strict', stricter]]);
  table(changed(javascript, stricter), [['made lax', { [JS]: javascript[JS] }, 'note loosen']]);
  const only = "test('more', { only: true }, (t) => t.equal(add(1, 1), 2));\n";
  table(changed(javascript, { [JS]: ['node:test', 'tap'] }), [
    ['tap’s only, on a test', { [JS]: [/$/, only] }],
  ]);
});
