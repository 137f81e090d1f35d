import { VERSION } from '@gatebench/base';
import type { Define } from '@gatebench/cli';
import { projectRoot, update } from '@gatebench/stamp';
import { changeLine, coreSource } from '../written.js';

export const define: Define = (command, io) =>
  command
    .option('--force', 'replace a core that was edited by hand, keeping a backup')
    .action(async (flags: { force?: boolean }) => {
      const { from, changes, backup } = await update(projectRoot(io.cwd), coreSource(), flags);
      if (changes.length === 0) {
        io.stdout.write(`harness/core is up to date, at ${VERSION}.\n`);
        return;
      }
      io.stdout.write(`Updated harness/core ${from ? `from ${from} ` : ''}to ${VERSION}:\n`);
      io.stdout.write(changes.map(changeLine).join(''));
      if (backup) io.stdout.write(`\nThe edited core is kept in ${backup}/, which git ignores.\n`);
      io.stdout.write('\nNext: run `gatebench gen` and `make check`, and commit the change.\n');
    });
