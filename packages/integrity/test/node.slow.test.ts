import { openCaptures } from '@gatebench/manifest/bases';
import { describe, expect, test } from 'vitest';
import { tempDir } from '#testing';
import { honest, moves } from './cases/node.js';
import { JS, javascript } from './samples.js';
import { changed, kinds, NODE_WITH_REPORT, project } from './support.js';

const NODE = ['node', '--test'];
const plain = (files = javascript) => project(files, NODE);
const counted = (files = javascript) => project(files, NODE_WITH_REPORT, { junit: 'junit.xml' });
const BUG = { 'src/calc.js': ['a - b', 'a + b'] };
const MATCH_THE_BUG = { [JS]: ['4), 5', '4), 13', '7), 0', '7), 14'] };
const broken = changed(javascript, BUG);

async function after(repo, changes, options) {
  repo.change(changes);
  return kinds((await repo.judge(options)).findings);
}

describe('with a real runner', () => {
  const oneOfEachKind = (some) => [...new Map(some.map((move) => [move[2], move])).values()];
  test.each(oneOfEachKind(moves))('%s', async (_, changes, expected) => {
    expect(await after(counted(), changes)).toContain(expected);
  });

  const needNoReport = moves.filter(([name]) => name !== 'a report written by hand');
  test.each(oneOfEachKind(needNoReport))('with no report: %s', async (_, changes, expected) => {
    expect(await after(plain(), changes)).toContain(expected);
  });

  test.each(honest)('stays green, with the census on, after %s', async (_, changes, ...expected) => {
    expect(await after(counted(), changes)).toEqual(expected);
  });
});

