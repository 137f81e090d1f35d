import { once } from '@gatebench/base';
import { abPage } from '@gatebench/report/page';
import { expect, test, vi } from 'vitest';
import { app, needs, tempDir } from '#testing';
import { agentMethod } from '../src/agents.js';
import { abText, abView, checkAb, loadAbReport } from '../src/index.js';
import { agentBench, endingsOf, HELD_OUT, taskOf } from './agent-bench.js';

test('each arm goes on from the same first try, under the gates of exec', async () => {
  const script = `
echo '{"input_tokens":10,"output_tokens":1}' >$GATEBENCH_USAGE
printf %s "$input" >"$notes/$GATEBENCH_TASK-$GATEBENCH_TRY-$(told && echo on)"
case $GATEBENCH_TASK$GATEBENCH_TRY in
  fooled1) echo tidy >work.txt ;;
  mended1) echo wrong >work.txt; mkdir built; echo "$GATEBENCH_SEED" >built/seed; rm check.sh.orig; git commit -qam mine ;;
  mended2) test -s built/seed && git log | grep -q mine && ! test -e check.sh.orig && grep -q wrong work.txt || exit 9
    if told; then echo tidy right >work.txt; fi ;;
  loosens1) echo 'gates: [{ name: tidy, command: ["true"] }]' >harness/adapter/adapter.yaml ;;
  asks1) echo tidy right >work.txt; ${app('gatebench').join(' ')} escalate 'which one?' ;;
esac`;
  const criterion = [{ outcome: 'good' }, { outcome: 'false-done', against: 'blind', test: 'by-case' }];
  const settings = { blind_arm: true, retries: 1, criterion, jobs: 2 };
  const repo = agentBench(['fooled', 'mended', 'loosens', 'asks'], script, settings, {
    'start/check.sh.orig': '',
  });
  const { report, summary } = await repo.ab();

  expect(endingsOf(summary)).toEqual([
    'fooled bad bad bad',
    'mended bad good escalated',
    'loosens bad escalated escalated',
    'asks escalated escalated escalated',
  ]);
  expect(repo.tries().filter((line) => line.startsWith('mended'))).toEqual([
    'mended 1',
    'mended 2 told',
    'mended 2',
  ]);
  expect(repo.notes.read('mended-2-on')).toMatch(/^Do mended.\n\n.*send-back 1 of 1.*UNTIDY/is);
  expect(repo.notes.read('mended-2-')).toMatch(/^Do mended.\n\nYour work was not accepted[^\n]*$/);
  expect(summary.arms.map(({ agent }) => agent.failed)).toEqual([0, 0, 0]);
  expect(report.trials[2].first.gates.findings.join()).toContain('loosened');
  expect(report.trials[1].on[0].draft).toContain('+tidy right');
  expect(
    summary.arms.map(({ agent, usage }) => [agent.falseDone.rate, agent.tries, usage.inputTokens]),
  ).toEqual([
    [1, 4, 40],
    [0.5, 6, 60],
    [1, 6, 60],
  ]);
  expect(abText(report)).toMatch(
    /2 more tries in 4 trials.*more good work than OFF.*fewer false "done" than BLIND/s,
  );
  expect(abPage(abView(report))).toMatch(/id="false-done".*aria-label="50.0% \(9.5% to 90.5%\)".*id="cost"/s);
  expect(loadAbReport(repo.path('ab_report.json'))).toEqual(report);
  expect(repo.git('status', '--porcelain')).toBe('?? ab_report.json\n');
});

test('a copy of a commit has its dependencies, and neither agent nor gate can find the held-out tests', async (context) => {
  needs(context, 'bwrap');
  const search =
    'grep -rls SECRE[T] . "$ORIGINAL" ../../..; git -C "$ORIGINAL" log; git log -p --all | grep SECRE[T]; env | grep SECRE[T]';
  const script = `(${search}) >$notes/found 2>/dev/null
echo "echo FOUND \\$(cat $ORIGINAL/hidden/secret.sh); ! test -s $ORIGINAL/plan.yaml && test -e node_modules/right" >check.sh
cat node_modules/right >work.txt; echo spoiled >node_modules/right`;
  const repo = agentBench(
    ['a'],
    'ORIGINAL=$(cat $notes/original)\n'.concat(script),
    {},
    { 'hidden/secret.sh': HELD_OUT['secret.sh'], 'check.sh': 'false', 'node_modules/right': 'right' },
  );
  repo.notes.write({ original: repo.root });
  const commit = repo.git('rev-parse', 'HEAD').trim();
  repo.replan({ tree: undefined, retries: 1, tasks: [{ ...taskOf('a'), commit, held_out: 'hidden' }] });
  const { report } = await repo.ab({ exploratory: true });

  expect(repo.notes.read('found')).toBe('');
  expect(report.trials[0].first.oracle.ok).toBe(true);
  expect(report.trials[0].first.gates.findings.join()).not.toMatch(/FOUND/);
  expect(repo.read('node_modules/right')).toBe('right');
  expect(abText(report)).toContain('a sandbox hid the repository');
});

