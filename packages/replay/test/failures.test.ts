import { expect, test } from 'vitest';
import { judgeRun } from '../src/failures.js';
import { replayText } from '../src/index.js';

test('a run that stops at its parent’s failure names that test', () => {
  const tests = ['passed', 'failed'].map((status) => ({ id: status, name: `it ${status}`, status }));
  const run = { passed: false, finished: false, complete: false, output: '', tests };
  expect(judgeRun(run, run)).toMatchObject({
    findings: [
      { rule: 'replay/not-run', message: expect.stringContaining('they stop at 1 test (it failed)') },
    ],
    isUsable: false,
  });
});

test('the text gives the reason why the newest commit’s tests could not be run', () => {
  const unrun = (trouble) => {
    const run = { passed: false, finished: false, complete: false, output: '', trouble };
    return { id: 'a'.repeat(40), subject: 'More', ok: true, findings: judgeRun(run, run).findings };
  };
  const text = replayText([unrun('mocha is not installed'), unrun('it timed out')], true);
  expect(text).toMatch(/2 commits could not .* The newest: .*mocha is not installed\n/);
});
