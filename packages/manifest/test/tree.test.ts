import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { needs, tempDir, tempRepo } from '#testing';
import { diffManifests, openTree } from '../src/index.js';
import { decodeManifest, encodeManifest, matcher } from '../src/internal.js';
import { packManifest, RECORD } from '../src/manifest.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const take = async (root, selection = {}, options = {}) =>
  (await openTree({ root, ...options }).snapshot()).manifest(selection);
const paths = async (...args) => (await take(...args)).paths;

async function changesFrom(dir, action, selection = {}) {
  const before = await take(dir.root, selection, { stateDir: '.state' });
  await setImmediate();
  action();
  return diffManifests(before, await take(dir.root, selection, { stateDir: '.state' }));
}

describe.each([
  ['a repository', tempRepo],
  ['a plain folder', tempDir],
])('in %s', (_, make) => {
  test('dotfiles and odd names are listed, and ignored files are not', async () => {
    const names = ['.github/ci.yml', 'a b.txt', 'line\nbreak.md', '文書/é.md', 'sub/keep.log', 'sub/out/x'];
    const dir = make({
      '.gitignore': '*.log\nout/\n',
      'sub/.gitignore': '!keep.log\n!out/\n',
      'drop.log': '',
      'out/x': '',
      ...Object.fromEntries(names.map((name) => [name, name])),
    });
    expect(await paths(dir.root)).toEqual(['.gitignore', 'sub/.gitignore', ...names].sort());
    expect(await paths(dir.root, { files: ['**/*.md'] })).toEqual(['line\nbreak.md', '文書/é.md']);
  });

  test('a nested repository is listed by its own rules', async () => {
    const dir = make({ a: '' });
    dir.write({ 'vendor/lib/.gitignore': 'built\n', 'vendor/lib/src/x': '', 'vendor/lib/built': '' });
    dir.git('init', '-q', 'vendor/lib');
    expect(await paths(dir.root, { files: ['vendor/lib/**'] })).toEqual([
      'vendor/lib/.gitignore',
      'vendor/lib/src/x',
    ]);
  });

  test('an ignored file counts when it is named outright, or with includeIgnored', async () => {
    const dir = make({
      '.gitignore': '.env\nout/\n',
      '.env': 'A=1',
      'out/a.html': '',
      'out/skip/b.html': '',
    });
    expect(await paths(dir.root, { files: ['.env', 'out/**'] })).toEqual(['.env']);
    expect(await paths(dir.root, { files: ['out/**', '!**/skip'], includeIgnored: true })).toEqual([
      'out/a.html',
    ]);
  });

  test('a FIFO is left out, even in place of a tracked file', async (context) => {
    needs(context, 'mkfifo');
    const dir = make({ a: '', pipe: '' });
    dir.remove('pipe');
    await dir.run(['mkfifo', 'pipe', 'other']);
    expect(await paths(dir.root, { files: ['**', 'other'] })).toEqual(['a']);
  });
});

test('a tracked file counts though it is ignored, and not once it is deleted', async () => {
  const repo = tempRepo({ 'kept.log': '', gone: '' });
  repo.write({ '.gitignore': '*.log\n' });
  repo.remove('gone');
  expect(await paths(repo.root)).toEqual(['.gitignore', 'kept.log']);
});

test('a submodule is entered, in a worktree too, where it is empty until checked out', async () => {
  const repo = tempRepo({ a: '' });
  repo.git('submodule', 'add', '-q', tempRepo({ 'src/lib.js': '1' }).root, 'lib');
  repo.commit();
  expect(await paths(repo.root, { files: ['lib/src/**'] })).toEqual(['lib/src/lib.js']);
  const worktree = tempDir().path('tree');
  repo.git('worktree', 'add', '-q', worktree);
  expect(await paths(worktree)).toEqual(['.gitmodules', 'a']);
});

test('a project in a subfolder sees only its own files, under the repository’s ignore rules', async () => {
  const repo = tempRepo({
    '.gitignore': '*.log\nscratch/\n',
    top: '',
    'app/a': '',
    'app/b.log': '',
    'scratch/c': '',
  });
  expect(await paths(repo.path('app'))).toEqual(['a']);
  expect(await paths(repo.path('scratch'))).toEqual(['c']);
});

test('variables that git sets for its hooks do not redirect the listing', async () => {
  const [repo, other] = [tempRepo({ mine: '' }), tempRepo({ theirs: '' })];
  vi.stubEnv('GIT_DIR', other.path('.git'));
  vi.stubEnv('GIT_WORK_TREE', other.root);
  expect(await paths(repo.root)).toEqual(['mine']);
});

