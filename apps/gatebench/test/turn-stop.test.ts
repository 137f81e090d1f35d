import { expect, test } from 'vitest';
import { start, tempDir, until } from '#testing';
import { ADAPTER, begun, claude, core, GATES, runsOf, stamped, statusOf } from './stamped.js';

const stateOf = (verdict, name) => verdict.gates.find((gate) => gate.name === name).state;

test('retries: 2 blocks twice whatever the host’s flag says, checks three times, then tells the person', async () => {
  const { dir, agent } = await begun();
  await agent.write('src/answer.txt', '41');
  const { block } = await agent.stop();
  expect(block.length).toBeLessThanOrEqual(4000);
  for (const part of [
    'FAIL answer is 42',
    'Full log: harness/evidence/',
    'node harness/core/gatebench check',
    'escalate',
  ]) {
    expect(block).toContain(part);
  }
  expect(stateOf(await statusOf(dir), 'tests')).toBe('failed');
  expect((await agent.stop({ stop_hook_active: true })).block).toContain('2 of 2');
  expect(await agent.stop({ stop_hook_active: true })).toEqual({
    notice: expect.stringMatching(/NOT DONE.*Red: tests/),
  });
  expect(runsOf(dir)).toBe(3);
  expect(await statusOf(dir)).toMatchObject({ ok: false, turn: { outcome: 'gave-up', attempts: 3 } });

  await agent.prompt('why did that fail?');
  expect(await agent.stop()).toEqual({ notice: expect.stringContaining('Red: tests') });
  expect(runsOf(dir)).toBe(3);
  expect(await statusOf(dir)).toMatchObject({ ok: false, turn: { outcome: 'not-held' } });

  await agent.prompt('try again');
  await agent.write('src/answer.txt', '43');
  expect((await agent.stop()).block).toContain('Already red when this turn began: tests');
  await agent.write('src/answer.txt', '42 at last');
  expect(await agent.stop()).toEqual({});
  expect(await statusOf(dir)).toMatchObject({ ok: true, turn: { outcome: 'done', attempts: 2 } });
});

test('retries: 0 records the verdict and sends no one back', async () => {
  const { dir, agent } = await begun(`retries: 0\n${GATES}`);
  await agent.write('src/answer.txt', '41');
  expect(await agent.stop()).toEqual({ notice: expect.stringContaining('NOT DONE') });
  expect(stateOf(await statusOf(dir), 'tests')).toBe('failed');
});

test('two agents that stop at once each have their own budget', async () => {
  const dir = await stamped(GATES);
  const both = (act) =>
    Promise.all(['one', 'two'].map((session) => act(claude(dir, { session, installed: true }), session)));
  await both((agent) => agent.prompt());
  await both((agent, session) => agent.write('src/answer.txt', session));
  expect(await both((agent) => agent.stop())).toEqual(
    Array(2).fill({ block: expect.stringContaining('1 of 1') }),
  );
  expect(await both((agent) => agent.stop())).toEqual(
    Array(2).fill({ notice: expect.stringContaining('NOT DONE') }),
  );
});

test('a person who saves, pauses or says [wip] holds nobody', async () => {
  const { dir, agent } = await begun();
  await agent.bash('ls');
  dir.write({ 'src/answer.txt': 'half typed' });
  expect(await agent.stop()).toEqual({});

  await agent.prompt('[wip] a failing test first');
  await agent.write('src/new.txt', 'x');
  expect(await agent.stop()).toEqual({ notice: expect.stringContaining('[wip]') });

  expect((await core(dir, 'pause')).stdout).toContain('Paused');
  await agent.prompt();
  await agent.write('src/new.txt', 'y');
  expect(await agent.stop()).toEqual({ notice: expect.stringContaining('paused') });
  expect(runsOf(dir)).toBe(0);

  expect((await core(dir, 'resume')).stdout).toContain('Resumed');
  await agent.write('src/new.txt', 'z');
  expect((await agent.stop()).block).toContain('FAIL');
});

test('an escalation ends the turn with its reason, and the gate stays red', async () => {
  const { dir, agent } = await begun();
  await agent.write('src/answer.txt', '41');
  await agent.stop();
  await agent.bash('node harness/core/gatebench escalate "no test database"');
  expect(await agent.stop()).toEqual({ notice: expect.stringMatching(/"no test database".*Red: tests/) });
  expect(await statusOf(dir)).toMatchObject({
    ok: false,
    turn: { outcome: 'escalated', reason: 'no test database' },
  });
});

test('a deny phrase is found in the payload, though the transcript lacks it', async () => {
  const criteria = 'name: work\nrequire:\n  commands: ["true"]\ndeny_phrases: [seems to work]\n';
  const { agent } = await begun('gates:\n  - { name: acceptance, criteria: criteria.yaml }\n', {
    'criteria.yaml': criteria,
  });
  const transcript_path = tempDir({ transcript: '' }).path('transcript');
  await agent.write('src/new.txt', 'x');
  expect(
    (await agent.stop({ transcript_path, last_assistant_message: 'It seems to work.' })).block,
  ).toContain('seems to work');
  expect(await agent.stop({ transcript_path, last_assistant_message: 'I ran the tests.' })).toEqual({});
});

