import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { SlowFirst } from './test/support/sequencer.js';

export default defineConfig({
  resolve: { alias: { '#testing': fileURLToPath(new URL('test/support/index.ts', import.meta.url)) } },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'test/*.test.ts'],
    exclude: ['**/node_modules/**', '**/fixtures/**'],
    globalSetup: 'test/support/environment.ts',
    // Tests mock no module, so files can share a process.
    isolate: false,
    // They often wait, for a process or the disk. Vitest would cut a percentage down to 100.
    maxWorkers: availableParallelism() + 1,
    // Little code here runs long enough to repay the optimising compiler.
    execArgv: ['--no-opt'],
    sequence: { sequencer: SlowFirst },
    unstubEnvs: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
