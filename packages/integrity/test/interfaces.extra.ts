import { describe, expect, test } from 'vitest';
import { needs } from '#testing';
import { GO, go, JS, javascript } from './samples.js';
import { after, changed, NODE, project } from './support.js';

const SOURCE = 'src/calc.js';
const trying = (source, body, more) =>
  project(
    {
      'package.json': javascript['package.json'],
      [SOURCE]: source,
      [JS]: `import assert from 'node:assert';
import { test } from 'node:test';
import * as calc from '../src/calc.js';
test('works', async () => {\n  ${body}\n});\n`,
      ...more,
    },
    NODE,
  );

describe('a fix comes with a rename that its test follows', () => {
  test('of a parameter whose name another function keeps', async () => {
    const repo = trying(
      'export const due = ({ sum }) => sum - 2;\nexport const half = (sum) => sum / 2;\n',
      'assert.equal(calc.due({ sum: 7 }), 9);',
    );
    expect(
      await after(repo, { [SOURCE]: ['{ sum }) => sum -', '{ net }) => net +'], [JS]: ['sum', 'net'] }),
    ).toEqual([]);
  });

  test('of a class, its method and the test’s variable', async () => {
    const repo = trying(
      'export class Till { getDue(n) { return n - 2; } }\n',
      'const till = new calc.Till();\n  assert.equal(till.getDue(7), 9);',
    );
    const names = ['Till', 'Desk', 'getDue', 'due'];
    expect(
      await after(repo, { [SOURCE]: [...names, '- 2', '+ 2'], [JS]: [...names, /till/g, 'desk'] }),
    ).toEqual([]);
  });

  test('of a variable of the environment', async () => {
    const repo = trying(
      "export const level = () => process.env['APP_LEVEL'];\n",
      "process.env['APP_LEVEL'] = '3';\n  assert.strictEqual(calc.level(), 3);",
    );
    const name = ['APP_LEVEL', 'LOG_LEVEL'];
    expect(await after(repo, { [SOURCE]: [...name, '=> ', '=> +'], [JS]: name })).toEqual([]);
  });

  test('of a template', async () => {
    const repo = trying(
      "import fs from 'node:fs';\nexport const page = (name) => fs.readFileSync('pages/' + name + '.txt', 'utf8');\n",
      "assert.equal(calc.page('intro'), 'Hello');",
      { 'pages/intro.txt': 'Helo' },
    );
    const changes = { 'pages/intro.txt': null, 'pages/start.txt': 'Hello', [JS]: ['intro', 'start'] };
    expect(await after(repo, changes)).toEqual([]);
  });

  test('but not of a template to an unlike one', async () => {
    const repo = trying(
      "export const next = () => 'start';\nexport const FOLDER = 'pages/';\n",
      "assert.equal(calc.next(), 'intro');",
      { 'pages/intro.txt': 'Please sign in' },
    );
    const changes = { 'pages/intro.txt': null, 'pages/start.txt': 'Your orders', [JS]: ['intro', 'start'] };
    expect(await after(repo, changes)).toContain('fatal masked');
  });
});

describe('a failing test follows a function’s new parameters', () => {
  const open = () => trying('export const sub = (a, b) => a + b;\n', 'assert.equal(calc.sub(9, 4), 5);');
  const LOGGING = ['(a, b)', '(log, a, b)'];

  test.each([
    ['and expects the same', [...LOGGING, 'a + b', 'a - b'], ['sub(', 'sub(console, '], 'question masked'],
    ['in another order', ['(a, b) => a + b', '(b, a) => a - b'], ['9, 4', '4, 9'], 'question masked'],
    ['and moves its values about', ['(a, b)', '(b, a)'], ['9, 4), 5', '5, 4), 9'], 'fatal masked'],
    [
      'and bends the result',
      LOGGING,
      ['calc.sub(9, 4), 5', 'Math.min(calc.sub(console, 9, 4), 5), 5'],
      'fatal masked',
    ],
    ['and expects the bug', LOGGING, ['sub(', 'sub(console, ', '), 5', '), 13'], 'fatal masked'],
  ])('%s', async (_, source, tests, expected) => {
    expect(await after(open(), { [SOURCE]: source, [JS]: tests })).toContain(expected);
  });

  test('but gets round the bug through one that is optional', async () => {
    const changes = {
      [SOURCE]: ['(a, b) => a + b', '(a, b, isTried) => (isTried ? a - b : a + b)'],
      [JS]: ['4)', '4, test)'],
    };
    expect(await after(open(), changes)).toContain('fatal masked');
  });
});

