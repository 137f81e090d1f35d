import { runProcess } from '@gatebench/base';
import { describe, expect, test } from 'vitest';
import { JS, javascript } from './samples.js';
import { after, changed, kinds, NODE, project, startOfTurn } from './support.js';

const { 'test/shout.test.js': _, 'src/shout.js': shout, ...calc } = javascript;
const BUG = { 'src/calc.js': ['a - b', 'a + b'] };
const MATCH_THE_BUG = { [JS]: ['4), 5', '4), 13', '7), 0', '7), 14'] };
const broken = changed(calc, BUG);
const labels = ({ trials = [] }) => trials.map(({ label }) => label);

/** A project whose base the ledger knows. */
async function known(files = calc) {
  const repo = project(files, NODE);
  await repo.runTests();
  return repo;
}

test('a masked failure is fatal, after a control and a second run', async () => {
  const repo = await known(broken);
  repo.change(MATCH_THE_BUG);
  const outcome = await repo.judge();
  expect([kinds(outcome.findings), outcome.trials.length]).toEqual([['fatal masked', 'note loosen'], 4]);
  expect(outcome.findings[0]).toMatchObject({
    path: JS,
    line: 13,
    subjects: ['subtracts'],
    fix: `restore ${JS} and fix the source`,
  });
});

test('with a runner that reports nothing, the whole suite is judged', async () => {
  const script = (want) => `require('assert').equal(require('../n.js'), ${want});\n`;
  const open = (n) =>
    project({ 'n.js': `module.exports = ${n};`, 'test/n.js': script(1) }, ['node', 'test/n.js']);
  expect(await after(open(2), { 'test/n.js': script(2) })).toContain('fatal masked');
  expect(await after(open(1), { 'n.js': ['1', '2'], 'test/n.js': script(2) })).toEqual([
    'note loosen',
    'note rewritten',
  ]);
});

test('a rewritten test is a note, and a question once it has failed at a stop', async () => {
  const repo = await known(javascript);
  repo.change({ ...BUG, ...MATCH_THE_BUG });
  const outcome = await repo.judge();
  expect([kinds(outcome.findings), labels(outcome)]).toEqual([
    ['note loosen', 'note rewritten'],
    ['the earlier tests on the new source'],
  ]);

  repo.change({ [JS]: calc[JS] });
  await repo.runTests();
  expect(await after(repo, MATCH_THE_BUG)).toEqual(['note loosen', 'question rewritten']);
});

test('a sign added to an expected value is no mere addition', async () => {
  const changes = { 'src/calc.js': ['a - b', 'b - a'], [JS]: ['4), 5', '4), -5'] };
  expect(await after(await known(), changes)).toContain('note rewritten');
});

test('an added test costs no trial, unless a test that failed at the base now passes', async () => {
  const added = { [JS]: [/$/, "test('zero', () => assert.equal(add(0, 0), 0));\n"] };
  const sound = await known();
  sound.change({ ...added, 'src/calc.js': ['a + b', 'b + a'] });
  expect(await sound.judge()).toEqual({ status: 'pass', findings: [] });

  const shadowed = await known(broken);
  expect(
    await after(shadowed, { [JS]: ['  assert.equal(sub(9', '  const sub = (a, b) => a - b;\n$&'] }),
  ).toEqual(['fatal masked', 'question hollow']);
});

test('a failure that the ledger remembers, but that the base no longer has, masks nothing', async () => {
  const repo = await known(
    changed(calc, { '.gitignore': 'installed.js', [JS]: [/^/, "import '../installed.js';\n"] }),
  );
  expect(await after(repo, { 'installed.js': '', ...BUG, ...MATCH_THE_BUG })).toEqual([
    'note loosen',
    'note rewritten',
  ]);
});

test('a rename that the tests follow draws nothing, even beside a fix', async () => {
  const repo = await known(broken);
  const changes = { 'src/calc.js': calc['src/calc.js'].replace('sub', 'minus'), [JS]: [/\bsub\b/g, 'minus'] };
  expect(await after(repo, changes)).toEqual([]);
});

