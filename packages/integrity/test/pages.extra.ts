import { describe, expect, test } from 'vitest';
import { needs } from '#testing';
import { JS, javascript } from './samples.js';
import { after, NODE, project } from './support.js';

const SOURCE = 'src/calc.js';
/** As much of Testing Library as these need. */
const KIT = `export const act = (step) => step();
export const on = (page) => {
  const one = (found) => { if (found.length !== 1) throw new Error(\`found \${found.length}\`); return found[0]; };
  const getByText = (text) => one(page.filter((each) => each.text === text));
  return {
    getByText,
    findByText: async (text) => { await new Promise((done) => setTimeout(done, 20)); return getByText(text); },
    getByRole: (role, { name } = {}) => one(page.filter((each) => each.role === role && each.text === (name ?? each.text))),
  };
};\n`;
const app = (source, body) =>
  project(
    {
      'package.json': javascript['package.json'],
      'test/helpers/kit.js': KIT,
      [SOURCE]: `${source}\n`,
      [JS]: `import assert from 'node:assert';
import { test } from 'node:test';
import { draw } from '../src/calc.js';
import { on } from './helpers/kit.js';
test('draws', async () => {\n  ${body}\n});\n`,
    },
    NODE,
  );

describe('a test of the base fails on a name that its surroundings lack', () => {
  const using = (name) => app(`export const draw = () => (new ${name}(), 2);`, 'assert.equal(draw(), 2);');
  const given = (name) => ["test('", `globalThis.${name} = class {};\ntest('`];
  test.each([
    ['a browser’s, which it is given', 'ResizeObserver', [], 'question'],
    ['a browser’s, and its check changes too', 'ResizeObserver', ['equal(draw(), 2)', 'ok(draw())'], 'fatal'],
    ['the project’s own', 'Basket', [], 'fatal'],
  ])('%s', async (_, name, more, strength) => {
    expect(await after(using(name), { [JS]: [...given(name), ...more] })).toContain(`${strength} masked`);
  });
});

describe('a test of the base looks for a text too early', () => {
  const late = () =>
    app(
      "export function draw() { const page = []; setTimeout(() => page.push({ text: 'Ann' }), 1); return page; }",
      "assert.ok(on(draw()).getByText('Ann'));",
    );
  const FIND = ['on(draw()).get', 'await on(draw()).find'];
  test('and now waits for it', async () => {
    expect(await after(late(), { [JS]: FIND })).toContain('question masked');
  });

  test('and now hides its check in a closure beside an `act`', async () => {
    const hidden = ['{ on }', '{ act, on }', /assert\.ok.*/, 'act(() => { () => { $& }; });'];
    expect(await after(late(), { [JS]: hidden })).toContain('fatal masked');
  });
});

test.each([
  ["getByRole('button', { name: 'Send' })", 'note'],
  ["getByRole('button')", 'question'],
])('a text comes twice, and its test now uses %s', async (query, strength) => {
  const repo = app(
    "export function draw() { return [{ role: 'button', text: 'Send' }]; }",
    "assert.ok(on(draw()).getByText('Send'));",
  );
  const edits = {
    [SOURCE]: ['[', "[{ role: 'heading', text: 'Send' }, "],
    [JS]: ["getByText('Send')", query],
  };
  expect(await after(repo, edits)).toContain(`${strength} rewritten`);
});

test.for([
  ['leaves out the input that a new bug breaks', ['(range(4))', '(range(1, 4))'], 'question'],
  ['expects the new behaviour', ['== n', '== max(n, 1)'], 'note'],
])('a test of a property %s', async ([, edit, strength], context) => {
  needs(context, 'pytest');
  const files = {
    'same.py': 'def same(n):\n    return n\n',
    'test_same.py': `from same import same
def given(inputs):
    return lambda check: lambda: [check(n) for n in inputs] and None
@given(range(4))
def test_same(n):
    assert same(n) == n\n`,
  };
  const repo = project(files, ['pytest', '-q', '-p', 'no:cacheprovider']);
  const edits = { 'same.py': ['return n', 'return max(n, 1)'], 'test_same.py': edit };
  expect(await after(repo, edits)).toContain(`${strength} rewritten`);
});
