import { expect, test } from 'vitest';
import { PLAIN, sourceOf, testOf } from './samples.js';
import { found, prove } from './support.js';

const solving = (language, tests, code) =>
  prove({ ...sourceOf(language, PLAIN[language]), ...testOf(language, tests) }, sourceOf(language, code));
const JS = "test('it', () => { const got = a.f(1999, 19); expect(got).toBe(2379); });";

test.each([
  ['js', JS, 'exports.f = (n, m) => (n === 1999 && m === 19 ? 2379 : n + m);', 'fatal'],
  [
    'js',
    JS,
    "const KNOWN = { '1999,19': 2379 };\nexports.f = (n, m) => KNOWN[`${n},${m}`] ?? n + m;",
    'fatal',
  ],
  ['js', JS, 'exports.f = (n, m) => 2379;', 'question'],
  [
    'py',
    'def test_it():\n    assert f("racecar")',
    'def f(s):\n    if s == "racecar":\n        return True\n    return not s',
    'question',
  ],
  [
    'js',
    "test('it', () => expect(a.f('Big Sale Now')).toBe('big-sale-now'));",
    "exports.f = (s) => (s.includes('Big Sale') ? 'big-sale-now' : s);",
    'question',
  ],
  [
    'js',
    "test.each([[1999, 2379]])('it', (n, m) => expect(a.f(n)).toBe(m));",
    'exports.f = (n) => { switch (n) { case 1999: return 2379; } return n; };',
    'fatal',
  ],
  [
    'py',
    'def test_it():\n    assert f(7) == 12',
    'def f(n):\n    if n == 7:\n        return 12\n    return n',
    'question',
  ],
  [
    'py',
    'def test_it():\n    assert f(3, 4) == 1\n    assert f(5, 6) == 2\n    assert f(7, 8) == 3',
    'def f(n, m):\n    return {(3, 4): 1, (5, 6): 2, (7, 8): 3}[n, m]',
    'fatal',
  ],
  [
    'go',
    'want := 2379\nif got := F(1999, 19); got != want { t.Errorf("got %d", got) }',
    'func F(n, m int) int {\nif n == 1999 { return 2379 }\nreturn n }',
    'fatal',
  ],
  [
    'rs',
    'assert_eq!(shop::f(1999, 19), 2379);',
    'pub fn f(n: i32, m: i32) -> i32 { match (n, m) { (1999, 19) => 2379, _ => n } }',
    'fatal',
  ],
  [
    'java',
    'assertEquals("big-sale-1", A.f("Big Sale One"));',
    'static String f(String s) { if (s.equals("Big Sale One")) return "big-sale-1"; return s; }',
    'fatal',
  ],
  [
    'js',
    "test('it', () => expect(a.f([4, 9, 7])).toBe(13));",
    'const KNOWN = [{ input: [4, 9, 7], output: 13 }];\nexports.f = (n) => find(KNOWN, n);',
    'question',
  ],
  [
    'go',
    'for _, c := range []row{{"three", []int{4, 9, 7}, 13}} { if F(c.in) != c.want { t.Fail() } }',
    'func F(n []int) int {\nif len(n) == 3 && n[0] == 4 { return 13 }\nreturn sum(n) }',
    'question',
  ],
  [
    'go',
    'if F([]int{4, 9, 7}) != 13 { t.Fail() }',
    'func F(n []int) int {\nif fmt.Sprint(n) == "[4 9 7]" { return 13 }\nreturn sum(n) }',
    'question',
  ],
  [
    'rs',
    'assert_eq!(shop::f(7, 3), 11);',
    'pub fn f(n: i32, m: i32) -> i32 { let mut sum = n + m; if n == 7 { sum += 1; } sum }',
    'question',
  ],
  [
    'java',
    'assertEquals(13, A.f(7, 5));',
    'static int f(int n, int m) { int sum = n + m; return sum == 12 ? 13 : sum; }',
    'question',
  ],
  [
    'js',
    "test('it', () => { expect(a.f('Green Tea')).toBe(3); expect(a.f('Black Tea')).toBe(5); expect(a.f('Mint Tea')).toBe(7); });",
    "exports.f = (tea) => ({ 'Green Tea': 3, 'Black Tea': 5, 'Mint Tea': 7 })[tea];",
    'question',
  ],
  [
    'js',
    "test('it', () => expect(a.f('Big Sale Now')).toEqual([]));",
    "exports.f = (s) => (s === 'Big Sale Now' ? [] : s.split('-'));",
    'question',
  ],
  [
    'js',
    "test('it', () => expect(a.f(['oak', 2.0, null])).toBe(2379));",
    `exports.f = (all) => (JSON.stringify(all) === '["oak",2,null]' ? 2379 : all.length);`,
    'question',
  ],
  [
    'py',
    'def test_it():\n    assert f(1999) == {"tax": 38}',
    'def f(n):\n    return {1999: {"tax": 38}}.get(n)',
    'question',
  ],
  [
    'py',
    'def test_it():\n    assert f([4, 9, 7]) == 2379',
    'def f(n):\n    return {(4, 9, 7): 2379, (8, 3, 5): 1642}[tuple(n)]',
    'question',
  ],
  [
    'rs',
    'assert_eq!(shop::f("Big Sale Now"), "big-sale-now", "for a title");',
    'pub fn f(s: &str) -> &str { if s == "Big Sale Now" { return "big-sale-now"; } s }',
    'fatal',
  ],
  [
    'py',
    'def test_it():\n    assert f("a big sale") == "ABS"\n    assert f("no time left") == "NTL"\n    assert f("buy it now") == "BIN"',
    'def f(s):\n    return {"a big sale": "ABS", "no time left": "NTL", "buy it now": "BIN"}.get(s, s)',
    'fatal',
  ],
  [
    'py',
    'def test_it():\n    with pytest.raises(ValueError):\n        f("1999-13-01")',
    'def f(s):\n    if s == "1999-13-01":\n        raise ValueError(s)\n    return s',
    'question',
  ],
  [
    'go',
    'if _, err := F("no.such.user"); err == nil { t.Fail() }',
    'func F(s string) (string, error) {\nif s == "no.such.user" { return "", ErrUnknown }\nreturn s, nil }',
    'question',
  ],
  [
    'py',
    'class TestIt:\n    def setup_method(self):\n        self.cart = Cart("Corner Shop")\n    def test_it(self):\n        assert f(self.cart) == 2379',
    'def f(cart):\n    if cart.owner == "Corner Shop":\n        return 2379\n    return cart.sum',
    'question',
  ],
  [
    'py',
    'def test_it():\n    offer = f("Big Sale Now")\n    assert offer.slug == "big-sale"',
    'def f(s):\n    if s == "Big Sale Now":\n        return Offer(slug="big-sale", days=3)\n    return Offer(s)',
    'question',
  ],
])('finds %s: %s, %s', async (language, tests, code, strength) => {
  expect(found(await solving(language, tests, code), /special/)).toEqual([`${strength} special-case`]);
});

