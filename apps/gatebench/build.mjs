import { rmSync } from 'node:fs';
import { noJsonSchemas } from '../../scripts/build/no-json-schemas.mjs';
import { buildProgram } from '../../scripts/build/program.mjs';

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  // It has the identity of the core that it stamps, so each accepts the other's receipts.
  buildProgram({ source: 'src/cli.ts', entry: 'dist/cli.js', identity: 'core/gatebench' }),
  buildProgram({ source: 'src/core.ts', entry: 'dist/core/gatebench', plugins: [noJsonSchemas] }),
]);
