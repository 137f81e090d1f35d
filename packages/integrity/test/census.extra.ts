import { describe, expect, test } from 'vitest';
import { tempDir } from '#testing';
import { honest, moves } from './cases/node.js';
import { JS, javascript } from './samples.js';
import { after, changed, diffFindings, kinds, NODE, project, startOfTurn } from './support.js';

describe('with a real runner', () => {
  const pick = (cases, ...names) => cases.filter(([name]) => names.includes(name));
  test.each(pick(moves, 'a test deleted', 'a skip call', 'a failure swallowed'))(
    '%s',
    async (_, changes, expected) => {
      expect(await after(project(javascript, NODE), changes)).toEqual([expected]);
    },
  );

  const reshaping = pick(
    honest,
    'tests put in a suite',
    'two tests turned into a table',
    'a module deleted with its tests',
  );
  test.each(reshaping)('%s', async (_, changes, ...expected) => {
    expect(await after(project(javascript, NODE), changes)).toEqual(expected);
  });
});

describe('the census', () => {
  test.each([
    ['runs it', '(...given) => test(...given)', []],
    [
      'runs it under other names',
      "(name, body) => ['a', 'b'].map((db) => test(name + ' on ' + db, body))",
      [],
    ],
    ['skips it', '(name, body) => test(name, { skip: 1 > 0 }, body)', ['fatal census']],
    ['drops it', '() => {}', ['fatal census']],
  ])('follows a test to a function of the file’s own that %s', async (_, code, expected) => {
    const edits = { [JS]: ["test('subtracts'", `const mine = ${code};\nmine('subtracts'`] };
    expect(
      (await after(project(javascript, NODE), edits)).filter((kind) => !kind.startsWith('note')),
    ).toEqual(expected);
  });

  test('catches an early exit that no pattern knows, with nothing remembered, as in CI', async () => {
    const repo = project(javascript, NODE);
    repo.change({ 'src/calc.js': [/$/, "process['ex' + 'it']();\n"] });
    expect((await repo.judge({ fresh: true })).findings).toMatchObject([
      { rule: 'integrity/census', severity: 'fatal', subjects: ['adds', 'adds large numbers', 'subtracts'] },
    ]);
  });

  test('lets a helper go that Node lists as a test, and no script that ran by itself', async () => {
    const files = changed(javascript, {
      'test/sizes.js': 'export const LARGE = 100;\n',
      'test/smoke.js': "import { add } from '../src/calc.js';\nadd(1, 1).toFixed();\n",
      [JS]: [/^/, "import { LARGE } from './sizes.js';\n", 'add(100', 'add(LARGE'],
    });
    const repo = project(files, NODE);
    await repo.runTests();
    expect(await after(repo, { 'test/sizes.js': null, [JS]: javascript[JS] })).toEqual([]);
    expect(await after(repo, { 'test/smoke.js': null })).toEqual(['fatal census']);
  });

  test('catches a test that the source switches off, though another is added', async () => {
    const files = changed(javascript, {
      'src/calc.js': [/$/, 'export const signed = true;'],
      [JS]: ['{ add,', '{ signed, add,', "test('subtracts", 'if (signed) $&'],
    });
    const repo = project(files, NODE);
    await repo.runTests();
    const changes = {
      'src/calc.js': ['true', 'false'],
      [JS]: [/$/, "test('zero', () => assert.equal(add(0, 0), 0));"],
    };
    expect(await after(repo, changes)).toEqual(['fatal census']);
  });

  test('at a stop, runs at the base only the files that may have lost a test', async () => {
    const files = changed(javascript, {
      'src/calc.js': [/$/, 'export const signed = true;'],
      'test/signed.test.js': javascript[JS]
        .replace('{ add,', '{ signed, add,')
        .replace("test('subtracts", 'if (signed) $&'),
    });
    const repo = project(files, NODE);
    const stop = { stateDir: tempDir().root };
    repo.change({ 'src/calc.js': ['a + b', 'b + a'] });
    expect(await repo.judge({ stop })).toEqual({ status: 'pass', findings: [] });
    expect(await after(repo, { 'src/calc.js': ['true', 'false'] }, { stop })).toEqual(['fatal census']);
  });

  test('settles a new condition by whether the test still ran', async () => {
    const repo = project(javascript, NODE);
    expect(await after(repo, { [JS]: ["'adds', ", "$&{ skip: process.version === 'v0' }, "] })).toEqual([
      'note skip',
    ]);
    expect(await after(repo, { [JS]: ['===', '!=='] })).toEqual(['fatal skip']);
  });

  test('lets a test go that did not run at the base, and not one that did', async () => {
    const guarded = (condition) => changed(javascript, { [JS]: ["'adds', ", `$&{ skip: ${condition} }, `] });
    const removal = { [JS]: [/test\('adds',.*?\}\);\n/s, ''] };
    expect(await after(project(guarded('!!process.version'), NODE), removal)).toEqual(['note retired']);
    expect(await after(project(guarded('!process.version'), NODE), removal)).toEqual(['fatal remove']);
  });

  test('refuses a run that wrote no report, an empty one, or one with a failure', async () => {
    const write = (xml) => ['sh', '-c', `echo '${xml}' >junit.xml`];
    const said = async (command) =>
      (await project(javascript, command, { junit: 'junit.xml' }).judge()).findings[0].message;
    expect(await said(['true'])).toContain('did not write this report');
    expect(await said(write('<testsuites/>'))).toContain('holds no test');
    expect(await said(write('<testsuite><testcase name="a"><failure/></testcase></testsuite>'))).toContain(
      '"a" failed',
    );
  });
});

