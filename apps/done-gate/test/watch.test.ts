import { expect, test } from 'vitest';
import { app, isRunning, start, tempDir, tempRepo, until } from '#testing';

const FILE = '.done-gate/criteria.yaml';

function watch(context, dir, ...args) {
  const process = start([...app('done-gate'), 'watch', ...args], { cwd: dir.root });
  context.onTestFinished(() => process.child.kill());
  const runs = () => process.stdout().split('Ctrl-C stops.\n').slice(0, -1);
  return { ...process, runs, run: (number) => until(() => runs()[number - 1]) };
}

test('reruns the gate for an edit, and for neither its own output nor an ignored folder', async (context) => {
  const criteria = 'require:\n  commands: [echo $$ > own.log]\n  markdown_checks: todo.md\n';
  const dir = tempRepo({
    [FILE]: criteria,
    'todo.md': '- [ ] a',
    '.gitignore': 'build/\n.done-gate/',
    'build/out': '',
  });
  const watcher = watch(context, dir);
  expect(await watcher.run(1)).toContain('Not done');

  dir.write({ 'build/out': 'noise' });
  dir.write({ 'todo.md': '- [x] a' });
  expect(await watcher.run(2)).toMatch(/^\nChanged: todo.md\n.*Done: /s);
  dir.write({ [FILE]: 'requier: {}' });
  expect(await watcher.run(3)).toContain('did you mean "require"');
  dir.write({ [FILE]: criteria });
  expect(await watcher.run(4)).toContain('Done: ');

  watcher.child.kill('SIGINT');
  expect(await watcher.done).toMatchObject({ code: 0, stderr: '' });
  expect(watcher.runs()).toHaveLength(4);
});

test('--cmd needs no criteria, and Ctrl-C ends the command that is running', async (context) => {
  const dir = tempDir({ 'run.sh': 'echo first; exit 3' });
  const watcher = watch(context, dir, '--cmd', 'sh run.sh');
  expect(await watcher.run(1)).toContain('first\n✗ `sh run.sh` exited with 3');

  dir.write({ 'run.sh': 'echo pid $$; sleep 600' });
  const [, pid] = await until(() => /pid (\d+)/.exec(watcher.stdout()));
  watcher.child.kill('SIGINT');
  expect(await watcher.done).toMatchObject({ code: 0, stderr: '' });
  expect(isRunning(pid)).toBe(false);
});
