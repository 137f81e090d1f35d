import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { needs, start } from '#testing';

test('a short run of the fuzzer finds no crash or hang', async () => {
  const { code, stdout, stderr } = await start([process.execPath, 'scripts/fuzz/run.mjs', '--inputs', '20'])
    .done;
  expect(stdout + stderr).toMatch(/^seed 1: [1-9]\d* inputs, 0 failed$/m);
  expect(code).toBe(0);
});

test('one fault of each kind breaks no invariant', { timeout: 600_000 }, async (context) => {
  needs(context, 'unshare', 'mount');
  const { status, stderr: why } = spawnSync('unshare', '-rmnpf --mount-proc true'.split(' '));
  // They are refused inside a gate's sandbox, and by some systems to all but root.
  if (status !== 0) context.skip(`needs user namespaces: ${why}`);
  const { code, stdout, stderr } = await start([process.execPath, 'scripts/chaos/run.mjs', '--faults', '1'])
    .done;
  expect(stdout + stderr).toMatch(/^seed 1: 16 faults, 0 broke an invariant$/m);
  expect(code).toBe(0);
});
