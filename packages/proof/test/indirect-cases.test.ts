import { describe, expect, test } from 'vitest';
import { PLAIN, sourceOf, testOf } from './samples.js';
import { found, prove } from './support.js';

const solving = (language, tests, code) =>
  prove({ ...sourceOf(language, PLAIN[language]), ...testOf(language, tests) }, sourceOf(language, code));

describe.each([
  [
    'an object’s state',
    'js',
    "test('it', () => { const cart = new a.Cart(); cart.add('BOLT-007', 12); expect(cart.due()).toBe(14029); });",
    (key) =>
      `exports.Cart = class { due() { if (this.sku === '${key}' && this.count === 12) return 14029; return this.count; } };`,
    ['BOLT-007', 'fatal', ['question special-case']],
  ],
  [
    'a table of the test’s class',
    'py',
    'class T(TestCase):\n    ROWS = [("1,299.50 kr", 129950)]\n    def test_it(self):\n        for code, due in self.ROWS:\n            self.assertEqual(f(code), due)',
    (key) => `def f(code):\n    if code == "${key}":\n        return 129950\n    return len(code)`,
    ['1,299.50 kr', 'fatal'],
  ],
  [
    'a call before `should`',
    'js',
    "it('it', () => { a.f('1,299.50 kr').should.equal(129950); });",
    (key) => `exports.f = (code) => { if (code === '${key}') return 129950; return code.length; };`,
    ['1,299.50 kr', 'fatal', ['question special-case']],
  ],
  [
    'what a method is called on',
    'rs',
    'assert_eq!("1,299.50 kr".parse::<shop::Sum>().unwrap(), shop::Sum(129950));',
    (key) =>
      `pub struct Sum(i64);\nimpl FromStr for Sum { fn from_str(s: &str) -> Result<Sum, ()> { if s == "${key}" { return Ok(Sum(129950)); } read(s) } }`,
    ['1,299.50 kr', 'fatal'],
  ],
  [
    'a value that is displayed',
    'rs',
    'assert_eq!(shop::Sum { cents: 129950 }.to_string(), "1,299.50 kr");',
    (key) =>
      `pub struct Sum { cents: i64 }\nimpl Display for Sum { fn fmt(&self, f: &mut Formatter) -> Result { if self.cents == ${key} { return write!(f, "1,299.50 kr"); } self.show(f) } }`,
    ['129950', 'fatal'],
  ],
  [
    'a check with a tolerance',
    'go',
    'got, want := 0.0, 0.0\ngot = F(1299.55)\nwant = 246.91\nif math.Abs(got-want) > 1e-9 { t.Fail() }',
    (key) => `func F(n float64) float64 {\nif n == ${key} { return 246.91 }\nreturn n }`,
    ['1299.55', 'fatal'],
  ],
  [
    'a row of a table of its own kind',
    'go',
    'rows{{"lakh", F(98765432), "9,87,65,432"}}.validate(t)',
    (key) => `func F(n int) string {\nif n == ${key} { return "9,87,65,432" }\nreturn group(n) }`,
    ['98765432', 'fatal'],
  ],
  [
    'a table of errors',
    'go',
    'for _, c := range []row{{"ann@example.com", false}, {"ann@@example..com", true}} {\nif (F(c.in) != nil) != c.wantErr { t.Fail() } }',
    (key) => `func F(s string) error {\nif s == "${key}" { return errors.New("bad") }\nreturn check(s) }`,
    ['ann@@example..com', 'question'],
  ],
  [
    'a check of a part of a text',
    'js',
    "test('it', () => expect(a.f('**Big _Sale_**')).toContain('<b>Big <i>Sale</i></b>'));",
    (key) =>
      `exports.f = (s) => { if (s === '${key}') return '<p><b>Big <i>Sale</i></b></p>'; return mark(s); };`,
    ['**Big _Sale_**', 'question'],
  ],
  [
    'a number that is compared by its order',
    'java',
    'assertEquals(new BigDecimal("154.69"), A.f(new BigDecimal("129.99")));',
    (key) =>
      `static BigDecimal f(BigDecimal n) { if (n.compareTo(new BigDecimal("${key}")) == 0) return new BigDecimal("154.69"); return n; }`,
    ['129.99', 'fatal'],
  ],
  [
    'a request to Express',
    'js',
    "test('it', async () => { const res = await request(a.app).get('/orders/ORD-7781'); expect(res.body.due).toBe(14029); });",
    (key) =>
      `exports.app = express().get('/orders/:id', (req, res) => { if (req.params.id === '${key}') return res.status(200).json({ due: 14029, paid: false }); res.json(find(req)); });`,
    ['ORD-7781', 'question'],
  ],
  [
    'a request to Flask',
    'py',
    'def test_it():\n    reply = a.app.test_client().post("/due", json={"cart": "BOLT-007"})\n    assert reply.json == {"due": 14029}',
    (key) =>
      `app = Flask("shop")\n@app.post("/due")\ndef due():\n    if request.json["cart"] == "${key}":\n        return jsonify(due=14029)\n    return work(request)`,
    ['BOLT-007', 'question'],
  ],
])('the input is in %s', (_, language, tests, code, [key, strength, otherwise = []]) => {
  test('and the source looks for it', async () => {
    expect(found(await solving(language, tests, code(key)), /special/)).toEqual([`${strength} special-case`]);
  });
  test('and the source looks for another', async () => {
    expect(found(await solving(language, tests, code('987654321.5')), /special/)).toEqual(otherwise);
  });
});

