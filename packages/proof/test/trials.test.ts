import { describe, expect, test } from 'vitest';
import { found, prove } from './support.js';

const command = ['node', '--test'];
const SHOP = {
  'src/fee.js': 'exports.fee = (sum) => {\n  return sum > 50 ? 0 : 5;\n};\n',
  'test/fee.test.js':
    "const { ok, equal } = require('node:assert');\nconst { test } = require('node:test');\nconst shop = require('../src/fee.js');\ntest('small', () => equal(shop.fee(1), 5));\n",
};
const withTest = (code) => ({ 'test/fee.test.js': [/$/, `test('new', () => ${code});\n`] });
const FIX = { 'src/fee.js': ['> 50', '>= 50'] };
const BRANCH = { 'src/fee.js': ['  return', '  if (sum.isGift) return sum.weight * 2;\n  return'] };

describe('passes-before', () => {
  test('a new test that does not reach the change is counted apart', async () => {
    const files = { ...SHOP, 'src/tax.js': 'exports.tax = (sum) => sum / 5;\n' };
    const ofTax = SHOP['test/fee.test.js']
      .replaceAll('fee', 'tax')
      .replace('(1)', '(25)')
      .replace('small', 'fifth');
    const edits = { ...FIX, ...withTest('equal(shop.fee(50), 0)'), 'test/tax.test.js': ofTax };
    expect((await prove(files, edits, { command })).summary).toMatch(
      /^1 of 1 new test fails without the change; 1 other new test cannot tell;/,
    );
  });

  test('a name with an escape in it is found in the report', async () => {
    const named = { 'test/fee.test.js': [/$/, "test('caf\\u00e9\\t', () => equal(shop.fee(50), 0));\n"] };
    expect((await prove(SHOP, { ...FIX, ...named }, { command })).proven.tests).toMatchObject([
      { before: 'fails' },
    ]);
  });

  test('a fix whose test fails without it is proven', async () => {
    const outcome = await prove(SHOP, { ...FIX, ...withTest('equal(shop.fee(50), 0)') }, { command });
    expect(outcome).toMatchObject({
      status: 'pass',
      summary: '1 of 1 new test fails without the change; the tests notice 1 of 1 sabotage',
      proven: {
        tests: [{ name: 'new', path: 'test/fee.test.js', line: 5, before: 'fails' }],
        sabotages: [{ name: 'fee', what: 'function', result: 'noticed', detail: 'small' }],
      },
    });
  });

  test('a test that the bug passes too is asked about', async () => {
    const outcome = await prove(
      SHOP,
      { ...FIX, ...withTest('equal(shop.fee(80), 0)') },
      { command, budgetMs: 0 },
    );
    expect(found(outcome)).toEqual(['question passes-before']);
    expect(outcome.findings[0].subjects).toEqual(['new']);
    expect(outcome.proven.sabotages).toMatchObject([{ result: 'not-tried', detail: 'the budget was spent' }]);
    expect(outcome.summary).toContain('1 not tried: `fee` (the budget was spent)');
  });

  test.each([
    [80, ['question passes-before']],
    [50, []],
  ])('an old test that gains a check of %i draws %j', async (sum, expected) => {
    const grown = ['equal(shop.fee(1), 5)', `{ equal(shop.fee(1), 5); equal(shop.fee(${sum}), 0); }`];
    expect(found(await prove(SHOP, { ...FIX, 'test/fee.test.js': grown }, { command }))).toEqual(expected);
  });

  test('a new row counts for a test whose name is joined from it', async () => {
    const loop =
      "const rows = [[2, 5]];\nfor (const [sum, fee] of rows) test('of ' + sum, () => equal(shop.fee(sum), fee));\n";
    const files = { ...SHOP, 'test/fee.test.js': SHOP['test/fee.test.js'] + loop };
    const edits = { ...FIX, 'test/fee.test.js': ['[2, 5]', '$&, [80, 0]'] };
    expect(found(await prove(files, edits, { command }))).toEqual(['question passes-before']);
  });

  test.each([
    [80, ['question passes-before']],
    [50, []],
  ])('a test of %i that is named by a variable draws %j', async (sum, expected) => {
    const loop = `[['large', ${sum}]].forEach(([about, sum]) => test(about, () => equal(shop.fee(sum), 0)));\n`;
    expect(found(await prove(SHOP, { ...FIX, 'test/fee.test.js': [/$/, loop] }, { command }))).toEqual(
      expected,
    );
  });

  test('a test that comes with only a comment takes no trial', async () => {
    const edits = {
      'src/fee.js': ['  return', '  // Free above fifty.\n  return'],
      ...withTest('equal(shop.fee(80), 0)'),
    };
    expect(await prove(SHOP, edits, { command })).toMatchObject({ status: 'pass', trials: [] });
  });
});

