import { describe, expect, test } from 'vitest';
import { tempDir } from '#testing';
import { runIn } from './support.js';

const suite = (cases) => `<testsuite name="calc">${cases}</testsuite>`;
const PASS = '<testcase classname="calc" name="adds"/>';
const SKIP = '<testcase classname="calc" name="adds"><skipped/></testcase>';
const FAIL = '<testcase classname="calc" name="adds"><failure message="timed out"/></testcase>';

const reading = (xml, code = 0) =>
  runIn(tempDir({ made: xml }), ['sh', '-c', `cp made out/junit.xml; exit ${code}`], {
    junit: 'out/junit.xml',
  });

test.each([
  ['a pass after a failure', FAIL + PASS, 0, [{ status: 'passed', tries: 2 }]],
  ['a failure at every try', FAIL + FAIL, 0, [{ status: 'failed', tries: 2, message: 'timed out' }]],
  [
    "Surefire's flaky failure",
    '<testcase name="a"><flakyFailure/></testcase>',
    0,
    [{ status: 'passed', tries: 2 }],
  ],
  [
    'two tests of one name, where one explains the exit code',
    FAIL + PASS,
    1,
    [{ status: 'failed' }, { status: 'passed' }],
  ],
  [
    'two passing tests of one name',
    PASS + PASS,
    0,
    [{ id: '[out] > calc > adds' }, { id: '[out] > calc > adds #2' }],
  ],
  [
    "TestNG's tries, which it lists as skipped",
    `${SKIP}${SKIP}${PASS}`,
    0,
    [{ id: '[out] > calc > adds', status: 'passed' }, { status: 'skipped' }, { status: 'skipped' }],
  ],
  ["CTest's disabled test", '<testcase name="a" status="disabled"/>', 0, [{ status: 'skipped' }]],
  ["GoogleTest's", '<testcase name="a" status="notrun" result="suppressed"/>', 0, [{ status: 'skipped' }]],
])('reads %s', async (_, cases, code, tests) => {
  const run = await reading(suite(cases), code);
  expect(run.tests).toMatchObject(tests);
  expect(run.ran.code).toBe(code);
});

test('a report that is cut off is not a finished run', async () => {
  const run = await reading(`<testsuite>${PASS}<testca`);
  expect([run.finished, run.whyIncomplete]).toEqual([false, 'out/junit.xml is not a whole JUnit report']);
});

test('globs take the reports that this run wrote, and remove nothing', async () => {
  const dir = tempDir({ 'a/old.xml': suite(FAIL), made: suite(PASS), 'b/keep': '' });
  const run = await runIn(dir, ['sh', '-c', 'cp made a/new.xml; cp made b/new.xml'], { junit: ['**/*.xml'] });
  expect(run.tests.map(({ id }) => id)).toEqual(['[a] > calc > adds', '[b] > calc > adds']);
  expect([run.complete, dir.exists('a/old.xml')]).toEqual([true, true]);
});

test('an old report is not believed', async () => {
  const run = await runIn(tempDir({ 'junit.xml': suite(PASS) }), ['true'], { junit: 'junit.xml' });
  expect([run.tests, run.whyNoResults]).toEqual([[], expect.stringContaining('wrote no JUnit report')]);
});

test('a missing program is still one that did not start', async () => {
  const { ran } = await runIn(tempDir(), ['no-such-program'], { junit: 'junit.xml' });
  expect(ran).toMatchObject({ ended: 'not-started', reason: expect.stringContaining('no-such-program') });
});

test.each([
  ['went on after it', `${FAIL}<testcase name="rounds"/>`, '', true],
  ['may have stopped at it', `<testcase name="rounds"/>${FAIL}`, '', false],
  ['left out another step', `${FAIL}<testcase name="rounds"/>`, ' && sleep 0', false],
])(
  'a failure is all that is wrong only if the run shows it: one that %s',
  async (_, cases, more, complete) => {
    const dir = tempDir({ made: suite(cases) });
    const run = await runIn(dir, ['sh', '-c', `cp made junit.xml && exit 1${more}`], { junit: 'junit.xml' });
    expect([run.finished, run.complete]).toEqual([true, complete]);
  },
);

test("a build's own reports are read, and not its samples or those of builds that its tests start", async () => {
  const REPORT = 'build/test-results/test/TEST-a.xml';
  const sample = `src/test/resources/app/${REPORT}`;
  const write = (path) => `mkdir -p $(dirname ${path}) && cp made ${path}`;
  const gradlew = `#!/bin/sh\n${write(`core/${REPORT}`)}\n${write(`core/build/tmp/inner/${REPORT}`)}\n`;
  const dir = tempDir({ gradlew, made: suite(PASS), [sample]: suite(FAIL), [`old/${REPORT}`]: suite(FAIL) });
  expect((await runIn(dir, ['./gradlew', 'test'])).tests).toMatchObject([{ id: '[core] > calc > adds' }]);
  expect(dir.exists(sample)).toBe(true);
});

describe('a build of Gradle’s whose subproject fails', () => {
  const gradlew = `#!/bin/sh
case "$*" in *--dry-run*) echo held back: false; exit ;; esac
for project in core web; do
  mkdir -p $project/build/test-results/test && cp made $project/build/test-results/test/TEST-calc.xml
  printf '* What went wrong:\\n> There were failing tests.\\n'
  case "$*" in *\\ --continue*) ;; *) break ;; esac
done
echo BUILD FAILED; exit 1`;
  test.each([
    ['./gradlew test', 2, true],
    ['./gradlew test --no-continue', 1, false],
    ['./gradlew test integrationTest', 2, false],
    ['./gradlew test publish', 1, false],
    ['sh ci.sh', 1, false],
  ])('under `%s` reports %i of them', async (line, count, finished) => {
    const dir = tempDir({
      gradlew,
      made: suite(FAIL),
      'settings.gradle': "include 'core', 'web'",
      'ci.sh': './gradlew test',
    });
    const run = await runIn(dir, line.split(' '));
    expect([run.tests.length, run.finished]).toEqual([count, finished]);
  });
});
