import { expect, test } from 'vitest';
import { tempDir } from '#testing';
import { ADAPTER_FILE, openProject } from '../src/index.js';
import { parseAdapter } from '../src/internal.js';
import { adapterJsonSchema } from '../src/schema/json-schema.js';

const parse = (text) => parseAdapter(Buffer.from(text));
const withGate = (...lines) =>
  `version: 1\ngates:\n  - name: tests\n${lines.map((line) => `    ${line}\n`).join('')}`;

test.each([
  ['no kind', withGate('files: [src/**]'), 3, 'has no kind'],
  ['two kinds', withGate('command: [x]', 'policy: true'), 5, 'two kinds, command and policy'],
  ['"file" for "files"', withGate('command: [x]', 'file: a'), 5, 'did you mean "files"?'],
  ['a misspelt key', withGate('comand: [x]'), 4, 'did you mean "command"?'],
  ['a shell line', withGate('command: npm test'), 4, 'write [npm, test]'],
  ['a shell line in a list', withGate('command: [a && b]'), 4, 'write [sh, -c, "a && b"]'],
  ['another kind’s key', withGate('file: a', 'reruns: 2'), 5, 'belongs to a command gate'],
  ['a time with no unit', withGate('command: [x]', 'timeout: 30'), 5, '90s, 10m or 1h'],
  ['Windows separators', withGate('command: [x]', 'files: [src\\**]'), 5, 'write src/**'],
  ['a list with no brackets', withGate('command: [x]', 'files: src/**, test/**'), 5, '[src/**, test/**]'],
  ['a value in env', withGate('command: [x]', 'env: [CI=1]'), 5, 'name alone'],
  ['a report outside the project', withGate('command: [x]', 'junit: ../x.xml'), 5, 'inside the project'],
  ['a repeated name', `${withGate('file: a')}  - { name: tests, file: b }\n`, 5, 'two gates are named'],
  ['an unknown hold_until', `${withGate('file: a')}hold_until: tset\n`, 5, 'use one of tests'],
  ['integrity with no tests before it', withGate('integrity: { gate: unit }'), 4, 'no command gate before'],
  ['a later version', 'version: 2\nnew_key: 1\n', 1, 'update Gatebench'],
  ['no gates', 'version: 1\ngates: []\n', 2, 'is empty'],
])('%s is refused with its line and the fix', (_, text, line, words) => {
  expect(() => parse(text)).toThrow(new RegExp(`^${ADAPTER_FILE}:${line}:\\d+: `));
  expect(() => parse(text)).toThrow(words);
});

test('what YAML would retype stays as it was meant', () => {
  const [gate] = parse(
    withGate('command: [true, no, 1.0, 007]', 'files: src/**', 'cache: no', 'timeout: 2 min'),
  ).gates;
  expect(gate).toMatchObject({
    command: ['true', 'no', '1.0', '007'],
    files: ['src/**'],
    cache: false,
    timeout: 120_000,
  });
});

test('the project is found from a subfolder, and its cached adapter follows the file', async () => {
  const dir = tempDir({ [ADAPTER_FILE]: withGate('file: a'), 'src/deep/x': '' });
  const first = await openProject(dir.path('src/deep'));
  expect(first).toMatchObject({
    root: dir.root,
    adapter: { retries: 1, sandbox: false, check_after: 'turn' },
  });
  expect(await openProject(dir.root)).toEqual(first);

  const cache = 'harness/evidence/adapter-cache';
  dir.write({ [cache]: dir.read(cache).replace('"retries":1', '"retries":0') });
  expect((await openProject(dir.root)).adapter.retries).toBe(1);
  dir.write({ [ADAPTER_FILE]: `retries: 3\n${withGate('file: a')}` });
  expect((await openProject(dir.root)).adapter.retries).toBe(3);
});

test('the JSON Schema requires only what the adapter does, and knows a command as a list', () => {
  const schema = adapterJsonSchema();
  expect(schema).toMatchObject({ required: ['gates'], additionalProperties: false });
  expect(schema.properties.gates.items).toMatchObject({
    required: ['name'],
    properties: { command: { type: 'array' } },
  });
});
