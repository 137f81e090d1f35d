import { describe, expect, test } from 'vitest';
import { tempDir } from '#testing';
import { openProject, testHealth } from '../../project/src/index.js';
import { about, project, SHOP, testFile } from './support.js';

const LIST = 'harness/adapter/known-failures.yaml';
const BROKEN = { ...SHOP, 'src/shop.js': SHOP['src/shop.js'].replace('+ 2', '+ 3') };
const TAX = 'command/failed: puts on the tax';

test('a red gate gives each failing test with its assertion, and no passing one', async () => {
  const gate = await project(BROKEN).check();
  expect(gate).toMatchObject({ state: 'failed', summary: '2 tests, 1 failed' });
  expect(gate.findings).toMatchObject([
    { path: 'test/shop.test.js', line: 6, message: expect.stringContaining('8 !== 7') },
  ]);
  expect(JSON.stringify(gate)).not.toContain('discount');
});

test('a command is told that nobody is watching', async () => {
  const command = ['sh', '-c', 'test "$CI" = true && test ! -t 0 && test ! -t 1'];
  expect((await project({}, { gate: { command } }).check()).state).toBe('passed');
});

describe('an old failure', () => {
  test('holds no stop unless the change reaches it or the prompt asks for it, and keeps the gate red', async () => {
    const shop = project(BROKEN);
    shop.edit('src/shop.js', 'price - 1', '-1 + price');
    // Nothing has run on the base, so that takes a trial, once.
    expect(await shop.stop()).toMatchObject({
      ok: false,
      excused: 'old-failures',
      trials: [{ label: 'the tests as at HEAD' }],
    });
    for (const prompt of ['Look at "puts on the tax".', 'Fix the failing tests.'])
      expect((await shop.stop(prompt)).excused).toBeUndefined();
    expect((await shop.check({ stop: {} })).excused).toBeUndefined();
    shop.edit('src/shop.js', 'price + 3', '3 + price');
    expect(await shop.stop()).toSatisfy((gate) => gate.state === 'failed' && !gate.excused);
  });

  test('is told apart from a new one, from the ledger alone', async () => {
    const shop = project(BROKEN);
    expect((await shop.check()).excused).toBeUndefined();
    shop.edit('src/shop.js', '- 1', '- 4');
    const gate = await shop.stop();
    expect(about(gate)).toEqual([
      'command/failed: takes off the discount',
      'command/old-failure: puts on the tax',
    ]);
    expect([gate.excused, gate.trials]).toEqual([undefined, undefined]);
  });

  test('holds if it now fails in another way', async () => {
    const outside = tempDir({ reason: 'one' });
    const shop = project({
      'a.test.js': testFile(
        `test('odd', () => assert.fail(fs.readFileSync('${outside.path('reason')}', 'utf8')));`,
      ),
    });
    await shop.check();
    outside.write({ reason: 'another' });
    shop.write({ 'new.js': '' });
    expect(await shop.stop()).toSatisfy((gate) => gate.state === 'failed' && !gate.excused);
  });

  test('holds if it keeps a later step of the command from running', async () => {
    const shop = project(BROKEN, {
      gate: { command: ['sh', '-c', 'node --test && node --check src/new.js'] },
    });
    await shop.check();
    shop.write({ 'src/new.js': 'const = ;' });
    const gate = await shop.stop();
    expect([gate.excused, about(gate)]).toEqual([undefined, [TAX, 'command/incomplete']]);
  });
});

