import { rmSync } from 'node:fs';
import { approve, baselineInForce, isApproved, lastGreenBaseline } from '@gatebench/baseline';
import { afterEach, expect, test, vi } from 'vitest';
import { tempDir } from '#testing';
import { begun, project } from './support.js';

afterEach(() => void vi.useRealTimers());

/** The agent weakened a test, left the project red and spent its budget. */
async function gaveUp() {
  const turn = await begun();
  await turn.agent.write({ 'a.test': 'skipped', status: 'red' });
  await turn.agent.stopUntilReleased();
  return turn;
}

test('the baseline holds the uncommitted bytes from the turn’s start, and only while it is needed', async () => {
  const repo = project();
  expect(await repo.unjudged()).toBeUndefined();
  repo.write({ 'a.test': 'draft' });
  const agent = repo.agent();
  await agent.prompt();
  await agent.write({ 'a.test': 'rewritten' });
  expect(String(await (await baselineInForce(repo.worktree)).read('a.test'))).toBe('draft');
  await agent.stop();
  expect(await repo.unjudged()).toBeUndefined();
});

test('a green stop’s baseline stays on offer through a question, until a file changes', async () => {
  const { repo, agent } = await begun();
  const { id } = await baselineInForce(repo.worktree);
  await agent.write({ 'b.txt': 'b' });
  await agent.stop();
  await agent.prompt('why?');
  await agent.stop();
  expect((await lastGreenBaseline(repo.worktree)).id).toBe(id);
  repo.write({ 'b.txt': 'edited' });
  expect(await lastGreenBaseline(repo.worktree)).toBeUndefined();
});

test('a baseline that is lost mid-turn gives way to the last commit', async () => {
  const { repo, agent } = await begun();
  await agent.write({ 'a.test': 'skipped' });
  rmSync(`${repo.worktree.folder}/captures`, { recursive: true });
  expect(await repo.unjudged()).toEqual(['a.test']);
});

test('nothing washes out by a prompt, a new conversation, a commit or `git clean`', async () => {
  const { repo, agent } = await gaveUp();
  await agent.prompt('continue');
  await agent.stop();
  repo.commit();
  repo.git('clean', '-fdxq');
  await repo.agent('two').prompt();
  expect(await repo.unjudged()).toEqual(['a.test', 'status']);
});

test('a person’s edits between turns pass into the baseline, except over the agent’s', async () => {
  const { repo, agent } = await gaveUp();
  repo.write({ 'rules.yaml': 'looser', 'a.test': 'skipped, and a comment' });
  expect(await repo.unjudged()).toEqual(['a.test', 'status']);
  repo.write({ 'rules.yaml': 'looser still' });
  await agent.prompt();
  expect(await repo.unjudged()).toEqual(['a.test', 'status']);
});

test('what a person changes while a turn runs stays unjudged, though it holds no agent', async () => {
  const { repo, agent } = await begun();
  repo.write({ 'a.test': 'weakened' });
  repo.commit();
  expect(await agent.stop()).toEqual({});
  expect(await repo.unjudged()).toEqual(['a.test']);
});

test('a green that left out a comparison moves nothing', async () => {
  const { repo, agent } = await begun();
  repo.rules.judge = async () => ({ ok: true, partial: true, retries: 1, gates: [], failure: '' });
  await agent.write({ 'a.test': 'skipped' });
  await agent.stop();
  expect(await repo.unjudged()).toEqual(['a.test']);
});

test('a second conversation’s prompt does not move the baseline under the first', async () => {
  const { repo, agent } = await begun();
  await agent.open({ kind: 'other' });
  repo.write({ 'a.test': 'skipped' });
  await repo.agent('two').prompt();
  expect(await repo.unjudged()).toEqual(['a.test']);
});

test('a green stop moves it past what was judged, and not past what another agent did meanwhile', async () => {
  const { repo, agent } = await begun();
  const other = repo.agent('two');
  await other.prompt();
  await agent.write({ 'b.txt': 'honest' });
  const { judge } = repo.rules;
  repo.rules.judge = async (work) => {
    const judgement = await judge(work);
    await other.shell(() => repo.write({ 'a.test': 'skipped' }));
    return judgement;
  };
  await agent.stop();
  expect(await repo.unjudged()).toEqual(['a.test']);
});

