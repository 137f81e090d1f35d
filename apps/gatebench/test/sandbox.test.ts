import { expect, test } from 'vitest';
import { app, tempRepo } from '#testing';
import { needsSandbox } from '../../../packages/sandbox/test/needs-sandbox.js';

test("a project inside a gate's sandbox can be checked, and keeps its receipts", async (context) => {
  needsSandbox(context);
  const nested = `
    cp -r inner "$TMPDIR/inner" && cd "$TMPDIR/inner" && git init -q
    "$@" check && "$@" status`;
  const repo = tempRepo({
    'inner/harness/adapter/adapter.yaml': 'sandbox: auto\ngates: [{ name: inner, command: ["true"] }]',
    'harness/adapter/adapter.yaml': JSON.stringify({
      sandbox: true,
      gates: [{ name: 'outer', command: ['sh', '-c', nested, 'sh', ...app('gatebench')] }],
    }),
  });
  const { code, stdout } = await repo.gatebench('check');
  expect(code, stdout).toBe(0);
});
