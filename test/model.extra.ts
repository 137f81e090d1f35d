import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { app, checkout, tempDir, tempRepo } from '#testing';
import { hookReply } from '../packages/agent/src/index.js';
import { checkProject, projectStatus } from '../packages/plan/src/index.js';
import { ADAPTER_FILE, openProject } from '../packages/project/src/index.js';

const RUNS = Number(process.env.MODEL_RUNS ?? 12);
const SEED = Number(process.env.MODEL_SEED ?? 1);

const FIRST_RULES = { word: 'acme', contains: 'good', exit: 0, scanned: 'src/**' };
const adapter = ({ word, contains, exit, scanned }) => `gates:
  - { name: policy, policy: true, files: ['${scanned}'] }
  - { name: tests, command: [./run-tests], files: [src/**], env: [MODE], expect_exit: ${exit} }
  - { name: notes, units: docs/*, file: notes.txt, contains: ${contains} }
policy: { packs: [], rules: [{ name: words, words: [${word}] }, { name: more, words_file: harness/adapter/words }] }
`;

/** Depends on all that a receipt does: its own text, a variable, and the names, bytes and modes of its files. */
const script = (word) => `#!/bin/sh
[ "$MODE" = strict ] && exit 1
for file in $(git ls-files -co --exclude-standard src); do
  [ -x "$file" ] && exit 1
  grep -qs ${word} "$file" && exit 1
done
exit 0
`;

const START = {
  [ADAPTER_FILE]: adapter(FIRST_RULES),
  'harness/adapter/words': 'zebra\n',
  '.gitignore': 'harness/evidence\n',
  'run-tests': script('oops'),
  ...Object.fromEntries(
    ['src/a', 'src/b', 'lib/c', 'docs/one/notes'].map((name) => [`${name}.txt`, 'good\n']),
  ),
};

const one = fc.constantFrom;
const path = one(
  'src/a.txt',
  'src/b.txt',
  'src/new.txt',
  'lib/c.txt',
  'docs/one/notes.txt',
  'docs/two/notes.txt',
);
const evidence = (dir) => dir.path('harness/evidence');
const wipe = (path) => rmSync(path, { recursive: true, force: true });

/** Each move: how often it is made, what it is given, and what it does. */
const MOVES = {
  // Neither the size nor the time of the file gives the edit away.
  edit: [
    4,
    fc.tuple(path, one('good', 'good', 'oops', 'acme')),
    (dir, [file, text]) => {
      dir.write({ [file]: `${text}\n` });
      utimesSync(dir.path(file), 1, 1);
    },
  ],
  remove: [1, path, (dir, file) => wipe(dir.path(file))],
  chmod: [
    1,
    one(0o755, 0o644),
    (dir, mode) => dir.exists('src/a.txt') && chmodSync(dir.path('src/a.txt'), mode),
  ],
  link: [
    1,
    one('../lib/c.txt', 'a.txt'),
    (dir, target) => {
      wipe(dir.path('src/link'));
      symlinkSync(target, dir.path('src/link'));
    },
  ],
  ignore: [1, one('', 'new.txt'), (dir, name) => dir.write({ '.gitignore': `harness/evidence\n${name}\n` })],
  script: [1, one('oops', 'good'), (dir, word) => dir.write({ 'run-tests': script(word) })],
  words: [1, one('zebra', 'good'), (dir, word) => dir.write({ 'harness/adapter/words': `${word}\n` })],
  rules: [
    2,
    one({}, { word: 'good' }, { word: 'other' }, { contains: 'oops' }, { exit: 1 }, { scanned: 'lib/**' }),
    (dir, change) => dir.write({ [ADAPTER_FILE]: adapter({ ...FIRST_RULES, ...change }) }),
  ],
  variable: [1, one('strict', undefined), (_, value) => vi.stubEnv('MODE', value)],
  undo: [
    2,
    one(null),
    (dir) => {
      dir.git('checkout', '-q', '.');
      dir.git('clean', '-qfd');
      vi.stubEnv('MODE', undefined);
    },
  ],
  check: [
    4,
    one({}, {}, { until: 'tests' }, { fresh: true }),
    async (dir, options) => checkProject(await openProject(dir.root), options),
  ],
  kill: [
    1,
    fc.nat(30),
    (dir, step) => {
      const [node, program] = app('gatebench');
      const args = ['--require', join(checkout, 'scripts/chaos/saboteur.cjs'), program, 'check', '--fresh'];
      const env = { ...process.env, CHAOS: JSON.stringify({ step }) };
      const { status, signal } = spawnSync(node, args, { cwd: dir.root, env, stdio: Array(4).fill('pipe') });
      expect(['SIGKILL', 0, 1]).toContain(signal ?? status);
    },
  ],
  // While a turn runs, rules that are loosened stay in force.
  hook: [
    1,
    one('UserPromptSubmit', 'Stop'),
    (dir, event) => {
      const input = JSON.stringify({ session_id: 'one', cwd: dir.root });
      return hookReply({ host: 'claude', event, input, cwd: dir.root, env: {} });
    },
  ],
};

const move = fc.oneof(
  ...Object.entries(MOVES).map(([name, [weight, given]]) => ({
    weight,
    arbitrary: fc.tuple(one(name), given),
  })),
);