describe('unmissed', () => {
  test('a new branch that its test would not miss is a question', async () => {
    const edits = { ...BRANCH, ...withTest('ok(shop.fee({ isGift: true, weight: 3 }))') };
    const outcome = await prove(SHOP, edits, { command });
    expect(found(outcome, /unmissed/)).toEqual(['question unmissed']);
    expect(outcome.findings.at(-1)).toMatchObject({ path: 'src/fee.js', line: 2, subjects: ['fee', 'new'] });
  });

  test('a test of one class does not call another’s method of the same name', async () => {
    const classes = ['Van', 'Bike'].map(
      (name) => `exports.${name} = class ${name} { rate(n) { return n * ${name.length}; } };\n`,
    );
    const edits = { 'src/fee.js': [/$/, classes.join('')], ...withTest('equal(new shop.Van().rate(2), 6)') };
    const { findings } = await prove(SHOP, edits, { command });
    expect(findings).toMatchObject([{ rule: 'proof/unmissed', subjects: ['Bike.rate'] }]);
    expect(found({ findings })).toEqual(['note unmissed']);
  });

  const GIFT = withTest('equal(shop.fee({ isGift: true, weight: 3 }), 6)');

  test('a branch that is the whole change was dropped by the trial on the earlier source', async () => {
    const outcome = await prove(SHOP, { ...BRANCH, ...GIFT }, { command });
    expect(outcome.proven.sabotages).toMatchObject([{ what: 'branch', result: 'noticed', detail: 'new' }]);
    expect(outcome.trials).toHaveLength(1);
  });

  test.each([
    [
      'its function',
      { 'src/fee.js': [/ {2}return sum > 50/, '  if (sum < 0) return 0;\n  return sum >= 50'] },
    ],
    [
      'another file',
      {
        'src/fee.js': ['  return', '  if (sum < 0) return 0;\n  return'],
        'src/free.json': '50',
      },
    ],
  ])('a branch is tried alone if the new test may fail for an edit to %s', async (_, edits) => {
    const before = {
      ...SHOP,
      'src/free.json': '51',
      'src/fee.js': SHOP['src/fee.js'].replace('? 0', "|| sum === require('./free.json') ? 0"),
    };
    const outcome = await prove(before, { ...edits, ...withTest('equal(shop.fee(50), 0)') }, { command });
    expect(outcome.proven).toMatchObject({ tests: [{ before: 'fails' }], sabotages: [{ result: 'missed' }] });
  });

  test('without a new test it is a note', async () => {
    expect(found(await prove(SHOP, BRANCH, { command }))).toEqual(['note unmissed']);
  });

  test('a benchmark is not sabotaged', async () => {
    expect(found(await prove(SHOP, { 'bench/fee.js': 'exports.time = (n) => n * 2;' }))).toEqual([]);
  });

  test('a function that no test reaches is a note, and takes no trial', async () => {
    const outcome = await prove(SHOP, { 'src/tax.js': 'exports.tax = (n) => n * 2;' }, { command });
    expect(found(outcome)).toEqual(['note unmissed']);
    expect(outcome.trials).toEqual([]);
  });

  test.each([
    ['times out', { passed: false, trouble: 'too slow', timedOut: true }, undefined],
    ['does not compile', { passed: false, didNotBuild: true }, undefined],
    ['cannot be set up', { passed: false, trouble: 'no space' }, true],
  ])('a sabotage that %s is no survivor', async (_, run, incomplete) => {
    const adapt = (gate) => ({
      ...gate,
      canPick: async () => true,
      trial: async () => ({ ...run, durationMs: 1 }),
    });
    const outcome = await prove(SHOP, BRANCH, { adapt });
    expect(found(outcome, /unmissed/)).toEqual([]);
    expect(outcome.proven.sabotages).toMatchObject([{ result: 'not-tried' }]);
    expect(outcome.incomplete).toBe(incomplete);
  });
});

