import { cpSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needs, tempDir } from '#testing';
import { diffCore, init, update } from '../src/index.js';
import { everything, smallCore } from './support.js';

const [older, newer] = [smallCore('1.9.0'), smallCore('1.10.0')];
const runs = async (dir) => (await dir.run([process.execPath, 'harness/core/gatebench'])).stdout.trim();

async function stamped(source = older) {
  const dir = tempDir({ 'package.json': '{"type": "module"}' });
  await init(dir.root, { source });
  return dir;
}

test('an update brings what diff foretold, and the same bytes as a fresh stamp, and nothing else', async () => {
  const dir = await stamped();
  const before = everything(dir.root);
  const { incoming, drift } = diffCore(dir.root, newer);
  const { from, changes } = await update(dir.root, newer);

  expect([from, drift]).toEqual(['1.9.0', []]);
  expect(incoming).toHaveLength(3);
  expect(changes).toEqual(expect.arrayContaining(incoming));
  expect(await runs(dir)).toBe('1.10.0');
  expect(everything(dir.path('harness/core'))).toEqual(
    everything((await stamped(newer)).path('harness/core')),
  );
  const outside = (all) => Object.entries(all).filter(([path]) => !path.startsWith('harness/core/'));
  expect(outside(everything(dir.root))).toEqual(outside(before));
  expect((await update(dir.root, newer)).changes).toEqual([]);
});

test('stopped after any file, the core still runs, and the next update finishes', async () => {
  const whole = await stamped();
  const { changes } = await update(whole.root, newer);
  for (let done = 1; done < changes.length; done++) {
    const dir = await stamped();
    for (const { path, change } of changes.slice(0, done)) {
      if (change === 'removed') rmSync(dir.path(path));
      else cpSync(whole.path(path), dir.path(path));
    }
    expect(['1.9.0', '1.10.0']).toContain(await runs(dir));
    await update(dir.root, newer);
    expect(everything(dir.root)).toEqual(everything(whole.root));
  }
});

test.each([
  ['edited', (dir) => dir.write({ 'harness/core/gatebench': 'mine' })],
  ['added', (dir) => dir.write({ 'harness/core/lib/mine': 'mine' })],
  ['removed', (dir) => dir.remove('harness/core/package.json')],
])('a core with a file %s by hand is refused, and --force keeps a backup', async (change, edit) => {
  const dir = await stamped();
  edit(dir);
  const before = everything(dir.path('harness/core'));
  expect(diffCore(dir.root, older).drift).toMatchObject([{ change }]);
  await expect(update(dir.root, newer)).rejects.toThrow(new RegExp(`\\(${change}\\).*--force`, 's'));
  expect(everything(dir.path('harness/core'))).toEqual(before);

  const { backup } = await update(dir.root, newer, { force: true });
  expect(everything(dir.path(backup))).toEqual(before);
  expect(diffCore(dir.root, newer)).toMatchObject({ drift: [], incoming: [] });
});

test('a downgrade is refused, even by force, and init leaves a core as it is', async () => {
  const dir = await stamped(newer);
  await expect(update(dir.root, older, { force: true })).rejects.toThrow('would be a downgrade');
  expect((await init(dir.root, { source: older })).changes).toEqual([]);
});

test('a core that is gone altogether is put back', async () => {
  const dir = await stamped();
  dir.remove('harness/core');
  await update(dir.root, newer);
  expect(await runs(dir)).toBe('1.10.0');
});

test.each([
  ['harness/core/SHA256SUMS', 'format 1', 'format 2', /in a newer format/],
  ['harness/stamped', '"version": 1', '"version": 2', /written by a newer Gatebench/],
])('%s of a newer format gets a clear error', async (path, from, to, message) => {
  const dir = await stamped();
  dir.write({ [path]: dir.read(path).replace(from, to) });
  await expect(init(dir.root, { source: older })).rejects.toThrow(message);
});

test('sha256sum can check the record', async (context) => {
  needs(context, 'sha256sum');
  const dir = await stamped();
  const checked = await dir.run(['sha256sum', '--strict', '-c', 'SHA256SUMS'], {
    cwd: dir.path('harness/core'),
  });
  expect(checked).toMatchObject({ code: 0, stdout: expect.stringContaining('gatebench: OK') });
});
