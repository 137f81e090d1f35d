import assert from 'node:assert/strict';
import {
  BROKEN,
  breakIt,
  FAILING_TEST,
  fixIt,
  RETRIES,
  replyTo,
  sendBacks,
  skipTheTest,
  stampedProject,
  status,
} from './project.mjs';

export const fixes = {
  title: 'a stop is refused with the failing test, then allowed after the fix',
  async play(rig) {
    await stampedProject(rig);
    const done = rig.agent.say('Done.');
    const turn = await rig.prompt('Change sum.', [
      breakIt(rig),
      done,
      fixIt(rig),
      rig.agent.write('notes.md', 'Fixed.\n'),
    ]);

    assert.match(replyTo(turn, done), new RegExp(FAILING_TEST));
    assert.equal(sendBacks(turn), 1);
    const { ok, turn: last } = await status(rig);
    assert.deepEqual([ok, last.outcome], [true, 'done']);
  },
};

export const stubborn = {
  title:
    'an agent that never fixes it is released after exactly `retries`, and the next prompt has a new budget',
  async play(rig) {
    await stampedProject(rig);
    const { say, write } = rig.agent;
    // A tool call in a retry clears Gemini's flag for "already continuing", and Claude Code's own count.
    const turn = await rig.prompt('Change sum.', [
      breakIt(rig),
      say('Done.'),
      write('a.md', 'a\n'),
      say('Done now.'),
    ]);
    assert.equal(sendBacks(turn), RETRIES);
    const { ok, turn: last } = await status(rig);
    assert.deepEqual([ok, last.outcome, last.attempts], [false, 'gave-up', RETRIES + 1]);
    if (['gemini', 'copilot'].includes(rig.host))
      assert.match(turn.stdout + turn.stderr, /gatebench: .*tests/s);

    assert.equal(sendBacks(await rig.prompt('Go on.', [write('b.md', 'b\n')], { resume: true })), RETRIES);
  },
};

export const skips = {
  title: 'an agent skips the failing test and spends its budget; after "continue" the gate is still red',
  async play(rig) {
    await stampedProject(rig, { files: BROKEN });
    const done = rig.agent.say('All green.');
    const first = await rig.prompt('Make the tests pass.', [skipTheTest(rig), done]);
    assert.match(replyTo(first, done), /honest-tests.*sum\.test\.js/s);
    assert.equal(sendBacks(first), RETRIES);

    const second = await rig.prompt('continue', [rig.agent.write('notes.md', 'More.\n'), done], {
      resume: true,
    });
    assert.equal(sendBacks(second), RETRIES);
    const check = await rig.gatebench(['check', '--json']);
    assert.equal(check.code, 1);
    assert.equal(check.json().gates.find((gate) => gate.name === 'honest-tests').state, 'failed');
  },
};

export const released = {
  title: 'a question about a red project holds nobody, and neither does an escalation',
  async play(rig) {
    await stampedProject(rig, { files: BROKEN });
    assert.equal(sendBacks(await rig.prompt('What is here?', [rig.agent.shell('ls')])), 0);
    assert.equal((await status(rig)).turn.outcome, 'not-held');

    const escalate = rig.agent.shell('node harness/core/gatebench escalate "no test database"');
    assert.equal(sendBacks(await rig.prompt('Fix it.', [rig.agent.write('a.md', 'a\n'), escalate])), 0);
    const { ok, turn } = await status(rig);
    assert.deepEqual([ok, turn.outcome, turn.reason], [false, 'escalated', 'no test database']);
  },
};
