import { readFileSync } from 'node:fs';
import { shellLine } from '@gatebench/base';
import { describe, expect, test } from 'vitest';
import { app, checkout, tempDir, tempRepo } from '#testing';

const FILE = '.done-gate/criteria.yaml';

/** The criteria of the manual's first example, with stand-ins for its two programs. */
function example() {
  const dir = tempRepo({
    [FILE]: `name: my-feature
require:
  commands: [pytest -q, ruff check .]       # shell lines that must exit 0
  evidence:
    - { path: .done-gate/evidence/manual.md, min_chars: 40 }
  markdown_checks: .done-gate/criteria.md   # every task-list item must be ticked
  verify:                                   # optional: a tick that a command must back
    - { item: Error states do not leak stack traces, command: pytest -q tests/test_errors.py }
deny_phrases: [seems to work, should be fine, LGTM]
retries: 1
`,
    '.done-gate/criteria.md':
      '- [x] Error states do not leak stack traces\n- [ ] Analytics event fires once\n',
    '.done-gate/evidence/manual.md': 'Clicked through the form twice, and saw one event each time.\n',
    'bin/pytest': '#!/bin/sh\n! grep "FAILED.*$2" results.txt\n',
    'bin/ruff': '#!/bin/sh\n',
    'results.txt': '',
  });
  const env = { PATH: `${dir.path('bin')}:${process.env.PATH}` };
  return {
    ...dir,
    check: (...args) => dir.run([...app('done-gate'), '-C', 'bin', 'check', ...args], { env }),
  };
}

describe('check', () => {
  test('reads the entities of HTML in an item, and leaves what only looks like one', async () => {
    const dir = example();
    const item = '- [ ] Q&amp;A &notin; the menu &notit; &constructor;\n';
    dir.write({ '.done-gate/criteria.md': dir.read('.done-gate/criteria.md') + item });
    expect((await dir.check('--json')).stdout).toContain('Q&A ∉ the menu &notit; &constructor;');
  });

  test('is not done until the last item is ticked, and a denied phrase undoes it', async () => {
    const dir = example();
    const red = await dir.check('--json');
    expect(red.code).toBe(1);
    expect(red.json()).toMatchObject({ schemaVersion: 1, ok: false, name: 'my-feature' });
    expect(red.json().checks.filter(({ ok }) => !ok)).toMatchObject([
      { kind: 'checklist', name: 'Analytics event fires once', ok: false, message: 'not ticked' },
    ]);

    dir.write({ '.done-gate/criteria.md': dir.read('.done-gate/criteria.md').replace('[ ]', '[x]') });
    const green = await dir.check('--done-text', 'all good');
    expect(green).toMatchObject({ code: 0, stdout: expect.stringContaining('Done: my-feature') });
    expect(green.stdout).not.toContain('LGTM');
    expect(await dir.check('--done-text', 'It Seems  to work')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('✗ "seems to work" is a denied phrase'),
    });
    expect(dir.git('status', '--porcelain', '--ignored')).toBe(' M .done-gate/criteria.md\n');
  });

  test('shows every failure, with its output, its log and its line', async () => {
    const dir = example();
    dir.write({ 'results.txt': 'FAILED tests/test_errors.py \x1b]0;title\x07\n' });
    dir.remove('.done-gate/evidence');
    const { code, stdout } = await dir.check();
    expect(code).toBe(1);
    expect(
      stdout.replace(/(full output: ).*/g, '$1LOG').replace(/ +$/gm, ''),
    ).toBe(`✗ \`pytest -q\` exited with 1
    FAILED tests/test_errors.py
    full output: LOG
✓ ruff check .
✗ .done-gate/evidence/manual.md is missing
    fix: create it, and write in it what you ran or tried, and what you saw
✗ Error states do not leak stack traces: ticked, but \`pytest -q tests/test_errors.py\` exited with 1 (.done-gate/criteria.md:1)
    FAILED tests/test_errors.py
    full output: LOG
✗ Analytics event fires once: not ticked (.done-gate/criteria.md:2)

Not done: my-feature fails 4 of 5 criteria.
Next: meet each ✗ above, tick each item as [x] once it is true, and run \`done-gate check\` again.
`);
    expect(readFileSync(/full output: (.*)/.exec(stdout)[1], 'utf8')).toContain('FAILED');
  });

  test('masks a secret in a command’s output, in the log too', async () => {
    const number = [536, 90, 4399].join('-');
    const dir = tempDir({ [FILE]: `require: { commands: [echo ssn ${number}; false] }` });
    const [{ name, output, log }] = (await dir.doneGate('check', '--json')).json().checks;
    expect([name, output]).toEqual(['echo ssn [masked]; false', 'ssn [masked]']);
    expect(readFileSync(log, 'utf8')).toBe('ssn [masked]\n');
  });

  test('exits 2 on a mistake in the criteria, as JSON when asked', async () => {
    const dir = tempDir({ [FILE]: 'require:\n  comands: [a]\n' });
    const result = await dir.doneGate('check', '--json');
    expect(result).toMatchObject({ code: 2, stderr: '' });
    expect(result.json()).toMatchObject({ schemaVersion: 1, ok: false, error: { path: FILE, line: 2 } });
    expect(await tempDir().doneGate('check')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('done-gate init'),
    });
  });

  test('refuses a command that calls it again', async () => {
    const dir = tempDir({
      [FILE]: `require: { commands: [${JSON.stringify(shellLine([...app('done-gate'), 'check']))}] }`,
    });
    expect(await dir.doneGate('check')).toMatchObject({ code: 1, stdout: expect.stringContaining('loop') });
  });

  test('works with nowhere to keep its state, and under another test runner', async () => {
    const dir = tempDir({ [FILE]: `require: { commands: ['test -z "$NODE_TEST_CONTEXT"'] }`, file: '' });
    const env = { XDG_STATE_HOME: dir.path('file/state'), NODE_TEST_CONTEXT: 'child' };
    expect(await dir.run([...app('done-gate'), 'check'], { env })).toMatchObject({ code: 0 });
  });
});

