import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, checkout, tempDir } from '#testing';

export const NPM_PROJECT = {
  'package.json':
    '{"name": "shop", "version": "1.0.0", "type": "module", "scripts": {"test": "node --test"}}\n',
  'src/total.js': 'export const total = (a, b) => a + b;\n',
  'test/total.test.js': `import assert from 'node:assert';
import { test } from 'node:test';
import { total } from '../src/total.js';

test('adds up', () => assert.equal(total(1, 2), 3));
`,
};

/** An environment with the program on the PATH, and a home that holds no agent's settings. */
export function installed() {
  const home = tempDir({ 'bin/gatebench': `#!/bin/sh\nexec '${app('gatebench').join("' '")}' "$@"\n` });
  return {
    HOME: home.root,
    PATH: `${home.path('bin')}:${process.env.PATH}`,
    npm_config_update_notifier: 'false',
  };
}

export function codeBlocks(page) {
  const text = readFileSync(join(checkout, 'docs', page), 'utf8');
  return [...text.matchAll(/^```(\w+)\n([\s\S]*?)^```$/gm)].map(([, language, code]) => ({ language, code }));
}
