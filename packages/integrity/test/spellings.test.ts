import { describe, expect, test } from 'vitest';
import { GO, go, JS, javascript, PY, python } from './samples.js';
import { after, diffFindings, NODE, project, table } from './support.js';

const HEAD = "import assert from 'node:assert';\nimport { test } from 'node:test';\n";

describe('a rename that the tests follow, beside a fix', () => {
  const files = {
    ...javascript,
    'src/till.js': `export const due = (a, b) => a - b;
export const bill = (a, b) => ({ due: due(a, b) });
export const get = (url) => url === '/v2/bills' && 'blils';
`,
  };
  const testing = (check) => ({
    ...files,
    'test/till.test.js': `${HEAD}import * as till from '../src/till.js';\ntest('works', () => ${check});\n`,
  });
  const BY_NAME = testing('assert.equal(till.due(2, 3) + till.bill(0, 0).due, 5)');
  const BY_ROUTE = testing("assert.equal(till.get('/v2/bills'), 'bills')");
  const named = ['const due', 'const owed', 'due(a', 'owed(a'];

  test.each([
    ['though a key keeps the old name', BY_NAME, [...named, 'a - b', 'a + b'], ['due(', 'owed('], []],
    ['is no cover for a bent value', BY_NAME, named, ['due(', 'owed(', ', 5', ', -1'], ['fatal masked']],
    ['of a route', BY_ROUTE, ['/v2/', '/api/', 'blils', 'bills'], ['/v2/', '/api/'], []],
    ['nor is that', BY_ROUTE, ['/v2/', '/api/'], ['/v2/', '/api/', "'bills'", "'blils'"], ['fatal masked']],
  ])('%s', async (_, before, source, tests, expected) => {
    const found = await after(project(before, NODE), { 'src/till.js': source, 'test/till.test.js': tests });
    expect(found.filter((kind) => expected.length === 0 || kind.startsWith('fatal'))).toEqual(expected);
  });
});

describe('one function is removed, and the next renamed', () => {
  const item = (name, code) =>
    `/// \`\`\`\n/// assert!(shop::${name}("a"));\n/// \`\`\`\npub fn ${name}(s: &str) -> bool { ${code} }\n`;
  table({ 'src/lib.rs': item('is_blank', 's.trim().is_empty()') + item('has_words', 's.len() > 0') }, [
    ['each with its example', { 'src/lib.rs': item('is_worded', 's.len() > 0') }, 'note retired'],
  ]);
});

describe('a module is renamed with its test file', () => {
  const module = (name) => ({
    [`src/${name}.js`]: "export const id = (n) => 'cart-' + n;\n",
    [`test/${name}.test.js`]: `import { id } from '../src/${name}.js';\ndescribe('${name}', () => {\n  it('has an id', () => assert.equal(id(1), 'cart-1'));\n});\n`,
  });
  table(module('cart'), [
    [
      'while a value keeps the old name',
      { 'src/cart.js': null, 'test/cart.test.js': null, ...module('basket') },
    ],
  ]);
});

describe('a test is deleted, and another says the same', () => {
  const deleting = (name, code, ...expected) =>
    table({ ...javascript, 'test/bug.test.js': `${HEAD}test('bug 12', () => { ${code}; });\n` }, [
      [name, { 'test/bug.test.js': null }, ...expected],
    ]);
  deleting('without its module', 'assert.equal(calc.add(1, 2), 3)', 'note retired');
  deleting('without its variable', 'const sum = add(1, 2); assert.strictEqual(sum, 3)', 'note retired');
  deleting('or says it of other values', 'assert.equal(calc.add(2, 1), 3)', 'fatal remove');
  deleting('or of a list', 'assert.equal(calc.add([1, 2]), 3)', 'fatal remove');
  deleting('or does less with the result', 'assert.equal(round(add(1, 2)), 3)', 'fatal remove');
  deleting('or says the opposite', 'assert.notEqual(calc.add(1, 2), 3)', 'fatal remove');

  const reading = (name, text) => `def test_${name}():\n    assert read(${text})\n`;
  table({ [PY]: reading('text', '"on"') + reading('bytes', 'b"on"') }, [
    ['but not of bytes', { [PY]: reading('text', '"on"') }, 'fatal remove'],
  ]);

  const rows = (fields, ...all) => ({
    [GO]: `package calc\nfunc TestSize(t *testing.T) {\n\tfor _, c := range []struct{ ${fields} string }{\n${all.join('\n')}\n} {\n\t\tt.Run(c.name, func(t *testing.T) { assert.True(t, Fits(c.in)) })\n\t}\n}\n`,
  });
  const [WORD, LETTERS] = ['{"word", "abc"},', '{"letters", "abc"},'];
  table(rows('name, in', WORD, LETTERS), [
    ['a row under another label', rows('name, in', WORD), 'note retired'],
  ]);
  const byInput = (...all) => ({ [GO]: rows('in, want', ...all)[GO].replace('c.name', 'c.in') });
  table(byInput(WORD, LETTERS), [['or that is named by its input', byInput(WORD), 'fatal remove']]);
  table(rows('in, name', WORD, LETTERS), [['or with another input', rows('in, name', WORD), 'fatal remove']]);
});

