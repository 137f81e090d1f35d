import { posix } from 'node:path';
import type { TreeOptions } from '@gatebench/manifest';
import { commandGates, reportsOf } from './kinds/command/keys.js';
import type { KindContext } from './kinds/kind.js';
import { ownFiles } from './own-files.js';

/** How to open the project's files, so that every reader shares one stat cache and one idea of what counts. */
export function treeOptions({ root, evidenceDir, adapter }: KindContext['project']): TreeOptions {
  const reports = commandGates(adapter).flatMap((gate) => {
    const units = (gate.units ?? ['.']).filter((unit) => !unit.startsWith('!'));
    return reportsOf(gate).flatMap((report) =>
      (report.startsWith('/') ? ['.'] : units).map((folder) => posix.join(folder, report)),
    );
  });
  return { root, stateDir: evidenceDir, exclude: [...ownFiles(root), ...reports], unreadable: 'note' };
}
