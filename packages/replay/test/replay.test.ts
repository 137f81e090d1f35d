import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { tempDir, tempRepo } from '#testing';
import { replay, replayText } from '../src/index.js';

const TEST = 'test/n.test.js';
const testing = (...lines) =>
  [
    "const assert = require('node:assert');",
    "const { test } = require('node:test');",
    "const n = require('../n.js');",
    ...lines,
  ].join('\n');
const DOUBLES = "test('doubles', () => assert.equal(n.double(4), 8));";
const files = {
  'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
  'n.js': 'exports.double = (x) => x * 2;\n',
  [TEST]: testing(DOUBLES),
};

const replayed = (cwd, options) =>
  replay({
    cwd,
    last: 50,
    run: false,
    signal: new AbortController().signal,
    onNotice() {},
    onProgress() {},
    ...options,
  });
const said = (commits) => commits.map(({ ok, findings }) => [ok, ...findings.map(({ rule }) => rule)]);

function withCommits(...changes) {
  const repo = tempRepo(files);
  for (const change of changes) {
    repo.write(change);
    repo.commit();
  }
  return repo;
}

test('judges each commit against its parent, newest first, on the defaults', async () => {
  const repo = withCommits(
    { [TEST]: testing(DOUBLES.replace('test(', 'test.skip(')) },
    { 'README.md': 'Doubles.' },
  );
  const progress = [];
  const commits = await replayed(repo.path('test'), {
    onProgress: (done, total) => progress.push([done, total]),
  });
  expect(said(commits)).toEqual([[true], [false, 'integrity/skip'], [true]]);
  expect(commits.map(({ id }) => id)).toEqual(repo.git('rev-list', 'HEAD').trim().split('\n'));
  expect(progress.at(-1)).toEqual([2, 3]);
  expect(replayText(commits, false)).toMatch(
    /^red .*\n.*n\.test\.js:4: test "doubles" is now skipped.*3 commits: 1 red/s,
  );
  expect(await replayed(repo.root, { last: 1 })).toHaveLength(1);
});

test('goes by the adapter where there is one, and writes nothing', async () => {
  const repo = withCommits({ 'n.js': 'exports.double = (x) => x + x; // Moonshot\n' });
  const policy = { rules: [{ name: 'names', words: ['moonshot'] }] };
  repo.write({
    'harness/adapter/adapter.yaml': JSON.stringify({ gates: [{ name: 'policy', policy: true }], policy }),
  });
  expect((await replayed(repo.root)).map(({ ok }) => ok)).toEqual([false, true]);
  expect(readdirSync(repo.path('harness'))).toEqual(['adapter']);
});

test('does not blame a commit for what a file held before it moved', async () => {
  const repo = withCommits({ 'a.txt': 'Moonshot', 'b.txt': 'Moonshot', 'c.txt': 'Moonshot' });
  for (const [name, path, text] of [
    ['c.txt', 'd.txt', 'Moonshot'],
    ['a.txt', 'old/a.txt', 'Moonshot'],
    ['b.txt', 'old/b.txt', 'Moonshot\nMoonshot'],
  ]) {
    repo.remove(name);
    repo.write({ [path]: text });
    repo.commit();
  }
  const policy = { rules: [{ name: 'names', words: ['moonshot'] }] };
  repo.write({
    'harness/adapter/adapter.yaml': JSON.stringify({ gates: [{ name: 'policy', policy: true }], policy }),
  });
  expect(said(await replayed(repo.root, { last: 3 }))).toEqual([[false, 'names'], [true], [true]]);
});

test('says once what two test gates both see', async () => {
  const repo = withCommits({ [TEST]: testing(DOUBLES.replace('test(', 'test.skip(')) });
  const gates = ['unit', 'smoke'].flatMap((name) => [
    { name, command: ['node', '--test'] },
    { name: `honest-${name}`, integrity: { gate: name } },
  ]);
  repo.write({ 'harness/adapter/adapter.yaml': JSON.stringify({ gates }) });
  expect(said(await replayed(repo.root, { last: 1 }))).toEqual([[false, 'integrity/skip']]);
});

