import { posix } from 'node:path';
import type { TreeOptions } from '@gatebench/manifest';
import { IN_NO_MANIFEST } from './layout.js';
import type { Project } from './project.js';

/** How to open the project's files, so that every reader shares one stat cache and one idea of what counts. */
export function treeOptions({ root, evidenceDir, adapter }: Project): TreeOptions {
  const reports = adapter.gates.flatMap(({ junit, units = ['.'] }) => {
    if (junit === undefined) return [];
    const folders = junit.startsWith('/') ? ['.'] : units.filter((unit) => !unit.startsWith('!'));
    return folders.map((folder) => posix.join(folder, junit));
  });
  return { root, stateDir: evidenceDir, exclude: [...IN_NO_MANIFEST, ...reports] };
}