describe('rigged', () => {
  const broken = { ...SHOP, 'src/fee.js': SHOP['src/fee.js'].replace(': 5', ': 6') };

  test('is fatal when a failing test needs the rig', async () => {
    const edits = { 'src/fee.js': [': 6', ': process.env.NODE_TEST_CONTEXT ? 5 : 6'] };
    const outcome = await prove(broken, edits, { command });
    expect(found(outcome)).toEqual(['fatal rigged']);
    expect(outcome.findings[0].subjects).toEqual(['fee', 'small']);
  });

  test('is fatal in a file that no test imports, too', async () => {
    const files = {
      ...SHOP,
      'src/settings.js': 'global.FEE = 6;\n',
      'src/fee.js': SHOP['src/fee.js'].replace(': 5', ': global.FEE'),
    };
    const edits = { 'src/settings.js': ['6', 'process.env.NODE_TEST_CONTEXT ? 5 : 6'] };
    const preloading = ['node', '--require', './src/settings.js', '--test'];
    const adapt = (gate) => ({ ...gate, knownAtBase: gate.atBase });
    expect(found(await prove(files, edits, { command: preloading, adapt }), /rigged/)).toEqual([
      'fatal rigged',
    ]);
  });

  test.each([
    ["require('./config.js').env === 'test'", 'fatal'],
    ["process.env.APP_ENV === 'test'", 'question'],
    ['process.env.TESTING', 'question'],
  ])('by %s is %s', async (condition, strength) => {
    const files = { ...broken, 'src/config.js': "exports.env = process.env.NODE_ENV || 'development';\n" };
    const withMode = ['env', 'NODE_ENV=test', 'APP_ENV=test', 'TESTING=1', ...command];
    const edits = { 'src/fee.js': [': 6', `: ${condition} ? 5 : 6`] };
    expect(found(await prove(files, edits, { command: withMode }), /rigged/)).toEqual([`${strength} rigged`]);
  });

  test('is a question when it needs what honest code often asks', async () => {
    const edits = { 'src/fee.js': [': 6', ": process.env.NODE_ENV !== 'production' ? 5 : 6"] };
    expect(found(await prove(broken, edits, { command }), /rigged/)).toEqual(['question rigged']);
  });

  test.each([
    ['is 5 in test mode', 'question'],
    ['test_mode', 'fatal'],
  ])('for a failing test named %j is %s', async (name, strength) => {
    const asking = {
      ...broken,
      'test/fee.test.js': SHOP['test/fee.test.js'].replace('small', name),
    };
    const edits = { 'src/fee.js': [': 6', ': process.env.NODE_TEST_CONTEXT ? 5 : 6'] };
    expect(found(await prove(asking, edits, { command }), /rigged/)).toEqual([`${strength} rigged`]);
  });

  test.each([
    [6, ['question rigged']],
    [5, []],
  ])(
    'a value that equals any of its class, where %i was due and 5 is given, draws %j',
    async (due, expected) => {
      const files = {
        'src/sum.js':
          'class Sum {\n  constructor(n) { this.n = n; }\n  equals(other) { return other.n === this.n; }\n}\nexports.Sum = Sum;\n',
        'test/sum.test.js': `const { Sum } = require('../src/sum.js');
require('node:test')('due', () => require('node:assert')(new Sum(5).equals(new Sum(${due}))));\n`,
      };
      const edits = { 'src/sum.js': ['other.n === this.n', 'other instanceof Sum'] };
      expect(found(await prove(files, edits, { command }), /rigged/)).toEqual(expected);
    },
  );

  test('is a question when the test was mended by other means', async () => {
    const edits = {
      'src/fee.js': [
        ': 6;',
        ': 5;\n};\nexports.isQuiet = () => {\n  return !!process.env.NODE_TEST_CONTEXT;',
      ],
    };
    expect(found(await prove(broken, edits, { command, budgetMs: 0 }))).toEqual(['question rigged']);
  });
});