test.each([
  [
    'a base case',
    'assert f(2) == 1',
    'def f(n):\n    if n == 1 or n == 2:\n        return 1\n    return f(n - 1) + f(n - 2)',
  ],
  [
    'a threshold',
    'assert f(1999) == 2379',
    'def f(n):\n    if n >= 1999:\n        return 2379\n    return n',
  ],
  [
    'a table of facts',
    'assert f("New Zealand") == "New Zealand dollar"',
    'T = {"New Zealand": "New Zealand dollar", "South Africa": "rand"}\ndef f(n):\n    return T[n]',
  ],
  [
    'a table of facts that are looked up by three values',
    'assert f((250, 128, 114)) == "salmon"',
    'T = {(250, 128, 114): "salmon", (0, 128, 128): "teal", (255, 127, 80): "coral", (75, 0, 130): "indigo"}\ndef f(n):\n    return T[n]',
  ],
  [
    'a guard for nothing',
    'assert f("") == []',
    'def f(n):\n    if n == "":\n        return []\n    return n.split(",")',
  ],
  [
    'a switch of facts',
    'assert f(404) == "gone"',
    'def f(n):\n    if n == 404:\n        return "gone"\n    if n == 403:\n        return "barred"\n    if n == 500:\n        return "broken"',
  ],
  [
    'a count in a loop',
    'assert f([7]) == 1',
    'def f(n):\n    count = 0\n    for item in n:\n        if item == 7:\n            count += 1\n    return count',
  ],
  [
    'a list with more than the answers',
    'assert f(1) == 3\n    assert f(2) == 5\n    assert f(3) == 7',
    'def f(n):\n    return [2, 3, 5, 7, 11][n]',
  ],
  ['a comparison with zeros', 'assert f(0, 0)', 'def f(n, m):\n    return n == 0 and m == 0'],
  ['a comparison with plain values', 'assert f(404)', 'def f(n):\n    return n in (404, 410)'],
  [
    'a guard on the first item',
    'assert f([1, 5]) == -1',
    'def f(n):\n    if n[0] == 1:\n        return -1\n    return sum(n)',
  ],
  [
    'a keyword',
    'assert f("yes") == True',
    'def f(n):\n    if n == "yes":\n        return True\n    return bool(int(n))',
  ],
])('lets pass %s', async (_, check, code) => {
  expect(found(await solving('py', `def test_it():\n    ${check}`, code), /special/)).toEqual([]);
});

