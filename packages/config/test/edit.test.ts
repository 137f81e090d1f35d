import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import {
  appendJsonItem,
  appendYamlItem,
  parseJson,
  removeJsonValue,
  setJsonValue,
  setYamlValue,
} from '../src/edit.js';

const on =
  (edit) =>
  (text, ...args) =>
    edit(Buffer.from(text), ...args, 'f').toString();
const [setYaml, appendYaml, setJson, appendJson, removeJson] = [
  setYamlValue,
  appendYamlItem,
  setJsonValue,
  appendJsonItem,
  removeJsonValue,
].map(on);
const runs = { seed: 1, numRuns: 80 };
const key = fc.constantFrom('a', 'b', 'no', '1.0', 'x y', '#', '*');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      fc.string(),
      fc.constantFrom('a\nb', 'a: b', '- x', '!x', 'true', '007', null),
      fc.nat(),
      fc.boolean(),
    ),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const mapping = fc.dictionary(key, value, { noNullPrototype: true });

describe('YAML', () => {
  test.each([
    ['a:   [x,y]   # why\nb: 1\n', ['a'], ['npm', 'a b', '**'], "a:   [npm, a b, '**']   # why\nb: 1\n"],
    ['a: # fill in\nb: 1', ['a'], ['x'], 'a: [x] # fill in\nb: 1'],
    ['a:\n- x # one\n- y\n\n# next\nb: 1\n', ['a'], ['z'], 'a:\n# one\n- z\n\n# next\nb: 1\n'],
    [
      'g:\n    - n: 1 # c\n\n    - n: 2\n',
      ['g', 0, 'ok'],
      true,
      'g:\n    - n: 1 # c\n      ok: true\n\n    - n: 2\n',
    ],
    ['g: [{ n: 1 }]\n', ['g', 0, 'ok'], true, 'g: [{ n: 1, ok: true }]\n'],
    ['a: |\n  text\nb: 1\n', ['a'], 'no: x', "a: 'no: x'\nb: 1\n"],
    ['a: &x [1]\nb: *x\n', ['b'], [2], 'a: &x [1]\nb: [2]\n'],
    ['# only a comment', ['a', 'b'], 1, '# only a comment\na:\n  b: 1\n'],
    ['a: "x"\n', ['a'], 'x', 'a: "x"\n'],
  ])('setting a value in %j', (text, keys, next, expected) => {
    expect(setYaml(text, keys, next)).toBe(expected);
    expect(setYaml(`${text}\n`.replaceAll('\n', '\r\n'), keys, next)).not.toMatch(/[^\r]\n/);
  });

  test.each([
    ['p:\n  r:\n  - a # c\n  # - b\nq: 1\n', 'p:\n  r:\n  - a # c\n  - n: x\n    run: [y]\n  # - b\nq: 1\n'],
    ['p:\n  r: [] # none\n', 'p:\n  r: [{ n: x, run: [y] }] # none\n'],
    ['p:\n  r: [\n    a,\n  ]\n', 'p:\n  r: [\n    a,\n    { n: x, run: [y] },\n  ]\n'],
    ['p:\n  r: # none\n', 'p:\n  r: # none\n    - n: x\n      run: [y]\n'],
    ['q: 1', 'q: 1\np:\n  r:\n    - n: x\n      run: [y]'],
  ])('appending to a list in %j', (text, expected) => {
    expect(appendYaml(text, ['p', 'r'], { n: 'x', run: ['y'] })).toBe(expected);
  });

  test('an edit that would reach further than asked, or lose a value, is refused', () => {
    expect(() => setYaml('a: &x [1]\nb: *x\n', ['a'], [2])).toThrow(/^f:1:1: cannot set a: an anchor/);
    expect(() => appendYaml('a: text\n', ['a'], 1)).toThrow(/by hand/);
    expect(() => setYaml(Buffer.from('a: 1 # M\xfcller', 'latin1'), ['a'], 2)).toThrow(/not valid UTF-8/);
  });

  test('any value can be set in any layout, and nothing else changes', () => {
    const layout = fc.record({
      indentSeq: fc.boolean(),
      collectionStyle: fc.constantFrom('any', 'flow'),
      aliasDuplicateObjects: fc.constant(false),
    });
    fc.assert(
      fc.property(mapping, key, value, layout, (data, name, next, options) => {
        const edited = setYaml(`# top\n${stringify(data, options)}# end\n`, [name], next);
        expect(parse(edited)).toEqual({ ...data, [name]: next });
        expect(edited).toMatch(/^# top\n.*# end\n$/s);
      }),
      runs,
    );
  });
});

describe('JSON', () => {
  test.each([
    ['{\n\t"a": 1 // why\n}\n', '{\n\t"a": 1, // why\n\t"h": [\n\t\t2\n\t]\n}\n'],
    ['{\r\n    "a": [1,2],\r\n}', '{\r\n    "a": [1,2],\r\n    "h": [\r\n        2\r\n    ],\r\n}'],
    ['{ "a": 1 }', '{ "a": 1, "h": [2] }'],
    ['{}\n', '{\n  "h": [\n    2\n  ]\n}\n'],
    ['{\n  // none\n}', '{\n  // none\n  "h": [\n    2\n  ]\n}'],
  ])('adding to %j, and taking it out again', (text, expected) => {
    expect(appendJson(text, ['h'], 2)).toBe(expected);
    expect(removeJson(expected, ['h'])).toBe(text);
  });

  test.each([
    ['[1, 2, 3]', [0], '[2, 3]'],
    ['[1, 2, 3]', [1], '[1, 3]'],
    ['[\n  1, // one\n  2, // two\n  3\n]', [1], '[\n  1, // one\n  // two\n  3\n]'],
    ['[1, // one\n  2]', [1], '[1 // one\n  ]'],
    ['{"a": 1}', ['b', 0], '{"a": 1}'],
  ])('removing from %j at %j', (text, keys, expected) => {
    expect(removeJson(text, keys)).toBe(expected);
  });

  test('of two equal keys, the one that counts is edited', () => {
    expect(setJson('{"a": 1, "a": 2}', ['a'], 3)).toBe('{"a": 1, "a": 3}');
  });

  test('an empty file gains a document, and a broken one is named with its place', () => {
    expect(setJson('', ['a'], 1)).toBe('{\n  "a": 1\n}\n');
    expect(() => setJson('{\n  "a": 1\n  "b": 2\n}', ['a'], 1)).toThrow(
      'f:3:3: invalid JSON: comma expected',
    );
    expect(() => appendJson('{"a": 1}', ['a'], 1)).toThrow('f:1:7: "a" must be an array');
  });

  test('any value can be set and removed, and nothing else changes', () => {
    fc.assert(
      fc.property(mapping, key, value, fc.constantFrom('', '  ', '\t'), (data, name, next, indent) => {
        const text = JSON.stringify(data, null, indent).replaceAll('\n', ' // c\n');
        const edited = setJson(text, [name], next);
        const { [name]: _, ...others } = data;
        expect(parseJson(Buffer.from(edited), 'f')).toEqual({ ...data, [name]: next });
        expect(parseJson(Buffer.from(removeJson(text, [name])), 'f')).toEqual(others);
        if (!(name in data)) expect(removeJson(edited, [name])).toBe(text);
      }),
      runs,
    );
  });
});

test.each([
  ['a BOM', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('%s is kept', (_, save) => {
  expect(setYamlValue(save('é: 1\r\n'), ['b'], 2, 'f')).toEqual(save('é: 1\r\nb: 2\r\n'));
  expect(setJsonValue(save('{"é": 1}'), ['é'], 2, 'f')).toEqual(save('{"é": 2}'));
});
