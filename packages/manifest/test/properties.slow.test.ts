import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { needs, tempDir, tempRepo } from '#testing';
import { diffManifests, openTree } from '../src/index.js';

const folder = fc.constantFrom('', 'src/', 'src/deep/', '.hidden/', 'out/', 'src/out/', 'a b/');
const name = fc.constantFrom('a.ts', 'b.log', '.env', 'new\nline', 'é.md', '字', '-x', 'back\\slash');
const path = fc.tuple(folder, name).map((parts) => parts.join(''));
const rules = fc.subarray(['*.log', 'out/', '/a.ts', '.*', '!b.log', '!out/', 'deep/*', '!.gitignore']);
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ write: path, text: fc.stringMatching(/^[a-c]{3}$/) }) },
  { weight: 2, arbitrary: fc.record({ rewrite: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ remove: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ ignoreIn: folder, rules }) },
  { weight: 1, arbitrary: fc.constant({ commit: true }) },
);

const gitFiles = (repo) =>
  [...new Set(repo.git('ls-files', '-zco', '--exclude-standard').split('\0'))]
    .filter((each) => each && repo.exists(each))
    .sort();

function apply(repo, action, files) {
  const pick = (index) => files[index % files.length];
  const put = (file, text) => {
    repo.write({ [file]: text });
    // Every write keeps one mtime, so only ctime or the racy rule can reveal an edit of the same size.
    utimesSync(repo.path(file), 1e9, 1e9);
  };
  if (action.write) put(action.write, action.text);
  else if (action.rules) put(`${action.ignoreIn}.gitignore`, `${action.rules.join('\n')}\n`);
  else if (action.commit) repo.commit();
  else if (files.length === 0) return;
  else if ('remove' in action) repo.remove(pick(action.remove));
  else
    put(
      pick(action.rewrite),
      repo.read(pick(action.rewrite)).replace(/[a-c]$/, (c) => (c === 'a' ? 'b' : 'a')),
    );
}

test('after any edits, a cached manifest agrees with git ls-files and sha256sum', async (context) => {
  needs(context, 'sha256sum');
  const property = fc.asyncProperty(
    fc.array(fc.tuple(step, fc.boolean()), { minLength: 10 }),
    async (steps) => {
      const repo = tempRepo();
      const stateDir = tempDir().root;
      let files = [];
      for (const [action, settle] of steps) {
        apply(repo, action, files);
        // Past the clock's tick the entry is cached; within it, it is racy. Both must be right.
        if (settle) await setTimeout(12);
        files = gitFiles(repo);
        const manifest = await (await openTree({ root: repo.root, stateDir }).snapshot()).manifest();
        await setImmediate();
        const sums = execFileSync('sha256sum', ['-z', '--', ...files], {
          cwd: repo.root,
          input: '',
        }).toString();
        expect(
          manifest
            .entries()
            .map((entry) => `${entry.sha256}  ${entry.path}\0`)
            .join(''),
        ).toBe(files.length > 0 ? sums : '');
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 10 });
});

test('a plain folder lists what git would', async () => {
  const tree = fc.tuple(
    fc.array(path, { minLength: 15 }),
    fc.array(fc.tuple(folder, rules), { maxLength: 3 }),
  );
  const property = fc.asyncProperty(tree, async ([files, ignores]) => {
    const plain = tempDir(Object.fromEntries(files.map((file) => [file, ''])));
    for (const [where, lines] of ignores) plain.write({ [`${where}.gitignore`]: lines.join('\n') });
    const repo = tempDir();
    cpSync(plain.root, repo.root, { recursive: true });
    repo.git('init', '-q');
    expect(await (await openTree({ root: plain.root }).snapshot()).list()).toEqual(gitFiles(repo));
  });
  await fc.assert(property, { seed: 2, numRuns: 60 });
});

test('in a tree large enough for a second thread, every edit is seen, wherever it lies', async () => {
  const names = Array.from({ length: 30_000 }, (_, index) => `f${String(index).padStart(5, '0')}`);
  const dir = tempDir();
  for (const name of names) writeFileSync(dir.path(name), 'a');
  const take = async () => (await openTree({ root: dir.root, stateDir: '.state' }).snapshot()).manifest();
  const before = await take();
  await setImmediate();
  const edited = names.filter((_, index) => index % 997 === 0 || index > 29_990);
  for (const name of edited) writeFileSync(dir.path(name), 'b');
  expect(diffManifests(before, await take()).map(({ path }) => path)).toEqual(edited);
});

test('a large cache is written again only when that pays, and hides no edit meanwhile', async () => {
  const dir = tempDir();
  for (let index = 0; index < 2000; index++) writeFileSync(dir.path(`f${index}`), 'a');
  async function take() {
    await setTimeout(12);
    const manifest = await (await openTree({ root: dir.root, stateDir: '.state' }).snapshot()).manifest();
    await setImmediate();
    return { manifest, saved: readFileSync(dir.path('.state/stat-cache'), 'hex') };
  }
  const first = await take();
  for (const [text, isEdited, isSaved] of [
    ['b', true, false],
    ['b', true, false],
    ['a', false, false],
    ['c'.repeat(200_000), true, true],
  ]) {
    writeFileSync(dir.path('f7'), text);
    const { manifest, saved } = await take();
    expect(diffManifests(first.manifest, manifest)).toEqual(
      isEdited ? [{ path: 'f7', change: 'edited' }] : [],
    );
    expect(saved !== first.saved).toBe(isSaved);
  }
});
