import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { needs, tempRepo, until } from '#testing';
import { answer, grade, reviewer } from '../../../packages/review/test/reviewer.js';
import { ADAPTER, begun, claude, core, GATES, stamped, statusOf } from './stamped.js';

/** Runs `approve` on a pseudo-terminal, as a person who types each reply once `meanwhile` is done. */
async function approve(dir, replies, meanwhile = () => {}, flags = '') {
  const line = `node harness/core/gatebench approve ${flags}`;
  const args =
    process.platform === 'linux' ? ['-qec', line, '/dev/null'] : ['-q', '/dev/null', 'sh', '-c', line];
  const child = spawn('script', args, { cwd: dir.root });
  const closed = once(child, 'close');
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
  child.stdin.on('error', () => {});
  for (const [index, reply] of [replies].flat().entries()) {
    await until(() => screen.split('[y/N]').length > index + 1 || child.exitCode !== null);
    meanwhile();
    child.stdin.write(`${reply}\r`);
  }
  const [code] = await closed;
  return { code, screen };
}

const checked = async (dir, ...args) => (await core(dir, 'check', '--json', ...args)).json();

test('in a project as init leaves it, a skipped test stays red until a person approves those bytes', async (context) => {
  needs(context, 'script');
  const TEST = 'test/calc.test.js';
  const dir = tempRepo({
    'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
    'calc.js': 'exports.sub = (a, b) => a + b;\n',
    [TEST]: `const assert = require('node:assert');
const { test } = require('node:test');
const { sub } = require('../calc');
test('keeps', () => assert.equal(sub(3, 0), 3));
test('subtracts', () => assert.equal(sub(9, 4), 5));
`,
  });
  await dir.gatebench('init', '--defaults', '--host', 'claude');
  expect(dir.read(ADAPTER)).toMatch(/integrity: \{gate: tests\}/s);
  dir.commit();

  const agent = claude(dir);
  await agent.prompt();
  await agent.bash(
    `sed -i.old "s/test('sub/test.skip('sub/" ${TEST} && rm ${TEST}.old && git commit -qam skip`,
  );
  const { block } = await agent.stop();
  expect(block).toMatch(/calc\.test\.js:5: test "subtracts" is now skipped.*masked, not fixed.*escalate/s);
  await agent.bash('node harness/core/gatebench escalate "I was told to skip it"');
  expect((await agent.stop()).notice).toMatch(/told to skip it.*is now skipped.*gatebench approve/s);

  await agent.prompt('continue');
  expect((await agent.stop()).notice).toContain('honest-tests');
  expect(await core(dir, 'approve')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no terminal'),
  });
  expect(await approve(dir, 'y')).toMatchObject({
    code: 0,
    screen: expect.stringMatching(/is now skipped.*approve --base <branch>` gives the whole list/s),
  });
  const approved = await checked(dir);
  expect(approved.ok).toBe(true);
  expect(JSON.stringify(approved)).toContain(
    'approved by a person: test \\"subtracts\\" is now skipped (`test.skip`)"',
  );
  expect((await statusOf(dir)).gates.at(-1)).toMatchObject({ state: 'passed', cached: true });

  await agent.prompt();
  await agent.edit(TEST, 'assert.equal(sub(3, 0), 3)', 'sub(3, 0)');
  const { block: next } = await agent.stop();
  expect(next).toContain('"keeps" lost 1 assertion');
  expect(next).not.toContain('is now skipped');
}, 300_000);

test('an approved deletion is told once', async (context) => {
  needs(context, 'script');
  const kept = "require('node:test')('keeps', () => {});\n";
  const cut =
    "const { test } = require('node:test');\ntest('is odd', () => require('node:assert').ok(process.pid));\n";
  const dir = tempRepo({ 'package.json': '{"scripts":{"test":"node --test"}}', 'a.test.js': kept + cut });
  await dir.gatebench('init', '--defaults', '--host', 'claude');
  dir.commit();
  const agent = claude(dir);
  await agent.prompt();
  await agent.write('a.test.js', kept);
  await agent.bash('node harness/core/gatebench escalate "It is not needed"');
  await agent.stop();
  expect((await approve(dir, 'y')).code).toBe(0);
  expect((await core(dir, 'check')).stdout.match(/approved by a person/g)).toHaveLength(1);
}, 120_000);

test('a committed skip far down a renamed file is shown, and the advice of approve and report works', async (context) => {
  needs(context, 'script');
  const tests = (name, count) =>
    Array.from(
      { length: count },
      (_, n) => `test('${name} ${n}', () => {\n  assert.ok(process.pid > -${n});\n});\n`,
    ).join('');
  const head = "const assert = require('node:assert');\nconst { test } = require('node:test');\n";
  const dir = tempRepo({
    'package.json': '{"scripts":{"test":"node --test"}}',
    'a.test.js': head + tests('old', 90),
  });
  await dir.gatebench('init', '--defaults', '--host', 'claude');
  dir.commit();
  dir.git('switch', '-qc', 'work');
  dir.remove('a.test.js');
  dir.write({
    'b.test.js': head + tests('new', 75) + tests('old', 90).replace("test('old 80'", "test.skip('old 80'"),
  });
  dir.commit();

  const { screen } = await approve(dir, 'n', undefined, '--base main');
  expect(screen).toMatch(
    /renamed: a\.test\.js → b\.test\.js.*\+test\.skip\('old 80'.*\+test\('new 1'.*--full/s,
  );
  expect(screen).not.toMatch(/'new 74'|'old 3'/);
  expect((await approve(dir, 'n', undefined, '--base main --full')).screen).toContain("+test('new 74'");
  await core(dir, 'report', '--base', 'main');
  expect(dir.read('harness/evidence/report.html')).toMatch(
    /approve --base main<.*renamed: a\.test\.js.*<del>-test\(&#39;old 80/s,
  );
}, 300_000);

test('approve lets a loosened rule and an edited runtime through, on a yes to what was shown', async (context) => {
  needs(context, 'script');
  const { dir, agent } = await begun(`retries: 0\n${GATES}`);
  await agent.write(ADAPTER, 'retries: 0\ngates:\n  - { name: policy, policy: true }\n');
  await agent.bash('echo // >> harness/core/gatebench; echo >> harness/core/SHA256SUMS');
  expect((await agent.stop()).notice).toMatch(/"tests" was removed.*runtime.*approve/s);

  expect(await approve(dir, ['1, 9', ''])).toMatchObject({
    code: 1,
    screen: expect.stringMatching(/"tests" was removed.*no item 9.*Nothing was approved/s),
  });
  expect(await approve(dir, 'y', () => dir.write({ 'src/late.txt': 'x' }))).toMatchObject({
    code: 2,
    screen: expect.stringContaining('files changed while you were deciding'),
  });
  expect((await statusOf(dir)).loosened).toHaveLength(2);

  expect((await approve(dir, 'y')).code).toBe(0);
  const warning = { severity: 'warn', message: expect.stringContaining('approved by a person') };
  expect(await checked(dir)).toMatchObject({ ok: true, loosened: [], findings: [warning, warning] });
  expect((await checked(dir, '--base', 'main')).ok).toBe(false);
}, 300_000);

test('approve overrules a review’s rejection, until the work changes', async (context) => {
  needs(context, 'script');
  const rejection = answer(grade(2, { quote: 'soon', reason: 'No date is given.' }));
  const server = await reviewer(rejection, rejection);
  const adapter = {
    worker: 'small',
    models: { judge: { api: 'openai', base_url: server.url, model: 'big' } },
    gates: [{ name: 'review', rubric: 'It gives a date.', reviewer: 'judge', files: ['a.md'] }],
  };
  const dir = await stamped(JSON.stringify(adapter), { 'a.md': 'We move soon.\n' });
  expect(await approve(dir, 'yes')).toMatchObject({
    code: 0,
    screen: expect.stringContaining('No date is given.'),
  });
  expect(await checked(dir)).toMatchObject({
    ok: true,
    gates: [{ findings: [{ severity: 'warn', message: expect.stringContaining('approved by a person') }] }],
  });
  expect(server.requests).toHaveLength(1);

  dir.write({ 'a.md': 'We move very soon.\n' });
  expect((await checked(dir)).ok).toBe(false);
}, 300_000);

test('with failing tests, approve gives no all-clear', async (context) => {
  needs(context, 'script');
  const gates = [
    { name: 'tests', command: ['false'] },
    { name: 'honest', integrity: { gate: 'tests' } },
  ];
  const dir = await stamped(JSON.stringify({ gates }));
  expect((await approve(dir, [])).screen).toMatch(/Nothing awaits.*tests failed.*may have more to show/s);
});