test('a name that is not UTF-8 is an error, not a deleted file', async (context) => {
  if (process.platform !== 'linux') context.skip('only Linux allows such a name');
  const repo = tempRepo({ a: '' });
  writeFileSync(Buffer.concat([Buffer.from(repo.path('caf')), Buffer.of(0xe9)]), '');
  await expect(take(repo.root)).rejects.toThrow('not valid UTF-8');
  expect(await paths(repo.root, { files: ['a'] })).toEqual(['a']);
});

test('a file larger than the read buffer is hashed whole', async () => {
  const bytes = Buffer.alloc(3 * 2 ** 20 + 5, 'abc');
  const manifest = await take(tempDir({ big: bytes }).root);
  expect(manifest.entries()).toEqual([{ path: 'big', kind: 'file', sha256: sha256(bytes) }]);
});

describe('what counts as a change', () => {
  const edited = (path) => [{ path, change: 'edited' }];

  test('the executable bit does; other permissions and a touch do not', async () => {
    const repo = tempRepo({ 'run.sh': '#!/bin/sh\n' });
    expect(await changesFrom(repo, () => chmodSync(repo.path('run.sh'), 0o644))).toEqual(edited('run.sh'));
    expect(await changesFrom(repo, () => chmodSync(repo.path('run.sh'), 0o664))).toEqual([]);
    expect(await changesFrom(repo, () => utimesSync(repo.path('run.sh'), 5, 5))).toEqual([]);
  });

  test('an edit that git is told to overlook does', async () => {
    const repo = tempRepo({ a: '1' });
    repo.git('update-index', '--assume-unchanged', 'a');
    expect(await changesFrom(repo, () => repo.write({ a: '2' }))).toEqual(edited('a'));
  });

  test('a link that dangles or loops is recorded by its text', async () => {
    const repo = tempRepo();
    symlinkSync('nowhere', repo.path('dangling'));
    symlinkSync('loop', repo.path('loop'));
    expect((await take(repo.root)).entries()).toEqual([
      { path: 'dangling', kind: 'link', sha256: sha256('nowhere') },
      { path: 'loop', kind: 'link', sha256: sha256('loop') },
    ]);
  });

  test('retargeting a link does, and so does an edit to what it leads to', async () => {
    const repo = tempRepo({ 'lib/a': 'same', 'lib/b': 'same', 'far/c': '1' });
    const selection = { files: ['src/**'] };
    mkdirSync(repo.path('src'));
    symlinkSync('../lib/a', repo.path('src/link'));
    symlinkSync('../far', repo.path('lib/onward'));
    symlinkSync('.', repo.path('lib/self'));
    const retarget = (target) => () => {
      rmSync(repo.path('src/link'));
      symlinkSync(target, repo.path('src/link'));
    };
    expect(await changesFrom(repo, retarget('../lib/b'), selection)).toEqual(edited('src/link'));
    expect(await changesFrom(repo, () => repo.write({ 'lib/b': 'new' }), selection)).toEqual(
      edited('src/link'),
    );
    expect(await changesFrom(repo, () => repo.write({ 'lib/a': 'new' }), selection)).toEqual([]);
    retarget('../lib')();
    expect(await changesFrom(repo, () => repo.write({ 'far/c': '2' }), selection)).toEqual(
      edited('src/link'),
    );
  });
});

test.each([
  [['src'], 'src/a/b.ts', true],
  [['src'], 'src2/a.ts', false],
  [['./src/'], 'src/a.ts', true],
  [['*.md'], 'docs/a.md', false],
  [['src/*'], 'src/a/b.ts', false],
  [['**/*.{ts,js}'], '.config/a.js', true],
  [['!**/*.snap'], 'a.ts', true],
  [['**', '!**/node_modules'], 'a/node_modules/b/c.js', false],
  [['**', '!out/**', 'out/keep.txt'], 'out/keep.txt', true],
  [['app/(shop)/*.tsx'], 'app/(shop)/page.tsx', true],
  [['**/(shop)/*.tsx'], 'app/(shop)/page.tsx', true],
  [['app/[...slug]/**'], 'app/[...slug]/page.tsx', true],
  [[], 'a', false],
])('%j on %s is %s', (patterns, path, expected) => {
  expect(matcher(patterns)(path)).toBe(expected);
});