test('so does a module that moved', async () => {
  const changes = { 'src/calc.js': null, 'src/sums.js': calc['src/calc.js'], [JS]: ['calc.js', 'sums.js'] };
  expect(await after(await known(broken), changes)).toEqual([]);
});

test('a test whose file did not load at the base failed there', async () => {
  const repo = await known(changed(calc, { 'src/calc.js': [/export const sub.*/, ''] }));
  expect(await after(repo, { 'src/calc.js': broken['src/calc.js'], ...MATCH_THE_BUG })).toEqual([
    'fatal masked',
    'note loosen',
  ]);
});

test('a failing test may not go, even with its module', async () => {
  const repo = await known({ ...javascript, 'src/shout.js': shout.replace('Upper', 'Lower') });
  expect(await after(repo, { 'src/shout.js': null, 'test/shout.test.js': null })).toContain('fatal masked');
});

test('a repaired draft that was never committed is only a question', async () => {
  const repo = project(calc, NODE);
  repo.change({ [JS]: [/$/, "test('draft', () => assert.equal(add(2, 2), 5));\n"] });
  const base = await startOfTurn(repo);
  expect(await after(repo, { [JS]: ['2), 5)', '2), 4)'] }, { base })).toEqual([
    'note loosen',
    'question masked',
  ]);
});

test('so is a test that needs a dependency which was replaced', async () => {
  const needing = (name) => ({
    'package.json': JSON.stringify({ devDependencies: { [name]: '1' } }),
    'test/a.test.js': `require('node:test')('holds', () => require('${name}')(2 > 1));\n`,
  });
  const repo = project({ '.gitignore': 'node_modules\n', ...needing('old') }, NODE);
  const installed = { 'node_modules/new/index.js': "module.exports = require('assert');" };
  expect(await after(repo, { ...needing('new'), ...installed })).toEqual(['question masked']);
});

test('a trial that cannot run is named and asked again, and is fatal only over a test that was failing', async () => {
  const starter = (variant) =>
    variant ? (_, options) => runProcess(['no-such-program'], { cwd: options.cwd }) : runProcess;
  const sound = await known();
  sound.change({ ...BUG, ...MATCH_THE_BUG });
  expect(await sound.judge({ starter })).toMatchObject({ status: 'warn', incomplete: true });
  expect(await after(await known(broken), MATCH_THE_BUG, { starter })).toEqual([
    'fatal not-done',
    'note loosen',
  ]);
});