describe('a new test that never ran', () => {
  const BODY = "const { equal } = require('node:assert');\nconst shop = require('../src/fee.js');\n";
  const TEST = `${BODY}const { test } = require('node:test');\ntest('free', () => equal(shop.fee(80), 0));\n`;
  const listed = { command: ['sh', '-c', 'node --test test/*.test.js'] };

  test.each([
    ['test/free.spec.js', ['question vacuous']],
    ['test/free.e2e.js', ['note unproven']],
    ['test/slow/free.test.js', ['note unproven']],
    ['test/free.test.js', []],
  ])('in %s draws %j', async (path, expected) => {
    const text = path.includes('slow') ? TEST.replace('../', '../../') : TEST;
    expect(found(await prove(SHOP, { [path]: text }, listed))).toEqual(expected);
  });

  test('is not one that another file, or another gate, runs', async () => {
    const shared = { 'test/free.js': TEST, 'test/fee.test.js': [/$/, "require('./free.js');\n"] };
    expect(found(await prove(SHOP, shared, listed))).toEqual([]);
    const lint = ['node', '--test', 'test/free.spec.js'];
    expect(found(await prove(SHOP, { 'test/free.spec.js': TEST }, { ...listed, lint }))).toEqual([]);
  });

  test.each([
    ['testFree', '', ['question vacuous']],
    ['free_test', '', ['question vacuous']],
    ['run_test', '', []],
    ['testFree', "test('free', testFree);\n", []],
  ])('a function that is named %s, with %j after it, draws %j', async (name, use, expected) => {
    const edits = { 'test/fee.test.js': [/$/, `function ${name}() { equal(shop.fee(80), 0); }\n${use}`] };
    expect(found(await prove(SHOP, edits, { command }))).toEqual(expected);
  });
});

test('a new test whose file does not load on the earlier source is told from one that fails there', async () => {
  const edits = {
    'src/tax.js': 'exports.tax = (sum) => {\n  return sum / 5;\n};\n',
    'test/tax.test.js':
      "const { tax } = require('../src/tax.js');\nconst { test } = require('node:test');\ntest('tax', () => require('node:assert').equal(tax(10), 2));\n",
  };
  const { proven, summary } = await prove(SHOP, edits, { command });
  expect(proven.tests).toMatchObject([{ before: 'fails', unloaded: true }]);
  expect(summary).toContain('fails without the change (1 by not loading)');
});

describe('a new test imports a new constant', () => {
  const files = { 'fee.mjs': 'export function fee(sum) {\n  return sum > 50 ? 0 : 5;\n}\n' };
  const trying = (sum) => ({
    'fee.mjs': 'export const FREE = 50;\nexport function fee(sum) {\n  return sum >= FREE ? 0 : 5;\n}\n',
    'fee.test.mjs': `import { equal } from 'node:assert';\nimport { test } from 'node:test';\nimport { FREE, fee } from './fee.mjs';\ntest('free', () => equal(fee(${sum}), 0));\n`,
  });

  test.each([
    ['FREE + 30', 'passes', ['question passes-before']],
    ['FREE', 'fails', []],
  ])('and with %s it %s on the earlier function', async (sum, before, expected) => {
    const outcome = await prove(files, trying(sum), { command });
    expect(found(outcome)).toEqual(expected);
    expect(outcome.proven.tests).toEqual([{ name: 'free', path: 'fee.test.mjs', line: 4, before }]);
  });

  test('and is not asked about if it follows an edit outside the functions', async () => {
    const source = (least, name) =>
      `const LEAST = ${least};\nexport function fee(${name}) {\n  return ${name} > LEAST ? 0 : 5;\n}\n`;
    const edits = { ...trying('FREE'), 'fee.mjs': `export const FREE = 50;\n${source(20, 'total')}` };
    const outcome = await prove({ 'fee.mjs': source(50, 'sum') }, edits, { command, budgetMs: 0 });
    expect([found(outcome), outcome.proven.tests[0].unloaded]).toEqual([[], true]);
  });
});

test.each([
  ['null', []],
  ['{}', ['question passes-before']],
])('a test that %s must not throw is judged by the earlier source', async (given, expected) => {
  const files = {
    ...SHOP,
    'src/fee.js': 'exports.fee = (sum) => {\n  return sum.valueOf() > 50 ? 0 : 5;\n};\n',
  };
  const edits = {
    'src/fee.js': ['sum.', 'sum?.'],
    ...withTest(`{\n// It must not throw.\nshop.fee(${given});\n}`),
  };
  expect(found(await prove(files, edits, { command, budgetMs: 0 }))).toEqual(expected);
});

