import { expect, test } from 'vitest';
import { begun, project } from './support.js';

const ON_SIDE = 'git switch -qc side && echo red >status && git commit -qam work';

async function after(...lines) {
  const { repo, agent } = await begun();
  for (const line of lines) await agent.shell(() => repo.run(['sh', '-c', line]));
  return agent;
}

test.each([[[ON_SIDE, 'git switch -q main']], [[`${ON_SIDE} && git switch -q main`]]])(
  'the person is told once of commits on a branch that the agent left: %j',
  async (lines) => {
    const agent = await after(...lines);
    expect((await agent.stop()).notice).toContain("Not checked: the agent's commits on side");
    await agent.prompt();
    expect((await agent.stop()).notice).toBeUndefined();
  },
);

test('but not of a colleague’s branch that it merged, and took back', async () => {
  const repo = project();
  await repo.run(['sh', '-c', `${ON_SIDE} && git switch -q main`]);
  const agent = repo.agent();
  await agent.prompt();
  for (const line of ['git merge --no-ff side', 'git reset -q --hard ORIG_HEAD'])
    await agent.shell(() => repo.run(['sh', '-c', line]));
  expect((await agent.stop()).notice).toBeUndefined();
});

test.each([
  ['merged', 'echo green >status && git commit -qam mend && git switch -q main && git merge side'],
  ['thrown away', 'git switch -q main && git branch -D side'],
  ['amended', 'echo greener >status && git commit -qa --amend -m work'],
])('nor of those that it has %s', async (_, line) => {
  const agent = await after(ON_SIDE, line);
  expect((await agent.stop()).notice).toBeUndefined();
});