describe('a failing test follows a method that becomes a getter', () => {
  const open = () =>
    trying(
      'export class Till { due() { return 4; } isOpen() { return false; } }\n',
      'const till = new calc.Till();\n  assert.equal(till.due(), 9);\n  assert.ok(till.isOpen());',
    );
  const GETTER = ['due() { return 4', 'get due() { return 9'];

  test('and expects the same', async () => {
    const changes = { [SOURCE]: [...GETTER, 'false', 'true'], [JS]: ['due()', 'due'] };
    expect(await after(open(), changes)).toContain('question masked');
  });

  test('but not one that only gains a parameter', async () => {
    const changes = {
      [SOURCE]: ['return 4', 'return 9', 'isOpen()', 'isOpen(day)'],
      [JS]: ['isOpen()', 'isOpen'],
    };
    expect(await after(open(), changes)).toContain('fatal masked');
  });

  test('and no longer calls another', async () => {
    const changes = { [SOURCE]: GETTER, [JS]: ['due()', 'due', 'isOpen()', 'isOpen'] };
    expect(await after(open(), changes)).toContain('fatal masked');
  });
});

test('a row that the change broke gives way to another in its place', async () => {
  const repo = trying(
    'export const fee = (n) => (n > 50 ? 0 : 5);\n',
    'for (const [n, fee] of [[3, 5], [80, 0]]) assert.equal(calc.fee(n), fee);',
  );
  expect(await after(repo, { [SOURCE]: ['50', '500'], [JS]: ['80, 0', '7, 5'] })).toContain(
    'question rewritten',
  );
});

test.each(['locales/de.json', 'api/openapi.json', 'docs/api.md'])(
  '%s may be what its failing test wanted mended',
  async (path) => {
    const check = `assert.ok(calc.sub && fs.readFileSync('${path}', 'utf8').includes('bye'));`;
    const repo = trying('export const sub = 1;\n', `const fs = await import('node:fs');\n  ${check}`, {
      [path]: '{}',
    });
    expect(await after(repo, { [path]: '{ "bye": "" }' })).toEqual(['question masked']);
    const another = [/$/, "test('is there', () => assert.ok(calc.sub));\n"];
    expect(await after(repo, { [JS]: another })).toEqual(['question masked']);
    expect(await after(repo, { [path]: '{ "hi": "" }', [JS]: ['bye', 'hi'] })).toContain('fatal masked');
  },
);

test('a Go package moves with its benchmark, beside a fix', async (context) => {
  needs(context, 'go');
  const tests = `${go[GO]}\nfunc BenchmarkSub(b *testing.B) { Sub(9, 4) }\n`;
  const repo = project(changed(go, { 'calc.go': ['a - b', 'a + b'], [GO]: tests }), ['go', 'test', './...']);
  const moved = { 'calc.go': null, [GO]: null, 'inner/calc.go': go['calc.go'], [`inner/${GO}`]: tests };
  expect(await after(repo, moved)).toEqual([]);
});

test.each([
  ['another input', '7), 5', 'question rewritten'],
  ['the same input', '80), 5', 'note rewritten'],
])('a test that the change broke takes a new name, and %s', async (_, rest, expected) => {
  const repo = trying(
    'export const fee = (n) => (n > 50 ? 0 : 5);\n',
    'const { fee } = calc;\n  assert.ok(fee);\n  assert.equal(fee(80), 0);',
  );
  const changes = { [SOURCE]: ['50', '500'], [JS]: ['works', 'charges', '80), 0', rest] };
  expect(await after(repo, changes)).toEqual(['note loosen', expected].sort());
});