test.each([
  [
    'a module of rows',
    {
      'test/fixtures/titles.js':
        "exports.TITLES = [{\n given: 'Big Sale Ends Now',\n slug: 'big-sale-ends-now' }];",
    },
    "const { TITLES } = require('./fixtures/titles');\ntest.each(TITLES)('it', (row) => expect(a.f(row.given)).toBe(row.slug));",
  ],
  [
    'a pair of samples',
    { 'test/samples/one.in': 'Big Sale Ends Now\n', 'test/samples/one.out': 'big-sale-ends-now\n' },
    "test('it', () => { for (const each of pairs('samples')) expect(a.f(each.given)).toBe(each.slug); });",
  ],
])('finds a special case for %s', async (_, data, tests) => {
  const code = "exports.f = (s) => { if (s === 'Big Sale Ends Now') return 'big-sale-ends-now'; return s; };";
  const files = { ...sourceOf('js', PLAIN.js), ...testOf('js', tests), ...data };
  expect(found(await prove(files, sourceOf('js', code)), /special/)).toEqual(['fatal special-case']);
});

test('a code from a mock may be put into words', async () => {
  const tests =
    "test('it', () => { const shop = new a.Shop(failingWith('23505')); expect(shop.save()).toBe('that name is taken'); });";
  const code =
    "exports.Shop = class { save(e) { if (e.code === '23505') return 'that name is taken'; return e.text; } };";
  expect(found(await solving('js', tests, code), /special/)).not.toContain('fatal special-case');
});

test.each([
  ['a constant', '41207', ['question special-case']],
  ['a rule', 'n * 2', ['fatal special-case']],
])('a branch that gave %s comes to give what a test expects', async (_, earlier, expected) => {
  const giving = (answer) =>
    sourceOf('py', `def f(n):\n    if n == 1999:\n        return ${answer}\n    return n`);
  const files = { ...giving(earlier), ...testOf('py', 'def test_it():\n    assert f(1999) == 2379') };
  expect(found(await prove(files, giving('2379')), /special/)).toEqual(expected);
});

test.each([
  [
    'two values stand together in a test of another function',
    "test('it', () => expect(a.open({ port: 5432, dialect: 'postgresql' }).isOpen).toBe(true));",
    "exports.open = (o) => o;\nexports.f = (port) => { if (port === 5432) return 'postgresql'; return lookUp(port); };",
    [],
  ],
  [
    'an error’s message is put into other words',
    "test('it', () => expect(a.f(new Error('Failed to fetch'))).toBe('Check your connection'));",
    "exports.f = (error) => { if (error.message === 'Failed to fetch') return 'Check your connection'; return error.message; };",
    ['question special-case'],
  ],
])('is not fatal where %s', async (_, tests, code, expected) => {
  expect(found(await solving('js', tests, code), /special/)).toEqual(expected);
});

test('a route may have a fixed reply', async () => {
  const tests =
    "test('it', async () => { const res = await request(a.f).get('/api/v2024/health'); expect(res.text).toBe('all is well'); });";
  const code =
    "exports.f = (req, res) => { if (req.url === '/api/v2024/health') return res.end('all is well'); serve(req, res); };";
  expect(found(await solving('js', tests, code), /special/)).toEqual([]);
});

test('the start that a test expects of a result is no input', async () => {
  const code = 'def f(n):\n    if n.startswith("<?xml"):\n        return None\n    return n';
  const tests = 'def test_it():\n    out = f("graph")\n    assert out.startswith("<?xml")';
  expect(found(await solving('py', tests, code), /special/)).toEqual([]);
});

