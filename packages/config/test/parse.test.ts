import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { parseConfig, placeInConfig } from '../src/index.js';

const gate = z
  .strictObject({
    name: z.string().min(1),
    command: z.array(z.string()).optional(),
    contains: z.string().optional(),
    cache: z.boolean().optional(),
    severity: z.enum(['fatal', 'warn']).optional(),
    rubric: z.union([z.string(), z.strictObject({ file: z.string() })]).optional(),
  })
  .refine((value) => !(value.command && value.rubric), { message: 'two kinds', params: { fix: 'keep one' } });
const schema = z.strictObject({
  version: z.literal(1).optional(),
  retries: z.int().min(0).optional(),
  sandbox: z.union([z.boolean(), z.literal('auto')]).optional(),
  deny_phrases: z.array(z.string()).optional(),
  models: z.record(z.string(), z.string()).optional(),
  gates: z.array(gate).default([]),
});
const parse = (text) => parseConfig(Buffer.from(text), schema, 'a.yaml');

describe('files as people save them', () => {
  const text = '# é\nretries: 2\ngates:\n  - name: tëst\n    contains: |\n      a\n      b\n';
  test.each([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['a BOM', `\ufeff${text}`],
    ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['a document marker', `---\n\n${text}\n\n`],
  ])('%s', (_, saved) => {
    expect(parse(saved)).toEqual({ retries: 2, gates: [{ name: 'tëst', contains: 'a\nb\n' }] });
  });

  test('a value saved as Windows-1252 is refused, and a comment or an escape is not', () => {
    const saved = (line) => Buffer.from(`# M\xfcller\n${line}\n`, 'latin1');
    expect(() => parse(saved('deny_phrases: [M\xfcller]'))).toThrow(/^a.yaml:2:16: .*not valid UTF-8/);
    expect(parse(saved('deny_phrases: ["\\ufffd"]')).deny_phrases).toEqual(['\ufffd']);
  });

  test('a fraction in quotes is a number where one is wanted', () => {
    expect(parseConfig(Buffer.from('a: "0.7"'), z.object({ a: z.number() }), 'a.yaml')).toEqual({ a: 0.7 });
  });

  test('text stays as typed, in unions, keys, aliases and merges too', () => {
    const words = ['no', '1.0', '007', 'true', '0x10', '1e3', 'null', '~', '.inf'];
    expect(
      parse(`models: { 1.0: 2.50 }
gates:
  - &first { name: 1.10, command: &argv [${words.join(', ')}] }
  - { <<: *first, contains: 1.0 }
  - { name: c, rubric: { file: 3.0 } }
  - { name: d, rubric: 4.0 }
deny_phrases: *argv`),
    ).toEqual({
      models: { '1.0': '2.50' },
      deny_phrases: words,
      gates: [
        { name: '1.10', command: words },
        { name: '1.10', command: words, contains: '1.0' },
        { name: 'c', rubric: { file: '3.0' } },
        { name: 'd', rubric: '4.0' },
      ],
    });
  });

  test('yes, no, quoted numbers, letter case and emptied sections mean what they say', () => {
    expect(
      parse(
        'retries: "3"\nsandbox: Yes\ndeny_phrases:\n # - x\ngates: [{ name: a, cache: no, severity: WARN }]',
      ),
    ).toEqual({ retries: 3, sandbox: true, gates: [{ name: 'a', cache: false, severity: 'warn' }] });
    expect(parse('# nothing\n')).toEqual({ gates: [] });
  });
});

const bomb = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join(
  '\n',
);

test.each([
  ['gates:\n\t- name: a', /^a.yaml:2:1: .*tab.*\n {2}fix: indent with spaces/],
  ['retries: 1\ngates: []\nretries: 2', /^a.yaml:3:1: duplicate key "retries": it is also on line 1/],
  ['gates:\n  - nmae: a', /^a.yaml:2:5: unknown key "nmae"\n {2}fix: did you mean "name"\?/],
  ['Deny-Phrases: []', /did you mean "deny_phrases"/],
  ['colour: red', /the keys here are version, retries/],
  ['gates:\n  - name: a\n    rubric: { fiel: x }', /^a.yaml:3:15: unknown key "fiel"\n.*"file"/],
  ['gates:\n  - cache: true', /^a.yaml:2:5: "name" is missing/],
  ['gates:\n  - name: ""', /^a.yaml:2:11: "name" is empty/],
  ['gates:\n  - name: a\n    contains: #1', /^a.yaml:3:5: "contains" is empty\n.*quote/],
  ['gates:\n  - name: a\n    command: npm test', /^a.yaml:3:14: "command" must be a list, not "npm test"/],
  ['gates:\n  - { name: a, command: [], rubric: b }', /^a.yaml:2:5: two kinds\n {2}fix: keep one/],
  ['gates: [{ name: a, severity: wran }]', /must be fatal or warn, not "wran"\n.*did you mean "warn"/],
  ['sandbox: maybe', /^a.yaml:1:10: "sandbox" must be true or false or auto/],
  ['retries: -1', /^a.yaml:1:10: "retries" is too small\n.*at least 0/],
  ['retries: 1.5', /must be a whole number/],
  ['later: 1\nversion: 2', /^a.yaml:2:10: "version" must be 1/],
  ['deny_phrases:\n  - note: done', /^a.yaml:2:5: item 1 of "deny_phrases" must be text.*\n.*single quotes/],
  ['deny_phrases:\n  - ! grep x', /^a.yaml:2:\d+: .*YAML tag/],
  ['deny_phrases:\n  - !**/*.snap', /^a.yaml:2:5: .*YAML tag/],
  ['deny_phrases: [**/*.ts]', /^a.yaml:1:16: .*alias.*\n.*glob/],
  ['deny_phrases: ["\\d"]', /^a.yaml:1:17: .*\n.*single quotes/],
  ['retries: 1\n---\nretries: 2', /^a.yaml:2:1: a second YAML document/],
  ['gates:\n\u00a0\u00a0- name: a', /^a.yaml:2:1: .*no-break space/],
  ['retries:\u00a01\ngates: []', /^a.yaml:1:1: .*no-break space/],
  ['```yaml\nretries: 1\n```', /^a.yaml:1:1: .*Markdown code fence/],
  ['- a', /^a.yaml:1:1: the file must be a mapping/],
  ['models: { <<: 3 }', /merges something that is not a mapping/],
  [Buffer.from('retries: 1', 'utf16le'), /without a byte order mark/],
  [`k0: &a0 [x]\n${bomb}`, /aliases expand/],
  [`a: ${'['.repeat(6000)}`, /nested too deeply/],
  [`a:\n${'- '.repeat(12_000)}b\nc: 1`, /nested too deeply/],
  [`#${'x'.repeat(2 ** 20)}`, /larger than the limit of 1 MB/],
])('mistake %# has a place, a cause and a fix', (text, message) => {
  expect(() => parse(text)).toThrow(message);
  expect(() => parse(text)).toThrow(expect.objectContaining({ name: 'UserError', fix: expect.any(String) }));
});

test('a value can be found again after the file was read', () => {
  const place = placeInConfig(Buffer.from('gates:\r\n  - name: a\r\n'), ['gates', 0, 'name'], 'a.yaml');
  expect(place).toEqual({ path: 'a.yaml', line: 2, column: 11 });
});
