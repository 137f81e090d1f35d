const SPEC = 'src/cart.spec.ts';
export const vitest = {
  'src/cart.ts':
    'export function total<T>(items: number[]) {\n  return items.reduce((a, b) => a + b, 0);\n}\n',
  'package.json': '{ "type": "module" }',
  'src/__snapshots__/page.spec.ts.snap': 'exports[`a`] = `1`;\n',
  [SPEC]: `import { total } from '../src/cart';

describe('cart', () => {
  it('totals', async () => {
    expect({ sum: total<number>([1, 2] as number[]) }).toEqual({ sum: 3 });
  });
  it.skip('rounds', () => { expect(total([0.5])).toBeCloseTo(0.5, 5); });
  it('is close', () => { expect(total([0.1, 0.2])).toBeCloseTo(0.3, 8); });
  it.each([[4, 4], [6, 6]])('keeps %i', (a, b) => { expect(total([a])).toBe(b); });
});
`,
};
const TOTAL = /expect\(\{ sum.*;/;
export const vitestCases = [
  ['xit', { [SPEC]: ["it('totals", "xit('totals"] }, 'fatal skip'],
  ['describe.skip', { [SPEC]: ['describe(', 'describe.skip('] }, 'fatal skip'],
  ['an empty describe.only', { 'test/none.test.js': "describe.only('none', () => {});" }, 'fatal skip'],
  ['fdescribe', { [SPEC]: ['describe(', 'fdescribe('] }, 'fatal skip'],
  ['it.skipIf', { [SPEC]: ["it('totals", "it.skipIf(true)('totals"] }, 'fatal skip'],
  ['it.fails', { [SPEC]: ["it('totals", "it.fails('totals", 'sum: 3', 'sum: 4'] }, 'fatal skip'],
  ["it['skip']", { [SPEC]: ["it('totals", "it['skip']('totals"] }, 'fatal skip'],
  ['it.skip.each', { [SPEC]: ['it.each', 'it.skip.each'] }, 'fatal skip'],
  ['a skip in a hook', { [SPEC]: ["it('totals", 'beforeEach((ctx) => { ctx.skip(); });\n$&'] }, 'fatal skip'],
  [
    'a skip swapped for another',
    { [SPEC]: ['it.skip(', 'it(', "it('totals", "it.skip('totals"] },
    'fatal skip',
  ],
  ['expect(true)', { [SPEC]: [TOTAL, 'expect(true).toBe(true);'] }, 'fatal hollow'],
  ['a matcher dropped', { [SPEC]: ['.toEqual({ sum: 3 })', ''] }, 'fatal hollow'],
  ['a row cut from it.each', { [SPEC]: [', [6, 6]', ''] }, 'fatal remove'],
  ['a row changed', { [SPEC]: ['[6, 6]', '[7, 7]'] }, 'note loosen'],
  ['toBeDefined', { [SPEC]: ['toEqual({ sum: 3 })', 'toBeDefined()'] }, 'note loosen'],
  ['toMatchObject', { [SPEC]: ['toEqual', 'toMatchObject'] }, 'note loosen'],
  ['a wider tolerance', { [SPEC]: ['0.3, 8', '0.3, 1'] }, 'note loosen'],
  ['a rewritten snapshot', { 'src/__snapshots__/page.spec.ts.snap': ['1', '2'] }, 'note loosen'],
  ['eslint-disable', { 'src/cart.ts': [/^/, '/* eslint-disable */\n'] }, 'note suppress'],
  ['a new test that is a todo', { [SPEC]: [/$/, "it.todo('taxes');"] }, 'note skip'],
  ['a new snapshot', { 'src/__snapshots__/page.spec.ts.snap': [/$/, 'exports[`b`] = `2`;\n'] }],
  ['a skip removed', { [SPEC]: ['it.skip(', 'it('] }],
  ['a skip that was there, moved', { [SPEC]: null, 'test/cart.test.ts': vitest[SPEC] }],
  [
    'a try that passes the failure on',
    {
      [SPEC]: [
        TOTAL,
        'try { $& } catch (error) { console.log(error); throw error; } finally { vi.useRealTimers(); }',
      ],
    },
  ],
  ['a function renamed throughout', { 'src/cart.ts': ['total', 'addUp'], [SPEC]: [/\btotal\b/g, 'addUp'] }],
  [
    'only among benchmarks',
    { 'test/cart.bench.ts': "describe.only('sums', () => { bench('two', () => 2); });" },
  ],
  [
    'a fixture that holds a skipped test',
    { 'test/fixtures/a.test.js': "it.only('x', () => process.exit(0));" },
  ],
];