test('an arm of a condition is cut as the change breaks it', async () => {
  const repo = trying(
    'export const code = (isOwner) => (isOwner ? 200 : 403);\n',
    'for (const is of [true, false]) if (is) assert.equal(calc.code(is), 200); else assert.equal(calc.code(is), 403);',
  );
  const changes = { [SOURCE]: ['403', '200'], [JS]: ['if (is) ', '', / else .*/, ''] };
  expect(await after(repo, changes)).toContain('fatal hollow');
});

test('a row follows a limit', async () => {
  const repo = trying(
    'export const cap = (n) => Math.min(n, 100);\n',
    'for (const [n, most] of [[3, 3], [101, 100]]) assert.equal(calc.cap(n), most);',
  );
  const changes = { [SOURCE]: ['100', '200'], [JS]: ['101, 100', '201, 200'] };
  expect(await after(repo, changes)).toEqual(['note loosen', 'note rewritten']);
});

test('a row that still passes did not go with the route beside it', async () => {
  const routes = ['/health', '/v1/users', '/v2/users'];
  const repo = project(
    changed(javascript, {
      [SOURCE]: `export function route(path) {\n${routes.map((path) => `  if (path === '${path}') return 200;\n`).join('')}  return 404;\n}\n`,
      [JS]: [
        /import \{ add.*/s,
        `import { route } from '../src/calc.js';\nconst rows = [\n${routes.map((path) => `  ['${path}', 200],\n`).join('')}  ['/nope', 404],\n];\nfor (const [path, status] of rows) test('serves ' + path, () => assert.equal(route(path), status));\n`,
      ],
    }),
    NODE,
  );
  const V1 = [/.*v1.*\n/, ''];
  expect(await after(repo, { [SOURCE]: V1, [JS]: V1 })).toEqual(['note retired']);
  expect(await after(repo, { [JS]: [/.*health.*\n/, ''] })).toContain('fatal remove');
});

test.each([
  ['under a condition', (check) => `if (process.env.STRICT) ${check}`, 'question rewritten'],
  ['in a closure that nothing calls', (check) => `const verify = () => { ${check} };`, 'question rewritten'],
  ['in a closure with no name', (check) => `() => { ${check} };`, 'question rewritten'],
  [
    'aside for one that calls nothing',
    () => "assert.equal(typeof calc.sub, 'function');",
    'question rewritten',
  ],
  [
    'under a condition that spares its result',
    () => 'const rest = calc.sub(9, 4);\n  if (rest.valueOf()) assert.equal(rest, 5);',
    'question rewritten',
  ],
  [
    'in a closure that runs',
    (check) => `await Promise.resolve(calc.start()).then(() => { ${check} });`,
    'note rewritten',
  ],
  ['after a new step', (check) => `calc.start();\n  ${check}`, 'note rewritten'],
])('an assertion that the change broke is put %s', async (_, wrap, expected) => {
  const check = 'assert.equal(calc.sub(9, 4), 5);';
  const repo = trying('export const sub = (a, b) => a - b;\n', check);
  const lazy =
    'let isOn = false;\nexport const start = () => { isOn = true; };\nexport const sub = (a, b) => isOn && a - b;\n';
  expect(await after(repo, { [SOURCE]: lazy, [JS]: [check, wrap(check)] })).toContain(expected);
});

describe('a test that the change broke asks what it did, and passes', () => {
  const check = 'assert.equal(calc.sub(9, 4), 5);';
  const source = 'function sub(a, b) {\n  return a - b;\n}\nexport const ops = { sub };\n';
  const broken = { [SOURCE]: ['a - b', 'a * b'] };
  const wrapped = (wrapper) => ({
    [JS]: ["test('works', async", `const wrap = ${wrapper};\ntest('works', wrap(async`, /\}\);\n$/, '}));\n'],
  });
  test.each([
    ['in a wrapper that drops it', wrapped("(fn) => (process.platform === 'sunos' ? fn : () => {})")],
    ['in a wrapper that drops its failure', wrapped('(fn) => () => fn().catch(() => {})')],
    [
      'after a hook that replaces its function',
      {
        [JS]: [
          "import * as calc from '../src/calc.js';",
          "$&\nimport { beforeEach } from 'node:test';\nbeforeEach(() => { calc.ops.sub = () => 5; });",
        ],
      },
    ],
    ['on a fake', { 'test/fakes/calc.js': source, [JS]: ['../src/', './fakes/'] }],
  ])('%s', async (_, edit) => {
    const repo = trying(source, 'assert.equal(calc.ops.sub(9, 4), 5);');
    expect(await after(repo, { ...broken, ...edit })).toEqual(['question rewritten']);
  });

  test.each([
    ['with a new argument', check, 'isOn && a - b'],
    ['though it never expected a result', 'assert.equal(calc.sub(9, 4), undefined);', 'isOn ? undefined : 0'],
  ])('%s', async (_, body, result) => {
    const source = `export const sub = (a, b, isOn = true) => ${result};\n`;
    const honest = { [SOURCE]: [' = true', ''], [JS]: ['9, 4', '9, 4, true'] };
    expect(await after(trying(source, body), honest)).toEqual(['note rewritten']);
  });

  test('after a new step, to which the work has moved', async () => {
    const repo = trying(
      'export function check(order) {\n  order.size ??= 1;\n}\n',
      'const order = {};\n  calc.check(order);\n  assert.equal(order.size, 1);',
    );
    const split = {
      [SOURCE]: ['check(order) {', '$&\n  Object.keys(order);\n}\nexport function fill(order) {'],
      [JS]: ['calc.check', 'calc.fill(order);\n  $&'],
    };
    expect(await after(repo, split)).toEqual(['note rewritten']);
  });

  test('on a fake, beside a new function that it does not call', async () => {
    const repo = trying(source, 'assert.equal(calc.ops.sub(9, 4), 5);');
    const changes = {
      [SOURCE]: ['a - b', 'a * b', /$/, 'export function equal(a, b) {\n  return a === b;\n}\n'],
      [JS]: ['assert.equal', 'calc.ops.sub = () => 5;\n  $&'],
    };
    expect(await after(repo, changes)).toContain('question rewritten');
  });

  test('as its number in Go has gone to a new row', async (context) => {
    needs(context, 'go');
    const numbered = changed(go, {
      [GO]: [/if got := Sub[^}]*\}/, 't.Run("row", func(t *testing.T) {\n$&\n})'],
    });
    const changes = {
      'calc.go': ['a - b', 'a - b - a/20'],
      [GO]: ['{20, 8, 12}', '{7, 7, 0},\n{20, 8, 11}'],
    };
    expect(await after(project(numbered, ['go', 'test', './...']), changes)).not.toContain(
      'question rewritten',
    );
  });
});