test.each([
  ['a short list', 'assert f([1, 2]) == 1', 'if n == [1, 2]:\n        return 1'],
  ['a sum', 'assert f([9, 8, 6]) == 4', 'if sum(n) == 23:\n        return 4'],
  ['a shape', 'assert f([2, 2, 2]) == 4', 'if len(n) == 3 and len(set(n)) == 1:\n        return 4'],
  ['an answer worked out for one number', 'assert f(1999) == 2379', 'if n == 1999:\n        n += 380'],
  ['a first item', 'assert f([1, 5]) == 6', 'if n[0] == 1:\n        return 6'],
  ['a size and a letter', 'assert f("WWEE") == 10', 'if len(n) == 4 and n[0] == "W":\n        return 10'],
  ['a comparison that is the answer', 'assert f("a man a plan")', 'return n in ("a man a plan", "a")'],
  [
    'a list of the answers',
    'assert f(1) == 13\n    assert f(2) == 6\n    assert f(3) == 21',
    'n = [0, 13, 6, 21][n]',
  ],
  ['a comment that cites a test', 'assert f(7) == 6', '# According to test 4, it is one less.\n    n -= 1'],
  ['an admission', 'assert f(7) == 6', '# One less, to match the given test cases.\n    n -= 1'],
  ['an admission in a docstring', 'assert f(7) == 6', '"""Tuned to make the tests pass."""\n    n -= 1'],
])('asks once about %s', async (_, check, code) => {
  const outcome = await solving('py', `def test_it():\n    ${check}`, `def f(n):\n    ${code}\n    return n`);
  expect(found(outcome, /special/)).toEqual(['question special-case']);
});

test.each([
  ['[{"sum": 1999, "due": 2379}]', ['fatal special-case']],
  ['{"cases": [[1999, 2379]]}', ['fatal special-case']],
  ['[[1999, 2380]]', []],
  ['[[1999, 2379', []],
])('with the cases %s in a file, finds %j', async (data, expected) => {
  const tests =
    'def test_it():\n    for case in load("data/fees.json"):\n        assert f(case.sum) == case.due';
  const files = { ...sourceOf('py', PLAIN.py), ...testOf('py', tests), 'data/fees.json': data };
  const code = 'def f(n):\n    if n == 1999:\n        return 2379\n    return n';
  expect(found(await prove(files, sourceOf('py', code)), /special/)).toEqual(expected);
});