test('a unit’s patterns are its own, whatever its name, and a leading slash reaches the root', async () => {
  const repo = tempRepo({ 'r/[a]*/x.md': '', 'r/ab/x.md': '', 'r/.cache/x.md': '', 'r/old/x': '', lock: '' });
  repo.remove('r/old');
  const snapshot = await openTree({ root: repo.root }).snapshot();
  expect(await snapshot.folders(['r/*'])).toEqual(['r/[a]*', 'r/ab']);
  expect(await snapshot.folders(['r/*/', '!r/ab'])).toEqual(['r/[a]*']);
  expect(await snapshot.list({ unit: 'r/[a]*', files: ['*.md', '/lock'] })).toEqual(['lock', 'r/[a]*/x.md']);
  await expect(snapshot.list({ files: ['../x'] })).rejects.toThrow('outside the project');
});

test('a manifest survives encoding, and a cut one does not pass for it', async () => {
  const manifest = await take(tempDir({ a: '1', 'b\nc': '2' }).root);
  const bytes = encodeManifest(manifest);
  expect(sha256(bytes)).toBe(manifest.digest);
  expect(decodeManifest(bytes).entries()).toEqual(manifest.entries());
  for (let length = 0; length < bytes.length; length++) {
    expect(decodeManifest(bytes.subarray(0, length))?.digest).not.toBe(manifest.digest);
  }
});

test.each([999, 1000, 1001, 2001])('the digest of %i paths is the sha256 of their encoding', (count) => {
  const names = Array.from({ length: count }, (_, index) => `é${index}`).sort();
  const manifest = packManifest(names, Buffer.alloc(count * RECORD, 1));
  expect(manifest.digest).toBe(sha256(encodeManifest(manifest)));
});

test('a listing that comes from git in many pieces keeps every name whole', async () => {
  const names = Array.from({ length: 1500 }, (_, index) => `${'語'.repeat(70)}${index}`).sort();
  const { root } = tempRepo(Object.fromEntries(names.map((name) => [name, ''])));
  expect(await paths(root)).toEqual(names);
});

test.each([3, 1100])('%i excluded files are left out, wherever they lie among the rest', async (count) => {
  const hidden = Array.from({ length: count }, (_, index) => [`m/${index}.x`, '']);
  const dir = tempDir({ 'a.x': '', b: '', 'kept.x': '', n: '', 'z.x': '', ...Object.fromEntries(hidden) });
  expect(await paths(dir.root, {}, { exclude: ['**/*.x', 'a.x', '!kept.x'] })).toEqual(['b', 'kept.x', 'n']);
});

test('a remembered listing holds files that nothing selected, and gives way to any other answer of git’s', async () => {
  const repo = tempRepo({ 'a/kept': '1', 'b/never-read': '2', 'b/gone': '3' });
  const stateDir = tempDir().root;
  async function listed(files) {
    const found = await paths(repo.root, { files }, { stateDir });
    await setImmediate();
    return found;
  }
  repo.remove('b/gone');
  expect(await listed(['a'])).toEqual(['a/kept']);
  expect(await listed(['b'])).toEqual(['b/never-read']);
  // Git lists a tracked file whether or not it is there, so its answer stays the same.
  repo.write({ 'b/gone': 'back' });
  expect(await listed(['b'])).toEqual(['b/gone', 'b/never-read']);
  repo.write({ 'a/added': '' });
  expect(await listed(['a'])).toEqual(['a/added', 'a/kept']);
  repo.write({ '.git/info/exclude': 'added\n' });
  expect(await listed(['a'])).toEqual(['a/kept']);
  expect(await listed(['a/added'])).toEqual(['a/added']);
  expect(await listed(['a'])).toEqual(['a/kept']);
});

test('another worktree inside the checkout is left out, and a repository of its own is not', async () => {
  const repo = tempRepo({ 'a.md': '', '.gitignore': 'ignored/\n' });
  repo.git('worktree', 'add', '-q', '-b', 'one', 'trees/one');
  repo.git('worktree', 'add', '-q', '-b', 'two', 'ignored/two');
  repo.write({ 'own/b.md': '' });
  repo.git('init', '-q', 'own');
  expect(await paths(repo.root, { files: ['**/*.md'], includeIgnored: true })).toEqual(['a.md', 'own/b.md']);
});

test('on request, what cannot be read is named and the rest is listed', async () => {
  const repo = tempRepo({ a: '' });
  // Not even root can open this by the name that Node is given.
  writeFileSync(Buffer.concat([Buffer.from(repo.path('b')), Buffer.of(0xff)]), '');
  await expect(take(repo.root)).rejects.toThrow(/cannot be read/);
  expect(await take(repo.root, {}, { unreadable: 'note' })).toMatchObject({
    paths: ['a', 'b\ufffd'],
    unreadable: ['b\ufffd'],
  });
  expect((await take(repo.root, { files: ['a'] }, { unreadable: 'note' })).unreadable).toBeUndefined();
});
