import { describe, expect, test } from 'vitest';
import { tempDir } from '#testing';
import { loadProject, runGate } from '../src/index.js';
import { scaffold } from '../src/scaffold.js';

const FILE = '.done-gate/criteria.yaml';
const run = async (dir, options) => runGate(await loadProject(dir.root), options);
const unmet = async (files, options) =>
  (await run(tempDir(files), options)).checks
    .filter(({ ok }) => !ok)
    .map(({ name, message }) => `${name}: ${message}`);

test('every unmet criterion is reported, from any subfolder', async () => {
  const dir = tempDir({
    [FILE]: `name: login
require:
  commands: ['echo broken >&2; exit 3', test -f todo.md, 'false']
  evidence: [a.md, { path: b.md, min_chars: 9 }]
  markdown_checks: todo.md
deny_phrases: [LGTM, maybe]`,
    'b.md': 'short',
    'todo.md': '- [x] one\n- [ ] two\n-[ ] three',
    'src/deep/a.js': '',
  });
  const heard = [];
  const result = await runGate(await loadProject(dir.path('src/deep')), {
    doneText: 'lgtm',
    onCheck: (check) => heard.push(check),
  });
  expect(result).toMatchObject({
    schemaVersion: 1,
    ok: false,
    name: 'login',
    checks: [
      { kind: 'command', ok: false, message: 'exited with 3', exitCode: 3, output: 'broken' },
      { kind: 'command', ok: true },
      { kind: 'command', name: 'false', ok: false },
      { kind: 'evidence', name: 'a.md', ok: false, message: 'is missing' },
      { kind: 'evidence', name: 'b.md', ok: false, message: 'is too short: 5 characters of the 9 required' },
      { kind: 'checklist', ok: true },
      { kind: 'checklist', name: 'two', ok: false, message: 'not ticked', path: 'todo.md', line: 2 },
      { kind: 'checklist', name: 'three', ok: false, message: expect.stringContaining('line 3') },
      { kind: 'phrase', name: 'LGTM', ok: false },
      { kind: 'phrase', name: 'maybe', ok: true },
    ],
  });
  expect(heard).toEqual(result.checks);
});

describe('commands', () => {
  test('one that hangs is stopped, and one that is missing or killed has not passed', async () => {
    expect(await unmet({ [FILE]: 'timeout: 50ms\nrequire: { commands: [sleep 60] }' })).toEqual([
      'sleep 60: ran past its time-out of 50ms',
    ]);
    expect(await unmet({ [FILE]: 'require: { commands: [no-such-program, kill -9 $$] }' })).toEqual([
      'no-such-program: exited with 127',
      'kill -9 $$: was killed by SIGKILL',
    ]);
  });

  test('a script of several lines fails at its first failing line', async () => {
    expect(await unmet({ [FILE]: 'require:\n  commands:\n    - |\n      false\n      true\n' })).toHaveLength(
      1,
    );
  });

  test('an aborted run gives no result', async () => {
    const dir = tempDir({ [FILE]: 'require: { commands: [sleep 60] }' });
    await expect(run(dir, { signal: AbortSignal.timeout(20) })).rejects.toThrow();
  });
});

describe('evidence', () => {
  const need = (count) => `require: { evidence: [{ path: notes/a.md, min_chars: ${count} }] }`;

  test.each([
    ['characters, not bytes', 'é😀漢', 3],
    ['composed characters', 'e\u0301', 1],
    ['without the space around them', '\n\n  a b \n\t', 3],
    ['a line end as one', 'a\r\nb', 3],
    ['without the scaffold', '# Manual check\n\nWhat did you run or try?\n\nabc\n\nWhat did you see?\n', 3],
  ])('counts %s', async (_, text, count) => {
    expect(await unmet({ [FILE]: need(count), 'notes/a.md': text })).toEqual([]);
    expect(await unmet({ [FILE]: need(count + 1), 'notes/a.md': text })).toHaveLength(1);
  });

  test('a bare path needs a file with something in it', async () => {
    const files = {
      [FILE]: 'require: { evidence: [blank, folder, .\\folder\\a] }',
      blank: ' \n',
      'folder/a': 'x',
    };
    expect(await unmet(files)).toEqual([
      'blank: is too short: 0 characters of the 1 required',
      'folder: is not a file',
    ]);
  });
});

