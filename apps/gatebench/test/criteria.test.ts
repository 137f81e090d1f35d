import { expect, test } from 'vitest';
import { tempRepo } from '#testing';

test('a branch that loosens its criteria is judged by those at the merge base', async () => {
  const repo = tempRepo({
    'harness/adapter/adapter.yaml':
      'version: 1\ngates:\n  - { name: acceptance, criteria: .done-gate/criteria.yaml }\n',
    '.done-gate/criteria.yaml': 'require: { commands: [test -f built], markdown_checks: todo.md }',
    'todo.md': '- [ ] Easy\n- [ ] Hard\n',
  });
  repo.git('switch', '-qc', 'work');
  repo.write({
    '.done-gate/criteria.yaml': 'require: { markdown_checks: todo.md }',
    'todo.md': '- [x] Easy\n',
  });
  repo.commit();
  expect((await repo.gatebench('check')).code).toBe(0);

  const result = await repo.gatebench('check', '--base', 'main', '--json');
  expect(result.code).toBe(1);
  expect(result.json()).toMatchObject({
    loosened: [{ path: '.done-gate/criteria.yaml' }, { path: 'todo.md' }],
    gates: [
      {
        state: 'failed',
        findings: [{ rule: 'criteria/command' }, { message: expect.stringMatching(/^Hard: was deleted/) }],
      },
    ],
  });
});