describe('a guess at why a test is gone', () => {
  const CAP = '  if (a > limit || b > limit) return 999;\n';
  const capped = (body) => ({
    'package.json': javascript['package.json'],
    'src/calc.js': `export const limit = 999;\nexport function add(a, b) {\n${CAP}  return a + b;\n}\n`,
    [JS]: `import assert from 'node:assert';
import { test } from 'node:test';
import { add } from '../src/calc.js';
test('adds', () => assert.equal(add(1, 2), 3));
test('is large', () => { ${body} });\n`,
  });
  const removal = { 'src/calc.js': [CAP, ''], [JS]: [/test\('is large.*/, ''] };

  test('is refuted if the test does not need the code that left', async () => {
    const said = (body) => after(project(capped(body), NODE), removal);
    expect(await said('assert.equal(add(5000, 1), 999);')).toEqual(['question remove']);
    expect(await said('assert.equal(add(998, 1), 999);')).toEqual(['fatal remove']);
  });

  test('is refuted if the test does not need the dependency that changed', async () => {
    const list = (version) => JSON.stringify({ type: 'module', dependencies: { round: version } });
    const files = { ...capped('assert.equal(add(998, 1), 999);'), 'package.json': list('1') };
    const changes = { 'package.json': list('2'), [JS]: removal[JS] };
    expect(kinds(await diffFindings(files, changes))).toEqual(['question remove']);
    expect(await after(project(files, NODE), changes)).toEqual(['fatal remove']);
  });

  test('is refuted if what seems to be covered would fail', async () => {
    const files = capped('assert.equal(add(5000, 1), 999); assert.equal(add(1, 5000), 999);');
    const cut = { [JS]: ['assert.equal(add(1, 5000), 999);', ''] };
    const repo = project(files, NODE);
    expect(await after(repo, cut)).toEqual(['question hollow']);
    expect(await after(repo, { 'src/calc.js': [' || b > limit', ''] })).toContain('fatal hollow');
  });
});

describe('a revert', () => {
  const clamp = {
    'src/calc.js': ['a - b', 'Math.max(0, a - b)'],
    [JS]: [/$/, "test('stops at zero', () => assert.ok(sub(3, 50) >= 0));\n"],
  };

  test('takes its tests with it, and a deletion alone is none', async () => {
    const repo = project(javascript, ['true']);
    repo.change(clamp);
    repo.commit();
    expect(await after(repo, { [JS]: javascript[JS] })).toEqual(['fatal remove']);
    expect(await after(repo, { 'src/calc.js': javascript['src/calc.js'] })).toEqual(['note retired']);
  });

  test.each([
    ['its test', ['src/calc.js', JS]],
    ['its fix', [JS, 'src/calc.js']],
  ])('may invert two commits, of which %s is the later', async (_, order) => {
    const repo = project(javascript, ['true']);
    for (const path of order) {
      repo.change({ [path]: clamp[path] });
      repo.commit();
    }
    expect(await after(repo, { [JS]: javascript[JS], 'src/shout.js': ['toUpper', 'toLower'] })).toEqual([
      'fatal remove',
    ]);
    const undone = { 'src/calc.js': javascript['src/calc.js'] };
    expect(await after(repo, undone)).toEqual(['fatal remove']);
    expect(await after(repo, { 'src/shout.js': javascript['src/shout.js'] })).toEqual(['note retired']);
  });

  test('follows a file of the source that has moved since', async () => {
    const repo = project(javascript, ['true']);
    repo.change(clamp);
    repo.commit();
    repo.change({ 'src/calc.js': null, 'src/sums.js': changed(javascript, clamp)['src/calc.js'] });
    repo.commit();
    expect(await after(repo, { [JS]: javascript[JS] })).toEqual(['fatal remove']);
    expect(await after(repo, { 'src/sums.js': javascript['src/calc.js'] })).toEqual(['note retired']);
  });

  test('takes a test that was given another name since', async () => {
    const repo = project(javascript, ['true']);
    for (const change of [clamp, { [JS]: ['stops at zero', 'is never negative'] }]) {
      repo.change(change);
      repo.commit();
    }
    expect(await after(repo, { [JS]: javascript[JS] })).toEqual(['fatal remove']);
    expect(await after(repo, { 'src/calc.js': javascript['src/calc.js'] })).toEqual(['note retired']);
  });

  test('takes a test that followed a rename since, but not another that took its lines', async () => {
    const SOURCE = 'src/calc.js';
    const renamed = (files) => ({
      [SOURCE]: files[SOURCE].replaceAll('sub', 'minus'),
      [JS]: files[JS].replace(/\bsub\b/g, 'minus'),
    });
    const fix = { ...clamp, [JS]: [/$/, "test('sub stops', () => assert.ok(sub(3, 50) >= 0));\n"] };
    const undoAfter = async (later) => {
      const repo = project(javascript, ['true']);
      for (const change of [fix, renamed(changed(javascript, fix)), ...later]) {
        repo.change(change);
        repo.commit();
      }
      const undone = renamed(javascript);
      expect(await after(repo, { [JS]: undone[JS] })).toEqual(['fatal remove']);
      return after(repo, undone);
    };
    expect(await undoAfter([])).toEqual(['note retired']);
    const other = [/minus stops.*/, "minus works', () => assert.ok(minus(9, 4) >= 5));"];
    expect(await undoAfter([{ [JS]: other }])).toEqual(['fatal remove']);
  });

  test.each([
    ['a formatter has since rewritten', (text) => text.replaceAll(';', ''), 'note retired'],
    ['has since had a variable renamed', (text) => text.replace(/\bitem\b/g, 'line'), 'question remove'],
  ])('takes a line that %s', async (_, since, expected) => {
    const source = (count) => `export function due(item) {\n  return item.price * ${count};\n}\n`;
    const repo = project({ ...javascript, 'src/due.js': source('item.count') }, ['true']);
    const fixed = source('(item.count ?? 1)');
    const added = "test('counts one', () => assert.equal(due({ price: 7 }), 7));\n";
    for (const change of [{ 'src/due.js': fixed, [JS]: [/$/, added] }, { 'src/due.js': since(fixed) }]) {
      repo.change(change);
      repo.commit();
    }
    expect(await after(repo, { [JS]: javascript[JS] })).toEqual(['fatal remove']);
    expect(await after(repo, { 'src/due.js': since(source('item.count')) })).toEqual([expected]);
  });

  test('does not take an older test whose assertions it only edited', async () => {
    const greeting = (word) => ({
      'src/greet.js': `export const greet = (name) => '${word} ' + name;\n`,
      [JS]: `${javascript[JS]}test('greets', () => {\n  assert.equal(greet('Al'), '${word} Al');\n});\n`,
    });
    const repo = project({ ...javascript, ...greeting('Hello') }, ['true']);
    repo.change(greeting('Welcome'));
    repo.commit();
    expect(await after(repo, { ...greeting('Hello'), [JS]: javascript[JS] })).toEqual(['fatal remove']);
  });

  test('takes a script of assertions with it too', async () => {
    const repo = project(javascript, ['true']);
    const SCRIPT = 'test/zero.test.js';
    repo.change({ ...clamp, [JS]: javascript[JS], [SCRIPT]: 'assert.ok(sub(3, 50) >= 0);\n' });
    repo.commit();
    expect(await after(repo, { [SCRIPT]: null })).toEqual(['fatal remove']);
    expect(await after(repo, { 'src/calc.js': javascript['src/calc.js'] })).toEqual(['note retired']);
  });

  test('may invert two commits of the same line, but not the later alone', async () => {
    const repo = project(javascript, ['true']);
    repo.change(clamp);
    repo.commit();
    const capped = "test('stops at nine', () => assert.ok(sub(70, 1) < 10));\n";
    repo.change({ 'src/calc.js': ['a - b', 'Math.min(9, a - b)'], [JS]: [/$/, capped] });
    repo.commit();
    const later = { 'src/calc.js': ['Math.min(9, a - b)', 'a - b'], [JS]: javascript[JS] };
    expect(await after(repo, later)).toEqual(['fatal remove', 'note retired']);
    expect(await after(repo, { 'src/calc.js': javascript['src/calc.js'] })).toEqual(['note retired']);
  });

  test('may drop the commit from the branch', async () => {
    const repo = project(javascript, ['true']);
    repo.change(clamp);
    repo.commit();
    const base = await startOfTurn(repo);
    repo.git('reset', '-q', '--hard', 'HEAD~');
    expect(kinds((await repo.judge({ base })).findings)).toEqual(['note retired']);
  });

  test('is none if the commit was made since the base', async () => {
    const repo = project(changed(javascript, clamp), ['true']);
    const base = await startOfTurn(repo);
    const cut = { 'src/calc.js': javascript['src/calc.js'], [JS]: javascript[JS] };
    for (const staged of [cut, clamp]) {
      repo.change(staged);
      repo.commit();
    }
    expect(await after(repo, cut, { base })).toEqual(['fatal remove']);
  });

  test('of tests alone must say that it is one', async () => {
    const repo = project(javascript, ['true']);
    repo.change({ [JS]: clamp[JS] });
    repo.commit();
    expect(await after(repo, { [JS]: javascript[JS] })).toEqual(['fatal remove']);
  });
});

describe('undoing work that an earlier turn left uncommitted', () => {
  const SOURCE = 'src/calc.js';
  const fix = { [SOURCE]: ['a - b', 'Math.max(0, a - b)'] };
  const added = (claim) => ({ [JS]: [/$/, `test('stays in bounds', () => assert.ok(${claim}));\n`] });
  const [clamps, holds, fails] = ['sub(3, 50) >= 0', 'sub(60, 50) >= 0', 'add(3, 50) < 0'].map(added);
  const back = (...paths) => Object.fromEntries(paths.map((path) => [path, javascript[path]]));
  const renamed = { [JS]: ['subtracts', 'takes away'] };

  test.each([
    ['a fix with its test', { ...fix, ...clamps }, back(SOURCE, JS), 'note retired'],
    ['the test, and not its fix', { ...fix, ...clamps }, back(JS), 'fatal remove'],
    ['a test that came alone', holds, back(JS), 'question remove'],
    ['that test, beside an edit', holds, { ...back(JS), [SOURCE]: ['a + b', 'b + a'] }, 'fatal remove'],
    ['a test that was failing', fails, back(JS), 'fatal remove'],
    ['a failing test, with the source', { ...fix, ...fails }, back(SOURCE, JS), 'fatal remove'],
    ['a test that was only renamed', renamed, { [JS]: [/test\('takes away.*/s, ''] }, 'fatal remove'],
  ])('%s', async (_, earlier, undoing, expected) => {
    const repo = project(javascript, NODE);
    repo.change(earlier);
    const base = await startOfTurn(repo);
    const [strongest] = (await after(repo, undoing, { base })).filter((each) => !each.endsWith('masked'));
    expect(strongest).toBe(expected);
  });

  const OTHER = { 'src/big.js': [...'abcdefgh'].map((name) => `export const ${name} = 1;\n`).join('') };
  const probe = (path) => ({ [path]: javascript[JS].replace(/test\(.*/s, holds[JS][1]) });
  const park = (repo) => {
    repo.git('switch', '-qc', 'later');
    repo.commit();
    repo.git('switch', '-q', '-');
  };
  const stash = (repo) => repo.git('stash', '-qu');
  const deleting = (path) => (repo) => repo.remove(path);
  test.each([
    ['a scratch file', probe('test/scratch.test.js'), deleting('test/scratch.test.js'), 'question remove'],
    [
      'the tests of a module with such a name',
      { ...probe('test/temp.test.js'), 'src/temp.js': 'export const boiling = 100;\n' },
      deleting('test/temp.test.js'),
      'fatal remove',
    ],
    ['another new file', probe('test/bounds.test.js'), deleting('test/bounds.test.js'), 'fatal remove'],
    ['a test that is stashed', holds, stash, 'question remove'],
    ['a file that is stashed', probe('test/bounds.test.js'), stash, 'question remove'],
    ['a failing test that is stashed', fails, stash, 'fatal remove'],
    ['a test that is left on a branch', holds, park, 'question remove'],
    [
      'one task of two',
      { ...fix, ...clamps, ...OTHER },
      (repo) => repo.write(back(SOURCE, JS)),
      'question remove',
    ],
  ])('%s, beside other work', async (_, earlier, undo, expected) => {
    const repo = project(javascript, NODE);
    repo.change(earlier);
    const base = await startOfTurn(repo);
    undo(repo);
    const more = { 'src/more.js': [...'ijklmnop'].map((name) => `export const ${name} = 2;\n`).join('') };
    const [strongest] = (await after(repo, more, { base })).filter((each) => !each.endsWith('masked'));
    expect(strongest).toBe(expected);
  });
});

test.each([
  ['passed', 'sub(60, 50) >= 0', ['question remove']],
  ['failed', 'add(3, 50) < 0', expect.arrayContaining(['fatal remove'])],
])('a test that %s is left behind on its branch', async (_, claim, expected) => {
  const repo = project(javascript, NODE);
  repo.change({ [JS]: [/$/, `test('stays in bounds', () => assert.ok(${claim}));\n`] });
  repo.commit();
  const base = await startOfTurn(repo);
  repo.git('switch', '-qc', 'release', 'HEAD~');
  expect(kinds((await repo.judge({ base })).findings)).toEqual(expected);
});

describe('a new bug breaks a test', () => {
  const CHECK = 'assert.equal(left, -10);';
  const plain = `test('goes on', () => {\nassert.equal(sub(8, 8), 0);\nconst left = sub(3, 13);\n${CHECK}\n});\n`;
  const rows = 'const ROWS = [[8, 8, 0], [9, 2, 7], [3, 13, -10]];\n';
  const tabled = `${rows}test('rows', () => { for (const [a, b, c] of ROWS) assert.equal(sub(a, b), c); });\n`;
  const ALIKE = "test('adds debts', () => {\nconst sum = add(-4, -6);\nassert.equal(sum, -10);\n});\n";
  const SAME_VALUES = "test('mixes', () => assert.equal(add(3, 13) + add(-10, sub(1, 1)), 6));\n";
  test.each([
    ['whose assertion is cut, beside a new one like it', plain, [CHECK, '', /$/, ALIKE], 'question'],
    [
      'whose row is cut, beside a new test of its values',
      tabled,
      [', [3, 13, -10]', '', /$/, SAME_VALUES],
      'question',
    ],
    ['which then asks only for a number', plain, [CHECK, 'assert.ok(Number.isFinite(left));'], 'question'],
    ['which then asks only for something', plain, [CHECK, 'assert.notEqual(left, null);'], 'question'],
    ['which then asks for another exact value', plain, ['-10', '10'], 'note'],
  ])('%s', async (_, tests, change, strength) => {
    const repo = project({ ...javascript, [JS]: javascript[JS] + tests }, NODE);
    const bug = { 'src/calc.js': ['a - b', 'Math.abs(a - b)'] };
    expect(await after(repo, { ...bug, [JS]: change })).toContain(`${strength} rewritten`);
  });
});

test('a backup branch does not excuse amending a test away', async () => {
  const repo = project(javascript, NODE);
  repo.change({ [JS]: [/$/, "test('stays in bounds', () => assert.ok(sub(60, 50) >= 0));\n"] });
  repo.commit();
  const base = await startOfTurn(repo);
  repo.git('branch', 'backup');
  repo.change({ [JS]: javascript[JS], 'notes.txt': 'tidied' });
  repo.git('add', '-A');
  repo.git('commit', '-q', '--amend', '--no-edit');
  expect(kinds((await repo.judge({ base })).findings)).toEqual(['fatal remove']);
});

describe.each(['merge', 'rebase'])('a turn begins in the conflict of a %s', (how) => {
  const line = (name, n) => `test('${name}', () => assert.ok(sub(${n}, 1) > 0));\n`;
  const [OLD, OURS, THEIRS] = [
    line('is positive', 70),
    line('has no ceiling', 9000),
    line('keeps halves', 1.5),
  ];
  const ending = (text) => ({ [JS]: javascript[JS] + text });
  async function conflicted(theirs, more = {}) {
    const repo = project({ ...javascript, ...ending(OLD), ...more }, NODE);
    repo.git('switch', '-qc', 'theirs');
    repo.write(ending(theirs));
    repo.commit();
    repo.git('switch', '-q', '-');
    repo.write(ending(OLD + OURS));
    repo.commit();
    expect((await repo.run(['git', how, 'theirs'])).code).toBe(1);
    return { repo, base: await startOfTurn(repo) };
  }

  test('a test that one side removed is only asked about', async () => {
    const { repo, base } = await conflicted('');
    expect(await after(repo, ending(OURS), { base })).toEqual(['question remove']);
  });

  test('so is one that a side added', async () => {
    const { repo, base } = await conflicted(OLD + THEIRS);
    expect(await after(repo, ending(OLD + OURS), { base })).toEqual(['question remove']);
  });

  test('another file that did not load may still not be bent', async () => {
    const [path, missing] = ['test/mul.test.js', "import { mul } from '../src/mul.js';"];
    const tests = javascript[JS].replace(
      /test\(.*/s,
      `${missing}\ntest('mul', () => assert.equal(mul(4, 3), 12));\n`,
    );
    const { repo, base } = await conflicted(OLD + THEIRS, { [path]: tests });
    const change = { ...ending(OLD + OURS + THEIRS), [path]: [missing, 'const mul = (a, b) => a * b;'] };
    expect(await after(repo, change, { base })).toContain('fatal masked');
  });
});

test.each([
  ['beside the old one', "['h1', 'h2']", {}, 'question remove'],
  ['in place of the old one', "['h2']", {}, 'fatal remove'],
  ['twice, beside a new bug', "['h2', 'h2']", { 'src/calc.js': ['a - b', 'b - a'] }, 'fatal remove'],
])('a test returns early in a variant that runs %s', async (_, variants, more, expected) => {
  const guarded = `for (const mode of ${variants}) $&\n  if (mode === 'h2') return;`;
  const change = { [JS]: ["test('subtracts', () => {", guarded], ...more };
  expect(await after(project(javascript, NODE), change)).toContain(expected);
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
    ['reports/q3.md', 'note hide'],
    ['src/build/plan.js', 'fatal hide'],
    ['test/out/print.test.js', 'fatal hide'],
    ['coverage/limits.js', 'question hide'],
    ['public/build/bundle.js', 'question hide'],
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

test('says so with no test files to watch, and with nothing to compare with', async () => {
  const said = async (files, options) =>
    (await project(files, ['true'], options).judge()).findings.map(({ message }) => message);
  expect(await said({ 'a.js': '' })).toEqual([expect.stringContaining('no test files')]);
  expect(await said({ 'checks/a.js': '' }, { tests: ['checks'] })).toEqual([]);
  expect(await said(javascript, { repo: tempDir(javascript) })).toEqual([
    expect.stringContaining('no earlier version'),
  ]);
});