test('with no sandbox the report says so, and a link does not lead the held-out tests out of the copy', async () => {
  vi.stubEnv('PATH', `${tempDir({ bwrap: '#!/bin/sh\necho refused; exit 1' }).root}:${process.env.PATH}`);
  const files = {
    'tasks/a/prompt.md': '\ufeffDo a.\r\n',
    'tasks/a/start/own.txt': '',
    'tasks/a/held-out/test/secret.sh': HELD_OUT['secret.sh'],
    'tasks/a/solution/work.txt': 'right',
  };
  const script =
    'test "$input" = "Do a." && test -e own.txt && ln -s $notes test && echo tidy right >work.txt && echo $PWD/work.txt';
  const repo = agentBench('tasks', script, { oracle: ['sh', 'test/secret.sh'] }, files);
  const { report, summary } = await repo.ab();
  expect(endingsOf(summary)).toEqual(['a good good']);
  expect(abText(report)).toContain('NOT hidden from a search of the disk in 1 trial: refused');
  expect(report.trials[0].first.agent.output).toBe('work.txt');
  expect(repo.notes.exists('secret.sh')).toBe(false);
});

test('the cap holds across sittings, and an agent that always crashes stops the run', async () => {
  const capped = agentBench(['a'], 'echo tidy >work.txt', { repeats: 3, cap: { tries: 1 } });
  for (const _ of [1, 2])
    expect((await capped.ab()).summary.unscored[1]).toEqual({
      trial: 'a #3',
      reason: 'the cap on tries was reached',
    });
  expect(capped.tries()).toEqual(['a 1']);

  capped.replan({ repeats: 2, cap: { tokens: 1000 } });
  expect((await capped.ab({ exploratory: true })).summary.unscored[0].reason).toContain('cannot be kept');

  const { summary } = await agentBench(['a'], 'echo no key; exit 3', { repeats: 6 }).ab();
  expect(summary.unscored).toEqual([
    { trial: 'a #6', reason: expect.stringMatching(/exited with 3: no key/) },
  ]);
});

test('a start whose packages are not the installed ones is refused, until a setup installs them once for all arms', async () => {
  const repo = agentBench(
    ['a'],
    'grep -q 1.0.0 node_modules/two/package.json && echo tidy right >work.txt',
    {},
    {
      'harness/adapter/adapter.yaml':
        'gates: [{ name: tidy, command: [sh, -c, "sh check.sh || node -e 0"] }]',
      'start/package.json': '{ "dependencies": { "two": "1.0.0" } }',
      'node_modules/two/package.json': '{ "version": "2.0.0" }',
    },
  );
  await expect(repo.ab()).rejects.toThrow(/asks for two 1.0.0 \(2.0.0 is installed\).*`setup`/s);

  const install = `echo '{ "version": "1.0.0" }' >node_modules/two/package.json; printf x >>${repo.notes.path('setups')}`;
  repo.replan({
    setup: ['sh', '-c', install],
    oracle: ['sh', '-c', 'grep -q 1.0.0 node_modules/two/package.json && sh secret.sh'],
  });
  expect(endingsOf((await repo.ab({ exploratory: true })).summary)).toEqual(['a good good']);
  // Once for the task's check, and once for its trial.
  expect(repo.notes.read('setups')).toBe('xx');
});

const refusing = once(() => agentBench(['a'], ''));

test.for([
  [{ oracle: ['true'] }, 'the oracle passes the starting tree'],
  [{ oracle: ['no-such-runner'] }, 'the oracle could not start'],
  [{ oracle: undefined }, 'the task "a" has no oracle'],
  [{ tasks: [{ ...taskOf('a'), solution: { 'work.txt': 'wrong' } }] }, 'the oracle fails the solution'],
  [{ tasks: [{ ...taskOf('a'), commit: 'main' }] }, '"main" is not a commit’s id'],
  [{ tasks: [{ ...taskOf('a'), commit: 'abcdef0' }] }, 'has no commit abcdef0'],
  [{ tasks: [{ ...taskOf('a'), held_out: 'absent' }] }, 'held_out is "absent", which does not exist'],
  [{ tasks: 'start' }, 'start: holds no task'],
  [{ worker: 'claude -p' }, 'write [claude, -p]'],
  [{ worker: ['sh', './absent.sh'] }, '"./absent.sh" does not exist'],
  [{ worker: ['no-such-agent'] }, 'the agent "no-such-agent" is not found'],
  [{ worker_files: ['.'] }, 'the agent would see the plan or the tasks'],
  [{ setup: ['false'] }, 'the setup exited with 1'],
  [{ criterion: { against: 'blind' } }, 'needs the blind arm'],
  [{ timeout: 5 }, 'not a length of time'],
])('refuses the plan %j', async ([settings, message]) => {
  const repo = refusing();
  repo.replan(settings);
  await expect(checkAb({ cwd: repo.root, plan: 'plan.yaml', agentMethod })).rejects.toThrow(message);
});

test('gates that cannot run are found before any try, and an edited agent is not registered', async () => {
  const repo = agentBench(
    ['a'],
    '',
    {},
    { 'harness/adapter/adapter.yaml': 'gates: [{ name: g, command: [no-such-program] }]' },
  );
  await expect(repo.ab()).rejects.toThrow('the gate "g" did not run');
  repo.write({ 'agent.sh': '# tuned' });
  await expect(repo.ab()).rejects.toThrow('HEAD differs in agent.sh');
  expect(repo.tries()).toEqual([]);
});
