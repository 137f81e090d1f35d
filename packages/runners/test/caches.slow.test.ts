import { symlinkSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needs, tempDir, tempRepo } from '#testing';
import { runIn, swap } from './support.js';

test.for([
  ['ignored', () => []],
  ['committed', (compiled) => [compiled]],
])('stale bytecode that is %s is not run', async ([_, alsoListed], context) => {
  needs(context, 'python3');
  const dir = tempDir({ 'calc.py': 'code = 0\n' });
  const command = ['python3', '-c', 'import calc; print(calc.__cached__); exit(calc.code)'];
  const env = { PYTHONDONTWRITEBYTECODE: '', PYTHONPYCACHEPREFIX: '' };
  const compiled = (await dir.run(command, { env })).stdout.trim().replace(`${dir.root}/`, '');
  swap(dir, 'calc.py', 'code = 3\n');
  expect((await dir.run(command, { env })).code).toBe(0);

  const files = ['calc.py', ...alsoListed(compiled)];
  expect((await runIn(dir, command, { env, files })).ran.code).toBe(3);
  expect(dir.exists(compiled)).toBe(true);
});

test('setuptools’ copies of modules that are gone or changed are not installed again', async (context) => {
  needs(context, 'python3');
  const dir = tempDir({ 'setup.py': '', 'src/calc/kept.py': '', 'src/calc/moved.py': '' });
  const copies = ['kept', 'moved', 'gone'].map((name) => `build/lib/calc/${name}.py`);
  dir.write({ ...Object.fromEntries(copies.map((path) => [path, ''])), 'build/bdist.linux/a': '' });
  await runIn(dir, ['python3', '-c', ''], { files: ['setup.py'] });
  expect(copies.filter(dir.exists)).toEqual(copies);

  utimesSync(dir.path('src/calc/moved.py'), 1e9, 1e9);
  await runIn(dir, ['python3', '-m', 'pip', 'install', '--help'], { files: ['setup.py'] });
  expect(copies.filter(dir.exists)).toEqual([copies[0]]);
});

test('what only lies where setuptools’ copies do is left alone', async (context) => {
  needs(context, 'python3');
  const own = ['python/linked/a.py', 'build/lib/release.py', 'build/lib/other/a.py'];
  const dir = tempDir(
    Object.fromEntries([...own, 'setup.py', 'linked/b.py', 'build/bdist.linux/a'].map((path) => [path, ''])),
  );
  symlinkSync(dir.path('python/linked'), dir.path('build/lib/linked'));
  await runIn(dir, ['python3', '-m', 'pip', 'install', '--help'], { files: ['setup.py'] });
  expect(own.filter(dir.exists)).toEqual(own);
});

test('of the modules beside setuptools’ copies, only those that git ignores are removed', async (context) => {
  needs(context, 'python3');
  const [committed, unsaved, ignored] = ['own', 'new', 'old'].map((name) => `build/lib/calc/${name}.py`);
  const dir = tempRepo({ 'setup.py': '', 'calc/a.py': '', [committed]: '' });
  dir.write({ '.gitignore': 'o*.py\n', 'build/bdist.linux/a': '', [unsaved]: '', [ignored]: '' });
  await runIn(dir, ['python3', '-m', 'pip', 'install', '--help'], { files: ['setup.py'] });
  expect([committed, unsaved, ignored].filter(dir.exists)).toEqual([committed, unsaved]);
});

test('make builds again from a backdated source, or when fresh, and otherwise does not', async (context) => {
  needs(context, 'make');
  const dir = tempDir({
    'app/Makefile':
      'test: out\n\t@cat out\nout: ../shared/code\n\tcp $< $@\n%.d: ../shared/code\n\t@touch $@\n',
    'shared/code': 'first',
  });
  const files = ['app/Makefile', 'shared/code'];
  const output = async (options) =>
    (await runIn(dir, ['make'], { folder: 'app', files, ...options })).ran.output;
  expect(await output()).toContain('cp ');
  expect(await output()).not.toContain('cp ');
  expect(await output({ fresh: true })).toContain('cp ');

  dir.write({ 'shared/code': 'second' });
  utimesSync(dir.path('shared/code'), 1e9, 1e9);
  expect(await output()).toContain('second');

  dir.write({ 'app/Makefile': `${dir.read('app/Makefile')}-include code.d\n` });
  expect(await output({ timeoutMs: 60_000 })).toContain('second');
});

test("a linter's cache is off when fresh, or when an edit bears an earlier time", async () => {
  const dir = tempDir({
    'node_modules/.bin/eslint': '#!/usr/bin/env node\nconsole.log(process.argv.slice(2).join());',
  });
  const command = ['node_modules/.bin/eslint', '--cache', '--cache-strategy', 'content', 'src'];
  expect((await runIn(dir, command)).ran.output).toContain('--cache,');
  expect((await runIn(dir, command, { fresh: true })).ran.output.trim()).toBe('src');

  dir.write({ 'src/a.js': '' });
  expect((await runIn(dir, command, { edited: ['src/a.js'] })).ran.output).toContain('--cache,');
  utimesSync(dir.path('src/a.js'), 1e9, 1e9);
  expect((await runIn(dir, command, { edited: ['src/a.js'] })).ran.output.trim()).toBe('src');
});
