import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { watchTree } from '../src/internal.js';

/** Makes one edit each time the watcher falls idle, and resolves to the paths that set off each run. */
async function runsOf({ files, during, edits = [] }) {
  const dir = tempDir(files);
  const stop = new AbortController();
  const runs = [];
  const onIdle = () => (edits.length > 0 ? dir.write(edits.shift()) : stop.abort());
  await watchTree({ root: dir.root, signal: stop.signal, onIdle }, async (changes) => {
    runs.push(changes.map(({ path }) => path).join());
    dir.write(during(runs.length));
  });
  return runs;
}

test('a file that the run creates never sets off another', async () => {
  const during = (run) => ({ 'out.log': `${run}`, [`${run}.tmp`]: '' });
  expect(await runsOf({ files: { a: '' }, during, edits: [{ a: 'x' }] })).toEqual(['', 'a']);
});

test('a file that appears during a run that is not known to create any sets off one more', async () => {
  const during = (run) => (run >= 2 ? { [`new-${run}`]: '' } : {});
  expect(await runsOf({ files: { a: '' }, during, edits: [{ a: 'x' }] })).toEqual(['', 'a', 'new-2']);
});

test('output that was there before costs one more run, once', async () => {
  const during = (run) => ({ out: `${run}` });
  expect(await runsOf({ files: { a: '', out: '' }, during, edits: [{ a: 'x' }] })).toEqual(['', 'out', 'a']);
});

test('a person who saves during one run after another loses no edit', async () => {
  const during = (run) => (run >= 2 && run <= 4 ? { a: `${run}` } : {});
  expect(await runsOf({ files: { a: '' }, during, edits: [{ a: 'x' }] })).toEqual(['', 'a', 'a', 'a', 'a']);
});

test('a file that both a person and every run write does not loop for ever', async () => {
  const runs = await runsOf({ files: {}, during: (run) => ({ a: `${run}` }), edits: [{ a: 'x' }] });
  expect(runs).toEqual(['', ...Array(6).fill('a')]);
});
