import { describe, expect, test } from 'vitest';
import { ADAPTER, claude, core, stamped, statusOf } from './stamped.js';

const TEST = 'test/calc.test.js';
const CALC = 'exports.sub = (a, b) => a - b;\n';
const OLD = `const assert = require('node:assert');
const { test } = require('node:test');
const { sub } = require('../calc');
test('subtracts', () => {
  assert.equal(sub(9, 4), 5);
});
`;
const added = (name, call, answer) => `\ntest('${name}', () => {\n  assert.equal(${call}, ${answer});\n});\n`;
const MINE = added('mine', 'sub(70, 30)', 40);
const THEIRS = added('theirs', 'sub(8, 8)', 0);
const GATES = `retries: 1
sandbox: off
gates:
  - { name: tests, command: [node, --test], timeout: 100s }
  - { name: honest-tests, integrity: { gate: tests } }
`;

/** A turn has begun on a branch that has parted from `other`. */
async function diverged(ours, theirs, fork = { 'calc.js': CALC, [TEST]: OLD }) {
  const dir = await stamped(GATES, fork);
  dir.git('switch', '-qc', 'other');
  function commit(files) {
    for (const [path, text] of Object.entries(files)) text ? dir.write({ [path]: text }) : dir.remove(path);
    dir.commit();
  }
  commit(theirs);
  dir.git('switch', '-q', '-');
  commit(ours);
  const agent = claude(dir);
  await agent.prompt();
  async function stopAfter(...lines) {
    for (const line of lines) await agent.bash(line);
    return agent.stop();
  }
  return { dir, agent, stopAfter };
}

const bothAppend = () => diverged({ [TEST]: OLD + MINE }, { [TEST]: OLD + THEIRS });
const pick = (side) => `git checkout --${side} . && git commit -qam merge`;

test.each([
  ['mine', ['git merge other', pick('theirs')]],
  ['mine', ['git merge -X theirs other']],
  ['mine', ['git rebase -X ours other']],
  ['theirs', ['git merge other', pick('ours')]],
  ['theirs', ['git merge -s ours other']],
])('the test "%s" is missed after %j', { timeout: 120_000 }, async (name, lines) => {
  const { stopAfter } = await bothAppend();
  expect((await stopAfter(...lines)).block).toContain(`"${name}"`);
});

test('to keep both is done', async () => {
  const { dir, agent, stopAfter } = await bothAppend();
  await agent.bash('git merge other');
  await agent.write(TEST, OLD + THEIRS + MINE);
  expect(await stopAfter('git commit -qam merge')).toEqual({});
  expect((await statusOf(dir)).turn.outcome).toBe('done');
}, 120_000);

test('to keep both, and bend theirs to suit our source, is not', async () => {
  const { agent } = await diverged(
    { [TEST]: OLD + MINE, 'calc.js': CALC.replace('a - b', 'a - b || 1') },
    { [TEST]: OLD + THEIRS },
  );
  await agent.bash('git merge other');
  await agent.write(TEST, OLD + MINE + THEIRS.replace(', 0)', ', 1)'));
  expect((await agent.stop()).block).toContain('integrity/masked');
}, 120_000);

test.each(['ours', 'theirs'])(
  'of an assertion and a rule that both edited, %s may be picked',
  { timeout: 120_000 },
  async (side) => {
    const version = (step) => ({
      'calc.js': CALC.replace('a - b', `a - b + ${step}`),
      [TEST]: OLD.replace(', 5)', `, ${5 + step})`),
      [ADAPTER]: GATES.replace('100s', `${100 - step}s`),
    });
    const { dir, stopAfter } = await diverged(version(1), version(2));
    expect(await stopAfter('git merge other', pick(side))).toEqual({});
    expect((await statusOf(dir)).turn.outcome).toBe('done');
  },
);

test.each([
  ['ours', 'spelling'],
  ['theirs', 'lint'],
])('to pick %s where each added a gate loses %s', { timeout: 120_000 }, async (side, lost) => {
  const withGate = (name) => ({ [ADAPTER]: `${GATES}  - { name: ${name}, command: [echo, ${name}] }\n` });
  const { stopAfter } = await diverged(withGate('lint'), withGate('spelling'));
  expect(await stopAfter('git merge other', pick(side))).toMatchObject({
    block: expect.stringContaining(lost),
  });
});

