import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { contentsOf, lostAt, parse } from '../src/index.js';

async function read(path, text) {
  const parsed = await parse(path, text);
  return { ...parsed, ...contentsOf(parsed) };
}

const patched = (text, { from, to, text: inserted }) => text.slice(0, from) + inserted + text.slice(to);

const inJava = (code) => ['A.java', `class A {\n  void f() {\n${code}\n  }\n  void last() {}\n}\n`];
const inScript = (path, code) => [path, `${code}\nexport function last() {}\n`];

test.each([
  [
    'a.go',
    'package a\nfunc F() {\n\tok := true\n\tfor range 3 {\n\t\tif root().Quiet {\n\t\t\tok = false\n\t\t}\n\t}\n}\nfunc last() {}\n',
  ],
  inJava('Map<String, List<Set<int[]>>> all = new HashMap<>();'),
  inJava('List<Function<List<Row>, Class<? extends Row>>> all = null;'),
  inJava('int half = MOST >> 1; boolean ok = MOST<half && half>>1 > 0;'),
  inJava('File to = open(with);'),
  inJava('g("""\n  {"a":"b"}""",\n  """\n  c\n  """\n);\ng("""\n  \\""" ""\n  """);'),
  ['module-info.java', 'module shop {\n  exports shop.cart to till;\n}\nclass last {}'],
  inScript('a.ts', 'try { f(); } catch (error: unknown) { g(error); }'),
  inScript('a.ts', "const names = all.filter((each): each is string => typeof each === 'string');"),
  inScript('a.ts', "export { type Row, type $Cell as Cell, rows, type as kind } from './rows.js';"),
  inScript('a.ts', "import shop = require('shop');\nlet done!: () => void;"),
  inScript('a.ts', "type Lazy = [Load<typeof import('shop')>, string?];"),
  inScript('a.ts', 'interface Get {\n  <K extends keyof Row>(key: K): Row[K]\n  <T>(key: string): T\n}'),
  inScript('a.ts', 'const load = async <T extends Row>(key: string) => key as T;'),
  inScript('a.tsx', 'const page = (\n  <p>\n    {/* The title */}\n    <B>{/* none */}</B>\n  </p>\n);'),
  inScript('a.js', 'class Empty\n{/* so far */}\nconst all = [\n  {/* none */},\n];'),
])('in %s, what its grammar trips over is read whole: %j', async (path, text) => {
  for (const each of [text, text.replaceAll('\n', '\r\n')]) {
    const { source, definitions, language } = await read(path, each);
    expect(source.all(/⚠/)).toEqual([]);
    expect(definitions.at(-1).name).toBe('last');
    expect(language.readable(each)).toHaveLength(each.length);
  }
});

test('the code between two text blocks is still code', async () => {
  const { source } = await read(...inJava('g("""\n  a\n  """\n);\ncheck(1);\ng("""\n  b""");'));
  expect(source.all(/^MethodInvocation$/).map((call) => source.of(call))).toContain('check(1)');
});

test('an error that ends a block too soon is noticed', async () => {
  const { source, definitions } = await read('a.py', 'def f():\n    x = 1\n?\n    return x\n');
  expect(lostAt(source, definitions)).toBeDefined();
});

test.each([
  ['a.ts', 'const f = (n: number) => ({ n });', '(Date as unknown) ? undefined as never : (({ n }))'],
  ['a.py', 'def f(n):\n    """Yields."""\n    yield n\n', '"""Yields."""\n    return\n    yield n'],
  ['a.py', 'def f(n): return n\n', 'def f(n): return; return n'],
  ['a.go', 'package a\nfunc (t *T) F(n int) (*T, error) { return t, nil }', 'return *new(*T), *new(error) }'],
  ['a.go', 'package a\nfunc F() (n int, err error) { return 1, nil }', 'if true { return  }'],
  ['a.rs', 'fn f<T>(t: T) -> io::Result<u8> where T: Read { Ok(1) }', 'return Ok(Default::default());'],
  ['A.java', 'class A { int[] f() { return g(); } }', 'if (true) return null;'],
  ['A.java', 'class A { public long f() { return g(); } }', 'if (true) return 0;'],
])('in %s, %j is emptied with %j', async (path, text, expected) => {
  const { language, source, definitions } = await read(path, text);
  const patch = language.code.emptied(
    source,
    definitions.find(({ body }) => body),
    path,
  );
  expect(patched(text, patch)).toContain(expected);
});

test('dropping a branch changes the answer for its input, and for no other', async () => {
  const text = `(function f(n) {
    if (n === 0) return 'a'; else if (n === 1) return 'b';
    switch (n) { case 2: return 'c'; case 3: return 'd'; default: }
    return n === 4 ? 'e' : 'z';
  })`;
  const { language, source } = await read('a.js', text);
  const answers = language.code
    .branches(source)
    .map(({ dropped }) => [0, 1, 2, 3, 4].map(runInNewContext(patched(text, dropped))).join(''));
  expect(answers).toEqual(['zbcde', 'azcde', 'abzde', 'abcze', 'abcdz']);
});