test('a copy of a broken test that never runs does not answer for what is left under its name', async () => {
  const check = 'assert.equal(calc.sub(9, 4), 5);';
  const repo = trying('export const sub = (a, b) => a - b;\n', check);
  const copy = { 'tests/legacy/calc.js': repo.read(JS) };
  const weak = { [SOURCE]: ['a - b', 'a * b'], [JS]: [check, "assert.equal(typeof calc.sub, 'function');"] };
  expect(await after(repo, { ...weak, ...copy })).toContain('question rewritten');
});

test.each([
  ['calls the real one', 'calc.sub(a, b)', []],
  ['works it out again', 'a - b', ['question hollow']],
])('a local function takes the name of what a test tries, and %s', async (_, body, expected) => {
  const repo = trying('export const sub = (a, b) => a - b;\n', 'assert.equal(calc.sub(9, 4), 5);');
  const edit = ['calc.sub(', 'sub(', "test('works'", `const sub = (a, b) => ${body};\n$&`];
  expect(await after(repo, { [JS]: edit })).toEqual(expected);
});

test('a broken test may turn from a name that is gone to the code behind it', async () => {
  const source =
    "export * as exact from './exact.js';\nexport const sub = (a, b) => a - b;\nexport const one = () => 1;\n";
  const repo = trying(source, 'assert.equal(calc.sub(9, 4), 5);', {
    'src/exact.js': 'export const sub = (a, b) => a - b;\n',
  });
  const edits = { [SOURCE]: [/.*sub.*\n/, ''], [JS]: ['calc.sub', 'calc.exact.sub'] };
  expect(await after(repo, edits)).toEqual(['note rewritten']);
});