const passed = ({ gates }) =>
  gates.filter(({ state }) => state === 'passed').map(({ name, unit }) => `${name} ${unit}`);

/** What `check --fresh` would say. The evidence is put back, or it would mend what the moves did. */
async function wouldBeFresh(dir) {
  const kept = `${dir.root}.evidence`;
  renameSync(evidence(dir), kept);
  const verdict = await checkProject(await openProject(dir.root), { fresh: true });
  await new Promise(setImmediate);
  wipe(evidence(dir));
  renameSync(kept, evidence(dir));
  return verdict;
}

test('status is green only where check --fresh would be', { timeout: RUNS * 30_000 }, async () => {
  const template = tempRepo(START);
  const seen = { green: 0, red: 0 };
  const holds = fc.asyncProperty(fc.array(move, { minLength: 6, maxLength: 10 }), async (moves) => {
    const dir = tempDir({}, 'project');
    cpSync(template.root, dir.root, { recursive: true });
    vi.stubEnv('MODE', undefined);
    expect((await checkProject(await openProject(dir.root))).ok).toBe(true);
    for (const [name, given] of moves) {
      await MOVES[name][2](dir, given);
      const status = await projectStatus(await openProject(dir.root));
      seen[status.ok ? 'green' : 'red']++;
      if (passed(status).length === 0) continue;
      await new Promise(setImmediate);
      const fresh = await wouldBeFresh(dir);
      expect(passed(fresh)).toEqual(expect.arrayContaining(passed(status)));
      if (status.ok) expect(fresh.ok).toBe(true);
    }
  });
  await fc.assert(holds, { seed: SEED, numRuns: RUNS });
  expect(Math.min(seen.green, seen.red)).toBeGreaterThan(RUNS);
});

/** Each test reaches its file in another way, and passes while that file says "good". */
const WAYS = {
  'src/imported.js': "require('../src/imported.js').word()",
  'src/computed.js': "require('../src/' + ['compu', 'ted'].join('')).word()",
  'src/child.sh': "require('node:child_process').execSync('sh src/chi*')",
  'data/table.txt': "require('node:fs').readFileSync('data/table.txt')",
  'GUIDE.md': "require('node:fs').readFileSync('GUI' + 'DE.md')",
  'docs/page.md':
    "require('node:fs').readdirSync('docs').map((name) => require('node:fs').readFileSync('docs/' + name)).sort()[0]",
};
const TESTED = [...Object.keys(WAYS), 'docs/new.md'];

function saying(file, word) {
  if (file.endsWith('.js')) return `exports.word = () => '${word}';\n`;
  return file.endsWith('.sh') ? `echo ${word}\n` : `${word}\n`;
}

const suiteFor = (holdUntil) => ({
  [ADAPTER_FILE]: JSON.stringify({
    hold_until: holdUntil,
    gates: [{ name: 'tests', command: ['node', '--test'] }],
  }),
  '.gitignore': 'harness/evidence\n',
  ...Object.fromEntries([...Object.keys(WAYS), 'README.md'].map((file) => [file, saying(file, 'good')])),
  ...Object.fromEntries(
    // Apart, so that a way which reaches everything does not speak for the others.
    Object.values(WAYS).map((way, index) => [
      `test/way${index}.test.js`,
      `require('node:test').test('way ${index}', () => require('node:assert').ok(String(${way}).includes('good')));\n`,
    ]),
  ),
});

const failingIn = (dir) =>
  new Set(
    TESTED.filter((file) => dir.exists(file) && dir.read(file).includes('bad')).map((file) =>
      file.replace('new', 'page'),
    ),
  );

const turn = fc.record({
  edits: fc.array(fc.tuple(one(...TESTED, 'README.md', 'README.md'), one('good', 'good too', 'bad')), {
    minLength: 1,
    maxLength: 2,
  }),
  endsWith: one('stop', 'stop', 'check', 'nothing'),
  commits: fc.boolean(),
});

test('a stop is spared tests, or an old failure, only where the change cannot have broken one', {
  timeout: RUNS * 30_000,
}, async () => {
  vi.stubEnv('XDG_CACHE_HOME', tempDir().root);
  const turns = fc.array(turn, { minLength: 3, maxLength: 5 });
  const holds = fc.asyncProperty(one(undefined, 'affected'), turns, async (holdUntil, given) => {
    const dir = tempRepo(suiteFor(holdUntil));
    const check = async (options) => checkProject(await openProject(dir.root), options);
    expect((await check()).ok).toBe(true);
    let committed = new Set();
    for (const { edits, endsWith, commits } of given) {
      for (const [file, word] of edits) dir.write({ [file]: saying(file, word) });
      const failing = failingIn(dir);
      if (endsWith === 'check') expect((await check()).ok).toBe(failing.size === 0);
      if (endsWith === 'stop') {
        const [{ state, excused }] = (await check({ stop: { prompt: 'Work.' } })).gates;
        if (excused) expect([...failing].filter((file) => !committed.has(file))).toEqual([]);
        else expect(state).toBe(failing.size === 0 ? 'passed' : 'failed');
      }
      if ((await projectStatus(await openProject(dir.root))).ok) expect([...failing]).toEqual([]);
      if (!commits) continue;
      dir.commit();
      committed = failing;
    }
  });
  await fc.assert(holds, { seed: SEED, numRuns: Math.ceil(RUNS / 6) });
});
