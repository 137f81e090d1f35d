import {
  describeEnding,
  findUp,
  printable,
  printableLines,
  runProcess,
  someOf,
  UserError,
  viaShell,
} from '@gatebench/base';
import { type Define, type Io, wantsColour } from '@gatebench/cli';
import { findRoot } from '@gatebench/criteria/internal';
import { CRITERIA_FILE } from '@gatebench/criteria/scaffold';
import { watchTree } from '@gatebench/manifest/internal';
import { checkAloud } from '../report.js';
import { checkText } from '../text.js';
import { worktreeAt } from '../worktree.js';

async function runAloud(line: string, io: Io): Promise<void> {
  const onOutput = (lines: string) => io.stdout.write(printableLines(lines));
  const ran = await runProcess(viaShell(line), { cwd: io.cwd, signal: io.signal, onOutput });
  io.signal.throwIfAborted();
  const ok = ran.ended === 'exit' && ran.code === 0;
  io.stdout.write(
    checkText({ kind: 'command', name: line, ok, message: describeEnding(ran) }, wantsColour(io)),
  );
}

export const define: Define = (command, io) => {
  command
    .option('--cmd <line>', 'rerun only this shell line; it needs no criteria')
    .action(async ({ cmd }: { cmd?: string }) => {
      if (cmd?.trim() === '')
        throw new UserError('--cmd is empty', { fix: 'give it a shell line, such as "pytest -q"' });
      const root = cmd ? (findUp(io.cwd, CRITERIA_FILE) ?? io.cwd) : findRoot(io.cwd);

      await watchTree({ root, signal: io.signal }, async (changes) => {
        if (changes.length > 0)
          io.stdout.write(`\nChanged: ${printable(someOf(changes.map(({ path }) => path)))}\n`);
        try {
          await (cmd ? runAloud(cmd, io) : checkAloud(worktreeAt(root), io));
        } catch (error) {
          if (io.signal.aborted) return;
          // Criteria that are being edited are often wrong for a moment.
          if (!(error instanceof UserError)) throw error;
          io.stdout.write(`${printableLines(error.message)}\n`);
        }
        io.stdout.write('Watching for changes; Ctrl-C stops.\n');
      });
    });
};
