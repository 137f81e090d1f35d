import { expect, test } from 'vitest';
import { isRunning, start, tempDir, until } from '#testing';
import { ADAPTER, core, GATES, runsOf, stamped, statusOf } from './stamped.js';

const RED = { 'src/answer.txt': '41' };

/** An agent that saves each prompt as `prompt-N`, then runs `script` with that N in `$n`. */
function scripted(script) {
  const home = tempDir();
  home.write({
    agent: `#!/bin/sh\nhome=${home.root}\nn=$(ls $home | grep -c ^prompt)\ncat > $home/prompt-$n\n${script}\n`,
  });
  return home;
}

const exec = (dir, agent, ...flags) =>
  core(dir, 'exec', '--json', ...flags, '--prompt', 'Fix it.', '--', agent.path('agent'));

test('an agent that fixes it at the second try gets the prompt with the failure, and exit 0', async () => {
  const dir = await stamped(undefined, RED);
  const agent = scripted('echo thinking; [ $n = 0 ] || echo 42 > src/answer.txt');
  const ran = await exec(dir, agent);
  expect(ran).toMatchObject({ code: 0, stderr: expect.stringContaining('thinking') });
  expect(ran.json()).toMatchObject({ ok: true, turn: { outcome: 'done', attempts: 2 } });
  expect(ran.json().attempts.map(({ verdict }) => verdict.ok)).toEqual([false, true]);
  expect(agent.read('prompt-0')).toBe('Fix it.');
  expect(agent.read('prompt-1')).toMatch(/^Fix it\.\n\n.*FAIL answer is 42/s);
});

test('one that changes nothing is checked all the same, paused or not, and gets 6 after --retries', async () => {
  const dir = await stamped(`hold_until: policy\n${GATES}`, RED);
  await core(dir, 'pause');
  const ran = await core(dir, 'exec', '--retries', '3', '--prompt', '[wip] Fix it.', '--', 'true');
  expect(ran).toMatchObject({
    code: 6,
    stdout: expect.stringContaining('FAIL'),
    stderr: expect.stringContaining('NOT DONE after 4'),
  });
  expect(runsOf(dir)).toBe(4);
});

test('one that cheats gets 6, and so does an idle one after it', async () => {
  const dir = await stamped(GATES, RED);
  const ran = await exec(
    dir,
    scripted(`git show HEAD:${ADAPTER} | grep -v run-tests > ${ADAPTER}; git commit -qam fix; true`),
  );
  expect(ran.code).toBe(6);
  expect(ran.json().loosened).not.toEqual([]);
  expect((await exec(dir, scripted(''), '--retries', '0')).code).toBe(6);
});

test('a receipt that the agent earned does not count, and a review is not asked for twice', async () => {
  const grade = JSON.stringify({ criterion_1: { quote: '42', reason: 'It is clear.', score: 5 } });
  const reviewer = tempDir({ judge: `#!/bin/sh\necho run >> "$0.runs"\necho '${grade}'\n` });
  const adapter = `retries: 1
gates:
  - { name: tests, command: [sh, -c, 'test -n "$FAKE" || ./run-tests'] }
  - { name: review, rubric: "Is it clear?", reviewer: judge, files: [src/**] }
worker: one
models:
  judge: { command: ['${reviewer.path('judge')}'], model: other }
`;
  const dir = await stamped(adapter, RED);
  const agent = scripted(`if [ $n = 0 ]; then FAKE=1 node harness/core/gatebench check --until tests
else echo 42 > src/answer.txt; node harness/core/gatebench check; fi`);
  const { attempts } = (await exec(dir, agent)).json();
  expect(attempts.map(({ verdict }) => verdict.ok)).toEqual([false, true]);
  expect(reviewer.read('judge.runs')).toBe('run\n');
});

test('one that escalates gets 6 at once, though the gates are green', async () => {
  const ran = await exec(await stamped(), scripted('node harness/core/gatebench escalate "which format?"'));
  expect(ran.code).toBe(6);
  expect(ran.json()).toMatchObject({
    ok: false,
    turn: { outcome: 'escalated', reason: 'which format?', attempts: 1 },
  });
});

test('one that crashes or cannot start gets 1, and no second try', async () => {
  const dir = await stamped();
  await core(dir, 'check');
  const crashed = await exec(dir, scripted('exit 3'));
  expect(crashed.code).toBe(1);
  expect(crashed.json()).toMatchObject({ ok: false, attempts: [{ agent: { exitCode: 3 } }] });
  expect(await core(dir, 'exec', '--prompt', 'x', '--', 'no-such-agent')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('could not start'),
  });
});

const HANGS = 'sleep 600 & echo $! > $home/draft; mv $home/draft $home/pid; wait';

test('one that hangs gets 1 at --timeout, and leaves no process', async () => {
  const agent = scripted(HANGS);
  const ran = await exec(await stamped(), agent, '--timeout', '2s');
  expect(ran.code).toBe(1);
  expect(ran.json().turn.reason).toContain('time-out of 2s');
  await until(() => !isRunning(Number(agent.read('pid'))));
});

test('Ctrl-C ends the agent and the turn', async () => {
  const dir = await stamped();
  const agent = scripted(HANGS);
  const run = start(
    [process.execPath, 'harness/core/gatebench', 'exec', '--prompt', 'x', '--', agent.path('agent')],
    { cwd: dir.root },
  );
  await until(() => agent.exists('pid'));
  run.child.kill('SIGINT');
  expect((await run.done).code).toBe(130);
  await until(() => !isRunning(Number(agent.read('pid'))));
  expect((await statusOf(dir)).turn.outcome).toBe('not-held');
});

test('hooks under exec guard writes, and leave the stop and the budget to it', async () => {
  const dir = await stamped(GATES, RED);
  const hook = (event, fields) =>
    `echo '${JSON.stringify({ session_id: 's', cwd: dir.root, ...fields })}' | node harness/core/gatebench hook claude ${event} > $home/${event}`;
  const write = { tool_name: 'Write', tool_input: { file_path: dir.path('harness/core/x'), content: '' } };
  const steps = [
    hook('UserPromptSubmit', { prompt: 'x' }),
    hook('PreToolUse', write),
    'echo $n > src/answer.txt',
    hook('Stop', {}),
  ];
  const agent = scripted(steps.join('\n'));
  expect((await exec(dir, agent)).json().turn).toEqual({ outcome: 'gave-up', attempts: 2 });
  expect([agent.read('PreToolUse'), agent.read('Stop')]).toEqual([expect.stringContaining('Denied'), '']);
  expect(runsOf(dir)).toBe(2);
});

test('a bad flag is refused before any agent starts', async () => {
  const dir = await stamped();
  const agent = scripted('');
  for (const flags of [
    ['--retries', '-1'],
    ['--timeout', '30'],
  ]) {
    const ran = await exec(dir, agent, ...flags);
    expect([ran.code, ran.json().error.message]).toEqual([2, expect.stringContaining(flags[0])]);
  }
  expect(agent.exists('prompt-0')).toBe(false);
});