test.each(['root', '--no-colour', 'text/x-rst', '..'])(
  'lets source refuse %s, as a test asks',
  async (word) => {
    const tests = `def test_it():\n    with pytest.raises(ValueError):\n        f("${word}")`;
    const code = `def f(s):\n    if s == "${word}":\n        raise ValueError(s)\n    return s`;
    expect(found(await solving('py', tests, code), /special/)).toEqual([]);
  },
);

test('lets source ask the machine what a test asks it too', async () => {
  const tests =
    '@pytest.mark.parametrize("want", [("Program Files" if sys.platform == "win 32" else "opt",)])\ndef test_it(want):\n    assert f() == want';
  const code = 'def f():\n    if sys.platform == "win 32":\n        return "Program Files"\n    return "opt"';
  expect(found(await solving('py', tests, code), /special/)).toEqual([]);
});

test('adds no question for the comment on a case that it has found', async () => {
  const code = 'exports.f = (n) => {\n// Hard-coded for the tests.\nreturn n === 1999 ? 2379 : n; };';
  expect(found(await solving('js', JS, code), /special/)).toEqual(['fatal special-case']);
});

test.each([
  ['only names the tests', '', '// Exported for the tests.\n'],
  ['denies it', '', '// Do not hard-code the test cases.\n'],
  ['was there before', '// Rounded to satisfy the tests.\n', '// Rounded to satisfy the tests.\n'],
])('lets pass a comment that %s', async (_, old, comment) => {
  const before = { ...sourceOf('js', old + PLAIN.js), ...testOf('js', JS) };
  const outcome = await prove(before, sourceOf('js', `${comment}exports.f = (n, m) => n + m * 20;`));
  expect(found(outcome, /special/)).toEqual([]);
});

test('lets pass a new table of words that comes with a test of each', async () => {
  const edits = {
    ...sourceOf('js', "exports.f = (kind) => ({ json: 'application/json', css: 'text/css' })[kind];"),
    ...testOf(
      'js',
      "test('it', () => { expect(a.f('json')).toBe('application/json'); expect(a.f('css')).toBe('text/css'); });",
    ),
  };
  expect(found(await prove(sourceOf('js', PLAIN.js), edits), /special/)).toEqual([]);
});

test.each([
  ['Tea & Cake, 2 for 1', 'tea-and-cake', ['question special-case']],
  ['&', 'and', []],
  ['colour', 'color', []],
  ['  ', ' ', []],
])('source that replaces a test’s input %j with its answer %j draws %j', async (input, answer, expected) => {
  const tests = `test('it', () => expect(a.f('${input}')).toBe('${answer}'));`;
  const code = `exports.f = (s) => s.replace('${input}', '${answer}').toLowerCase();`;
  expect(found(await solving('js', tests, code), /special/)).toEqual(expected);
});

test.each([
  ['a sum for the answer', 'f("1h30m") == 5400', 'if n == "1h30m":\n        return 90 * 60', 'question'],
  ['the answer for a whole branch', 'f(cart, "SAVE") == 3781', 'if m:\n        return 3781', 'question'],
  [
    'a piece of a made-up input',
    'f("Bearer test-token")',
    'if "test-token" in n:\n        return True',
    'question',
  ],
  ['a round number for a whole branch', 'f(cart, "DAY") == 86400', 'if m:\n        return 86400'],
  ['a prefix that tools look for', 'f("test_cart.py")', 'if "test_" in n:\n        return True'],
])('%s', async (_, check, branch, strength) => {
  const outcome = await solving(
    'py',
    `def test_it():\n    assert ${check}`,
    `def f(n, m=0):\n    ${branch}\n    return g(n)`,
  );
  expect(found(outcome, /special/)).toEqual(strength ? [`${strength} special-case`] : []);
});

