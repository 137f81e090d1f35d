import config from './vitest.config.js';

// These need Chromium, so they are not among the default tests.
export default { ...config, test: { ...config.test, include: ['test/browser/*.test.ts'] } };
