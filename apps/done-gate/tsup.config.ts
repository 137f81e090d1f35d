import { cp } from 'node:fs/promises';
import { program } from '../../scripts/tsup.js';

export default program({
  entry: ['src/cli.ts'],
  clean: true,
  loader: { '.md': 'text' },
  // Skill installers look for skills/ at a package's root.
  onSuccess: () => cp('../../skills', 'skills', { recursive: true }),
});
