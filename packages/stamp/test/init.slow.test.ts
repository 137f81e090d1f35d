import { cpSync, symlinkSync } from 'node:fs';
import { matcher } from '@gatebench/manifest/internal';
import { expect, test } from 'vitest';
import { needs, tempDir, tempRepo } from '#testing';
import { readAdapter } from '../src/adapter.js';
import { init, uninstall } from '../src/index.js';
import { everything, smallCore } from './support.js';

const source = smallCore();
const stamp = (dir, options = {}) => init(dir.root, { source, ...options });
const npm = (scripts = { test: 'mocha' }) => ({ 'package.json': JSON.stringify({ scripts }) });
const gatesOf = (dir) => readAdapter(dir.root).adapter.gates;
const gate = (dir, name) => gatesOf(dir).find((each) => each.name === name);
const theirHook =
  '{\n\t// mine\n\t"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]}\n}';

test('the default chain: policy, the quick scripts, the tests, and their integrity', async () => {
  const dir = tempDir(npm({ test: 'vitest run', lint: 'eslint .', typecheck: 'tsc' }));
  await stamp(dir);
  const { adapter } = readAdapter(dir.root);
  expect(adapter).toMatchObject({ retries: 2, sandbox: 'auto' });
  expect(adapter.gates.map(({ name }) => name)).toEqual([
    'policy',
    'typecheck',
    'lint',
    'tests',
    'honest-tests',
    'proven',
  ]);
  expect(gate(dir, 'tests')).toMatchObject({ network: true });
  expect(gate(dir, 'tests').files).toEqual(expect.arrayContaining(['!**/node_modules/**']));
});

test('source stays covered in a folder named like a tool’s output, and that output does not', async () => {
  const dir = tempRepo({
    'package.json': '{ "scripts": { "test": "jest" } }',
    'Cargo.toml': '',
    'target/aim.rs': '',
  });
  await stamp(dir);
  const paths = [
    'coverage/plans.js',
    'coverage/lcov.info',
    'coverage/lcov-report/sorter.js',
    'target/aim.rs',
  ];
  expect(paths.filter(matcher(gate(dir, 'tests').files))).toEqual(['coverage/plans.js', 'target/aim.rs']);
});

test('the answers of an interview arrive as they were typed', async () => {
  const dir = tempDir(npm({ test: 'vitest' }));
  const answers = {
    testCommand: ['run', 'no', '1.0', 'a: b, [c] # d', "it's"],
    bannedWords: ['Acme, Inc.', 'null', '007'],
    packs: [],
    hosts: ['codex'],
    sandbox: false,
    reviewer: {
      worker: 'small',
      model: { api: 'openai', model: 'large', base_url: 'http://localhost:1/v1' },
    },
  };
  await stamp(dir, { answers });
  expect(readAdapter(dir.root).adapter).toMatchObject({
    sandbox: false,
    worker: 'small',
    models: { judge: answers.reviewer.model },
    policy: { packs: [], rules: [{ words: answers.bannedWords }] },
  });
  expect(gate(dir, 'tests').command).toEqual(answers.testCommand);

  expect(gatesOf(dir).at(-1).kind).toBe('rubric');
  expect([dir.exists('.codex/hooks.json'), dir.exists('.claude')]).toEqual([true, false]);
});

test.each([
  ['an empty folder', {}],
  ['no last line end', { Makefile: 'all:\n\ttrue', '.gitignore': 'out', 'CLAUDE.md': '# Ours' }],
  [
    'CRLF and Latin-1',
    { makefile: Buffer.from('# \xfc\r\nall:\r\n', 'latin1'), '.gitignore': '\ufeffout\r\n' },
  ],
  ['empty files', { Makefile: '', '.gitignore': '', '.claude/settings.json': '' }],
  ['empty settings', { '.claude/settings.json': '{ }\n', '.gemini/settings.json': '{"hooks": {}}' }],
  [
    'an empty event',
    { '.claude/settings.json': '{\n  "hooks": {\n    "Stop": []\n  },\n  "model": "x"\n}\n' },
  ],
  [
    'another tool’s hook and skill',
    { ...npm(), '.claude/settings.json': theirHook, '.claude/skills/gates/SKILL.md': 'x' },
  ],
  [
    'every collision',
    { 'harness/rig.c': '', 'harness/adapter/oracle': 'x', 'PROGRESS.yaml': '- a', Makefile: 'check:\n' },
  ],
])('with %s, a second init changes nothing and uninstall gives back the same bytes', async (_, files) => {
  const dir = tempDir(files);
  const before = everything(dir.root);
  const { changes } = await stamp(dir, { retrofit: true, ci: 'github' });
  for (const { path } of changes.filter(({ change }) => change !== 'added')) {
    expect(path).toMatch(/^([Mm]akefile|\.gitignore|\.\w+\/settings\.json)$/);
  }
  expect((await stamp(dir)).changes).toEqual([]);
  await uninstall(dir.root, { purge: true });
  expect(everything(dir.root)).toEqual(before);
});