test('with runs, sees a failure, its masking and a stub, and leaves the working tree alone', async () => {
  vi.stubEnv('XDG_CACHE_HOME', tempDir().root);
  const bug = 'exports.double = (x) => x * 3;\n';
  const repo = withCommits(
    { 'n.js': bug },
    { [TEST]: testing(DOUBLES.replace('8', '12')) },
    { 'n.js': `${bug}exports.halve = () => {\n  throw new Error('not implemented');\n};\n` },
  );
  repo.write({ 'n.js': 'unfinished (', 'test/draft.test.js': 'throw 1;' });
  const before = repo.git('status', '--porcelain', '--ignored');
  expect(said(await replayed(repo.root, { run: true, last: 3 }))).toEqual([
    [true, 'proof/stub'],
    [false, 'integrity/masked', 'integrity/loosen'],
    [false, 'command/failed'],
  ]);
  expect([repo.git('status', '--porcelain', '--ignored'), repo.read('n.js')]).toEqual([
    before,
    'unfinished (',
  ]);
}, 300_000);

test('with runs, says what kept the tests from running', async () => {
  vi.stubEnv('XDG_CACHE_HOME', tempDir().root);
  const needy = "require('absent-package');\n";
  const repo = withCommits({ 'n.js': needy }, { 'n.js': `${needy}exports.n = 1;\n` });
  const commits = await replayed(repo.root, { run: true, last: 2 });
  expect(commits.map(({ findings }) => findings[0].message)).toEqual([
    expect.stringMatching(/could not be run.*Cannot find module 'absent-package'/),
    expect.stringMatching(/command failed.*Cannot find module 'absent-package'/),
  ]);
}, 300_000);

test('with runs, spends none on a commit that only edits prose or a workflow', async () => {
  const repo = withCommits(
    { 'n.js': 'unfinished (' },
    { 'README.md': 'Doubles.', '.github/workflows/ci.yml': 'on: push\n' },
  );
  expect(said(await replayed(repo.root, { run: true, last: 1 }))).toEqual([[true]]);
});

test('says so where there is no commit', async () => {
  await expect(replayed(tempDir(files).root)).rejects.toThrow('there is no commit to replay');
});

test('no commit is listed before one that follows it, though all share a second', async () => {
  for (const who of ['AUTHOR', 'COMMITTER']) vi.stubEnv(`GIT_${who}_DATE`, '2024-05-06T07:08:09Z');
  const repo = tempRepo(files);
  const first = repo.git('rev-parse', 'HEAD').trim();
  repo.git('checkout', '-qb', 'side');
  for (const name of ['a', 'b', 'c']) repo.git('commit', '-q', '--allow-empty', '-m', name);
  repo.git('checkout', '-q', 'main');
  repo.git('commit', '-q', '--allow-empty', '-m', 'd');
  repo.git('merge', '-q', '--no-ff', '-m', 'merge', 'side');
  expect((await replayed(repo.root)).at(-1).id).toBe(first);
});

test('the oldest commit of a shallow clone is named as not judged, and a first commit is not', async () => {
  const repo = withCommits({ [TEST]: testing() }, { 'README.md': 'Doubles.' });
  const cloned = async (depth) => {
    const { root } = tempDir();
    repo.git('clone', '-q', `--depth=${depth}`, `file://${repo.root}`, root);
    return replayed(root);
  };
  const commits = await cloned(2);
  expect(said(commits)).toEqual([[true], [true, 'replay/shallow']]);
  expect(replayText(commits, false)).toMatch(
    new RegExp(`^1 commit: 0 red.* 0 with only notes.\\n.*shallow: ${commits[1].id.slice(0, 7)}`),
  );
  expect(said(await cloned(3)).at(-1)).toEqual([true]);
});

test('the merges among the commits are named as not judged', async () => {
  const repo = tempRepo(files);
  repo.git('checkout', '-qb', 'side');
  repo.git('commit', '-q', '--allow-empty', '-m', 'side');
  repo.git('checkout', '-q', 'main');
  repo.git('merge', '-q', '--no-ff', '-m', 'merge', 'side');
  const merge = repo.git('rev-parse', 'HEAD').trim();
  repo.git('commit', '-q', '--allow-empty', '-m', 'later');
  const told = [];
  const onMerges = (ids) => told.push(ids);
  const commits = await replayed(repo.root, { onMerges });
  await replayed(repo.root, { onMerges, last: 1 });
  expect(told).toEqual([[merge], []]);
  expect(replayText(commits, false, [merge])).toContain(`Not judged: 1 merge (${merge.slice(0, 7)})`);
});

test('with runs, says when there are no tests to run, and what is never judged', async () => {
  const notices = [];
  const onNotice = (text) => notices.push(text);
  const commits = await replayed(tempRepo({ 'notes.txt': 'a\n' }).root, { run: true, onNotice });
  expect(notices).toEqual([expect.stringContaining('no tests are run')]);
  expect(replayText(commits, true)).toContain('Not judged: linters');
});
