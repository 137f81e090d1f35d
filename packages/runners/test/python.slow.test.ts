import { expect, test } from 'vitest';
import { needs, tempDir } from '#testing';
import { keepsTheContract, runIn, pythonSample as sample, stopsAtTheFailure } from './support.js';

test('pytest reports each test, and runs chosen ones', async (context) => {
  needs(context, 'pytest');
  await keepsTheContract(tempDir(sample.files), ['pytest'], sample);
});

test('pytest under a recipe that sets PYTHONPATH: rows, and a file that does not load', async (context) => {
  needs(context, 'pytest', 'make');
  const dir = tempDir({
    Makefile: 'test:\n\tPYTHONPATH=src pytest --continue-on-collection-errors\n',
    'src/sitecustomize.py': 'import builtins\nbuiltins.LIMIT = 2\n',
    'test_rows.py':
      'import pytest\n@pytest.mark.parametrize("n", [1, 2])\ndef test_small(n): assert n < LIMIT\n',
    'test_broken.py': 'import gone\n',
  });
  const run = await runIn(dir, ['make', 'test']);
  expect(run.statuses).toEqual({
    'test_broken.py': 'failed',
    'test_small[1]': 'passed',
    'test_small[2]': 'failed',
  });
  expect(run.test('test_broken.py')).toMatchObject({
    unloaded: true,
    message: expect.stringContaining('gone'),
  });
  expect(run.test('test_small[2]').message).toBe('assert 2 < 2');
});

test('pytest -x is not a finished run', async (context) => {
  needs(context, 'pytest');
  expect((await runIn(tempDir(sample.files), ['pytest', '-x'])).whyIncomplete).toContain(
    'before its last test',
  );
});

test('unittest reports each test, and runs chosen ones', async (context) => {
  needs(context, 'python3');
  const dir = tempDir(sample.files);
  const command = ['python3', '-m', 'unittest', 'discover', '-s', 'tests'];
  await keepsTheContract(dir, command, sample);

  dir.write({ 'tests/test_calc.py': 'import gone\n' });
  expect((await runIn(dir, command)).tests).toMatchObject([
    { file: sample.file, unloaded: true, message: expect.stringContaining("No module named 'gone'") },
    { name: 'test_rounds' },
  ]);
});

test('a script that adds to PYTHONPATH still finds the current folder', async (context) => {
  needs(context, 'pytest');
  const dir = tempDir({ 'calc.py': '', 'tests/test_calc.py': 'import calc\ndef test_loads(): pass\n' });
  const run = await runIn(dir, ['sh', '-c', 'PYTHONPATH=src:$PYTHONPATH pytest'], {
    env: { PYTHONPATH: undefined },
  });
  expect(run.statuses).toEqual({ test_loads: 'passed' });
});

test.for([[['pytest']], [['python3', '-m', 'unittest', 'discover', '-s', 'tests']]])(
  '%j stops at the first failure when asked',
  async ([command], context) => {
    needs(context, command[0]);
    await stopsAtTheFailure(tempDir(sample.files), command, 'test_subtracts', 'test_rounds');
  },
);

test('unittest names the subtest that failed', async (context) => {
  needs(context, 'python3');
  const rows = '    def test_rows(self):\n        for n in (1, 9):\n            with self.subTest(n=n):\n';
  const dir = tempDir({
    'test_a.py': `import unittest\nclass T(unittest.TestCase):\n${rows}                self.assertLess(n, 5)\n`,
  });
  const { tests } = await runIn(dir, ['python3', '-m', 'unittest']);
  expect(tests).toMatchObject([{ status: 'failed', message: '(n=9) AssertionError: 9 not less than 5' }]);
});