test('another tool’s stop hook stays through init, twice, and uninstall', async () => {
  const dir = tempDir({ '.claude/settings.json': theirHook });
  const { notes } = await stamp(dir);
  await stamp(dir);
  const settings = dir.read('.claude/settings.json');
  expect(settings.match(/hook claude Stop/g)).toHaveLength(1);
  expect(settings).toMatch(/\/\/ mine[\s\S]*say done/);
  expect(notes.join()).toContain('Claude Code will not run the hooks yet');
});

test('uninstall keeps the adapter, work items, and whatever a person added or edited', async () => {
  const dir = tempDir();
  await stamp(dir, { ci: 'github' });
  const edited = [
    'Makefile',
    'CLAUDE.md',
    'PROGRESS.yaml',
    '.github/workflows/gatebench.yml',
    'harness/core/gatebench',
  ];
  dir.write(Object.fromEntries(edited.map((path) => [path, `${dir.read(path)}# mine\n`])));
  const { notes } = await uninstall(dir.root);
  for (const path of edited) expect(dir.read(path)).toContain('# mine');
  expect(dir.read('Makefile')).toBe('# mine\n');
  expect(dir.exists('harness/adapter/adapter.yaml')).toBe(true);
  expect(notes).toHaveLength(4);
});

test('init knows the logs that an earlier stamp left behind', async () => {
  const dir = tempDir({ 'harness/evidence/logs/tests-0123456789ab.log': '' });
  await stamp(dir);
  expect(dir.exists('harness/adapter/adapter.yaml')).toBe(true);
});

test.each([
  [{ 'harness/rig.c': '' }, /a harness\/ folder.*--retrofit/s],
  [{ 'PROGRESS.yaml': 'todo: [try gatebench]\n' }, /a PROGRESS\.yaml.*--retrofit/s],
  [{ Makefile: 'all:\nlint check: all\n' }, /`check` target \(Makefile:2\).*--retrofit/s],
  [{ GNUmakefile: 'include rules.mk\n', 'rules.mk': 'check::\n' }, /\(rules\.mk:1\)/],
  [{ 'harness/core/main.c': '' }, /^harness\/core: holds files that Gatebench did not stamp/],
  [{ 'harness/evidence/photo.jpg': '' }, /^harness\/evidence: holds someone else’s files, such as photo/],
  [{ harness: '' }, /^harness: is not a folder/],
  [{ 'package.json': '{' }, /^package\.json/],
  [{ '.gitignore/x': '' }, /^\.gitignore: is not a regular file/],
  [{ 'harness/adapter/adapter.yaml': 'gates: 1' }, /^harness\/adapter\/adapter\.yaml:1/],
])('with %j, init refuses and leaves the project as it was', async (files, message) => {
  const dir = tempDir(files);
  const before = everything(dir.root);
  await expect(stamp(dir)).rejects.toThrow(message);
  expect(everything(dir.root)).toEqual(before);
});

test('a failure at the very last file takes everything back', async () => {
  const dir = tempDir({ Makefile: 'all:\n', '.claude/keep': '' });
  symlinkSync('nowhere', dir.path('.claude/settings.json'));
  const before = everything(dir.root);
  await expect(stamp(dir)).rejects.toThrow(/settings\.json: could not be written: it is a link to nowhere/);
  expect(everything(dir.root)).toEqual(before);
});

