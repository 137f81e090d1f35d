import { rmSync } from 'node:fs';
import { program } from '../../scripts/tsup.js';

rmSync('dist', { recursive: true, force: true });

export default [
  program({ source: 'src/cli.ts', entry: 'dist/cli.js' }),
  program({ source: 'src/core.ts', entry: 'dist/core/gatebench' }),
];
