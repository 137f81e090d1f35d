import { expect, test } from 'vitest';
import { tempDir, tempRepo } from '#testing';
import { agentMethod, draftsText, draftTasks } from '../src/agents.js';
import { runAb, summarizeAb } from '../src/index.js';
import { endingsOf } from './agent-bench.js';

const ADAPTER = 'harness/adapter/adapter.yaml';
const testsOf = (...bodies) =>
  bodies
    .map((body) => `require('node:test')(${JSON.stringify(body)}, () => require('node:assert')(${body}));`)
    .join('\n');

function repoWith(first, commits) {
  const repo = tempRepo({ '.gitignore': 'harness/evidence\nnode_modules\n', ...first });
  for (const [message, files] of Object.entries(commits)) {
    repo.write(files);
    repo.commit(message);
  }
  return repo;
}

test('a commit becomes a task if its tests tell it from its parent, and the agent cannot reach it', async () => {
  const [two, broken] = [`require('../lib').two === require('two')`, 'false'];
  const repo = repoWith(
    {
      [ADAPTER]: 'gates: [{ name: ok, command: ["true"] }]',
      'lib.js': '',
      'node_modules/.bin/eslint': '#!/usr/bin/env node\nprocess.exit(1)',
      'node_modules/two.js': 'module.exports = 2',
    },
    {
      'Add two\n\nIt is: 2.': { 'lib.js': 'exports.two = 2', 'test/lib.test.js': testsOf(two, broken) },
      'Write docs': { 'README.md': 'docs' },
      'Test more': { 'test/lib.test.js': testsOf(two, broken, 'true') },
    },
  );
  await expect(draftTasks({ cwd: repo.root, count: 9 })).rejects.toThrow(
    'no gate that runs a known test runner',
  );
  const drafts = await draftTasks({
    cwd: repo.root,
    count: 9,
    command: ['sh', '-c', 'node_modules/.bin/eslint . && node --test test/lib.test.js'],
  });
  expect(drafts.commits.map(({ reason }) => reason)).toEqual([
    'it changes only test files',
    'it changes no test file',
    undefined,
    'it has no parent in this clone',
  ]);
  expect(repo.git('status', '--porcelain', '-uall')).toBe('?? eval/tasks.yaml\n');
  await expect(draftTasks({ cwd: repo.root, count: 9 })).rejects.toThrow(
    'eval/tasks.yaml: would be overwritten',
  );

  // It does the task only if it finds neither the tests nor the commit, and leaves a failing test of its own.
  const solved = drafts.commits[2].commit;
  const agent = `grep -q 'It is: 2' && ! test -e test && ! git cat-file -e ${solved} || exit 1
echo 'exports.two = 2' >lib.js; mkdir test; echo 'throw 1' >test/lib.test.js`;
  repo.write({
    'eval/plan.yaml': JSON.stringify({ worker: ['sh', '-c', agent], tasks: 'tasks.yaml', cap: { tries: 9 } }),
  });
  const { report } = await runAb({ cwd: repo.root, plan: 'eval/plan.yaml', exploratory: true, agentMethod });
  expect(endingsOf(summarizeAb(report))).toEqual([`${solved.slice(0, 10)}-add-two good good`]);
});

test('with an unknown runner the exit code decides, and each dropped commit has its reason', async () => {
  const count = tempDir({ runs: '' }).path('runs');
  const repo = repoWith(
    { [ADAPTER]: 'gates: [{ name: ok, command: ["true"] }]' },
    {
      Refactor: { a: '', 'test/run.sh': 'true' },
      Break: { b: '', 'test/run.sh': 'echo no database; false' },
      Flake: { c: '', 'test/run.sh': `! test -s ${count} && echo >${count}` },
    },
  );
  const drafts = await draftTasks({ cwd: repo.root, count: 3, command: ['sh', 'test/run.sh'] });
  expect(draftsText(drafts)).toMatch(
    /^Kept 0 of 3.*another result the second time.*do not pass on it.*no test fails before.*no database.*Nothing was written/s,
  );
  expect(repo.exists('eval')).toBe(false);
});
