import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { app, start, tempDir, until } from '#testing';
import { agentBench, endingsOf } from '../../../packages/eval/test/agent-bench.js';

const isAnyRunning = (mark) => spawnSync('ps', ['-Ao', 'args='], { encoding: 'utf8' }).stdout.includes(mark);

test('an agent’s A/B outlives a kill, a crash and a hang, and pays for no try twice', async () => {
  // The agent stalls at its second try until the run has been killed.
  const script = `
case $GATEBENCH_TASK$GATEBENCH_TRY in
  crashes1) echo tidy right >work.txt; echo out of memory; kill -KILL $$ ;;
  mends1) echo first >work.txt ;;
  mends2) test -e $notes/killed || sh -c 'sleep 600; :' $notes/stalled
    if told && grep -q first work.txt; then echo tidy right >work.txt; fi ;;
  hangs1) sh -c 'sleep 600; :' $notes/child & wait ;;
esac`;
  const repo = agentBench(['crashes', 'mends', 'hangs'], script, {
    blind_arm: true,
    retries: 1,
    timeout: '5s',
  });
  const temp = tempDir();
  const ab = (...flags) =>
    start([...app('gatebench'), 'eval', 'ab', 'plan.yaml', ...flags], {
      cwd: repo.root,
      env: { TMPDIR: temp.root },
    });
  const leftInTemp = () => readdirSync(temp.path(`gatebench-eval-${process.getuid()}`));

  const killed = ab();
  await until(() => repo.tries().length === 3);
  killed.child.kill('SIGKILL');
  expect((await killed.done).stderr).toContain(
    '[1/3] crashes #1: OFF escalated, ON escalated, BLIND escalated (the agent was killed by SIGKILL: out of memory)',
  );
  expect(leftInTemp()).not.toEqual([]);

  repo.notes.write({ killed: '' });
  const resumed = await ab('--jobs', '2', '--json').done;
  expect(resumed.stderr).toContain('[1/3] resuming');
  expect(repo.tries().slice(3).sort()).toEqual(['hangs 1', 'mends 2', 'mends 2 told']);
  const { summary } = resumed.json();
  expect(endingsOf(summary)).toEqual([
    'crashes escalated escalated escalated',
    'mends bad good escalated',
    'hangs escalated escalated escalated',
  ]);
  expect([resumed.code, summary.result, summary.arms.map(({ agent }) => agent.failed)]).toEqual([
    1,
    'not-met',
    [2, 2, 2],
  ]);
  expect([isAnyRunning(repo.notes.root), leftInTemp()]).toEqual([false, []]);
  expect((await repo.gatebench('eval', 'show', 'ab_report.json')).stdout).toContain(
    'Counted as escalated (hangs #1): the agent ran past its time-out of 5s',
  );
});
