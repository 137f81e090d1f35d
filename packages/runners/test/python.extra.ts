import { expect, test } from 'vitest';
import { needs, tempDir } from '#testing';
import { keepsTheContract, runIn, pythonSample as sample } from './support.js';

const MINUTES = { timeout: 600_000 };

let made;
/** The variables of an environment with every package that these tests use. */
function environment(context) {
  needs(context, 'python3');
  made ??= (async () => {
    const dir = tempDir();
    const packages = 'pytest flaky pytest-rerunfailures pytest-xdist django tox uv';
    const { code, stderr } = await dir.run([
      'sh',
      '-c',
      `python3 -m venv . && bin/pip install -q --no-compile ${packages}`,
    ]);
    expect(code, stderr).toBe(0);
    return { env: { PATH: `${dir.path('bin')}:${process.env.PATH}`, VIRTUAL_ENV: dir.root } };
  })();
  return made;
}

test.for([
  'pytest -n 2',
  'PYTHONPATH=src uv run --no-project pytest',
  'python -m django test --settings=settings',
  'python -m django test --settings=settings --parallel=1 --buffer',
])('`%s`', MINUTES, async (line, context) => {
  const dir = tempDir({ ...sample.files, 'tests/__init__.py': '', 'settings.py': 'SECRET_KEY = "x"' });
  await keepsTheContract(dir, ['sh', '-c', line], sample, await environment(context));
});

test("Django's workers report through their parent", MINUTES, async (context) => {
  const passing = sample.files[sample.file].replace('5 + 2', '5 - 2');
  const dir = tempDir({
    ...sample.files,
    [sample.file]: passing,
    'tests/__init__.py': '',
    'settings.py': 'SECRET_KEY = "x"',
  });
  const command = ['python', '-m', 'django', 'test', '--settings=settings', '--parallel=2'];
  const options = await environment(context);
  expect((await runIn(dir, command, options)).tests).toHaveLength(4);
  const picked = await runIn(dir, command, { ...options, only: { files: [sample.otherFile] } });
  expect(picked.statuses, picked.ran.output).toEqual({ test_rounds: 'passed' });
});

test.for(['--reruns=2', '--force-flaky'])(
  'under %s, a test that passes on its second try is one test',
  MINUTES,
  async (flag, context) => {
    const dir = tempDir({
      'test_a.py': 'tries = []\ndef test_warms():\n    tries.append(1)\n    assert len(tries) > 1\n',
    });
    const run = await runIn(
      dir,
      ['pytest', flag, '-p', flag.includes('flaky') ? 'no:rerunfailures' : 'no:flaky', '--junitxml=out.xml'],
      {
        ...(await environment(context)),
        junit: 'out.xml',
      },
    );
    expect(run.tests).toEqual([expect.objectContaining({ status: 'passed', tries: 2 })]);
  },
);

test("tox's own environments report", MINUTES, async (context) => {
  const dir = tempDir({
    ...sample.files,
    'tox.ini':
      '[testenv]\nskip_install = true\nset_env = PYTHONPATH = src\ncommands = python -m unittest discover -s tests\n',
  });
  const run = await runIn(dir, ['tox', '-e', 'py'], await environment(context));
  expect(run.statuses, run.ran.output).toMatchObject({ test_subtracts: 'failed', test_rounds: 'passed' });
  expect(run.complete).toBe(false);
});