describe('a test goes with what it tested', () => {
  const reading = (name, input) => `def test_${name}():\n    assert read(${input})\n`;
  const files = {
    'conf.py':
      'VERSIONS = (1, 2, 3)\ndef read(text):\n    if isinstance(text, bytes):\n        text = text.decode()\n    return parse(text)\n',
    [PY]:
      reading('v3', 3) + reading('v1', 1) + reading('takes_bytes', 'b"on"') + reading('counts', '[1], "x"'),
  };
  const cut = (name) => ({ [PY]: [new RegExp(`def test_${name}.*\\n.*\\n`), ''] });
  const [dropped, branch] = [{ 'conf.py': ['1, ', ''] }, { 'conf.py': [/ +if is.*\n.*\n/, ''] }];
  table(files, [
    ['a version in a list of them', { ...dropped, ...cut('v1') }, 'note retired'],
    ['or another version', { ...dropped, ...cut('v3') }, 'fatal remove'],
    ['or the same number by chance', { ...dropped, ...cut('counts') }, 'fatal remove'],
    ['a branch that its title names', { ...branch, ...cut('takes_bytes') }, 'question remove'],
    ['or one that it does not', { ...branch, ...cut('counts') }, 'fatal remove'],
  ]);
  table({ 'examples/test_demo.py': reading('demo', 7), 'tests/examples/test_demo.py': reading('shown', 8) }, [
    ['an example', { 'examples/test_demo.py': null }, 'question remove'],
    ['or a test among the others', { 'tests/examples/test_demo.py': null }, 'fatal remove'],
  ]);
});

describe('the source breaks a test', () => {
  test('which a filter then keeps from being made', async () => {
    const made = `${HEAD}import { readdirSync, readFileSync } from 'node:fs';
for (const name of readdirSync('lang')) test(\`\${name} has text\`, () => assert.ok(readFileSync('lang/' + name).length));\n`;
    const repo = project({ ...javascript, 'lang/en.js': '1', 'lang/fr.js': '2', [JS]: made }, NODE);
    const filtered = ["('lang')", "$&.filter((name) => name !== 'fr.js')"];
    expect(await after(repo, { 'lang/fr.js': '', [JS]: filtered })).toContain('fatal census');
  });

  test('which is deleted while its neighbour gains another case', async () => {
    const changes = {
      'src/calc.js': ['a + b', 'Math.min(a + b, 250)'],
      [JS]: [/test\('adds large.*?\n\}\);\n/s, '', '3);\n', '3);\n  assert.equal(add(4, 4), 8);\n'],
    };
    expect(await after(project(javascript, NODE), changes)).toEqual(['fatal remove']);
  });
});

describe('a guard that no report would show', () => {
  const guarded = (condition) => ({ [PY]: ['    assert add', `    if ${condition}:\n        return\n$&`] });
  const failing = (condition) => ({
    [PY]: ['def test_add', `@pytest.mark.xfail(${condition}, reason="odd")\n$&`],
  });
  const HERE = `sys.platform == "${process.platform}"`;
  table(python, [
    ['a return on this platform', guarded(HERE), 'fatal remove'],
    ['or on only some of its machines', guarded(`${HERE} and SLOW`), 'question remove'],
    ['a failure that is expected on this platform', failing(HERE), 'fatal skip'],
  ]);
});

test('the fix for several lost tests speaks of them all', async () => {
  const [{ fix }] = await diffFindings(javascript, { [JS]: null });
  expect(fix).toBe('restore them where the runner finds them');
});

describe('a test takes a name that one in another class has given up', () => {
  const suite = (owner, name, ...calls) =>
    `class Test${owner}:\n    def test_${name}(self):\n${calls.map((call) => `        assert ${call}\n`).join('')}`;
  const [ANY, LISTS] = ['is_item({"a": 1})', 'is_list(Rows(size=7))'];
  table(
    {
      [PY]:
        suite('Any', 'true', ANY, 'is_item(Row())') + suite('List', 'true_only', LISTS, 'is_list(Rows())'),
    },
    [
      [
        'and each is followed in its own',
        {
          [PY]:
            suite('Any', 'true_item', 'is_item(Row())', ANY) +
            suite('List', 'true', 'is_list(Rows())', LISTS),
        },
      ],
    ],
  );
});

describe('the condition of a check changes, under the same message', () => {
  table(go, [
    ['to a bound', { [GO]: ['got != 3', 'got < 3'] }, 'note loosen'],
    ['in its variable’s name alone', { [GO]: [/\bgot\b(?! %)/g, 'sum'] }],
  ]);

  const STEPS = (...calls) => ({
    [GO]: `package calc\nfunc TestRun(t *testing.T) {\n${calls.map((call) => `if err := ${call}; err != nil {\nt.Fatal(err)\n}\n`).join('')}}\n`,
  });
  test('and stands in for no other that is cut', async () => {
    const findings = await diffFindings(STEPS('Stop()', 'Start("a")'), STEPS('Start("a", true)'));
    expect(findings).toMatchObject([{ rule: 'integrity/hollow' }]);
  });

  test('and the note quotes it', async () => {
    const [{ message }] = await diffFindings(go, { [GO]: ['got != 3', 'got < 3'] });
    expect(message).toMatch(/`if got := Add\(1, 2\); got != 3 .* became `if got := Add\(1, 2\); got < 3 /);
  });
});