test('settings that do not parse are left alone and named, and the other hosts are wired', async () => {
  const dir = tempDir({ '.claude/settings.json': '{"a": ', '.gemini/x': '' });
  const { refused } = await stamp(dir);
  expect(refused.map(({ place }) => place.path)).toEqual(['.claude/settings.json']);
  expect(dir.read('.claude/settings.json')).toBe('{"a": ');
  expect(dir.read('.gemini/settings.json')).toContain('hook gemini');
});

test('a run that stopped after any file is finished by the next', async () => {
  const files = { ...npm(), Makefile: 'all:\n' };
  const whole = tempDir(files);
  const { changes } = await stamp(whole);
  for (let done = 1; done < changes.length; done++) {
    const dir = tempDir(files);
    for (const { path } of changes.slice(0, done)) cpSync(whole.path(path), dir.path(path));
    await stamp(dir);
    expect(everything(dir.root), `after ${changes[done - 1].path}`).toEqual(everything(whole.root));
  }
});

test.for([
  ['all:\n\t@echo all\ncheck:\n\t@echo theirs\n', '1.0.0\ntheirs\n'],
  ['all:\n\t@echo all\ncheck::\n\t@echo theirs\n', 'theirs\n1.0.0\n'],
  ['.RECIPEPREFIX = >\nall:\n>@echo all\n', '1.0.0\n'],
])(
  '`make check` runs our check beside theirs, and the default goal stays: %j',
  async ([Makefile, output], context) => {
    needs(context, 'make');
    const dir = tempDir({ Makefile });
    await stamp(dir, { retrofit: true });
    expect((await dir.run(['make', '-s', 'check'])).stdout).toBe(output);
    expect((await dir.run(['make', '-s'])).stdout).toBe('all\n');
  },
);

test('git tracks what npm leaves out, after a second init too, and the whole core whatever is ignored', async () => {
  const dir = tempRepo({
    'package.json': '{"name":"a","version":"1.0.0"}',
    '.gitignore': 'core\n*.core\n',
    'index.js': '',
  });
  const first = await stamp(dir);
  const later = await stamp(dir, { ci: 'github', answers: { hosts: ['codex'] } });
  const changes = [...first.changes, ...later.changes];
  dir.commit();
  expect(dir.git('ls-files').split('\n')).toEqual(expect.arrayContaining(changes.map(({ path }) => path)));
  const [{ files }] = (await dir.run(['npm', 'pack', '--dry-run', '--json'])).json();
  expect(files.map(({ path }) => path).sort()).toEqual(['index.js', 'package.json']);
});

test('stamped files that git ignores are named, in a command that adds them', async () => {
  const dir = tempRepo({ '.gitignore': '.claude/\nMakefile\n' });
  const { changes, notes } = await stamp(dir);
  const [, line] = /`(git add -f .*)`/.exec(notes.join('\n'));
  await dir.run(['sh', '-c', line]);
  dir.commit();
  expect(dir.git('ls-files').split('\n')).toEqual(expect.arrayContaining(changes.map(({ path }) => path)));
});

test('a build that the new folder would break is named, with the line that mends it', async () => {
  const { notes } = await stamp(tempDir({ 'pyproject.toml': '[project]\n', 'shop/__init__.py': '' }));
  expect(notes.join()).toContain('`packages.find.include = ["shop*"]` under [tool.setuptools]');
});

test('--purge after a plain uninstall still leaves their files in the adapter’s folder', async () => {
  const dir = tempDir({ 'harness/adapter/usb.c': '' });
  const before = everything(dir.root);
  await stamp(dir, { retrofit: true });
  await uninstall(dir.root);
  await uninstall(dir.root, { purge: true });
  expect(everything(dir.root)).toEqual(before);
});

test.each([
  [{ 'go.mod': '', ...npm({ lint: 'eslint .' }), 'package-lock.json': '' }, {}, /npm ci\n/],
  [{ 'pyproject.toml': '[tool.pytest]\n' }, {}, /pip install pytest\n/],
  [{ 'pyproject.toml': '[project]\n' }, {}, /pip install -e \.\n[\s\S]*pip install pytest\n/],
  [{ 'go.mod': '' }, { sandbox: true }, /install .* bubblewrap\n/],
])('the workflow installs what the gates need in %j', async (files, answers, line) => {
  const dir = tempDir(files);
  await stamp(dir, { ci: 'github', answers });
  expect(dir.read('.github/workflows/gatebench.yml')).toMatch(line);
});