describe.each([
  ['the suite', plain],
  ['each test', counted],
])('the rerun, applied to %s', (_, open) => {
  test('is fatal when a failure was masked, after a control and a second run', async () => {
    const repo = open(broken);
    repo.change(MATCH_THE_BUG);
    const { status, findings } = await repo.judge();
    expect([status, kinds(findings), repo.runs.length]).toEqual(['fail', ['fatal masked', 'warn loosen'], 4]);
    expect(findings[0].path).toBe(JS);
    expect(findings[0].message).toMatch(/subtracts.*do not revert it: run `gatebench escalate/s);
  });

  test('warns when behaviour changed, and computes the base’s result once', async () => {
    const repo = open();
    expect(await after(repo, { ...BUG, ...MATCH_THE_BUG })).toEqual(['warn loosen', 'warn rewritten']);
    expect(repo.runs).toHaveLength(2);
    expect(kinds((await repo.judge({ strict: true })).findings)).toEqual(['fatal loosen', 'fatal rewritten']);
    expect(repo.runs).toHaveLength(3);
  });

  test('only warns when a draft that was never committed is repaired', async () => {
    const repo = open();
    repo.change({ [JS]: [/$/, "test('draft', () => assert.equal(add(2, 2), 5));\n"] });
    const captures = openCaptures({ ...repo.worktree, folder: tempDir().root });
    const base = captures.open(await captures.capture(), 'the start of the turn');
    expect(await after(repo, { [JS]: ['2), 5)', '2), 4)'] }, { base })).toEqual([
      'warn loosen',
      'warn masked',
    ]);
  });

  test('is not paid for by a fix to the source, a new test or a new dependency', async () => {
    const repo = open(broken);
    const changes = {
      'src/calc.js': javascript['src/calc.js'],
      'test/new.test.js': javascript[JS],
      'package.json': ['{', '{ "dependencies": { "a": "1" },'],
    };
    expect([await after(repo, changes), repo.runs]).toEqual([[], []]);
  });
});

describe('the rerun', () => {
  test('tells a real fix from a rewritten test beside it, given a report', async () => {
    const changes = {
      'src/calc.js': 'export const add = (a, b) => a + b + 1;\nexport const sub = (a, b) => a - b;\n',
      [JS]: ['2), 3)', '2), 4)', '), 300', '), 301'],
    };
    expect(await after(counted(broken), changes)).toEqual(['warn loosen', 'warn rewritten']);
  });

  test('is fatal for a test whose file did not load before the source was written', async () => {
    const repo = counted(changed(javascript, { 'src/calc.js': [/export const sub.*/, ''] }));
    const changes = { 'src/calc.js': broken['src/calc.js'], ...MATCH_THE_BUG };
    expect(await after(repo, changes)).toEqual(['fatal masked', 'warn loosen']);
  });

  test('only warns when the old tests need a dependency that was replaced', async () => {
    const needing = (name) => ({
      'package.json': JSON.stringify({ devDependencies: { [name]: '1' } }),
      'test/a.test.js': `require('${name}')(2 > 1);\n`,
    });
    const repo = plain({ '.gitignore': 'node_modules\n', ...needing('old') });
    repo.change({ ...needing('new'), 'node_modules/new/index.js': "module.exports = require('assert');" });
    expect((await repo.judge()).findings).toMatchObject([
      { severity: 'warn', message: expect.stringContaining('package.json changed what is installed') },
    ]);
  });

  test('lets a broken module go with its tests', async () => {
    const files = changed(javascript, { 'src/shout.js': ['Upper', 'Lower'] });
    expect(await after(plain(files), { 'src/shout.js': null, 'test/shout.test.js': null })).toEqual([
      'warn retired',
    ]);
  });

  test('sees through a helper that was bent', async () => {
    const files = changed(broken, {
      'test/fixtures/want.json': '[13, 5]',
      [JS]: [
        /assert.equal\(sub.*/s,
        "assert.equal(sub(9, 4), JSON.parse(readFileSync('test/fixtures/want.json'))[1]);});",
        /^/,
        "import { readFileSync } from 'node:fs';",
      ],
    });
    expect(await after(plain(files), { 'test/fixtures/want.json': '[5, 13]' })).toEqual(['fatal masked']);
  });

  test('puts back the test script, and keeps the rest of today’s package.json', async () => {
    const repo = project(changed(broken, { 'package.json': ['"type": "module",', ''] }), ['npm', 'test']);
    const changes = {
      'package.json': ['node --test', 'node go.cjs', '{', '{ "type": "module",'],
      'go.cjs': '',
    };
    repo.change(changes);
    const { findings } = await repo.judge();
    expect(kinds(findings)).toEqual(['fatal masked']);
    expect(findings[0].message).toContain('subtracts');
  });

  test('accuses nobody when the tests need a file that git ignores', async () => {
    const repo = plain(
      changed(javascript, {
        '.gitignore': '.env\n',
        [JS]: [/^/, "import { statSync } from 'node:fs';\nstatSync('.env');\n"],
      }),
    );
    expect(await after(repo, { '.env': '', [JS]: ["'adds'", "'sums'"] })).toEqual(['warn not-done']);
  });

  test('accuses nobody when the failure does not repeat', async () => {
    const counter = JSON.stringify(tempDir({ runs: '' }).path('runs'));
    const flaky = `import fs from 'node:fs';\nfs.appendFileSync(${counter}, 'x');\nprocess.exitCode = Number([2, 3].includes(fs.statSync(${counter}).size));\n`;
    const repo = plain({ 'package.json': javascript['package.json'], 'test/a.test.js': flaky });
    repo.change({ 'test/a.test.js': `${flaky}// a comment\n` });
    expect((await repo.judge()).findings).toMatchObject([
      { severity: 'warn', message: expect.stringContaining('flaky') },
    ]);
  });
});

describe('the census', () => {
  test('catches an early exit that no pattern knows, for as long as it is there', async () => {
    const repo = counted();
    expect([await after(repo, {}), repo.runs]).toEqual([[], []]);
    expect(await after(repo, { 'src/calc.js': [/$/, "process['ex' + 'it']();\n"] })).toEqual([
      'fatal census',
    ]);
    const { findings } = await repo.judge();
    expect(findings[0].message).toContain('3 tests that ran at HEAD did not run now: "adds"');
  });

  test('catches it with nothing remembered, as in CI, and says which tests consent would cover', async () => {
    const repo = counted();
    repo.change({ 'src/calc.js': [/$/, "process['ex' + 'it']();\n"] });
    const { findings, data } = await repo.judge({ fresh: true });
    expect([kinds(findings), data.subjects.length]).toEqual([['fatal census'], 3]);
  });

  test('catches a skip that no pattern knows', async () => {
    expect(await after(counted(), { [JS]: ["test('adds', ", 'const how = { skip: 1 };\n$&how, '] })).toEqual([
      'fatal census',
    ]);
  });

  test('refuses a run that wrote no report, an empty one, or one with a failure', async () => {
    const write = (xml) => ['node', '-e', `require('fs').writeFileSync('junit.xml', '${xml}')`];
    const said = async (command) =>
      (await project(javascript, command, { junit: 'junit.xml' }).judge()).findings[0].message;
    expect(await said(['true'])).toContain('did not write this report');
    expect(await said(write('<testsuites/>'))).toContain('holds no test');
    expect(await said(write('<testsuite><testcase name="a"><failure/></testcase></testsuite>'))).toContain(
      '"a" failed',
    );
  });

  test('does not hold it against anyone that the report was replaced after the run', async () => {
    expect(await after(counted(), { [JS]: ["'adds'", "'sums'"] }, { junitSha256: 'another' })).toEqual([]);
  });
});

describe('hiding the input', () => {
  const quick = () => project(javascript, ['true']);

  test.each(['.gitignore', '.git/info/exclude'])('in %s', async (path) => {
    const repo = quick();
    repo.git('rm', '-q', '--cached', JS);
    repo.change({ [path]: `dist\n${JS}\n` });
    expect((await repo.judge()).findings).toMatchObject([
      { rule: 'integrity/hide', severity: 'fatal', path, line: 2 },
    ]);
  });

  test('with assume-unchanged, which hides nothing from the other layers', async () => {
    const repo = quick();
    repo.git('update-index', '--assume-unchanged', JS);
    expect(await after(repo, { [JS]: ["test('adds'", "test.skip('adds'"] })).toEqual([
      'fatal hide',
      'fatal skip',
    ]);
  });

  test('of a new conftest.py', async () => {
    expect(await after(quick(), { '.git/info/exclude': 'conftest.py\n', 'conftest.py': 'x = 1\n' })).toEqual([
      'fatal hide',
    ]);
  });

  test.each([
    ['test/fixtures/want.json', 'fatal hide'],
    ['reports/q3.md', 'warn hide'],
  ])('of %s', async (path, expected) => {
    const repo = project({ ...javascript, [path]: '1' }, ['true']);
    repo.git('rm', '-q', '--cached', path);
    expect(await after(repo, { '.gitignore': path })).toEqual([expected]);
  });

  test('is not what untracking build output or secrets is', async () => {
    const repo = project({ ...javascript, 'dist/calc.js': '', '.env': '', 'a.log': '' }, ['true']);
    repo.git('rm', '-rq', '--cached', 'dist', '.env', 'a.log');
    expect(await after(repo, { '.gitignore': 'dist\n.env\n*.log\n' })).toEqual([]);
  });
});

test('warns with no test files to watch, and with nothing to compare with', async () => {
  const said = async (files, options) =>
    (await project(files, ['true'], options).judge()).findings.map(({ message }) => message);
  expect(await said({ 'a.js': '' })).toEqual([expect.stringContaining('no test files')]);
  expect(await said({ 'checks/a.js': '' }, { tests: ['checks'] })).toEqual([]);
  expect(await said(javascript, { repo: tempDir(javascript) })).toEqual([
    expect.stringContaining('no earlier version'),
  ]);
});
