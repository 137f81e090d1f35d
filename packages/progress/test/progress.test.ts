import { openProject } from '@gatebench/project';
import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { checkProject } from '../../plan/src/index.js';
import { editProgress, openItems, progressFindings, workItems } from '../src/index.js';

const { addItem, passItem } = await editProgress();
const adapter = { 'harness/adapter/adapter.yaml': 'gates:\n  - { name: note, file: note.md }\n' };

async function setUp(files = {}) {
  const dir = tempDir({ ...adapter, 'note.md': 'x', ...files });
  const project = await openProject(dir.root);
  const edit = (from, to) => dir.write({ 'PROGRESS.yaml': dir.read('PROGRESS.yaml').replace(from, to) });
  return { dir, project, edit, pass: (id) => passItem(project, id, () => checkProject(project)) };
}

test('an item passes only on a green check, and its record holds in another clone', async () => {
  const { dir, project, pass } = await setUp();
  const id = await addItem(project, 'Write the note');
  dir.remove('note.md');
  expect((await pass(id)).ok).toBe(false);
  expect(await openItems(project)).toMatchObject([{ id, title: 'Write the note' }]);

  dir.write({ 'note.md': 'x' });
  expect((await pass(id)).ok).toBe(true);
  const clone = await setUp({ 'PROGRESS.yaml': dir.read('PROGRESS.yaml').replaceAll('\n', '\r\n') });
  expect(await workItems(clone.project)).toMatchObject([
    { status: 'passing', digest: expect.stringMatching(/^[0-9a-f]{64}$/) },
  ]);
  expect(await openItems(clone.project)).toEqual([]);
});

test('an editor that stores accents apart changes no item', async () => {
  const { project, edit, pass } = await setUp();
  const [first, second] = [await addItem(project, 'Café'), await addItem(project, 'Crème')];
  await pass(first);
  edit(/.*/s, (text) => text.normalize('NFD'));
  expect((await pass(second)).ok).toBe(true);
  expect(await openItems(project)).toEqual([]);
});

test('an item set to passing by hand turns the check red, until it is earned', async () => {
  const { project, edit, pass } = await setUp();
  const id = await addItem(project, 'One');
  edit('status: open', 'status: passing');
  expect(await checkProject(project)).toMatchObject({
    ok: false,
    findings: [{ path: 'PROGRESS.yaml', line: 9 }],
  });
  expect((await pass(id)).ok).toBe(true);
  expect((await checkProject(project)).ok).toBe(true);
});

test.each([
  ['its title', 'title: One', 'title: Two'],
  ['its id', 'id: one', 'id: two'],
  ['its digest', 'digest: ', 'digest: x'],
  ['the file’s syntax', 'items:', 'items: ['],
  ['its status to an unknown word', 'status: passing', 'status: done'],
  ['the format', 'gatebench: 1', 'gatebench: 2'],
])('a passed item does not survive a change of %s', async (_, from, to) => {
  const { project, edit, pass } = await setUp();
  await pass(await addItem(project, 'One'));
  expect(await progressFindings(project)).toEqual([]);
  edit(from, to);
  expect(await progressFindings(project)).toMatchObject([{ severity: 'fatal', path: 'PROGRESS.yaml' }]);
});

test('any title stays text, gets an id of its own, and leaves comments in place', async () => {
  const { dir, project, edit } = await setUp();
  const titles = ['a: [b] # c', 'A b c', '1.0', 'no', '修复登录', '!!!'];
  const ids = [await addItem(project, titles[0])];
  edit('status: open', 'status: open # ask first');
  for (const title of titles.slice(1)) ids.push(await addItem(project, title));
  expect(ids).toEqual(['a-b-c', 'a-b-c-2', '1-0', 'no', '修复登录', 'item']);
  expect((await workItems(project)).map(({ title }) => title)).toEqual(titles);
  expect(dir.read('PROGRESS.yaml')).toContain('# ask first');
});

test('an unknown id and an empty title are refused', async () => {
  const { project, pass } = await setUp();
  await addItem(project, 'One');
  await expect(pass('two')).rejects.toThrow(/has no item "two"\n {2}fix: use one of one/);
  await expect(addItem(project, ' ')).rejects.toThrow('a title needs');
});

test('someone else’s PROGRESS.yaml is neither judged nor written', async () => {
  const theirs = 'items:\n  - status: passing\n';
  const { dir, project } = await setUp({ 'PROGRESS.yaml': theirs });
  expect(await progressFindings(project)).toEqual([]);
  await addItem(project, 'One');
  expect(dir.read('PROGRESS.yaml')).toBe(theirs);
  expect(dir.read('harness/PROGRESS.yaml')).toContain('title: One');
});