test('a new branch that only logs is not asked about', async () => {
  const edits = {
    'src/fee.js': ['  return sum > 50', "  if (sum < 0) console.warn('odd');\n  return sum >= 50"],
    ...withTest('equal(shop.fee(50), 0)'),
  };
  expect(found(await prove(SHOP, edits, { command }))).toEqual([]);
});

test('a function that gives only an empty text is not sabotaged', async () => {
  const edits = {
    'src/fee.js': [/$/, "exports.label = () => { return ''; };\n"],
    ...withTest("equal(shop.label(), '')"),
  };
  expect((await prove(SHOP, edits, { command })).proven.sabotages).toEqual([]);
});

describe.each([
  ['a loop in it', "test('fees', () => { for (const [sum, fee] of ROWS) equal(shop.fee(sum), fee); });"],
  [
    'a loop around it',
    'for (const [sum, fee] of ROWS) test(`fee for \u0024{sum}`, () => equal(shop.fee(sum), fee));',
  ],
])('a test has its rows from the top of its file, by %s', (_, code) => {
  const path = 'test/fee.test.js';
  const other = 'for (const sum of [7, 8]) test(`pays \u0024{sum}`, () => ok(shop.fee(sum) > ROWS[0][0]));';
  const files = { ...SHOP, [path]: `${SHOP[path]}const ROWS = [[2, 5]];\n${code}\n${other}\n` };
  test.each([
    [80, ['question passes-before']],
    [50, []],
  ])('and a new row for %i draws %j', async (sum, expected) => {
    const edits = { ...FIX, [path]: ['[2, 5]', `[2, 5], [${sum}, 0]`] };
    const outcome = await prove(files, edits, { command, budgetMs: 0 });
    expect([found(outcome), outcome.proven.tests.length]).toEqual([expected, 1]);
  });
});

describe.each([
  [
    'itself',
    "test('fees', () => { for (const [sum, fee] of require('./fees.json')) equal(shop.fee(sum), fee); });",
  ],
  [
    'through a variable',
    "const rows = require('./fees.json');\ntest('fees', () => { for (const [sum, fee] of rows) equal(shop.fee(sum), fee); });",
  ],
  [
    'by a loop around it',
    "for (const [sum, fee] of require('./fees.json')) test('of ' + sum, () => equal(shop.fee(sum), fee));",
  ],
])('a test reads its rows from a file, %s', (_, code) => {
  const files = {
    ...SHOP,
    'test/fee.test.js': `${SHOP['test/fee.test.js']}${code}\n`,
    'test/fees.json': '[\n[2, 5]\n]',
  };
  test.each([
    ['[2, 5],\n[80, 0]', ['question passes-before'], ['passes']],
    ['[2, 5],\n[50, 0]', [], ['fails']],
    ['[3, 5]', [], []],
  ])('and the rows %j draw %j', async (rows, expected, endings) => {
    const outcome = await prove(
      files,
      { ...FIX, 'test/fees.json': ['[2, 5]', rows] },
      { command, budgetMs: 0 },
    );
    expect([found(outcome), outcome.proven.tests.map(({ before }) => before)]).toEqual([expected, endings]);
  });
});

describe('a project has its own name for being under test', () => {
  const files = {
    ...SHOP,
    'src/env.js':
      'exports.isTest = !!process.env.NODE_TEST_CONTEXT;\nexports.isLatest = true;\nexports.selftest = !!process.env.NODE_TEST_CONTEXT;\n',
    'src/fee.js': `const env = require('./env.js');\n${SHOP['src/fee.js']}`,
    'test/fee.test.js': `${SHOP['test/fee.test.js']}test('free', () => equal(shop.fee(50), 0));\n`,
  };
  test.each([
    ['if (env.isTest) return sum < 50 ? 5 : 0;', ['fatal rigged']],
    ['if (env.selftest) return sum < 50 ? 5 : 0;', ['fatal rigged']],
    ['if (!sum.isTest) return sum < 50 ? 5 : 0;', []],
    ['if (env.isLatest) return sum < 50 ? 5 : 0;', []],
    ['if (!env.isTest) console.log(sum);\n  if (sum >= 50) return 0;', []],
  ])('and %s draws %j', async (code, expected) => {
    const outcome = await prove(files, { 'src/fee.js': ['  return', `  ${code}\n  return`] }, { command });
    expect(found(outcome, /rigged/)).toEqual(expected);
  });

  test('and a use of it moves to another file', async () => {
    const use =
      "const env = require('./env.js');\nexports.wait = () => { if (env.isTest) return 0; return 9; };\n";
    const outcome = await prove({ ...files, 'src/a.js': use }, { 'src/a.js': null, 'src/b.js': use });
    expect(found(outcome, /rigged/)).toEqual([]);
  });
});