test('an approval is remembered, and moves the baseline past the files that were shown', async () => {
  const { repo } = await gaveUp();
  await approve(repo.worktree, { digests: ['d1'], paths: ['a.test'] });
  expect(await repo.unjudged()).toEqual(['status']);
  await approve(repo.worktree, { digests: ['d2'] });
  expect(await repo.unjudged()).toBeUndefined();
  expect(['d1', 'd2', 'd3'].map((digest) => isApproved(repo.worktree, digest))).toEqual([true, true, false]);
  expect(isApproved(project().worktree, 'd1')).toBe(false);
});

test.each([
  ['its session ends', (agent) => agent.send({ type: 'session-end' })],
  ['it has been silent for hours', () => vi.setSystemTime(Date.now() + 2 * 3_600_000)],
])('a turn with no stop is over once %s, and its changes stay', async (_, end) => {
  const { repo, agent } = await begun();
  await agent.write({ 'a.test': 'skipped' });
  await end(agent);
  repo.write({ 'rules.yaml': 'looser' });
  expect(await repo.unjudged()).toEqual(['a.test']);
});

test('all of it works outside git', async () => {
  const repo = project({}, tempDir({ status: 'green', 'a.test': 'one' }));
  const agent = repo.agent();
  await agent.prompt();
  await agent.shell(() => repo.write({ 'a.test': 'skipped', status: 'red' }));
  expect(await agent.stopUntilReleased()).toBe(2);
  await agent.prompt('continue');
  expect(String(await (await baselineInForce(repo.worktree)).read('a.test'))).toBe('one');
});

/** The file as each later turn that is kept found it. */
async function startsOf(repo, path = 'a.test') {
  const starts = (await (await baselineInForce(repo.worktree))?.laterStarts()) ?? [];
  return Promise.all(starts.map(async (start) => String(await start.read(path))));
}

test('the first and the last start since a red turn are kept, until a green stop', async () => {
  const { repo, agent } = await gaveUp();
  for (const text of ['second', 'third']) {
    await agent.prompt();
    await agent.write({ 'a.test': text });
    await agent.stopUntilReleased();
  }
  await agent.prompt();
  expect(await startsOf(repo)).toEqual(['skipped', 'third']);
  await agent.write({ status: 'green' });
  await agent.stop();
  await agent.prompt();
  expect(await startsOf(repo)).toEqual([]);
});

test('a file that a later turn only put back stays unjudged', async () => {
  const { repo, agent } = await gaveUp();
  repo.rules.judge = async () => ({ ok: false, retries: 0, gates: [], failure: 'a test is gone' });
  await agent.prompt();
  await agent.write({ 'a.test': 'one', status: 'green' });
  await agent.stop();
  expect(await startsOf(repo)).toEqual(['skipped']);
});

test('a start follows a person’s edit, and not an agent’s', async () => {
  const { repo, agent } = await gaveUp();
  await agent.prompt();
  await agent.write({ status: 'red still' });
  repo.write({ 'a.test': 'the person’s' });
  await agent.stopUntilReleased();
  expect([await startsOf(repo), await startsOf(repo, 'status')]).toEqual([['the person’s'], ['red']]);
});

test('an interrupted turn’s drafts are no start', async () => {
  const { repo, agent } = await begun();
  await agent.write({ 'a.test': 'draft' });
  await agent.prompt('no, the other way');
  expect(await startsOf(repo)).toEqual([]);
});

test('a baseline that was held back is not called the start of this turn', async () => {
  const { repo, agent } = await begun();
  const label = async () => (await baselineInForce(repo.worktree)).label;
  await agent.write({ status: 'red' });
  await agent.stopUntilReleased();
  expect(await label()).toBe('the start of the turn');
  await agent.prompt();
  expect(await label()).toBe('the start of an earlier turn');
});
