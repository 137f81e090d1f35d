import { printable, printableLines } from '@gatebench/base';
import type { Define } from '@gatebench/cli';
import { gen, projectRoot, staleFiles } from '@gatebench/stamp';
import { printWritten } from '../written.js';

export const define: Define = (command, io, exit) =>
  command
    .option('--check', 'write nothing, and exit 1 if a file is stale')
    .action(async ({ check }: { check?: boolean }) => {
      const root = projectRoot(io.cwd);
      if (!check) return exit(printWritten(io, await gen(root)));

      const { stale, refused } = staleFiles(root);
      for (const path of stale) io.stdout.write(`  stale   ${printable(path)}\n`);
      for (const { message } of refused) io.stderr.write(`gatebench: ${printableLines(message)}\n`);
      const ok = stale.length === 0 && refused.length === 0;
      io.stdout.write(ok ? 'The generated files are up to date.\n' : '\nRun `gatebench gen`.\n');
      exit(ok ? 0 : 1);
    });
