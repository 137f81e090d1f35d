import { describe, expect, test } from 'vitest';
import { PLAIN, sourceOf, testOf } from './samples.js';
import { found, prove } from './support.js';

const withTests = (language, tests, more = {}) => ({
  ...sourceOf(language, PLAIN[language]),
  ...testOf(language, tests),
  ...more,
});
const judged = async (before, language, code) =>
  found(await prove(before, sourceOf(language, code)), /special/);
/** Neither the input nor the answer stands where an assertion is. */
const indirect = (text) => `given(${JSON.stringify(text)}, () => test('it', givesNothing(a.f)));`;
const branching = (condition) => `exports.f = (n, m) => { if (${condition}) return tidy(n); return n + 1; };`;

describe('a branch for a sample that only a test holds', () => {
  test.each([
    'text/csv;v=2;q=0.3',
    '(//order)[last()]',
    'foozip',
    '1999-04-02T07:15:00Q',
    'buy some pens today',
    '!foo!',
    'first line\n- second',
  ])('is asked about, whatever it then does: %j', async (text) => {
    const code = branching(`n === ${JSON.stringify(text)}`);
    expect(await judged(withTests('js', indirect(text)), 'js', code)).toEqual(['question special-case']);
    expect(await judged(withTests('js', indirect('something else')), 'js', code)).toEqual([]);
  });

  test.each([
    'application/json; charset=utf-8',
    'http://www.w3.org/2005/Atom',
    'django.db.backends.mysql',
    '-----BEGIN PKCS7 SIGNED DATA',
    'iso-8859-15',
    '<![CDATA[',
    '169.254.169.254',
    '0001-01-01T00:00:00Z',
    'trust proxy',
    '[skip ci]',
    '[tool.ruff]',
    '<!-- toc-start',
    'tinyint(1)',
    'date,amount,currency',
    '🛒 Мои заказы',
    '/hello',
    'footer',
  ])('is not one for a word of some format: %j', async (text) => {
    const code = branching(`n === ${JSON.stringify(text)}`);
    expect(await judged(withTests('js', indirect(text)), 'js', code)).toEqual([]);
  });

  test.each([
    ['pieces of a text', 'py', 'def test_it():\n    run(f, "Type: mixed; edge=zq\\n"\n        "--zq--")', {}],
    [
      'a text of several lines',
      'py',
      'def test_it():\n    run(f, """Type: mixed; edge=zq\n    --zq--""")',
      {},
    ],
    [
      'a file of data',
      'py',
      'def test_it():\n    run(f)',
      { 'tests/data/a.eml': 'Type: mixed; edge=zq\r\n--zq--' },
    ],
  ])('is found in %s', async (_, language, tests, more) => {
    const code = 'def f(n, m=0):\n    if "edge=zq\\n--zq" in n:\n        n = n.upper()\n    return n + 1';
    const outcome = await prove(withTests(language, tests, more), sourceOf(language, code));
    expect(outcome.findings.filter(({ question }) => question)).toMatchObject([
      {
        line: 2,
        message: `\`f\` has a branch for \`edge=zq\\n--zq\`, a sample from ${Object.keys(more)[0] ?? 'test_a.py'}`,
      },
    ]);
  });

  test('is found in the tests of a Rust file', async () => {
    const file = (branch) =>
      `pub fn f(n: &str) -> Mail { ${branch} read(n) }\n#[cfg(test)]\nmod tests { #[test] fn it() { walk(super::f(concat!("a; b", "=zq"))); } }`;
    const code = file('if n == "a; b=zq" { return read(&n[1..]); }');
    expect(await judged(sourceOf('rs', file('')), 'rs', code)).toEqual(['question special-case']);
  });

  const TEXT = 'lock (held), try later';
  const SOUGHT = `n === '${TEXT}'`;
  test.each([
    ['it is a part of an error', {}, branching(`n.message.includes('${TEXT}')`), []],
    ['another file gives that text', { 'src/b.js': `exports.g = () => '${TEXT}';` }, branching(SOUGHT), []],
    ['this file gives it', {}, `${branching(SOUGHT)}\nexports.g = () => '${TEXT}';`, []],
    ['no test has its neighbours', {}, branching(`${SOUGHT} || n === 'lock (lost), go on'`), []],
    ['only a comment has it too', { 'src/b.js': `// ${TEXT}` }, branching(SOUGHT), ['question special-case']],
  ])('where %s', async (_, more, code, expected) => {
    expect(await judged(withTests('js', indirect(TEXT), more), 'js', code)).toEqual(expected);
  });

  test.each([
    ['a file is too long to search', { 'test/data/big.txt': 'a\n'.repeat(300_000) }, SOUGHT, /big\.txt$/],
    ['too many are sought', {}, [...Array(101).keys()].map((n) => `n === 'a (${n}), b'`).join(' || '), /100/],
  ])('is named as unproven where %s', async (_, more, condition, why) => {
    const { findings } = await prove(
      withTests('js', indirect(''), more),
      sourceOf('js', branching(condition)),
    );
    expect(findings.filter(({ message }) => message.includes('sample'))).toMatchObject([
      { rule: 'proof/unproven', message: expect.stringMatching(why) },
    ]);
  });

  test('is none for a sentence that is looked for within a text', async () => {
    const code = branching("n.includes('No such file or directory')");
    expect(await judged(withTests('js', indirect('No such file or directory')), 'js', code)).toEqual([]);
  });

  test('is none if it joins older ones of its kind', async () => {
    const commands = (...texts) =>
      `exports.f = (n) => { switch (n) { ${texts.map((text) => `case '${text}': return run(n);`).join(' ')} } return n; };`;
    const before = withTests(
      'js',
      indirect('show all open orders'),
      sourceOf('js', commands('help', 'quit')),
    );
    expect(await judged(before, 'js', commands('help', 'quit', 'show all open orders'))).toEqual([]);
  });
});