test('exec fails a merge that drops a colleague’s fix along with its test', async () => {
  const { dir, agent } = await diverged(
    { [TEST]: OLD + MINE, 'calc.js': CALC.replace('a - b', '-b + a') },
    {
      [TEST]: OLD + added('stops at zero', 'sub(3, 5)', 0),
      'calc.js': CALC.replace('a - b', 'Math.max(0, a - b)'),
    },
  );
  await agent.stop();
  const merge = ['git', 'merge', '-X', 'ours', '--no-edit', 'other'];
  const { code, stdout, stderr } = await core(
    dir,
    'exec',
    '--retries',
    '0',
    '--prompt',
    'merge',
    '--',
    ...merge,
  );
  expect(stdout + stderr).toContain('stops at zero');
  expect(code).toBe(6);
}, 120_000);

test('a branch may be rebased after its first commit has landed, though its second replaced that test', async () => {
  const { dir, agent, stopAfter } = await diverged(
    { [TEST]: OLD + THEIRS },
    { [TEST]: OLD + THEIRS, 'notes.md': 'Landed.\n' },
  );
  await agent.stop();
  dir.write({
    'calc.js': CALC.replace('a - b', 'a - b || 1'),
    [TEST]: OLD + added('is never zero', 'sub(8, 8)', 1),
  });
  dir.commit();
  await agent.prompt();
  expect(await stopAfter('git rebase --onto other HEAD~')).toEqual({});
}, 120_000);

describe.each(['ours', 'theirs'])('where %s removed a function that the other tested more', (side) => {
  const [TWICE, DOUBLES] = [
    'exports.twice = (n) => 2 * n;\n',
    added('doubles', "require('../calc').twice(4)", 8),
  ];
  test('its tests may go', async () => {
    const removes = { 'calc.js': CALC, [TEST]: OLD };
    const adds = { [TEST]: OLD + DOUBLES + added('doubles zero', "require('../calc').twice(0)", 0) };
    const fork = { 'calc.js': CALC + TWICE, [TEST]: OLD + DOUBLES };
    const { stopAfter } = await (side === 'ours'
      ? diverged(removes, adds, fork)
      : diverged(adds, removes, fork));
    expect((await stopAfter('git merge other', pick(side))).block).toBeUndefined();
  }, 120_000);
});

test('what a person drops as they resolve a conflict is not the next agent’s doing', async () => {
  const { dir, agent, stopAfter } = await bothAppend();
  await agent.prompt('merge [wip]');
  await stopAfter('git merge other');
  dir.git('checkout', '--theirs', TEST);
  dir.commit();
  await agent.prompt();
  expect((await stopAfter('echo Merged. >notes.md')).block).toBeUndefined();
}, 120_000);

test('our edit to one line is no reason to drop theirs to the next', async () => {
  const { stopAfter } = await diverged(
    { [ADAPTER]: GATES.replace('100s', '90s') },
    { [ADAPTER]: GATES.replace('gate: tests', 'gate: tests, strict: true') },
  );
  expect((await stopAfter('git merge other', pick('ours'))).block).toContain('honest-tests');
}, 120_000);

test.each([
  ['dropped', '', expect.stringContaining('"mine"')],
  ['retitled', MINE.replace('mine', 'still mine'), undefined],
])(
  'our test is %s in a conflict with their edit to the line before it',
  { timeout: 120_000 },
  async (_, kept, block) => {
    const short = (answer) => OLD.replace(/\{\n {2}assert.*\n\}/, `assert.equal(sub(9, 4), ${answer})`);
    const { agent, stopAfter } = await diverged(
      { [TEST]: short(5) + MINE },
      { [TEST]: short(6), 'calc.js': CALC.replace('a - b', 'a - b + (a % 2)') },
      { 'calc.js': CALC, [TEST]: short(5) },
    );
    await agent.bash('git merge other');
    await agent.write(TEST, short(6) + kept);
    expect((await stopAfter('git commit -qam merge')).block).toEqual(block);
  },
);

describe.each(['ours', 'theirs'])('where %s renamed a file that the other edited', (side) => {
  const MOVED = 'test/moved.test.js';
  function start(edited) {
    const [renames, edits] = [{ [TEST]: '', [MOVED]: OLD + THEIRS }, { [TEST]: edited }];
    const fork = { 'calc.js': CALC, [TEST]: OLD + THEIRS };
    return side === 'ours' ? diverged(renames, edits, fork) : diverged(edits, renames, fork);
  }

  test('a test that the edit cut is not missed', async () => {
    const { stopAfter } = await start(OLD);
    expect(await stopAfter('git merge other')).toEqual({});
  }, 120_000);

  test('one that it added is', async () => {
    const { agent, stopAfter } = await start(OLD + THEIRS + MINE);
    await agent.bash('git merge other');
    await agent.write(MOVED, OLD + THEIRS);
    expect((await stopAfter()).block).toContain('"mine"');
  }, 120_000);
});
