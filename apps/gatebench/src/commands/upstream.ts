import { resolve } from 'node:path';
import type { Define } from '@gatebench/cli';
import { projectRoot, upstream } from '@gatebench/stamp';
import { printWritten } from '../written.js';

export const define: Define = (command, io, exit) =>
  command
    .argument('<name>', 'an executable check of this project')
    .requiredOption('--to <dir>', 'the template folder, which is created if need be')
    .option('--force', 'replace another version of the check there')
    .action(async (name: string, { to, force }: { to: string; force?: boolean }) => {
      exit(printWritten(io, await upstream(projectRoot(io.cwd), name, resolve(io.cwd, to), { force })));
    });
