import { expect, test } from 'vitest';
import { start } from '#testing';

test('the demo goes red, green, green from its receipts, and open again', async () => {
  const { code, stdout } = await start(['node', 'scripts/demo.mjs']).done;
  expect(stdout).toMatch(
    /not done: tests failed.*\ndone: .*from its receipt.*reopened: src\/total\.js edited/s,
  );
  expect(code).toBe(0);
});
