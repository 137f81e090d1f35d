import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '#testing': fileURLToPath(new URL('test/support/index.ts', import.meta.url)) } },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'test/*.test.ts'],
    exclude: ['**/node_modules/**', '**/fixtures/**'],
    globalSetup: 'test/support/environment.ts',
    // Tests mock no module, so files can share a process. They mostly wait on real ones.
    isolate: false,
    maxWorkers: '150%',
    unstubEnvs: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