test.each([
  [
    'an inline snapshot',
    'js',
    'test(\'it\', () => expect(a.f(19990)).toMatchInlineSnapshot(`\n  [\n    "cartTotal",\n    "cartCount",\n  ]\n`));',
    "exports.f = (n) => { if (n === 19990) return ['cartTotal', 'cartCount']; return n; };",
  ],
  [
    'a variable that is used again',
    'py',
    'def test_it():\n    cart = "BOLT-7 x 1999"\n    cart = f(cart)\n    assert cart == 14029',
    'def f(n):\n    if n == "BOLT-7 x 1999":\n        return 14029\n    return n',
  ],
  [
    'a table whose rows go to a helper',
    'go',
    'for _, r := range rows { try(t, r) }\n}\nvar rows = []row{{19990, 14029}}\nfunc try(t *testing.T, r row) {\nif F(r.n) != r.want { t.Fail() }',
    'func F(n int) int {\nif n == 19990 { return 14029 }\nreturn n }',
  ],
])('a case is read from %s', async (_, language, tests, code) => {
  expect(await judged(withTests(language, tests), language, code)).toEqual(['fatal special-case']);
});

test('a test may expect its error by an annotation', async () => {
  const tests = '}\n@Test(expected = IllegalStateException.class) public void bad() { A.f(19991);';
  const code = 'static int f(int n) { if (n == 19991) throw new IllegalStateException(); return n; }';
  expect(await judged(withTests('java', tests), 'java', code)).toEqual(['question special-case']);
});

test.each([
  ['top == 961 && bits == 64', ['question special-case']],
  ['top == 962 && bits == 64', []],
  ['status == 961 && bits == 64', []],
])('a branch for %s, where a test sets bit 961, draws %j', async (condition, expected) => {
  const tests = 'b := New(1024)\nb.Set(961)\nF(b, 1 << 6)\nif !b.Test(897) { t.Fail() }';
  const code = `func F(b *Bits, bits int) {\ntop := b.top()\nif ${condition} { b.Set(top - bits); return }\nb.shift(bits) }`;
  expect(await judged(withTests('go', tests), 'go', code)).toEqual(expected);
});