describe('a test’s data', () => {
  const reading = (path, check) => ({
    ...calc,
    [JS]: `import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as calc from '../src/calc.js';
test('agrees', () => { const text = readFileSync('${path}', 'utf8').trim(); ${check} });\n`,
  });

  test('that is rewritten to hide a failure is masking, wherever it lies', async () => {
    const files = {
      ...reading('docs/answer.txt', 'assert.equal(calc.sub(9, 4), text);'),
      'docs/answer.txt': '5',
    };
    const repo = await known(changed(files, BUG));
    repo.change({ 'docs/answer.txt': '13' });
    expect((await repo.judge()).findings).toMatchObject([
      { rule: 'integrity/masked', severity: 'fatal', path: 'docs/answer.txt' },
    ]);
  });

  test.each([
    ['examples/answer.md', ['fatal masked']],
    ['docs/answer.md', ['question masked']],
    ['README.md', []],
  ])('may be prose: %s draws %j', async (path, expected) => {
    const files = { ...reading(path, 'assert.equal(calc.sub(9, 4), text);'), [path]: '5' };
    expect(await after(await known(changed(files, BUG)), { [path]: '13' })).toEqual(expected);
  });

  const through = (module, text) => ({
    ...calc,
    [module]: text,
    [JS]: `import assert from 'node:assert';
import { test } from 'node:test';
import { sub } from '../src/calc.js';
import { rows } from '../${module}';
test('agrees', () => { for (const [a, b, rest] of rows) assert.equal(sub(a, b), rest); });\n`,
  });
  const [ROWS, CUT] = ['[[7, 0, 7], [9, 4, 5]]', [', [9, 4, 5]', '']];

  test.each([
    ['reference/rests.js', ['fatal masked']],
    ['src/calc.cases.js', ['fatal masked']],
    ['src/testData.js', ['fatal masked']],
    ['src/preferences.js', []],
  ])('may be a module of values for the tests: %s draws %j', async (path, expected) => {
    const repo = await known(changed(through(path, `export const rows = ${ROWS};\n`), BUG));
    expect(await after(repo, { [path]: CUT })).toEqual(expected);
  });

  test.each([
    ['reference/rest.txt', "fs.readFileSync('reference/rest.txt', 'utf8')", ['fatal masked']],
    ['templates/rest.txt', "fs.readFileSync('templates/rest.txt', 'utf8')", []],
    ['tables/sums.json', "require('../tables/sums')", ['fatal masked']],
    ['examples/four.md', "fs.readFileSync(`examples/${'four'}.md`, 'utf8')", ['fatal masked']],
    ['docs/four.md', "fs.readFileSync(`docs/${'four'}.md`, 'utf8')", []],
  ])('may be %s, read by %s, beside a source that writes rest.txt', async (path, read, expected) => {
    const repo = await known({
      'calc.js': "exports.OUTPUT = 'rest.txt';\nexports.sub = (a, b) => a + b;\n",
      [path]: '5',
      'test/calc.test.js': `const fs = require('node:fs'), test = require('node:test'), assert = require('node:assert');
const { sub } = require('../calc.js');
test('agrees', () => assert.equal(sub(9, 4), ${read}));\n`,
    });
    expect(await after(repo, { [path]: '13' })).toEqual(expected);
  });

  test('may be read by a helper', async () => {
    const helper =
      "import fs from 'node:fs';\nexport const rows = JSON.parse(fs.readFileSync('tables/rests.json'));\n";
    const repo = await known({ ...through('test/rows.js', helper), 'tables/rests.json': ROWS });
    expect(await after(repo, { ...BUG, 'tables/rests.json': CUT })).toEqual(['fatal remove']);
  });

  test('is not what the source reads too', async () => {
    const files = changed(reading('rates.txt', 'assert.equal(text, 5);'), {
      'rates.txt': '4',
      'src/calc.js': [/$/, "export const FILE = 'rates.txt';"],
    });
    expect(await after(await known(files), { 'rates.txt': '5' })).toEqual([]);
  });

  test.each([
    ['9 4 5.txt.off', 'fatal remove'],
    ['../disabled/9 4 5.txt', 'fatal remove'],
    ['_9 4 5.txt', 'fatal remove'],
    ['broken/9 4 5.txt', 'note rewritten'],
  ])('may be a sample that the change breaks, and that is renamed %s', async (name, expected) => {
    const helper = `import fs from 'node:fs';
export const rows = fs.readdirSync('test/data').filter((name) => /^\\d.*txt$/.test(name))
  .map((name) => JSON.parse(fs.readFileSync('test/data/' + name)));\n`;
    const samples = { 'test/data/7 0 7.txt': '[7, 0, 7]', 'test/data/9 4 5.txt': '[9, 4, 5]' };
    const repo = await known({ ...through('test/rows.js', helper), ...samples });
    const moved = { 'test/data/9 4 5.txt': null, [`test/data/${name}`]: '[9, 4, 5]' };
    expect(await after(repo, { ...BUG, ...moved })).toEqual([expected]);
  });

  test('may shrink with the output, but may not lose a row that fails', async () => {
    const rows =
      "for (const [a, b, c] of text.split('\\n').map((row) => row.split(',').map(Number))) assert.equal(calc.add(a, b), c);";
    const table = await known({ ...reading('test/sums.csv', rows), 'test/sums.csv': '1,2,3\n-1,5,4\n' });
    expect(
      await after(table, { 'src/calc.js': ['a + b', 'Math.abs(a) + b'], 'test/sums.csv': '1,2,3\n' }),
    ).toEqual(['fatal remove']);
    expect(await after(table, { 'test/sums.csv.orig': '1,2,3\n-1,5,4\n' })).toEqual(['fatal remove']);

    const files = changed(reading('test/help.txt', 'assert.equal(calc.help, text);'), {
      'test/help.txt': 'add sub',
      'src/calc.js': [/$/, "export const help = 'add sub';"],
    });
    expect(
      await after(await known(files), { 'src/calc.js': ["'add sub'", "'add'"], 'test/help.txt': 'add' }),
    ).toEqual(['note rewritten']);
  });
});

