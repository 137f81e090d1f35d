import { expect, test } from 'vitest';
import { judgeRun } from '../src/failures.js';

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