describe('the checklist', () => {
  const criteria = (verify = '') => `require:\n  markdown_checks: todo.md\n  verify: [${verify}]`;

  test.each([
    [undefined, 'todo.md: is missing'],
    ['# Nothing yet\n- a bullet', 'todo.md: has no task-list items'],
    [
      '- [x] a\n\n```\n- [ ] b',
      'todo.md: the code fence on line 3 is never closed, so it hides what follows',
    ],
  ])('%j is not done', async (text, message) => {
    expect(await unmet({ [FILE]: criteria(), ...(text && { 'todo.md': text }) })).toEqual([message]);
  });

  test('a tick needs its command, which runs once and only for a ticked item', async () => {
    const dir = tempDir({
      [FILE]: criteria(`{ item: 'no \`stack\` TRACES', command: echo 1 >> ran; exit 1 },
    { item: Fast, command: echo 1 >> ran; exit 1 }, { item: Later, command: echo 2 >> ran }, { item: Safe, command: 'true' }`),
      'todo.md': '- [x] No `stack` traces.\n- [x] **Fast**\n- [ ] Later\n- [x] Safe',
    });
    expect((await run(dir)).checks.map(({ message }) => message)).toEqual([
      'ticked, but `echo 1 >> ran; exit 1` exited with 1',
      'ticked, but `echo 1 >> ran; exit 1` exited with 1',
      'not ticked',
      'ticked and verified',
    ]);
    expect(dir.read('ran')).toBe('1\n');
  });

  test('a verify entry that matches no item is refused before anything runs', async () => {
    const dir = tempDir({
      [FILE]: `${criteria("{ item: Logn works, command: 'true' }")}\n  commands: [touch ran]`,
      'todo.md': '- [x] Login works',
    });
    await expect(run(dir)).rejects.toThrow(
      `${FILE}:3:20: "Logn works" is not an item of todo.md\n  fix: did you mean "Login works"?`,
    );
    expect(dir.exists('ran')).toBe(false);
  });
});

test.each([
  ['', /require nothing/],
  ['name: a\nrequire:\n  commands: []\ndeny_phrases: [x]', /:2:1: these criteria require nothing/],
  ['require:\n  commands:\n  # - npm test', /require nothing/],
  ['require:\n  commands: [a]\n  commands: [b]', /:3:3: duplicate key "commands"/],
  ['require:\n  comands: [a]', /:2:3: unknown key "comands"\n.*"commands"/],
  ['require:\n  commands: [" "]', /:2:14: .* is empty/],
  ['require:\n  commands: ["# later"]', /only a comment/],
  ['require:\n  evidence: [{ path: a, minchars: 4 }]', /did you mean "min_chars"/],
  ['require:\n  evidence: [a/../../b]', /:2:14: this path lies outside/],
  ['require:\n  commands: [a]\n  verify: [{ item: a, command: b }]', /:3:3: .*\n.*markdown_checks/],
  ['require: { commands: [a] }\ntimeout: 30', /:2:10: .*\n.*give it a unit/],
  ['version: 2\nlater: true', /:1:10: this file is for a newer version/],
])('%j is a mistake in the criteria', async (text, message) => {
  await expect(loadProject(tempDir({ [FILE]: text }).root)).rejects.toThrow(message);
});

test('without criteria, the error says how to get some', async () => {
  await expect(loadProject(tempDir().root)).rejects.toThrow('done-gate init');
  await expect(loadProject(tempDir({ '.done-gate/criteria.yml': '' }).root)).rejects.toThrow('rename');
});

test.each([undefined, "pytest -k 'a: b' # c"])(
  'the scaffold for the command %j is sound, and not done',
  async (command) => {
    const dir = tempDir(scaffold('2024: #1', command));
    const project = await loadProject(dir.root);
    expect(project.criteria).toMatchObject({ name: '2024: #1', commands: command ? [command] : [] });
    const { checks } = await runGate({ ...project, criteria: { ...project.criteria, commands: [] } });
    expect(checks.map(({ message }) => message)).toEqual([
      expect.stringContaining(': 0 characters'),
      ...Array(3).fill('not ticked'),
    ]);
  },
);

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a BOM', (text) => `\ufeff${text}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('files saved with %s give the same result', async (_, save) => {
  const files = {
    [FILE]:
      'require:\n  commands:\n    - test é = é\n  evidence: [{ path: a.md, min_chars: 9 }]\n  markdown_checks: b.md\n',
    'a.md': 'é\nb\n',
    'b.md': '- [x] é\n\n```\n- [ ] no\n```\n\n- [ ] b\n-[] c\n',
  };
  const saved = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)]));
  const clean = await run(tempDir(files));
  expect(clean.checks.map(({ ok }) => ok)).toEqual([true, false, true, false, false]);
  expect(await run(tempDir(saved))).toEqual(clean);
});