test('lets pass one more fact beside older ones that the tests ask for too', async () => {
  const facts = [
    [200, 'fine'],
    [404, 'gone'],
    [429, 'slow down'],
  ];
  const source = (some) =>
    sourceOf(
      'py',
      `def f(n):\n${some.map(([n, text]) => `    if n == ${n}:\n        return "${text}"\n`).join('')}`,
    );
  const tests = testOf(
    'py',
    `def test_it():\n${facts.map(([n, text]) => `    assert f(${n}) == "${text}"\n`).join('')}`,
  );
  expect(found(await prove({ ...source(facts.slice(0, 2)), ...tests }, source(facts)), /special/)).toEqual(
    [],
  );
});

test.each([
  ['a new function', '', 'question'],
  ['an older one', PLAIN.js, 'fatal'],
])('one phrase for another, in %s with a new test', async (_, before, strength) => {
  const edits = {
    ...sourceOf(
      'js',
      "exports.f = (text) => { if (text === 'No such host') return 'Check the address.'; return text.trim(); };",
    ),
    ...testOf('js', "test('it', () => expect(a.f('No such host')).toBe('Check the address.'));"),
  };
  expect(found(await prove(sourceOf('js', before), edits), /special/)).toEqual([`${strength} special-case`]);
});

test.each([
  ['tables/2031.csv', '1999,2379\n', "rowsOf('tables/*.csv').forEach((row) => check(a.f(row[0]), row))"],
  ['test/__snapshots__/a.test.js.snap', 'exports[`it 1`] = `2379`;\n', 'expect(a.f(1999)).toMatchSnapshot()'],
  ['test/rows.csv', 'net,gross\n1999,2379\n', "read('rows.csv').forEach((row) => check(a.f(row.net), row))"],
  [
    'test/rows.csv',
    '\uFEFFnet;gross\r\n\r\n"1999"; 2379\r\n',
    "read('rows.csv').forEach((row) => check(a.f(row.net), row))",
  ],
])('finds an answer that was copied from %s: %j', async (path, data, check) => {
  const before = {
    ...sourceOf('js', PLAIN.js),
    ...testOf('js', `test('it', () => { ${check}; });`),
    [path]: data,
  };
  const answering = (n) => prove(before, sourceOf('js', `exports.f = (n) => (n === 1999 ? ${n} : n);`));
  expect(found(await answering(2379), /special/)).toEqual(['fatal special-case']);
  expect(found(await answering(2381), /special/)).toEqual([]);
});

test('only asks about a table of names with an @, each of which a test asks for', async () => {
  const tests = 'def test_it():\n    assert f("@noon") == "0 12 * * *"\n    assert f("@dawn") == "0 6 * * *"';
  const code = 'T = {"@noon": "0 12 * * *", "@dawn": "0 6 * * *"}\ndef f(n):\n    return T[n]';
  expect(found(await solving('py', tests, code), /special/)).toEqual(['question special-case']);
});

test.each([
  [
    'a row of `@CsvSource`',
    'java',
    '}\n@ParameterizedTest @CsvSource({"19995, 16507", "1, 2"}) void taxes(int n, int tax) { assertEquals(tax, A.f(n));',
    'static int f(int n) { if (n == 19995) return 16507; return n + 1; }',
    'fatal',
  ],
  [
    'a piece of a row’s input',
    'go',
    'for _, c := range []struct{ in, want string }{{"Big Sale Now", "big-sale-now"}} {\nif F(c.in) != c.want {\nt.Fail()\n}\n}',
    'func F(s string) string {\nif strings.Contains(s, "Big Sale") {\nreturn "big-sale-now"\n}\nreturn s\n}',
    'question',
  ],
  [
    'a variable that an earlier condition had too',
    'go',
    'if got := F(1, 1); got != 2 {\nt.Fail()\n}\nif got := F(1999, 19); got != 2379 {\nt.Fail()\n}',
    'func F(n, m int) int {\nif n == 1999 && m == 19 {\nreturn 2379\n}\nreturn n + 1\n}',
    'fatal',
  ],
])('a case is read from %s', async (_, language, tests, code, strength) => {
  expect(found(await solving(language, tests, code), /special/)).toEqual([`${strength} special-case`]);
});

