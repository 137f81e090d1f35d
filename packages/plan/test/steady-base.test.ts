import { openTree } from '@gatebench/manifest';
import { headBase } from '@gatebench/manifest/bases';
import { expect, test } from 'vitest';
import { tempRepo } from '#testing';
import { steadyBase } from '../src/steady-base.js';

test('a base holds still within one check, and for no longer', async () => {
  const repo = tempRepo({ a: '1', b: '1', c: '1' });
  const head = await headBase({ root: repo.root, ...openTree({ root: repo.root }) });
  const base = steadyBase(async () => head);
  const changed = async () => (await (await base.open()).changes()).map(({ path }) => path).join('');
  const editing = (path) =>
    base.during(async () => {
      const before = await changed();
      repo.write({ [path]: '2' });
      return [before, await changed()];
    })({});

  expect(await editing('a')).toEqual(['', '']);
  expect(await editing('b')).toEqual(['a', 'a']);
  repo.write({ c: '2' });
  expect(await changed()).toBe('abc');
});
