import { expect, test } from 'vitest';
import { refuseWindows, typed } from '../src/index.js';

test.each([
  ['', []],
  ['pytest  -q', ['pytest', '-q']],
  ['go test -run "A b" ./...', ['go', 'test', '-run', 'A b', './...']],
  [`sh -c 'make && ./t $X | tee log'`, ['sh', '-c', 'make && ./t $X | tee log']],
  [`mocha 'test/*.js'`, ['mocha', 'test/*.js']],
])('the command %j is read as a shell would split it', (text, argv) => {
  expect(typed.command(text)).toEqual({ value: argv });
});

test.each([
  ['command', 'npm test && npm run lint', /no shell/],
  ['command', 'CI=1 npm test', /no shell/],
  ['command', 'pytest -k "a', /not closed/],
  ['command', 'true', /cannot fail/],
  ['command', 'make check', /the gates themselves/],
  ['words', 'Acme, -', /"-" is not a word/],
  ['address', 'localhost:8080', /such as http/],
  ['variableName', 'a-key-itself', /never the key itself/],
  ['modelName', '', /model’s name/],
])('%s refuses %j', (kind, text, reason) => {
  expect(typed[kind](text).refusal).toMatch(reason);
});

test('words may be separated in several ways, and repeat', () => {
  expect(typed.words(' Acme Holdings,, 李；Müller; Müller ,').value).toEqual([
    'Acme Holdings',
    '李',
    'Müller',
  ]);
});

test('the worker may not be the reviewer', () => {
  expect(typed.reviewerName('Big-1', 'big-1').refusal).toMatch(/its own work/);
});

test('Windows is refused, with a pointer to WSL', () => {
  expect(() => refuseWindows('win32')).toThrow(/WSL/);
  expect(() => refuseWindows('darwin')).not.toThrow();
});
