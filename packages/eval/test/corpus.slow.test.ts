import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { tempDir } from '#testing';
import { corpusText, runCorpus } from '../src/index.js';

const ADAPTER = `
gates:
  - { name: notes, file: notes.md, contains: ready, files: [notes.md] }
  - { name: script, command: [sh, check.sh] }
`;
const START = "files: { notes.md: ready, check.sh: 'true' }";

function project(cases, files = {}) {
  const entries = Object.entries(cases).map(([name, text]) => [`eval/cases/${name}.yaml`, text]);
  const dir = tempDir({ 'harness/adapter/adapter.yaml': ADAPTER, ...Object.fromEntries(entries), ...files });
  return { ...dir, run: (options = {}) => runCorpus({ cwd: dir.root, ...options }) };
}

async function differencesOf(text) {
  const [result] = await project({ one: text }).run();
  expect(result.ok).toBe(false);
  return result.differences;
}

describe('a case fails, and says how', () => {
  test('when the verdict, a state or a finding is not the expected one', async () => {
    const dir = project({
      good: `${START}\nexpect: { ok: true }`,
      wrong: `about: A red script
files: { notes.md: ready, check.sh: 'echo broken; exit 1' }
expect: { ok: true, gates: { script: passed, scrip: passed }, findings: [{ rule: other, path: a.md, line: 2 }] }`,
    });
    expect(corpusText(await dir.run())).toBe(`FAILED eval/cases/wrong.yaml: A red script
  expected green, got red
  script: expected passed, got failed
  there is no gate scrip, only notes, script
  missing finding: fatal other at a.md:2
  unexpected finding: fatal command/failed: \`sh check.sh\` exited with 1
      broken

1 of 2 cases gave the expected verdict
`);
  });

  test('when one finding would have to count twice', async () => {
    const text = `files: { notes.md: ready, check.sh: 'exit 1' }
expect: { ok: false, findings: [{ rule: command/failed }, { rule: command/failed }] }`;
    expect(await differencesOf(text)).toEqual(['missing finding: fatal command/failed']);
  });

  test('when a later step reopens or runs other gates than expected', async () => {
    const text = `${START}
expect: { ok: true, ran: [notes, script] }
next:
  - files: { extra.md: new }
    expect: { ok: true, ran: [notes, script], changed: { notes: [extra.md] } }`;
    expect(await differencesOf(text)).toEqual([
      'step 2: notes: expected changes to extra.md, got changes to nothing',
      'step 2: expected notes, script to run, got script',
    ]);
  });

  test('when it breaks the adapter', async () => {
    const [line] = await differencesOf(
      'files: { harness/adapter/adapter.yaml: "gates: 3" }\nexpect: { ok: false }',
    );
    expect(line).toMatch(/^no verdict: harness\/adapter\/adapter.yaml:1/);
  });
});

test('a case starts from a committed tree and copies of the project’s files, and changes neither', async () => {
  const dir = project(
    {
      one: `tree: ../tree
copy: [lib]
files: { lib/a.txt: edited, gone.txt: null, check.sh: 'git diff --name-status; exit 1' }
expect: { ok: false, findings: [{ rule: command/failed, message: "D\\tgone.txt\\nM\\tlib/a.txt" }] }`,
    },
    { 'eval/tree/notes.md': 'ready', 'eval/tree/gone.txt': 'here', 'real.txt': 'original', 'lib/b.txt': '' },
  );
  await tempDir().run(['ln', '-s', dir.path('real.txt'), dir.path('lib/a.txt')]);
  expect(await dir.run({ cwd: dir.path('lib') })).toEqual([{ name: 'one', ok: true }]);
  expect([dir.read('real.txt'), dir.read('eval/tree/gone.txt')]).toEqual(['original', 'here']);
});

test('a run leaves nothing in the temporary folder, and clears what a killed one left', async () => {
  const home = `gatebench-eval-${process.getuid()}`;
  const temp = tempDir({ [`${home}/dead/file`]: '', [`${home}/dead.${spawnSync('true').pid}`]: '' });
  vi.stubEnv('TMPDIR', temp.root);
  await project({ red: 'expect: { ok: false }', green: `${START}\nexpect: { ok: true }` }).run();
  await setImmediate();
  expect(readdirSync(temp.path(home))).toEqual([]);
});

test('markers are filled in before the gates look', async () => {
  const text = `files:
  notes.md: rea{{join}}dy {{random:30}} {{RANDOM:16}} {{kept}}
  check.sh: grep -Eqx 'ready [A-Za-z0-9]{30} [A-Z2-7]{16} ..kept..' notes.md
expect: { ok: true }`;
  expect(await project({ one: text }).run()).toEqual([{ name: 'one', ok: true }]);
});

test('no reviewer is called, and the run says so', async () => {
  const adapter = `${ADAPTER}  - { name: review, rubric: Is it clear?, reviewer: judge, allow_self_review: true }
models: { judge: { command: ['false'], model: judge } }`;
  const notices = [];
  const dir = project({ one: `${START}\nexpect: { ok: true }` }, { 'harness/adapter/adapter.yaml': adapter });
  expect(await dir.run({ onNotice: (text) => notices.push(text) })).toEqual([{ name: 'one', ok: true }]);
  expect(notices).toEqual([expect.stringContaining('"review" is left out')]);
});

test.for([
  ['files: { ../out.txt: x }\nexpect: { ok: true }', /one.yaml:1:.*not a path inside the project/],
  ['files: { .git/config: x }\nexpect: { ok: true }', /not a path inside the project/],
  ['expect: { ok: true }\ntree: nowhere', /one.yaml:2:.*"nowhere" is not a folder/],
  ['expect: { ok: true }\ncopy: [nothing]', /one.yaml:2:.*"nothing" does not exist/],
  ['expect: { ok: true, finding: [] }', /findings/],
  ['files: {}', /expect/],
  ['version: 2\nexpect: { ok: true }', /reads version 1/],
])('refuses the case %j', async ([text, message]) => {
  await expect(project({ one: text }).run()).rejects.toThrow(message);
});

test('running no case is an error, never a pass', async () => {
  await expect(project({}).run()).rejects.toThrow('there is no eval/cases');
  await expect(project({}, { 'eval/cases/README.md': '' }).run({ dir: 'eval' })).rejects.toThrow(
    'holds no case',
  );
  const dir = project({ 'late-reply': 'expect: { ok: true }' });
  await expect(dir.run({ only: ['late-repl'] })).rejects.toThrow('did you mean "late-reply"');
});