describe('init', () => {
  test('finds the test command, leaves a project that is not done yet, and overwrites nothing', async () => {
    const dir = tempDir({ 'package.json': '{ "scripts": { "test": "node -e 0" } }' }, 'my proj (é)');
    expect(await dir.doneGate('init')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('`npm test`'),
    });
    const first = await dir.doneGate('check');
    expect(first).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/✓ npm test\n.*too short.*my proj \(é\).*Next: /s),
    });

    const own = {
      [FILE]: 'require: { commands: [echo] }',
      '.done-gate/criteria.md': '',
      '.done-gate/evidence/manual.md': 'mine',
    };
    dir.write(own);
    expect((await dir.doneGate('init')).code).toBe(0);
    for (const [path, text] of Object.entries(own)) expect(dir.read(path)).toBe(text);
  });

  const withPath = (dir, folder, ...args) =>
    dir.run([...app('done-gate'), 'init', ...args], { env: { PATH: dir.path(folder) } });

  test('--host merges the hooks, installs the skill, and changes nothing a second time', async () => {
    const theirs = { type: 'command', command: 'other-tool' };
    const dir = tempDir({
      'bin/done-gate': '#!/bin/sh',
      '.claude/settings.json': JSON.stringify({ hooks: { Stop: [{ hooks: [theirs] }] } }),
    });
    const { stdout } = await withPath(dir, 'bin', '--host', 'claude', '--host', 'copilot');
    expect(stdout).toMatch(/No test command.*Claude Code: .*trust.*Copilot CLI .*cannot check deny_phrases/s);
    const settings = dir.read('.claude/settings.json');
    expect(JSON.parse(settings).hooks.Stop.map(({ hooks }) => hooks[0].command)).toEqual([
      'other-tool',
      expect.stringContaining('hook claude Stop'),
    ]);
    const skill = readFileSync(`${checkout}/skills/done-gate/SKILL.md`, 'utf8');
    expect(skill).toMatch(/^---\n+name: done-gate\ndescription: .{1,1024}\n/);
    expect(dir.read('.claude/skills/done-gate/SKILL.md')).toBe(skill);
    expect(readFileSync(`${checkout}/apps/done-gate/skills/done-gate/SKILL.md`, 'utf8')).toBe(skill);

    expect((await withPath(dir, 'bin', '--host', 'claude')).stdout).not.toMatch(/created|updated/);
    expect(dir.read('.claude/settings.json')).toBe(settings);
  });

  test.each([
    ['under npx', '_npx/1/node_modules/.bin', 'claude', 'npm install --global'],
    ['over broken settings', 'bin', 'gemini', '.gemini/settings.json:1:'],
    ['for an unknown host', 'bin', 'emacs', 'claude'],
  ])('--host writes nothing %s', async (_, folder, host, message) => {
    const dir = tempDir({ [`${folder}/done-gate`]: '#!/bin/sh', '.gemini/settings.json': '{ oops' });
    expect(await withPath(dir, folder, '--host', host)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
    expect(dir.exists('.done-gate')).toBe(false);
  });
});
