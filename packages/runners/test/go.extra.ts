import { expect, test } from 'vitest';
import { needs, tempDir } from '#testing';
import { keepsTheContract, runIn, stopsAtTheFailure } from './support.js';

const GO_TEST = ['go', 'test', './...'];
const source = (name, body) => `package ${name}\nimport "testing"\n${body}\n`;
const files = {
  'go.mod': 'module example.com/calc\n\ngo 1.19\n',
  'calc_test.go': source(
    'calc',
    `func TestAdds(t *testing.T) { t.Log("chatter") }
func TestSubtracts(t *testing.T) {
	t.Errorf("got %d", 7)
}
func TestDivides(t *testing.T) { t.Skip() }`,
  ),
  'round/round_test.go': source('round', 'func TestRounds(t *testing.T) {}'),
};

test('go test reports each test, prints what it would without us, and runs chosen ones', async (context) => {
  needs(context, 'go', 'make');
  const names = ['TestAdds', 'TestSubtracts', 'TestDivides', 'TestRounds'];
  const sample = { file: 'calc_test.go', otherFile: 'round/round_test.go', line: 5, names };
  const dir = tempDir({ ...files, Makefile: 'test:\n\tgo test -timeout 5m ./... -v\n' });
  const { ran } = await keepsTheContract(dir, GO_TEST, sample);
  expect(ran.output).toMatch(/^ok .*calc\/round/m);
  expect(ran.output).not.toMatch(/chatter|=== RUN|"Action"/);

  const byMake = await keepsTheContract(dir, ['make'], { ...sample, code: 2 });
  expect(byMake.ran.output).toContain('chatter');
  expect(byMake.ran.output).not.toContain('"Action"');
});

test("Go's cache answers unless the run is fresh", async (context) => {
  needs(context, 'go');
  const dir = tempDir(files);
  await runIn(dir, GO_TEST);
  const again = await runIn(dir, GO_TEST);
  expect([again.statuses.TestRounds, again.ran.output]).toEqual([
    'passed',
    expect.stringContaining('(cached)'),
  ]);
  expect((await runIn(dir, GO_TEST, { fresh: true })).ran.output).not.toContain('(cached)');
});

test('subtests, a panic, and a package that does not compile', async (context) => {
  needs(context, 'go');
  const dir = tempDir({
    'go.mod': files['go.mod'],
    'a/a_test.go': source(
      'a',
      `func TestRows(t *testing.T) { t.Run("a row", func(t *testing.T) {}) }
func TestPanics(t *testing.T) { panic("boom") }
func TestNever(t *testing.T) {}`,
    ),
    'b/b_test.go': source('b', 'func TestB(t *testing.T) { gone() }'),
  });
  const run = await runIn(dir, GO_TEST);
  expect(run.test('a_row')).toMatchObject({ suites: ['TestRows'], file: 'a/a_test.go' });
  expect(run.test('TestPanics')).toMatchObject({
    status: 'failed',
    line: 4,
    message: expect.stringContaining('boom'),
  });
  expect(run.test('example.com/calc/b').unloaded).toBe(true);
  expect([run.finished, run.ran.output]).toEqual([false, expect.stringContaining('undefined: gone')]);
});

test('a panic names its place in the source', async (context) => {
  needs(context, 'go');
  const dir = tempDir({
    'go.mod': files['go.mod'],
    'a/a.go': 'package a\n\nfunc Share(n int) int { return 1 / n }\n',
    'a/a_test.go': source('a', 'func TestShare(t *testing.T) { Share(0) }'),
  });
  expect((await runIn(dir, GO_TEST)).tests).toMatchObject([
    { line: 3, message: expect.stringContaining('divide by zero'), origin: 'a/a.go:3' },
  ]);
});

test('go test stops at the first failure when asked', async (context) => {
  needs(context, 'go');
  await stopsAtTheFailure(tempDir(files), GO_TEST, 'TestSubtracts', 'TestDivides');
});

test('a loop’s log lines do not crowd out the failure', async (context) => {
  needs(context, 'go');
  const body = 'func TestSteps(t *testing.T) {\nfor i := 0; i < 30; i++ { t.Log(i) }\nt.Fatal("stuck")\n}';
  const { tests } = await runIn(
    tempDir({ 'go.mod': files['go.mod'], 'a_test.go': source('a', body) }),
    GO_TEST,
  );
  expect(tests).toMatchObject([{ line: 5, message: expect.stringMatching(/29\n.*stuck$/) }]);
});