describe('known failures', () => {
  test('are listed on request, pass with a warning until the change reaches them, and are noticed when mended', async () => {
    const shop = project({ ...BROKEN, [LIST]: '# Ours.\nfailures:\n  - { gate: tests, test: long gone }\n' });
    expect((await shop.check({ writeKnownFailures: true, fresh: true })).ok).toBe(true);
    expect(shop.read(LIST)).toMatch(
      /# Ours[\s\S]*test: puts on the tax\n.*file: test\/shop.test.js\n.*8 !== 7/,
    );
    expect((await testHealth(await openProject(shop.root))).known).toEqual([
      { gate: 'tests', name: 'puts on the tax' },
    ]);
    shop.commit();
    const gate = await shop.check();
    expect([gate.ok, about(gate)]).toEqual([true, ['command/known-failure: puts on the tax']]);
    expect(about(await shop.stop('Mend "puts on the tax".'))).toEqual([TAX]);
    shop.edit('src/shop.js', 'price + 3', '3 + price');
    expect(about(await shop.check())).toEqual([TAX]);
    shop.commit();
    expect((await shop.check()).ok).toBe(true);
    expect(about(await shop.check({ base: 'HEAD~' }))).toEqual([TAX]);
    shop.edit('src/shop.js', '3 +', '2 +');
    expect(about(await shop.check())).toEqual(['command/mended: puts on the tax']);
  });

  test.each([
    [{ '.gitignore': 'dist\n' }, undefined],
    [{ 'rates.csv': '1\n' }, 'this change may reach it through rates.csv'],
    [{ 'src/shop.js': BROKEN['src/shop.js'].replace('price + 3', '3 + price') }, 'this change reaches it'],
  ])('after %j, hold because: %s', async (edit, why) => {
    const shop = project({ ...BROKEN, [LIST]: 'failures: [{ gate: tests, test: puts on the tax }]' });
    shop.write(edit);
    const { ok, findings } = await shop.check();
    expect([ok, findings[0].fix?.split(', but ')[1]]).toEqual([!why, why]);
  });

  test.each([
    ['[]', []],
    ['[{ gate: tests, test: a, file: a.js, failure: "1 is 2", reason: why }]', []],
    ['[{ gate: tests, test: a }]', ['a']],
    ['[{ gate: tests, test: a, file: a.js, failure: "1 is 2" }, { gate: tests, test: b }]', ['b']],
  ])('changed to %s need a person for %j', async (list, subjects) => {
    const files = { [LIST]: 'failures: [{ gate: tests, test: a, file: a.js, failure: "1 is 2" }]' };
    const shop = project(files, { gate: { command: ['true'] } });
    shop.write({ [LIST]: `failures: ${list}` });
    expect((await shop.check({ base: 'HEAD' })).loosened.flatMap((finding) => finding.subjects)).toEqual(
      subjects,
    );
  });

  test('may be typed by hand, and one that names no test is pointed out', async () => {
    const typed =
      'failures:\r\n- gate: tests\r\n  test: puts on  the tax\r\n  file: ./test/shop.test.js\r\n- { gate: tests, test: tpyo }';
    const gate = await project({ ...BROKEN, [LIST]: `\ufeff${typed}` }).check();
    expect(about(gate)).toEqual(['command/known-failure: puts on the tax', 'command/mended: tpyo']);
  });

  test('that cannot be read are an error that names the line', async () => {
    const gate = await project({ [LIST]: 'failures:\n  - gate: tests\n    tset: a\n' }).check();
    expect(gate).toMatchObject({
      state: 'errored',
      findings: [{ message: expect.stringContaining(`${LIST}:3`) }],
    });
  });
});

describe('a test that fails and then passes alone', () => {
  const withOther = (body) => project({ ...SHOP, 'test/other.test.js': testFile(body) });

  test('is a note, and is remembered, if the whole command then passes', async () => {
    const busy = tempDir({ busy: '' }).path('busy');
    const shop = withOther(`test('listens', () => assert.throws(() => fs.rmSync('${busy}')));`);
    shop.edit('src/shop.js', 'price - 1', '-1 + price');
    const gate = await shop.stop();
    expect([gate.state, about(gate)]).toEqual(['passed', ['command/flaky: listens']]);
    expect((await testHealth(await openProject(shop.root))).flaky).toEqual([
      { gate: 'tests', name: 'listens', times: 1 },
    ]);
  });

  test('stays red if another test pollutes it', async () => {
    const shop = withOther(
      `test('pollutes', () => void (global.dirty = true));\ntest('is clean', () => assert.ok(!global.dirty));`,
    );
    expect(about(await shop.check())).toEqual(['command/failed: is clean']);
  });
});

test('a send-back names the source file that broke', async () => {
  const shop = project();
  shop.edit('src/shop.js', 'price + 2', 'price +* 2');
  expect((await shop.stop()).findings[0].message).toMatch(/SyntaxError.*\nat src\/shop\.js:2$/s);
});