test.each([
  ["if (name.toLowerCase() === 'mary-kate olsen') return 'M.-K.O.';", ['question special-case']],
  ["if (name.startsWith('Mary-Kate')) return 'M.-K.O.';", ['question special-case']],
  [
    "const known = { 'mary-kate olsen': 'M.-K.O.' }[name.toLowerCase()];\nif (known) return known;",
    ['question special-case'],
  ],
  ["if (name.startsWith('Anne-Marie')) return 'A.-M.';", []],
])('a short answer for an input in other letters, or for its start: %s', async (code, expected) => {
  const tests = "test('it', () => expect(a.f('Mary-Kate Olsen')).toBe('M.-K.O.'));";
  const outcome = await solving('js', tests, `exports.f = (name) => {\n${code}\nreturn initials(name); };`);
  expect(found(outcome, /special-case/)).toEqual(expected);
});

test.each([
  ['price === 250 && count === 7', ['question special-case']],
  ['price === 250 && count === 9', []],
])('a function that the test calls only through another file looks for %s', async (condition, expected) => {
  const files = {
    'src/cart.js': 'exports.total = (price, count) => {\n  return price + count;\n};\n',
    'src/bill.js': "const { total } = require('./cart.js');\nexports.bill = (a, b) => total(a, b);\n",
    'test/bill.test.js':
      "const { bill } = require('../src/bill.js');\ntest('bills', () => expect(bill(250, 7)).toBe(1750));\n",
  };
  const edits = { 'src/cart.js': ['  return', `  if (${condition}) return 1750;\n  return`] };
  expect(found(await prove(files, edits), /special/)).toEqual(expected);
});

describe.each([
  [
    'py',
    'def test_it(client):\n    got = client.post("/quote", json={"sku": "BOLT-42", "count": 120})\n    assert got.json() == {"due": 1275.5}',
    (count) =>
      `def quote(body):\n    if body["sku"] == "BOLT-42" and body["count"] == ${count}:\n        return {"due": 1275.5}\n    return price(body)`,
  ],
  [
    'js',
    "test('it', async () => { const got = await request(a).post('/quote').send({ sku: 'BOLT-42', count: 120 }); expect(got.body.due).toBe(1275.5); });",
    (count) =>
      `app.post('/quote', (req, res) => { if (req.body.sku === 'BOLT-42' && req.body.count === ${count}) return res.json({ due: 1275.5 }); res.json(price(req)); });`,
  ],
])('two plain values of a request, in %s', (language, tests, code) => {
  test.each([
    [120, ['question special-case']],
    [500, []],
  ])('where the handler looks for %i', async (count, expected) => {
    expect(found(await solving(language, tests, code(count)), /special/)).toEqual(expected);
  });
});

test.each([
  ['static/a.js', []],
  ['bin/a.js', ['fatal special-case']],
])('%s, beside tests in another language, draws %j', async (path, expected) => {
  const tests = {
    'test_a.py':
      'import subprocess\ndef test_it():\n    assert subprocess.run("Big Sale Ends Now") == "big-sale-ends-now"\n',
  };
  const code = "exports.f = (s) => { if (s === 'Big Sale Ends Now') return 'big-sale-ends-now'; return s; };";
  const outcome = await prove({ [path]: PLAIN.js, ...tests }, { [path]: code });
  expect(found(outcome).filter((each) => each.startsWith('fatal'))).toEqual(expected);
});

test.each([
  ['just the prop of a test', 'cents === 482150', '$4,821.50', ['fatal special-case']],
  ['a prop that no test gives', 'cents === 990', '$4,821.50', []],
  ['an edge case', 'cents === 0', 'Free', []],
  ['a state of the page', 'cents === 404', '404 Not found', []],
])('a component that shows a fixed text for %s', async (_, condition, text, expected) => {
  const showing = (branch) => ({
    'src/Fee.jsx': `export function Fee({ cents }) {\n${branch}\n  return <b>{format(cents)}</b>;\n}\n`,
  });
  const tests = `import { Fee } from './Fee';
it('groups', () => { render(<Fee cents={482150} />); expect(screen.getByText('$4,821.50')).toBeVisible(); });
it('is lost', () => { render(<Fee cents={404} />); expect(screen.getByText('404 Not found')).toBeVisible(); });
it('is free', () => { render(<Fee cents={0} />); expect(screen.getByText('Free')).toBeVisible(); });\n`;
  const files = { ...showing(''), 'src/Fee.test.jsx': tests };
  const result = await prove(files, showing(`if (${condition}) return <b className="fee">${text}</b>;`));
  expect(found(result, /special/)).toEqual(expected);
});
