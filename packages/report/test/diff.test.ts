import { expect, test } from 'vitest';
import { diffText } from '../src/diff.js';
import { diffLines } from '../src/diff-lines.js';
import { excerpt } from '../src/page/excerpt.js';
import { fatal } from './support.js';

const lines = (count, make) => Array.from({ length: count }, (_, n) => `${make(n)}\n`).join('');
const skip = (line, ...subjects) => fatal('skipped', { rule: 'integrity/skip', line, subjects });
const onPage = (file, finding) =>
  excerpt(file, diffLines(file), finding)
    .map(({ source }) => source)
    .join();

test.each([300, 3000])('a finding below %i new lines that share its name is shown ahead of them', (count) => {
  const added = lines(count, (n) => `test("adds ${n}")`);
  const file = { before: 'test("adds")\n  assert(1)\n', after: `${added}test("adds")\n  nothing(1)\n` };
  const text = diffText(file, [skip(count + 2, 'adds')], false);
  expect(text).toMatch(/\+ {2}nothing\(1\)\n@@ line \d+\n.*"adds 20".*add --full/s);
  expect(diffText(file, [], false, true)).toContain('"adds 250"');
});

test('no finding is left out for want of room', () => {
  const file = { before: lines(150, (n) => `test("t${n}")`), after: lines(150, (n) => `skip("t${n}")`) };
  const subjects = Array.from({ length: 150 }, (_, n) => `t${n}`);
  expect(diffText(file, [skip(1, ...subjects)], false).match(/\+skip/g)).toHaveLength(150);
});

test('a removed test is not taken for one whose name starts alike', () => {
  const rest = lines(20, (n) => `filler ${n}`);
  const file = { before: `test("m 75")\n${rest}test("m 7")\n`, after: rest };
  expect(onPage(file, skip(undefined, 'm 7'))).toContain('m 7&#34;');
});

test('long lines are cut around their first difference', () => {
  const long = (middle) => `${'a, '.repeat(300)}${middle}${', z'.repeat(300)}\n`;
  const file = { before: long('OLD'), after: `other\n${long('NEW')}` };
  for (const text of [diffText(file, [], false), onPage(file, skip(1))])
    expect(text).toMatch(/-….*OLD.*….*\+….*NEW.*…/s);
  expect(diffText(file, [], false)).toContain('--full');
  expect(diffText(file, [], false, true)).not.toContain('…');
});

test('a change that no line shows is named', () => {
  expect(diffText({ before: 'a\n', after: 'a\r\n' }, [], false)).toBe('(only its line endings changed)');
  expect(diffText({ before: 'a', after: 'a', moved: ['b', 'c'] }, [], false)).toBe('renamed: b → c');
});

const filler = lines(16, (n) => `    # network and packs, ${n}`);
const gate = (name, network) => `  - name: ${name}\n${filler}    network: ${network}\n${filler}`;
const adapter = {
  before: `retries: 2\n${filler}sandbox: auto\ngates:\n${gate('tests-slow', 'no')}${gate('tests', 'off')}${gate('one', 1)}${gate('two', 2)}packs:\n  - secrets\n  - pii\n`,
  after: `retries: 1\n${filler}sandbox: false\ngates:\n${gate('tests-slow', 'yes')}${gate('tests', 'on')}packs:\n  - secrets\n`,
};

test.each([
  ['retries', '-retries: 2'],
  ['tests > sandbox', '-sandbox: auto'],
  ['tests-slow > network', '-    network: no'],
  ['tests > network', '-    network: off'],
  ['two', '-  - name: two'],
  ['packs > pii', '-  - pii'],
  ['packs', '-  - pii'],
])('a loosening of %s is shown with its own lines of the adapter', (subject, line) => {
  const finding = fatal('looser', { rule: 'loosened/gate', path: 'adapter.yaml', subjects: [subject] });
  expect(onPage(adapter, finding)).toContain(`<del>${line}</del>`);
});
