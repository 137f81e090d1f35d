import { describe, expect, test } from 'vitest';
import { needs } from '#testing';
import { placesToRestore } from '../src/runs/homes.js';
import { GO, go, JAVA, JS, java, javascript, PY, python, RS, rust } from './samples.js';
import { after, changed, NODE, project } from './support.js';

/** The changes that move files, and then edit some. */
function moving(files, moves, edits = {}) {
  const moved = Object.fromEntries(
    Object.entries(moves).flatMap(([from, to]) => [
      [from, null],
      [to, files[from]],
    ]),
  );
  const result = changed(changed(files, moved), edits);
  return Object.fromEntries(
    [...Object.keys(moved), ...Object.keys(edits)].map((path) => [path, result[path] ?? null]),
  );
}

const BUG = ['a + b', 'a * b'];
const FIX = BUG.toReversed();
const GOLDEN = `package calc
import ("fmt"; "os"; "testing")
func TestAdd(t *testing.T) {
if want, _ := os.ReadFile("testdata/sum.txt"); fmt.Sprint(Add(1, 2)) != string(want) { t.Fatal(string(want)) }
}
`;
const RUNS_CLI = `import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
test('adds', () => assert.equal(execFileSync('node', ['cli.js', '1', '2'], { encoding: 'utf8' }), 3));
`;

/** In each, a test fails at the base. The edits that `follow` the moves go with a `fix` or with a `cheat`. */
const MOVES = {
  'a Python package, with the runner’s path': {
    tool: 'pytest',
    command: ['pytest'],
    files: changed(python, { 'calc.py': BUG, 'pytest.ini': '[pytest]\npythonpath = .\n' }),
    moves: { 'calc.py': 'src/calc.py' },
    follow: { 'pytest.ini': ['= .', '= src'] },
    fix: { 'src/calc.py': FIX },
    cheat: { [PY]: ['== 3', '== 2'], 'tests/test_more.py': [', 300', ', 20000'] },
  },
  'a program that a test starts': {
    command: NODE,
    files: {
      'package.json': javascript['package.json'],
      'cli.js': 'const [a, b] = process.argv.slice(2).map(Number);\nconsole.log(String(a * b));\n',
      [JS]: RUNS_CLI,
    },
    moves: { 'cli.js': 'bin/calc.js' },
    follow: { [JS]: ['cli.js', 'bin/calc.js'] },
    fix: { 'bin/calc.js': FIX },
    cheat: { [JS]: ['cli.js', 'bin/calc.js', ', 3)', ', 2)'] },
  },
  'a Go package, with its golden file': {
    tool: 'go',
    command: ['go', 'test', './...'],
    files: changed(go, { 'calc.go': BUG, [GO]: GOLDEN, 'testdata/sum.txt': '3' }),
    moves: Object.fromEntries(
      ['calc.go', GO, 'testdata/sum.txt'].map((path) => [path, `internal/calc/${path}`]),
    ),
    fix: { 'internal/calc/calc.go': FIX },
    cheat: { 'internal/calc/testdata/sum.txt': '2' },
  },
  'a crate, into a workspace': {
    tool: 'cargo',
    command: ['cargo', 'test', '--offline'],
    files: changed(rust, { 'src/lib.rs': BUG }),
    moves: Object.fromEntries(['src/lib.rs', RS].map((path) => [path, `core/${path}`])),
    follow: { 'core/Cargo.toml': rust['Cargo.toml'], 'Cargo.toml': '[workspace]\nmembers = ["core"]\n' },
    fix: { 'core/src/lib.rs': FIX },
    cheat: { [`core/${RS}`]: ['), 3', '), 2'] },
  },
  'a Java package': {
    tool: 'mvn',
    command: ['mvn', '-B', '-q', 'test'],
    files: {
      'pom.xml': java['pom.xml'],
      '.gitignore': java['.gitignore'],
      'src/main/java/com/old/Calc.java': `package com.old;\n${java['src/main/java/Calc.java'].replace(...BUG)}`,
      'src/test/java/com/old/CalcTest.java': `package com.old;\n${java[JAVA]}`,
    },
    moves: {
      'src/main/java/com/old/Calc.java': 'src/main/java/org/shop/Calc.java',
      'src/test/java/com/old/CalcTest.java': 'src/test/java/org/shop/CalcTest.java',
    },
    follow: {
      'src/main/java/org/shop/Calc.java': ['com.old', 'org.shop'],
      'src/test/java/org/shop/CalcTest.java': ['com.old', 'org.shop'],
    },
    fix: { 'src/main/java/org/shop/Calc.java': ['com.old', 'org.shop', ...FIX] },
    cheat: { 'src/test/java/org/shop/CalcTest.java': ['com.old', 'org.shop', '(3,', '(2,'] },
  },
};

