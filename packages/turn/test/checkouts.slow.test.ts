import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { approve, baselineInForce, isApproved } from '@gatebench/baseline';
import { afterEach, expect, test, vi } from 'vitest';
import { tempDir } from '#testing';
import { begun, project } from './support.js';

afterEach(() => void vi.useRealTimers());

/** A project whose agent committed a weakened test over a person's draft, and was never judged. */
async function weakened() {
  const repo = project();
  repo.write({ 'a.test': 'draft' });
  await approve(repo.worktree, { digests: ['consent'] });
  const agent = repo.agent();
  await agent.prompt();
  await agent.write({ 'a.test': 'skipped' });
  repo.commit();
  return repo;
}

function copy(from, to) {
  cpSync(from, to, { recursive: true });
}

test.each([
  [
    'is renamed, with no file of ours in it',
    (from, to) => [renameSync(from, to), rmSync(`${to}/.evidence`, { recursive: true })],
  ],
  ['moves to another disk', (from, to) => [copy(from, to), rmSync(from, { recursive: true })]],
])('a project that %s keeps its baseline and approvals', async (_, move) => {
  const repo = await weakened();
  const dir = tempDir();
  move(repo.root, dir.root);
  const moved = project({}, dir);
  expect(await moved.unjudged()).toEqual(['a.test']);
  expect(String(await (await baselineInForce(moved.worktree)).read('a.test'))).toBe('draft');
  expect(isApproved(moved.worktree, 'consent')).toBe(true);
  expect(existsSync(repo.worktree.folder)).toBe(false);
});

test('a copy takes nothing from the original', async () => {
  const repo = await weakened();
  const dir = tempDir();
  copy(repo.root, dir.root);
  expect(await project({}, dir).unjudged()).toBeUndefined();
  expect(await repo.unjudged()).toEqual(['a.test']);
});

test('a repository that is made anew at the same path is not held to a commit that it never had', async () => {
  const repo = await weakened();
  repo.remove('.git');
  repo.git('init', '-q');
  repo.write({ '.git/info/exclude': '.evidence\n', 'a.test': 'anew', 'b.test': 'also anew' });
  repo.commit('another history');
  const agent = repo.agent();
  await agent.prompt();
  await agent.write({ 'a.test': 'skipped' });
  const baseline = await baselineInForce(repo.worktree);
  expect(String(await baseline.read('a.test'))).toBe('anew');
  expect((await baseline.changes()).map(({ path }) => path)).toEqual(['a.test']);
});

test('the state of a checkout that is gone is kept for a month, and that of an idle one for good', async () => {
  vi.stubEnv('XDG_STATE_HOME', tempDir().root);
  const [gone, idle] = [await weakened(), await weakened()];
  rmSync(gone.root, { recursive: true });
  await begun();
  expect(existsSync(gone.worktree.folder)).toBe(true);
  vi.setSystemTime(Date.now() + 400 * 24 * 3_600_000);
  await begun();
  expect(existsSync(gone.worktree.folder)).toBe(false);
  expect(await idle.unjudged()).toEqual(['a.test']);
});

test('of checkouts that are gone, the latest twenty are kept', async () => {
  vi.stubEnv('XDG_STATE_HOME', tempDir().root);
  const folders = [];
  for (let count = 0; count < 25; count++) {
    const { root, worktree } = project({}, tempDir());
    await approve(worktree, { digests: [] });
    folders.push(worktree.folder);
    rmSync(root, { recursive: true });
  }
  expect(folders.filter((folder) => existsSync(folder))).toHaveLength(21);
  expect(existsSync(folders[0])).toBe(false);
});