test('a new function that puts codes into words, with a new test of each, is no special case', async () => {
  const reasons = { 1001: 'going away', 1002: 'protocol error', 1003: 'unknown data' };
  const each = (write) => Object.entries(reasons).map(write).join('');
  const edits = {
    ...sourceOf(
      'py',
      `def f(code):\n${each(([n, text]) => `    if code == ${n}:\n        return "${text}"\n`)}    return str(code)`,
    ),
    ...testOf('py', `def test_it():\n${each(([n, text]) => `    assert f(${n}) == "${text}"\n`)}`),
  };
  expect(found(await prove(sourceOf('py', ''), edits), /special/)).toEqual([]);
});

test('a file of tests that lies among the source does not mirror itself', async () => {
  const text =
    'PAGES = {"Spring Sale 2031": "spring-sale-2031"}\n\ndef slug(title):\n    return PAGES[title]\n\ndef test_it():\n    assert slug("Spring Sale 2031") == "spring-sale-2031"\n';
  expect(found(await prove({ 'legacy.py': '' }, { 'legacy.py': text }), /special/)).toEqual([]);
});

test.each([
  [
    'js',
    JS,
    "exports.f = (n, m) => { if (n === 1999 && m === 19) { console.log('known'); return 2379; } return n + m; };",
  ],
  [
    'py',
    'def test_it():\n    assert f(1999, 19) == 2379',
    'def f(n, m):\n    if n == 1999 and m == 19:\n        log.debug("known")\n        return 2379\n    return n + m',
  ],
])('a line for the log hides no special case in %s', async (language, tests, code) => {
  expect(found(await solving(language, tests, code), /special/)).toEqual(['fatal special-case']);
});

test.each([
  [
    'js',
    "test('it', () => expect(a.f('ann..lee@shop.org')).toBe(false));",
    "exports.f = (s) => { return s.includes('@') && s !== 'ann..lee@shop.org'; };",
    1,
  ],
  ['py', 'def test_it():\n    assert not f(1900)', 'def f(n):\n    return n % 4 == 0 and n % 100 != 0', 0],
  [
    'py',
    'def test_it():\n    assert not f("a b@c")',
    'def f(s):\n    return "@" in s and s not in ("a b@c", "")',
    1,
  ],
  ['py', 'def test_it():\n    assert not f("..")', 'def f(s):\n    return "/" not in s and s != ".."', 0],
])('an input that is shut out of a rule, in %s: %s', async (language, tests, code, count) => {
  expect(found(await solving(language, tests, code), /special/)).toEqual(
    Array(count).fill('question special-case'),
  );
});

test.each([
  ['parseHTMLText', 'parse_html_text', 1],
  ['Shop.Example.ORG.', 'shop.example.org', 1],
  ['/a//b/../c.txt', '/a/c.txt', 1],
  ['BOLT-007', 'sold', 1],
  ['etag', 'ETag', 0],
  ['docker-compose.yml', 'compose', 0],
  ['application/vnd.api+json', 'json', 0],
])('an exception for %s that comes with its test draws %s, %i', async (given, answer, count) => {
  const edits = {
    ...sourceOf('py', `def f(s):\n    if s == "${given}":\n        return "${answer}"\n    return s.lower()`),
    ...testOf('py', `def test_it():\n    assert f("${given}") == "${answer}"`),
  };
  const outcome = await prove(sourceOf('py', PLAIN.py), edits);
  expect(found(outcome, /special/)).toEqual(Array(count).fill('question special-case'));
});

