import { describe, expect, test } from 'vitest';
import { judgeChange } from '../src/index.js';
import { diffFindings, kinds } from './support.js';

const sums = (name) => `it('${name}', () => expect(add(1, ${name.length})).toBe(${name.length + 1}));\n`;
const projectWith = (script, more) => ({
  'package.json': JSON.stringify({ scripts: { test: script } }),
  'spec/add_spec.js': sums('adds'),
  'spec/scratch.js': sums('a try'),
  ...more,
});
const NAMED = 'jasmine spec/*spec.js';

describe.each([
  ['deleted', () => null, 'remove'],
  ['skipped', () => ['it(', 'xit('], 'skip'],
  ['focused', () => ['it(', 'fit('], 'skip'],
])('a test that is %s', (_, edit, rule) => {
  test.each([
    ['the command does not name', projectWith(NAMED), 'spec/scratch.js', 'question'],
    ['the command names', projectWith(NAMED), 'spec/add_spec.js', 'fatal'],
    ['the runner may find by itself', projectWith('jasmine'), 'spec/scratch.js', 'fatal'],
    ['an unknown step may run', projectWith(`${NAMED} && node more.js`), 'spec/scratch.js', 'fatal'],
    [
      'another test brings in',
      projectWith(NAMED, { 'spec/all_spec.js': "require('./scratch.js');\n" }),
      'spec/scratch.js',
      'fatal',
    ],
  ])('in a file that %s', async (_, files, path, strength) => {
    expect(kinds(await diffFindings(files, { [path]: edit() }))).toEqual([`${strength} ${rule}`]);
  });
});

test.each([
  ['as it was', sums('adds'), 'question remove'],
  ['emptied', '', 'fatal remove'],
])('a test file that left its unit, %s', async (_, text, expected) => {
  const [from, to] = ['cart/add.test.js', 'shop/add.test.js'];
  const findings = await judgeChange({
    ...{ label: 'the base', folder: 'cart', command: ['npm', 'test'], files: [to] },
    changes: [
      { path: from, change: 'removed' },
      { path: to, change: 'added' },
    ],
    readBefore: async (path) => (path === from ? Buffer.from(sums('adds')) : undefined),
    readAfter: async (path) => (path === to ? Buffer.from(text) : undefined),
  });
  expect(kinds(findings)).toEqual([expected]);
});
