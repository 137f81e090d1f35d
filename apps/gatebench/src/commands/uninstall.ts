import type { Define } from '@gatebench/cli';
import { projectRoot, uninstall } from '@gatebench/stamp';
import { printWritten } from '../written.js';

export const define: Define = (command, io, exit) =>
  command
    .option('--purge', 'also remove the adapter and the work items')
    .action(async (flags: { purge?: boolean }) =>
      exit(printWritten(io, await uninstall(projectRoot(io.cwd), flags))),
    );
