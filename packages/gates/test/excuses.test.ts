import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { tempRepo } from '#testing';
import { openChain } from '../src/index.js';
import { fail, pass, rig, states } from './support.js';

test.each([
  [{ ...fail, excused: 'old-failures' }, 'failed'],
  [{ ...pass, excused: 'affected' }, 'open'],
])('the chain goes on past %j, and nothing that rests on the excuse lasts', async (outcome, state) => {
  let tests = outcome;
  const project = rig({ a: '' }, [
    { name: 'tests', check: () => tests },
    { name: 'watcher', check: ({ outcomeOf }) => outcomeOf('tests') && pass },
    { name: 'lint' },
  ]);
  const verdict = await project.check();
  expect([verdict.ok, ...states(verdict)]).toEqual([false, state, 'passed', 'passed']);
  expect(verdict.gates[0].excused).toBe(outcome.excused);
  expect(states(await project.status())).toEqual([state, 'blocked', 'blocked']);
  tests = pass;
  await project.check();
  expect(project.ran).toEqual(['tests', 'watcher']);
});

test('a failure cannot be excused as a pass of the affected tests', async () => {
  const project = rig({ a: '' }, [
    { name: 'g', check: () => ({ ...fail, excused: 'affected' }) },
    { name: 'h' },
  ]);
  expect(states(await project.check())).toEqual(['failed', 'blocked']);
});

test('a pass outlives its base only where the new one leaves nothing unjudged', async () => {
  let base = ['one', ['a', 'b']];
  const comparedWith = { id: async () => base[0], differences: async () => base[1] };
  const project = rig({ a: '' }, [{ name: 'g', comparedWith }]);
  await project.check();
  base = ['two', ['b']];
  expect(states(await project.status())).toEqual(['passed']);
  base = ['three', ['b', 'c']];
  expect(states(await project.status())).toEqual(['open']);
});

test.each([
  [['b'], 'open'],
  [[], 'passed'],
])('a pass with a question, on a base that leaves %j, is %s', async (left, state) => {
  let base = ['one', ['a', 'b']];
  const comparedWith = { id: async () => base[0], differences: async () => base[1] };
  const findings = [{ rule: 'doubt', severity: 'warn', question: true, message: 'is it?' }];
  const check = async () => ({ status: 'warn', findings });
  const project = rig({ a: '' }, [{ name: 'g', version: '1', check, comparedWith }]);
  await project.check();
  base = ['two', left];
  expect(states(await project.status())).toEqual([state]);
});

/** File times are coarser than the system's clock. */
const aMoment = () => sleep(25);

test('an edit that is taken away while the check runs, and then put back, earns no pass', async () => {
  let isFirst = true;
  async function check(_, dir) {
    await aMoment();
    if (isFirst) dir.write({ a: 'good' });
    const outcome = dir.read('a') === 'good' ? pass : fail;
    if (isFirst) dir.write({ a: 'bad' });
    isFirst = false;
    return outcome;
  }
  expect(states(await rig({ a: 'bad' }, [{ name: 'g', check }]).check())).toEqual(['failed']);
});

test('a deletion that is stashed while the check runs earns no pass', async () => {
  const repo = tempRepo({ '.gitignore': 'harness', 'src/a': '', 'src/b': '' });
  repo.remove('src/b');
  let isFirst = true;
  async function check() {
    await aMoment();
    if (isFirst) repo.git('stash');
    const outcome = repo.exists('src/b') ? pass : fail;
    if (isFirst) repo.git('stash', 'pop');
    isFirst = false;
    return outcome;
  }
  const chain = await openChain({ root: repo.root, gates: [{ name: 'g', check }] });
  expect(states(await chain.run())).toEqual(['failed']);
});

test('a check that writes the same bytes again runs twice, the first time alone', async () => {
  async function check(_, dir) {
    await aMoment();
    dir.write({ generated: 'same' });
    return pass;
  }
  const project = rig({ a: '', generated: 'same' }, [{ name: 'g', check }]);
  expect((await project.check()).ok).toBe(true);
  expect(project.ran).toEqual(['g', 'g']);
  project.write({ a: 'new' });
  expect((await project.check()).ok).toBe(true);
  expect(project.ran).toEqual(['g']);
});