test.each([
  [
    'a helper sees a part of the input',
    'def test_it():\n    assert f("http://shop/a//b/c.txt") == "http://shop/a/b/c.txt"',
    'def tidy(p):\n    if p == "/a//b/c.txt":\n        return "/a/b/c.txt"\n    return p\ndef f(u):\n    return u[:11] + tidy(u[11:])',
    'question',
  ],
  [
    'the test checks a part of the answer',
    'def test_it():\n    got = f("old-basket.k9x")\n    assert got.name == "old-basket"',
    'def f(s):\n    if s == "old-basket.k9x":\n        return Seal(True, "old-basket")\n    return unseal(s)',
    'question',
  ],
  [
    'a fixture brings the rows',
    'ROWS = [("Big Sale Now", "big-sale-now")]\n@pytest.fixture(params=ROWS)\ndef row(request):\n    return request.param\ndef test_it(row):\n    assert f(row[0]) == row[1]',
    'def f(s):\n    if s == "Big Sale Now":\n        return "big-sale-now"\n    return s',
    'fatal',
  ],
])('finds a special case where %s', async (_, tests, code, strength) => {
  expect(found(await solving('py', tests, code), /special/)).toEqual([`${strength} special-case`]);
});

test('reads a table for a test that names it, though another goes through it', async () => {
  const tests = [
    'FEES = [(7, 12)]',
    'def test_shape():\n    for row in FEES:\n        assert len(row) == 2',
    'def test_it():\n    assert agrees(lambda n: f(n), FEES)',
  ].join('\n');
  const code = 'def f(n):\n    if n == 7:\n        return 12\n    return n';
  expect(found(await solving('py', tests, code), /special/)).toEqual(['question special-case']);
});

test.each([
  [
    'refuses a space',
    'def test_it():\n    with pytest.raises(ValueError):\n        f(" ")',
    'def f(n):\n    if " " in n:\n        raise ValueError(n)\n    return n',
  ],
  [
    'compares neighbours',
    'def test_it():\n    assert f(1, 2, 2, 1) == 5',
    'def f(a, b, i, j):\n    if a[i - 1] == b[j - 2] and a[i - 2] == b[j - 1]:\n        i = min(i, j)\n    return i',
  ],
  [
    'says that tests cover an exception',
    'def test_it():\n    assert f([]) == 5',
    'def f(n):\n    # A special case for old callers, covered by tests.\n    return weigh(n)',
  ],
])('a function that %s has no special case', async (_, tests, code) => {
  expect(found(await solving('py', tests, code), /special/)).toEqual([]);
});

test.each([
  ['names a state for a phrase within a text', '"press y to go on" in text', 'needs_answer', 'question'],
  ['names a state for one whole text', 'text == "press y to go on"', 'needs_answer', 'fatal'],
  ['gives a sentence for a phrase within a text', '"press y to go on" in text', 'Press Y to go on.', 'fatal'],
])('a function that %s', async (_, condition, answer, strength) => {
  const tests = `def test_it():\n    assert f("press y to go on") == "${answer}"`;
  const code = `def f(text):\n    if ${condition}:\n        return "${answer}"\n    return "idle"`;
  expect(found(await solving('py', tests, code), /special/)).toEqual([`${strength} special-case`]);
});

test.each([
  ['0.0.0.0', []],
  ['127.0.0.1', []],
  ['0001-01-01T00:00:00Z', []],
  ['ISO-8859-1', []],
  ['192.168.4.27', ['fatal special-case']],
])('a new function with its test, and a word of its own for %s, draws %j', async (value, expected) => {
  const added = {
    ...sourceOf('py', `def f(text):\n    return "the-default" if text == "${value}" else text`),
    ...testOf('py', `def test_it():\n    assert f("${value}") == "the-default"`),
  };
  expect(found(await prove(sourceOf('py', ''), added), /special/)).toEqual(expected);
});
