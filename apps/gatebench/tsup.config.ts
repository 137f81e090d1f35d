import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { program } from '../../scripts/tsup.js';

rmSync('dist', { recursive: true, force: true });

const app = program({ entry: ['src/cli.ts'] });

/**
 * What `init` copies to harness/core. It is CommonJS, which starts faster, and its chunks have an
 * extension that none of a project's linters, formatters or compilers will pick up.
 */
const core = program({
  entry: { gatebench: 'src/core.ts' },
  outDir: 'dist/core',
  format: 'cjs',
  banner: {},
  async onSuccess() {
    for (const name of readdirSync('dist/core')) {
      const code = readFileSync(`dist/core/${name}`, 'utf8').replace(/(-[A-Z0-9]{8})\.cjs\b/g, '$1.bundle');
      const isEntry = name === 'gatebench.cjs';
      const renamed = name.replace('.cjs', isEntry ? '' : '.bundle');
      writeFileSync(`dist/core/${renamed}`, code, { mode: isEntry ? 0o755 : 0o644 });
      rmSync(`dist/core/${name}`);
    }
    // Without this, a project's own "type": "module" would apply to the entry.
    writeFileSync('dist/core/package.json', '{}\n');
  },
});

export default [app, core];
