import { cpSync, rmSync } from 'node:fs';
import { program } from '../../scripts/tsup.js';

rmSync('dist', { recursive: true, force: true });
// Skill installers look for skills/ at a package's root.
cpSync('../../skills', 'skills', { recursive: true });

export default program({ source: 'src/cli.ts', entry: 'dist/cli.js', loader: { '.md': 'text' } });
