import { posix } from 'node:path';
import { readText } from '../edits.js';

/** Whether a folder is a project's top. A `pyproject.toml` may hold only the settings of tools. */
export function hasManifest(root: string, folder: string): boolean {
  const textOf = (name: string) => readText(root, posix.join(folder, name));
  return (
    ['package.json', 'setup.py', 'Cargo.toml', 'go.mod'].some(textOf) ||
    /^\[(project|build-system|tool\.poetry)\]/m.test(textOf('pyproject.toml') ?? '')
  );
}