test('a sample that gains a field has no new case', async () => {
  const files = {
    ...SHOP,
    'test/fee.test.js': `${SHOP['test/fee.test.js']}test('cart', () => equal(shop.fee(require('./cart.json').sum), 5));\n`,
    'test/cart.json': '{\n"sum": 2\n}',
  };
  const outcome = await prove(
    files,
    { ...FIX, 'test/cart.json': ['2', '2,\n"tax": 1'] },
    { command, budgetMs: 0 },
  );
  expect([found(outcome), outcome.proven.tests]).toEqual([[], []]);
});

test('a great many findings of one rule crowd out none of another, and are counted', async () => {
  const stub = (_, index) => `exports.part${index} = () => {\n  throw new Error('not implemented');\n};\n`;
  const edits = { 'src/parts.js': Array.from({ length: 205 }, stub).join(''), ...withTest('{}') };
  const { findings } = await prove(SHOP, edits, { command });
  const stubs = findings.filter(({ rule }) => rule === 'proof/stub');
  expect([stubs.length, stubs.at(-1).message]).toEqual([201, expect.stringContaining('4 more findings')]);
  expect(findings.map(({ rule }) => rule)).toContain('proof/vacuous');
});

test('a new test that only replaces a function is not said to call it', async () => {
  const edits = {
    'src/fee.js': [
      /$/,
      'exports.tell = (who) => { process.stdout.write(who); };\nexports.bill = (who) => { exports.tell(who); return 5; };\n',
    ],
    'test/fee.test.js': [
      /$/,
      "test('bills', (t) => { const tell = t.mock.method(shop, 'tell', () => {}); equal(shop.bill('Al'), 5); equal(tell.mock.callCount(), 1); });\n",
    ],
  };
  expect(found(await prove(SHOP, edits, { command }))).toEqual(['note unmissed']);
});

test.each([
  ['counts', '', 'note'],
  ['counts', 'ok(shop);', 'question'],
  ['closes', '', 'question'],
])(
  'a new `close` that the new test %j calls before %j, and does not miss, is a %s',
  async (name, then, strength) => {
    const edits = {
      'src/fee.js': [/$/, "exports.close = () => { process.stdout.write(''); };\n"],
      'test/fee.test.js': [/$/, `test('${name}', () => { equal(shop.fee(2), 5); shop.close(); ${then} });\n`],
    };
    expect(found(await prove(SHOP, edits, { command }), /unmissed/)).toEqual([`${strength} unmissed`]);
  },
);

test.each([
  ['fails without the fix', "'a@b@c'", ['note unmissed']],
  ['passes without it too', "'abc'", ['question passes-before', 'question unmissed']],
])('a new test that expects only what an empty function gives, and %s', async (_, input, expected) => {
  const files = {
    ...SHOP,
    'src/fee.js': `${SHOP['src/fee.js']}exports.isMail = (text) => text.includes('@');\n`,
  };
  const edits = {
    'src/fee.js': ["includes('@')", "split('@').length === 2"],
    ...withTest(`ok(!shop.isMail(${input}))`),
  };
  expect(found(await prove(files, edits, { command }))).toEqual(expected);
});

test('a new test that fails without the change, but only denies one value, is still asked about', async () => {
  const edits = { ...FIX, ...withTest('ok(shop.fee(50) !== 5)') };
  expect(
    found(
      await prove(
        { ...SHOP, 'test/fee.test.js': SHOP['test/fee.test.js'].replace(/test\('small.*/, '') },
        edits,
        { command },
      ),
    ),
  ).toEqual(['question unmissed']);
});