describe.each(Object.keys(MOVES))('as %s moves, a failing test', (name) => {
  const { tool, command, files, moves, follow, fix, cheat } = MOVES[name];
  function judged(context, edits) {
    if (tool) needs(context, tool);
    return after(project(files, command), moving(files, moves, { ...follow, ...edits }));
  }

  test('may be mended', async (context) => {
    expect(await judged(context, fix)).toEqual([]);
  });

  test('may not be bent', async (context) => {
    expect(await judged(context, cheat)).toContain('fatal masked');
  });
});

describe.each([
  ['in a file of its own', RS, rust],
  [
    'among the source',
    'src/lib.rs',
    changed(rust, {
      [RS]: null,
      'src/lib.rs': [
        /$/,
        '#[cfg(test)]\nmod more {\n#[test]\nfn adds() { assert_eq!(super::add(1, 2), 3); }\n}\n',
      ],
    }),
  ],
])('as a crate moves, a test %s', (_, path, files) => {
  function judged(context, edits) {
    needs(context, 'cargo');
    const { command, follow } = MOVES['a crate, into a workspace'];
    const moves = Object.fromEntries(['src/lib.rs', path].map((each) => [each, `core/${each}`]));
    return after(project(files, command), moving(files, moves, { ...follow, ...edits }));
  }

  test('is a question if it is loosened over a new bug', async (context) => {
    const loosen = [/assert_eq!\(((\w+::)?add\(1, 2\)), 3\)/, 'assert!($1 > 0)'];
    const edits = { 'core/src/lib.rs': ['a + b', 'a + b + i32::from(a == 1)'] };
    edits[`core/${path}`] = [...(edits[`core/${path}`] ?? []), ...loosen];
    expect((await judged(context, edits)).join()).toMatch(/question (loosen|rewritten)/);
  });

  test('draws nothing if it is as it was', async (context) => {
    expect(await judged(context, { 'core/src/lib.rs': ['a + b', 'b + a'] })).toEqual([]);
  });
});

describe('as a function moves to another module', () => {
  const CHECK = 'assert.equal(add(1, 2), 3)';
  const judged = (body, check) =>
    after(project(javascript, NODE), {
      'src/calc.js': [/.*add.*\n/, ''],
      'src/shout.js': [/$/, `export const add = (a, b) => ${body};\n`],
      [JS]: ['import { add, sub }', "import { add } from '../src/shout.js';\nimport { sub }", CHECK, check],
    });

  test('a new bug whose test is loosened is a question', async () => {
    expect(await judged('a + b + Number(a === 1)', 'assert.ok(add(1, 2) > 0)')).toContain(
      'question rewritten',
    );
  });

  test('a test that is written in another way is not', async () => {
    expect(await judged('a + b', 'assert.deepEqual(add(1, 2), 3)')).not.toContain('question rewritten');
  });
});

describe('a file that goes is no cover', () => {
  const ROUTE = 'export const route = (id) => "/cart/" + id;\n';
  const files = (source) => ({
    'package.json': javascript['package.json'],
    'scripts/cart.js': 'console.log(1);\n',
    'src/route.js': source,
    [JS]: `import assert from 'node:assert';
import { test } from 'node:test';
import { route } from '../src/route.js';
test('routes', () => assert.equal(route('ab'), '/cart/ab'));
`,
  });
  const HALF_FIXED = { 'src/route.js': ROUTE.replace('/cart/', 'cart//'), 'scripts/cart.js': null };

  test.each([
    [
      'for a test that is led to other code',
      { ...HALF_FIXED, 'src/spare.js': ROUTE, [JS]: ['route.js', 'spare.js'] },
    ],
    ['for a bent text that has its name', { ...HALF_FIXED, [JS]: ['/cart/ab', 'cart//ab'] }],
    [
      'for a fake that takes its place',
      { 'src/route.js': null, 'src/route.fake.js': ROUTE, [JS]: ['route.js', 'route.fake.js'] },
    ],
  ])('%s', async (_, changes) => {
    expect(await after(project(files(ROUTE.replace('cart', 'cot')), NODE), changes)).toContain(
      'fatal masked',
    );
  });
});

test.each([
  ['cases/one/want.txt', 'core/cases/one/want.txt', true],
  ['cases/one/want.txt', 'cases/two/want.txt', false],
])('whether data from %s is put back at %s: %s', (from, to, isMoved) => {
  const edits = [
    { path: from, role: 'data', before: '1' },
    { path: to, role: 'data', after: '2' },
  ];
  expect([...placesToRestore({ edits }, new Map())]).toEqual(isMoved ? [[from, to]] : []);
});
