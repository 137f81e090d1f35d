import { baselineInForce } from '@gatebench/baseline';
import { expect, test } from 'vitest';
import { project } from './support.js';

const OLD = "import x\ntest('old', 1)\n";
const MINE = "test('mine', 2)\n";
const THEIRS = "test('theirs', 3)\n";
const APPENDED = [{ 'a.test': OLD + MINE }, { 'a.test': OLD + THEIRS, 'new.test': 'x' }];

/** A turn has begun on `main`, which has parted from `theirs`. A file with no text is removed. */
async function diverged(ours, theirs, { isOursAnAgents = false } = {}) {
  const repo = project({ 'a.test': OLD });
  const agent = repo.agent();
  function commit(files) {
    for (const [path, text] of Object.entries(files)) text ? repo.write({ [path]: text }) : repo.remove(path);
    repo.commit();
  }
  repo.git('switch', '-qc', 'theirs');
  commit(theirs);
  repo.git('switch', '-q', 'main');
  if (isOursAnAgents) {
    await agent.prompt();
    await agent.shell(() => commit(ours));
    await agent.stop();
  } else commit(ours);
  await agent.prompt();
  async function sh(...lines) {
    for (const line of lines) await agent.shell(() => repo.run(['sh', '-c', line]));
  }
  const atBaseline = async (path = 'a.test') =>
    (await (await baselineInForce(repo.worktree)).read(path))?.toString();
  return { repo, agent, sh, atBaseline };
}

const pick = (side) => `git checkout --${side} a.test && git commit -qam merge`;
const KEEP_BOTH = "sed -i.bak '/^[<=>]/d' a.test && rm a.test.bak && git commit -qam merge";

test.each([
  [['git merge theirs', pick('theirs')]],
  [['git merge theirs', pick('ours')]],
  [[`git merge theirs; ${pick('theirs')}`]],
  [[`git merge theirs; ${pick('ours')}`]],
  [['git merge -X ours theirs']],
  [['git merge -s ours theirs']],
  [['git merge --squash theirs', pick('ours')]],
  [['git merge theirs', KEEP_BOTH, 'git checkout theirs a.test']],
  [['git rebase theirs', 'git rebase --skip']],
])('what either side added stays in the baseline, and the stop is judged: %j', async (lines) => {
  const { repo, agent, sh, atBaseline } = await diverged(...APPENDED);
  await sh(...lines);
  expect(await atBaseline()).toBe(OLD + MINE + THEIRS);
  await agent.stop();
  expect(repo.judged.at(-1).changed).toContain('a.test');
});

test('so does a file of theirs that the merge leaves out', async () => {
  const { repo, sh } = await diverged(...APPENDED);
  await sh('git merge -s ours theirs');
  expect(await repo.unjudged()).toEqual(['a.test', 'new.test']);
});

test('but not one that a sparse checkout leaves out', async () => {
  const { repo, agent, sh } = await diverged({ notes: 'x' }, { 'far/new.test': 'x' });
  await agent.stop();
  repo.git('sparse-checkout', 'set', 'near');
  await agent.prompt();
  await sh('git merge theirs');
  expect(await repo.unjudged()).toEqual([]);
});

test.each(['ours', 'theirs'])('of a line that both edited, %s may be picked, and is judged', async (side) => {
  const { repo, agent, sh } = await diverged(
    { 'a.test': OLD.replace('1', '2') },
    { 'a.test': OLD.replace('1', '3') },
  );
  await sh('git merge theirs', pick(side));
  expect(await repo.unjudged()).toEqual([]);
  await agent.stop();
  expect(repo.lastTurn().outcome).toBe('done');
});

test('but a test that they put in place of one stays, though we edited that', async () => {
  const swapped = OLD.replace("'old', 1", "'new', 3");
  const { sh, atBaseline } = await diverged({ 'a.test': OLD.replace('1', '2') }, { 'a.test': swapped });
  await sh('git merge theirs', pick('ours'));
  expect(await atBaseline()).toBe(swapped);
});

test('a file that both sides created is not doubled', async () => {
  const { sh, atBaseline } = await diverged(
    { 'b.test': `import x\n${MINE}` },
    { 'b.test': `import x\n${THEIRS}` },
  );
  await sh('git merge -X theirs theirs');
  expect(await atBaseline('b.test')).toBe(`import x\n${MINE}`);
});

test.each([
  ['we', { 'a.test': '' }, { 'a.test': OLD + THEIRS }],
  ['they', { 'a.test': OLD + MINE }, { 'a.test': '' }],
])('a file that %s removed may stay removed', async (_, ours, theirs) => {
  for (const lines of [
    ['git merge theirs', 'git rm a.test; git commit -qm m'],
    ['git merge theirs; git rm a.test; git commit -qm m'],
  ]) {
    const { repo, sh } = await diverged(ours, theirs);
    await sh(...lines);
    expect(await repo.unjudged()).toEqual([]);
  }
});

test('their version of a binary file may be picked', async () => {
  const { repo, sh } = await diverged({ 'a.test': 'ours\0' }, { 'a.test': 'theirs\0' });
  await sh(`git merge theirs; ${pick('theirs')}`);
  expect(await repo.unjudged()).toEqual([]);
});

const UNDO = 'git reset -q --hard ORIG_HEAD';

test.each([
  [['git merge theirs', KEEP_BOTH, UNDO]],
  [['git merge theirs', pick('theirs'), UNDO]],
  [['git merge -X ours theirs', UNDO]],
  [['git merge -s ours theirs', UNDO]],
  [['git rebase -X theirs theirs', UNDO]],
  [['git merge theirs', 'git checkout --ours a.test', 'git merge --abort']],
])('a merge that is taken back leaves the baseline as it was: %j', async (lines) => {
  for (const isOursAnAgents of [false, true]) {
    const { repo, agent, sh } = await diverged(...APPENDED, { isOursAnAgents });
    await sh(...lines);
    expect(await repo.unjudged()).toEqual([]);
    await agent.stop();
    expect(repo.lastTurn().reason).toBe('the agent changed nothing');
  }
});

test.each(['ours', 'theirs'])('a person may take back a red merge that kept %s', async (side) => {
  const { repo, agent, sh } = await diverged(APPENDED[0], { 'a.test': OLD + THEIRS });
  await sh(`git merge -X ${side} theirs`);
  await agent.stop('', { interrupted: true });
  await repo.run(['sh', '-c', UNDO]);
  await agent.prompt();
  expect(await repo.unjudged()).toEqual([]);
});

test('to wind back further still counts, however often the branch goes to and fro', async () => {
  const { repo, sh, atBaseline } = await diverged({ 'mine.test': MINE }, { 'new.test': 'x' });
  await sh('git branch kept', 'git merge theirs', 'git reset -q --hard kept~');
  expect(await repo.unjudged()).toEqual(['mine.test']);
  await sh('git merge kept', UNDO);
  expect(await atBaseline('mine.test')).toBe(MINE);
});

test('so does taking back the merge of an earlier turn', async () => {
  const { repo, agent, sh } = await diverged({ notes: 'x' }, { 'new.test': 'x' });
  await sh('git merge theirs');
  await agent.stop();
  await agent.prompt();
  await sh(UNDO);
  expect(await repo.unjudged()).toEqual(['new.test']);
});

test('or a merge that a person made during this one', async () => {
  const { repo, sh } = await diverged({ notes: 'x' }, { 'new.test': 'x' });
  await sh('git commit --allow-empty -m more');
  repo.git('merge', '-q', '--no-edit', 'theirs');
  await sh(UNDO);
  expect(await repo.unjudged()).toEqual(['new.test']);
});
