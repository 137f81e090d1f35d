import { baselineInForce } from '@gatebench/baseline';
import { expect, test } from 'vitest';
import { tempDir, tempRepo } from '#testing';
import { begun, project } from './support.js';

const suite = (first, last) => `${first}\n1\n2\n3\n4\n${last}\n`;
const atBaseline = async (repo, path) => String(await (await baselineInForce(repo.worktree)).read(path));
const attempt = (repo, line) => repo.run(['sh', '-c', line]);

/** On the branch `theirs`, a teammate weakened tests. Both branches edited `both.test`, and `notes` if `conflict`. */
async function diverged(conflict = true) {
  const repo = project({ notes: 'old', 'both.test': suite('first', 'last'), 'gone.test': 'x' });
  repo.git('switch', '-qc', 'theirs');
  repo.write({
    'a.test': 'skipped',
    'both.test': suite('first', 'skipped'),
    'new.test': 'x',
    notes: 'theirs',
  });
  repo.remove('gone.test');
  repo.commit();
  repo.git('switch', '-q', 'main');
  repo.write({ 'both.test': suite('ours', 'last'), ...(conflict && { notes: 'ours' }) });
  repo.commit();
  const agent = repo.agent();
  await agent.prompt();
  return { repo, sh: (line) => agent.shell(() => attempt(repo, line)) };
}

test.each([
  ['in steps', ['git merge theirs', 'echo both >notes', 'git commit -qam merge']],
  ['in one command', ['git merge theirs; echo both >notes; git commit -qam merge']],
  ['and not committed', ['git merge theirs', 'echo both >notes']],
  ['and squashed', ['git merge --squash theirs', 'echo both >notes; git commit -qam squash']],
])('of a conflicted merge made %s, only the resolution is unjudged', async (_, lines) => {
  const { repo, sh } = await diverged();
  for (const line of lines) await sh(line);
  expect(await repo.unjudged()).toEqual(['notes']);
});

test('the agent’s own edit in the midst of a merge stays its own', async () => {
  const { repo, sh } = await diverged(false);
  await sh('git merge --no-commit theirs; echo gutted >new.test; echo gutted >both.test');
  expect(await repo.unjudged()).toEqual(['both.test', 'new.test']);
  expect(await atBaseline(repo, 'both.test')).toBe(suite('ours', 'skipped'));
});

test.each([
  ['replays', 'git add -A && GIT_EDITOR=true git rebase --continue', ['notes']],
  ['drops', 'git rebase --skip', ['both.test']],
])('a stopped rebase that %s a person’s commit is held to no more than that', async (_, line, unjudged) => {
  const { repo, sh } = await diverged();
  await sh('git rebase theirs');
  await sh(`echo both >notes && ${line}`);
  expect(await repo.unjudged()).toEqual(unjudged);
});

test.each(['merge', 'rebase'])('a %s that is given up leaves nothing unjudged', async (verb) => {
  const { repo, sh } = await diverged();
  await sh(`git ${verb} theirs`);
  await sh(`git ${verb} --abort`);
  expect(await repo.unjudged()).toEqual([]);
});

test('a cherry-pick that is taken back leaves nothing in the baseline', async () => {
  const { repo, sh } = await diverged(false);
  await sh('git cherry-pick theirs');
  await sh('git reset -q --hard HEAD~');
  expect(await (await baselineInForce(repo.worktree)).changes()).toEqual([]);
});

test('the agent’s own commit stays its own when it is cherry-picked', async () => {
  const { repo, agent } = await begun();
  const onSide = 'git switch -qc side && echo skipped >a.test && git commit -qam skip && git switch -q main';
  for (const line of [onSide, 'git commit -q --allow-empty -m more', 'git cherry-pick side'])
    await agent.shell(() => attempt(repo, line));
  expect(await repo.unjudged()).toEqual(['a.test']);
});

test('an uncommitted merge of the agent’s own branch is its own', async () => {
  const { repo, agent } = await begun();
  const onSide = 'git switch -qc side && echo skipped >a.test && git commit -qam skip && git switch -q main';
  for (const line of [onSide, 'git merge --no-ff --no-commit side'])
    await agent.shell(() => attempt(repo, line));
  expect(await repo.unjudged()).toEqual(['a.test']);
});

/** A project with a submodule `lib`, whose maintainers have since deleted one test and weakened another. */
async function withSubmodule() {
  const library = tempRepo({ 'x.test': 'first' });
  library.write({ 'x.test': 'second', 'y.test': 'y' });
  library.commit();
  const repo = project();
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.root, 'lib');
  repo.commit();
  library.write({ 'x.test': 'third' });
  library.remove('y.test');
  library.commit();
  const agent = repo.agent();
  await agent.prompt();
  return { repo, agent };
}

test.each([
  ['moves it to its maintainers’ commit', 'git pull -q', []],
  ['edits it after that', 'git pull -q && echo skipped >x.test', ['lib/x.test']],
  ['commits in it', 'echo skipped >x.test && git commit -qam skip', ['lib/x.test']],
  ['winds it back', 'git checkout -q HEAD~', ['lib/x.test', 'lib/y.test']],
])('an agent that %s is held to its own part of a submodule', async (_, line, unjudged) => {
  const { repo, agent } = await withSubmodule();
  await agent.shell(async () => expect((await attempt(repo, `cd lib && ${line}`)).code).toBe(0));
  expect(await repo.unjudged()).toEqual(unjudged);
});