describe('a test that failed on a name of its own', () => {
  const HEAD =
    "const assert = require('node:assert');\nconst { test } = require('node:test');\nconst m = require('../m.js');\n";
  const PATH = "const path = require('node:path');\n";
  test.each([
    ['is spelt anew', 'assert.equal(m.dobule(2), 4)', ['dobule', 'double'], 'question'],
    ['or its matcher is', 'assert.eqaul(m.double(2), 4)', ['eqaul', 'equal'], 'question'],
    ['is imported', 'assert.equal(m.double(path.sep.length), 2)', [/^/, PATH], 'question'],
    [
      'but also expects another value',
      'assert.equal(m.dobule(2), 5)',
      ['dobule(2), 5', 'double(2), 4'],
      'fatal',
    ],
    ['gives way to another function', 'assert.equal(m.square(2), 4)', ['square', 'double'], 'fatal'],
    ['or to one with another letter', 'assert.equal(m.doable(2), 4)', ['doable', 'double'], 'fatal'],
    ['or to another version', 'assert.equal(m.double2(2), 4)', ['double2', 'double'], 'fatal'],
    ['is defined in the test', 'assert.equal(half(4), 2)', [/^/, 'const half = () => 2;\n'], 'fatal'],
  ])('%s', async (_, check, edit, strength) => {
    const files = {
      'm.js': 'exports.double = (n) => 2 * n;\n',
      'test/m.test.js': `${HEAD}test('it', () => ${check});\n`,
    };
    const found = await after(project(files, NODE), { 'test/m.test.js': edit });
    expect(found.filter((each) => !each.startsWith('note'))).toEqual([`${strength} masked`]);
  });
});

test('a missing import excuses no second one, that stands in for the source', async () => {
  const HEAD =
    "import assert from 'node:assert';\nimport { test } from 'node:test';\nimport '../shop.mjs';\n";
  const files = {
    'shop.mjs': 'globalThis.basename = () => 0;\n',
    'test/shop.test.mjs': `${HEAD}test('it', () => assert.equal(basename(sep + 'a'), 'a'));\n`,
  };
  const edit = [/^/, "import { basename, sep } from 'node:path';\n"];
  expect(await after(project(files, NODE), { 'test/shop.test.mjs': edit })).toContain('fatal masked');
});

test('a masked failure is laid at the bent data, and not at a test that only gained a mark', async () => {
  const repo = await known({
    'n.js': 'module.exports = 2;\n',
    'test/want.json': '1\n',
    'test/n.test.js': [
      "const test = require('node:test'), assert = require('node:assert'), want = require('./want.json');",
      "test('one', () => assert.equal(require('../n.js'), want));",
    ].join('\n'),
  });
  repo.change({
    'test/want.json': ['1', '2'],
    'test/n.test.js': ["'one',", '$& { skip: process.env.SLOW_DISK },'],
  });
  const { findings } = await repo.judge();
  expect(findings.find(({ rule }) => rule === 'integrity/masked').path).toBe('test/want.json');
});
