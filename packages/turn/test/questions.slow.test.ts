import { rmSync } from 'node:fs';
import { readHistory } from '@gatebench/baseline';
import { expect, test } from 'vitest';
import { runUnattended } from '../src/unattended.js';
import { begun, project } from './support.js';

const STUB = { rule: 'proof/stub', severity: 'warn', question: true, path: 'b.txt', message: 'a stub' };

/** Has every green verdict come with a question. */
function doubting(repo, rest = {}) {
  const { judge } = repo.rules;
  repo.rules.judge = async (work) => {
    const judgement = await judge(work);
    const asked = { questions: 'Is it a stub?', findings: [STUB], advice: 'b.txt: a stub' };
    return { ...judgement, ...(judgement.ok && asked), ...rest };
  };
}

test('questions are asked once a turn, and one that still stands goes to the person', async () => {
  const { repo, agent } = await begun();
  doubting(repo);
  await agent.write({ 'b.txt': 'b' });
  const { block } = await agent.stop();
  expect(block).toContain('Is it a stub?');
  expect(await repo.unjudged()).toEqual(['b.txt']);
  await agent.prompt(block);
  expect(await agent.stop()).toEqual({ notice: 'gatebench: b.txt: a stub' });
  expect(repo.lastTurn().outcome).toBe('done');

  await agent.write({ 'b.txt': 'with no new prompt' });
  expect(await agent.stopUntilReleased()).toBe(0);
  await agent.prompt();
  await agent.write({ 'b.txt': 'in a new turn' });
  expect(await agent.stopUntilReleased()).toBe(1);
});

test('the round spends no retry, and is had even when none is left', async () => {
  const { repo, agent } = await begun();
  doubting(repo);
  await agent.write({ 'b.txt': 'b' });
  await agent.stop();
  await agent.write({ status: 'red' });
  expect(await agent.stopUntilReleased()).toBe(2);

  await agent.prompt();
  await agent.write({ status: 'red again' });
  for (const count of ['1 of 2', '2 of 2']) expect((await agent.stop()).block).toContain(count);
  await agent.write({ status: 'green' });
  expect((await agent.stop()).block).toContain('Is it a stub?');
});

test('nothing is asked under retries: 0', async () => {
  const { repo, agent } = await begun();
  doubting(repo, { retries: 0 });
  await agent.write({ 'b.txt': 'b' });
  expect(await agent.stop()).toEqual({ notice: 'gatebench: b.txt: a stub' });
});

test('losing the state does not bring the round back', async () => {
  const { repo, agent } = await begun();
  doubting(repo);
  await agent.write({ 'b.txt': 'b' });
  const { block } = await agent.stop();
  rmSync(repo.worktree.folder, { recursive: true });
  await agent.prompt(block);
  expect(await agent.stopUntilReleased()).toBe(0);
});

test('an unattended agent is asked once, and is then done', async () => {
  const repo = project();
  doubting(repo);
  const told = [];
  const { summary } = await runUnattended(
    repo.worktree,
    repo.rules,
    async ({ sentBack }) => void told.push(sentBack),
  );
  expect(told).toEqual([undefined, expect.stringContaining('Is it a stub?')]);
  expect(summary).toEqual({ outcome: 'done', attempts: 2 });
});

test('the history keeps what sent the agent back, how long each stop took, and how the turn ended', async () => {
  const { repo, agent } = await begun();
  doubting(repo);
  await agent.write({ status: 'red' });
  await agent.stop();
  await agent.write({ status: 'green again' });
  await agent.stopUntilReleased();
  const verdict = { type: 'verdict', durationMs: expect.any(Number) };
  expect(readHistory(repo.worktree)).toMatchObject([
    ...[verdict, { type: 'send-back', gates: [{ name: 'tests', state: 'failed' }] }],
    ...[verdict, { type: 'questions', rules: ['proof/stub'], text: 'b.txt: a stub' }],
    ...[verdict, { type: 'turn-end', outcome: 'done', attempts: 3 }],
  ]);
});

test('an excused stop is not done, tells the person, and moves the baseline', async () => {
  const { repo, agent } = await begun({ status: 'red' }, 'add a greeting');
  doubting(repo, { excuse: 'a test failed before' });
  await agent.write({ 'b.txt': 'b' });
  expect(await agent.stop()).toEqual({ notice: expect.stringContaining('a test failed before') });
  expect(repo.judged[0].prompt).toBe('add a greeting');
  expect(repo.lastTurn()).toMatchObject({ outcome: 'not-held', reason: 'a test failed before' });
  expect(await repo.unjudged()).toBeUndefined();
});
