import { openProject } from '@gatebench/project';
import { expect, test } from 'vitest';
import { openPlan, pendingApproval } from '../src/index.js';
import { adapter, project } from './support.js';

const base = 'main';

/** A branch that has emptied two checks. */
function branch() {
  const gates = ['a', 'b'].map((name) => ({ name, command: ['sh', `ci/${name}.sh`] }));
  const repo = project({
    ...adapter(...gates),
    'ci/a.sh': 'test -d ci\n',
    'ci/b.sh': 'test -d ci\n',
    other: '',
  });
  repo.git('switch', '-qc', 'work');
  repo.write({ 'ci/a.sh': 'true\n', 'ci/b.sh': 'true\n' });
  repo.git('commit', '-qam', 'loosen');
  return { ...repo, pending: async () => pendingApproval(await openProject(repo.root), { base }) };
}

test('each file is an item with its two texts, and the digest of one accepts that one alone', async () => {
  const repo = branch();
  const { items, grant } = await repo.pending();
  expect(items.map(({ file }) => file)).toEqual(
    ['ci/a.sh', 'ci/b.sh'].map(() => ({ before: 'test -d ci\n', after: 'true\n' })),
  );
  expect(await repo.check({ base, accept: await grant([1]) })).toMatchObject({
    ok: false,
    loosened: [{ path: 'ci/a.sh' }],
    findings: [{ path: 'ci/b.sh', severity: 'warn' }],
  });
});

test('the digest of all is the one that check prints, and it survives a rebase but not an edit', async () => {
  const repo = branch();
  const accept = await (await repo.pending()).grant([0, 1]);
  expect((await repo.check({ base })).approvable.map(({ digest }) => digest)).toEqual(accept);

  repo.git('switch', '-q', base);
  repo.write({ other: 'moved on' });
  repo.git('commit', '-qam', 'other');
  repo.git('rebase', '-q', base, 'work');
  expect((await repo.check({ base, accept })).ok).toBe(true);
  repo.write({ 'ci/a.sh': 'exit 0\n' });
  expect((await repo.check({ base, accept })).ok).toBe(false);
});

test('a file is compared with its earlier path from either end, and a mere deletion with nothing', async () => {
  const text = 'one two three four five six seven eight\n';
  const repo = project({
    ...adapter({ name: 'a', command: ['true'] }),
    old: text,
    twin: `${text}and a b c`,
    gone: 'unlike\n',
  });
  for (const path of ['old', 'twin', 'gone']) repo.remove(path);
  repo.write({ 'in/new': `${text}nine\n`, fresh: 'something else\n' });
  const plan = await openPlan(await openProject(repo.root));
  const moved = { before: text, after: `${text}nine\n`, moved: ['old', 'in/new'] };
  expect(Object.fromEntries(await plan.compare(['old', 'in/new', 'twin', 'gone', 'fresh'], 100))).toEqual({
    old: moved,
    'in/new': moved,
    twin: { before: `${text}and a b c`, after: '' },
    gone: { before: 'unlike\n', after: '' },
    fresh: { before: '', after: 'something else\n' },
  });
  expect([...(await plan.compare(['old', 'gone'], 10)).keys()]).toEqual(['gone']);
});

test('a loosening of the adapter names the gate or key that it is about', async () => {
  const gates = ['a', 'b'].map((name) => ({ name, command: ['echo', name] }));
  const repo = project(adapter(...gates));
  repo.write(adapter({ ...gates[0], network: true }));
  const { loosened } = await repo.check({ base });
  expect(loosened.map(({ subjects }) => subjects)).toEqual([['a > network'], ['b']]);
});
