import { resolve } from 'node:path';
import { readIfPresent, UserError } from '@gatebench/base';
import { type Define, printJson } from '@gatebench/cli';
import { comparisonText, parsePairs } from '@gatebench/eval/stats';
import { comparePairs } from '@gatebench/stats';

const MAX_CSV_BYTES = 2 ** 27;

export const define: Define = (command, io) =>
  command
    .argument('<file>', 'a CSV file with the columns case, off and on, and a row for each pair')
    .option('--json', 'print the figures as JSON')
    .action((file: string, { json }: { json?: boolean }) => {
      const bytes = readIfPresent(resolve(io.cwd, file), { maxBytes: MAX_CSV_BYTES, shownAs: file });
      if (!bytes) throw new UserError('does not exist', { path: file, fix: 'check the path' });
      const comparison = comparePairs(parsePairs(bytes, file));
      if (json) printJson(io, { schemaVersion: 1, ...comparison });
      else io.stdout.write(comparisonText(comparison));
    });
