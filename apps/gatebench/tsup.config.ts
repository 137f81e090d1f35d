import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { program } from '../../scripts/tsup.js';

const CORE = 'dist/core';

/**
 * The core is CommonJS, which starts faster, and its chunks have an extension that none of a project's
 * linters or compilers will pick up. esbuild splits only ES modules, so the chunks are converted afterwards.
 */
async function finishCore(): Promise<void> {
  for (const name of readdirSync(CORE)) {
    const { code } = await transform(readFileSync(`${CORE}/${name}`), {
      format: 'cjs',
      target: 'node20',
      minify: true,
      supported: { 'dynamic-import': false },
    });
    const isEntry = name === 'gatebench.bundle';
    rmSync(`${CORE}/${name}`);
    writeFileSync(`${CORE}/${isEntry ? 'gatebench' : name}`, code, { mode: isEntry ? 0o755 : 0o644 });
  }
  // Without this, a project's own "type": "module" would apply to the entry.
  writeFileSync(`${CORE}/package.json`, '{}\n');
}

rmSync('dist', { recursive: true, force: true });

export default [
  program({ entry: ['src/cli.ts'] }),
  program({
    entry: { gatebench: 'src/core.ts' },
    outDir: CORE,
    banner: {},
    outExtension: () => ({ js: '.bundle' }),
    onSuccess: finishCore,
  }),
];
