import config from './vitest.config.js';

// Not among the default tests: the page's need Chromium, and every cheat on a real runner takes minutes.
const include = ['test/browser/*.test.ts', 'packages/*/test/*.extra.ts'];
export default { ...config, test: { ...config.test, include } };