/** A red turn has left an edit at the top of `both.test` unjudged. `release` and `theirs` differ at its end. */
async function leftUnjudged() {
  const repo = project({ 'both.test': suite('first', 'older') });
  repo.git('branch', 'release');
  repo.write({ 'both.test': suite('first', 'last') });
  repo.commit();
  repo.git('switch', '-qc', 'theirs');
  repo.write({ 'both.test': suite('first', 'newer') });
  repo.commit();
  repo.git('switch', '-q', 'main');
  const agent = repo.agent();
  await agent.prompt();
  await agent.write({ 'both.test': suite('skipped', 'last'), status: 'red' });
  await agent.stopUntilReleased();
  return { repo, agent };
}

test('what a person merges between turns reaches the baseline of an unjudged file', async () => {
  const { repo, agent } = await leftUnjudged();
  repo.commit();
  repo.git('rebase', '-q', 'theirs');
  await agent.prompt();
  expect(await atBaseline(repo, 'both.test')).toBe(suite('first', 'newer'));
});

test('a person who switches to an older branch is not held to what that one lacks', async () => {
  const { repo } = await leftUnjudged();
  await attempt(repo, 'git stash -q && git switch -q release');
  expect((await repo.unjudged()) ?? []).toEqual([]);
});

test('an unjudged change that a person commits outlasts a look at another branch', async () => {
  const { repo } = await leftUnjudged();
  repo.git('switch', '-qc', 'work');
  repo.commit();
  for (const branch of ['work', 'main', 'work']) {
    repo.git('switch', '-q', branch);
    await repo.unjudged();
  }
  expect(await repo.unjudged()).toEqual(['both.test', 'status']);
});

test('a merge that is given up does not excuse the loss of a person’s edit to another file', async () => {
  const repo = project();
  await attempt(
    repo,
    'git switch -qc theirs && echo b >notes && git add -A && git commit -qm b && git switch -q main',
  );
  const agent = repo.agent();
  await agent.prompt();
  await agent.shell(() => attempt(repo, 'echo c >a.test && git commit -qam c'));
  await agent.stop();
  repo.write({ 'a.test': 'the person’s' });
  await agent.prompt();
  for (const line of ['git merge --no-commit theirs', 'git reset -q --hard'])
    await agent.shell(() => attempt(repo, line));
  expect(await repo.unjudged()).toEqual(['a.test']);
});

test('an agent that starts a branch to rewrite a person’s commit is held to that commit', async () => {
  const { repo, agent } = await leftUnjudged();
  await agent.prompt();
  await agent.shell(() =>
    attempt(repo, 'git switch -qc fix && echo none >both.test && git commit -qa --amend -m x'),
  );
  expect(await atBaseline(repo, 'both.test')).toBe(suite('first', 'last'));
});

test('a person’s commit of unjudged work is theirs again once a stop is green', async () => {
  const { repo, agent } = await leftUnjudged();
  repo.git('switch', '-qc', 'work');
  repo.commit();
  await agent.prompt();
  await agent.write({ status: 'green' });
  await agent.stop();
  await attempt(repo, 'git commit -qam green && git switch -q main');
  await agent.prompt();
  await agent.shell(() => attempt(repo, 'git merge -q work'));
  expect(await repo.unjudged()).toEqual([]);
});

test('to pick a commit that the branch has reverted is the agent’s own change', async () => {
  const repo = project();
  await attempt(repo, 'echo skipped >a.test && git commit -qam skip && git revert --no-edit HEAD');
  const agent = repo.agent();
  await agent.prompt();
  await agent.shell(() => attempt(repo, 'git cherry-pick HEAD~'));
  expect(await repo.unjudged()).toEqual(['a.test']);
});

test('a person’s merge that the agent gives up is nobody’s change, though the agent wrote our side', async () => {
  const repo = project();
  await attempt(repo, 'git switch -qc theirs && echo b >a.test && git commit -qam b && git switch -q main');
  const agent = repo.agent();
  await agent.prompt();
  await agent.shell(() => attempt(repo, 'echo c >a.test && git commit -qam c'));
  await agent.stop();
  await attempt(repo, 'git merge theirs');
  await agent.prompt();
  await agent.shell(() => attempt(repo, 'git merge --abort'));
  expect(await repo.unjudged()).toEqual([]);
});

test('a person’s rewrite of a copy of the branch takes nothing out of the baseline', async () => {
  const { repo } = await leftUnjudged();
  await attempt(repo, 'git switch -qc copy && git commit -q --amend -m "told anew" && echo more >>both.test');
  await repo.unjudged();
  expect(await atBaseline(repo, 'both.test')).toBe(suite('first', 'last'));
});

test('a person’s commit in another worktree is theirs, though it edits an unjudged file', async () => {
  const { repo, agent } = await leftUnjudged();
  const other = tempDir().path('other');
  await attempt(repo, `git worktree add -qb cleanup ${other}`);
  await attempt(repo, `cd ${other} && echo note >>both.test && echo less >a.test && git commit -qam less`);
  await agent.prompt();
  for (const line of ['git checkout -q both.test', 'git merge -q cleanup'])
    await agent.shell(() => attempt(repo, line));
  expect(await atBaseline(repo, 'a.test')).toBe('less\n');
});