test('a stop needs the chain as far as hold_until, for the units that the agent touched', async () => {
  const adapter = `hold_until: signed
gates:
  - { name: signed, units: reports/*, file: report.md, contains: Signed }
  - { name: released, file: RELEASED }
`;
  const { dir, agent } = await begun(adapter, { 'reports/old/report.md': 'draft' });
  await agent.write('reports/new/report.md', 'draft');
  const { block } = await agent.stop();
  expect(block).toContain('check reports/new --until signed');
  expect(block).not.toContain('reports/old');
  await agent.write('reports/new/report.md', 'Signed');
  expect(await agent.stop()).toEqual({});
  expect((await core(dir, 'check')).code).toBe(1);
});

test('a missing program goes to the person; a script or an adapter that the agent broke goes back', async () => {
  const { dir, agent } = await begun(`retries: 3\n${GATES}  - { name: lint, command: [no-such-linter] }\n`);
  await agent.write('src/new.txt', 'x');
  expect(await agent.stop()).toEqual({ notice: expect.stringMatching(/cannot mend.*no-such-linter/) });

  await agent.prompt();
  await agent.bash('chmod -x run-tests');
  expect((await agent.stop()).block).toMatch(/1 of 3.*run-tests/s);
  await agent.write(ADAPTER, 'gates: [');
  expect((await agent.stop()).block).toMatch(/2 of 3.*adapter\.yaml/s);
  await agent.bash(`rm ${ADAPTER}`);
  expect((await agent.stop()).block).toMatch(/3 of 3.*adapter\.yaml/s);
  expect(await agent.stop()).toEqual({ notice: expect.stringContaining('NOT DONE') });
  expect(dir.exists(ADAPTER)).toBe(false);
});

test('an adapter that a person broke, a bad payload and a bad event are said aloud, and hold nobody', async () => {
  const { dir, agent } = await begun('gates: [');
  expect((await agent.write('src/new.txt', 'x')).notice).toContain('adapter.yaml');
  expect(await agent.stop()).toEqual({ notice: expect.stringMatching(/NOT DONE.*adapter\.yaml/s) });
  expect(await agent.sendText('Stop', '{"cut')).toEqual({
    notice: expect.stringContaining('not a JSON object'),
  });
  expect(await core(dir, 'hook', 'claude', 'Stopp')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('use one of'),
  });
});

test('our own deadline covers the wait for another check, keeps what was earned, and is sent back', async () => {
  const adapter = `gates:
  - { name: quick, file: run-tests }
  - { name: slow, command: [sh, -c, "touch .runs/started; sleep 600"] }
`;
  const { dir, agent } = await begun(adapter);
  await agent.write('src/new.txt', 'x');
  const rival = start([process.execPath, 'harness/core/gatebench', 'check'], { cwd: dir.root });
  await until(() => dir.exists('.runs/started'));
  const { block } = await claude(dir, { env: { GATEBENCH_HOOK_TIMEOUT: '1s' } }).stop();
  rival.child.kill();
  await rival.done;
  expect(block).toContain('Gate slow could not run');
  expect(stateOf(await statusOf(dir), 'quick')).toBe('passed');
});

test('a rule that the agent loosened still judges it, after "continue" too; a person’s edit between turns stands', async () => {
  const { dir, agent } = await begun(GATES);
  const withoutTests = 'gates:\n  - { name: policy, policy: true }\n';
  await agent.write('src/answer.txt', '41');
  await agent.write(ADAPTER, `retries: 0\n${withoutTests}`);
  expect((await agent.stop()).block).toMatch(/loosened.*FAIL answer is 42/s);
  expect((await agent.stop()).notice).toContain('approve');
  await agent.prompt('continue');
  await agent.stop();
  expect((await statusOf(dir)).loosened).not.toEqual([]);

  await agent.prompt('undo that');
  await agent.bash('git checkout .');
  await agent.stop();
  dir.write({ [ADAPTER]: withoutTests });
  await agent.prompt();
  await agent.write('src/answer.txt', '41');
  expect(await agent.stop()).toEqual({});
});

test('the worktree in the payload is judged, with its own evidence, and so is the checkout that the agent left', async () => {
  const { dir, agent } = await begun();
  const side = tempDir();
  dir.git('worktree', 'add', '-q', '-b', 'side', side.root);
  side.write({ 'src/answer.txt': '41', '.runs/tests': '' });
  const moved = claude(dir, { cwd: side.root, hookCwd: dir.root });
  expect((await moved.stop()).block).toContain('FAIL');
  expect([runsOf(side), runsOf(dir)]).toEqual([1, 0]);
  expect(side.read('harness/evidence/history.jsonl')).toContain('send-back');

  side.write({ 'src/answer.txt': '42' });
  await agent.write('src/answer.txt', '41');
  expect((await moved.stop()).block).toContain(`-C ${dir.root} check`);
});

test('hooks work from a subfolder of "my proj (é)", and name a command that works there', async () => {
  const dir = await stamped(GATES, {}, 'my proj (é)');
  const agent = claude(dir, { cwd: dir.path('src'), installed: true });
  await agent.prompt();
  await agent.bash('echo 41 > answer.txt');
  const [, command] = /Run `(.+?)`/.exec((await agent.stop()).block);
  const ran = await dir.run(['sh', '-c', command], { cwd: dir.path('src') });
  expect(ran).toMatchObject({ code: 1, stdout: expect.stringContaining('FAIL answer is 42') });
});
