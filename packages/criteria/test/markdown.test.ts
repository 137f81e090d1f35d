import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readChecklist } from '../src/items.js';
import { parseChecklist } from '../src/markdown.js';

const read = (markdown) =>
  parseChecklist(markdown).items.map(({ line, state, text }) => `${line} ${state} ${text}`);

test('items are read under every kind of bullet, nested and quoted', () => {
  expect(
    read('- [x] a\n  - [ ] b\n\n* [X] c\n\n+ [ ] d\n\n1. [ ] e\n2) [x] f\n\n> - [ ] g\n\n- plain\n\t- [ ] h'),
  ).toEqual([
    '1 ticked a',
    '2 unticked b',
    '4 ticked c',
    '6 unticked d',
    '8 unticked e',
    '9 ticked f',
    '11 unticked g',
    '14 unticked h',
  ]);
});

test('an item is named as a reader sees it', () => {
  expect(read('- [ ] **Bold** `code`\n  and [a link](x), see [x] <!-- aside -->')).toEqual([
    '1 unticked Bold code and a link, see [x]',
  ]);
});

test.each([
  '```\n- [ ] example\n-[] example\n```',
  '~~~md\n```\n- [ ] example\n~~~',
  '  ```\n  - [ ] example\n  ```',
  '> ```\n> - [ ] example\n> ```',
  '```\n```',
  '<!--\n- [ ] old\n\n- [~] old\n-->',
  '<div><!--\n- [ ] old\n--></div>',
  'Write `[ ]` or `<!--`, or `a\n[ ] b`.',
  '- [a](https://example.com)\n- [1] A citation\n- [Read this]\n- (a) plain',
  '[a]: https://example.com',
  '## [1.0.0]\n\n| a | `[ ]` |\n|---|---|',
])('%j is no item and no near miss', (rest) => {
  expect(parseChecklist(`- [x] real\n\n${rest}\n`)).toMatchObject({
    items: [{ text: 'real' }],
    unclosed: [],
  });
});

test.each([
  '- [] a',
  '-[ ] a',
  '-[x] a',
  '- [~] a',
  '- [✓] a',
  '- [✔️] a',
  '- [-] a',
  '- [ x] a',
  '- [  ] a',
  '- [done] a',
  '- [x]a',
  '- [x]: a',
  '- [ ](a)',
  '- [ ]',
  '- [x a',
  '- [\u00a0] a',
  '-\u00a0[ ] a',
  '- \\[ \\] a',
  '- **[ ] a**',
  '- ~~[ ] a~~',
  '- ☐ a',
  '- ( ) a',
  '[ ] a',
  '– [ ] a',
  '• [ ] a',
  '1.[ ] a',
  '> -[ ] a',
  '## [ ] a',
  '| a | [ ] |',
  '    - [ ] a',
])('%j is a near miss', (line) => {
  expect(parseChecklist(`- [x] real\n\n# Next\n\n${line}\n`).items).toMatchObject([
    { state: 'ticked' },
    { state: 'malformed', line: 5 },
  ]);
});

test.each([
  '- [x] real\n-[ ] a',
  '- [x] real\n        - [ ] a',
  '<details>\n- [ ] a\n</details>',
  'Text\n2. [ ] a',
])('an item that the line above swallows is a near miss: %j', (markdown) =>
  expect(read(markdown)).toContain('2 malformed a'),
);

test.each([
  ['```\n- [ ] a', 'code fence'],
  ['````\n- [ ] a\n```', 'code fence'],
  ['```', 'code fence'],
  ['<!--\n- [ ] a', 'HTML comment'],
  ['<!-- closed --> <!-- open\n\n- [ ] a', 'HTML comment'],
])('%j is never closed', (rest, what) => {
  expect(parseChecklist(`- [x] real\n\n${rest}\n`).unclosed).toEqual([{ what, line: 3 }]);
});

test('no arrangement of lines lets an unticked item pass unnoticed', () => {
  const margin = fc.constantFrom('', ' ', '  ', '    ', '\t', '        ', '> ', '>');
  const other = fc.constantFrom(
    '',
    '- [x] a',
    '1. [x] a',
    'text',
    '# h',
    '---',
    '===',
    '<div>',
    '<pre>',
    '| a |',
    '[a]: b',
  );
  const lines = fc.array(
    fc.tuple(margin, other).map((parts) => parts.join('')),
    { maxLength: 4 },
  );
  const bullet = fc.constantFrom('- ', '-', '* ', '+ ', '1. ', '7) ', '', '-     ');
  fc.assert(
    fc.property(lines, margin, bullet, lines, (above, indent, mark, below) => {
      const { items } = parseChecklist([...above, `${indent}${mark}[ ] open`, ...below].join('\n'));
      expect(items.filter(({ state }) => state !== 'ticked').map(({ line }) => line)).toContain(
        above.length + 1,
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a checklist that would take minutes to parse is refused, and the next is read', async () => {
  const crowded = Buffer.from(`- [ ] ${'a* [b '.repeat(100_000)}`);
  await expect(readChecklist(crowded, 'list.md', 50)).rejects.toThrow(
    'list.md: could not be read within 50ms',
  );
  expect((await readChecklist(Buffer.from('- [x] a'), 'list.md')).items).toHaveLength(1);
});
