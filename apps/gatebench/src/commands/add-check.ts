import type { Define } from '@gatebench/cli';
import { addCheck, projectRoot } from '@gatebench/stamp';
import { printWritten } from '../written.js';

export const define: Define = (command, io, exit) =>
  command
    .argument('<name>', 'what the rule and its script are called')
    .action(async (name: string) => exit(printWritten(io, await addCheck(projectRoot(io.cwd), name))));
