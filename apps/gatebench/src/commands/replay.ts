import { plural, printable, UserError } from '@gatebench/base';
import { type Define, printJson } from '@gatebench/cli';
import { replay, replayText } from '@gatebench/replay';
import { announce } from '../live.js';

const CLEAR_LINE = '\r\x1b[K';

export const define: Define = (command, io) =>
  command
    .option('--last <n>', 'how many commits to judge', '50')
    .option('--run', 'also run each commit’s tests, and the proof gate')
    .option('--json', 'print every commit’s findings as JSON')
    .action(async ({ last, run = false, json }: { last: string; run?: boolean; json?: boolean }) => {
      if (!/^[1-9]\d{0,8}$/.test(last))
        throw new UserError(`--last takes a number of commits, not "${last}"`, {
          fix: 'give one such as 100',
        });
      const isLive = io.stderr.isTTY && io.env.TERM !== 'dumb';
      const merges: string[] = [];
      const commits = await replay({
        ...{ cwd: io.cwd, signal: io.signal, last: Number(last), run },
        onNotice: (text) => announce(io, { type: 'notice', text }),
        onMerges(ids) {
          for (const id of ids) merges.push(id);
        },
        onInterrupt(judged) {
          io.stderr.write(
            `${isLive ? CLEAR_LINE : ''}interrupted after ${plural(judged.length, 'commit')}\n`,
          );
          // A program could take a part of the JSON for the whole.
          if (!json) io.stdout.write(replayText(judged, run, merges));
        },
        onProgress(done, total, { id, subject }) {
          const line = `commit ${done + 1} of ${total}: ${id.slice(0, 7)}`;
          if (isLive)
            io.stderr.write(
              CLEAR_LINE + `${line} ${printable(subject)}`.slice(0, (io.stderr.columns || 80) - 1),
            );
          else if (run || done % 25 === 0) io.stderr.write(`${line}\n`);
        },
      }).finally(() => isLive && io.stderr.write(CLEAR_LINE));
      if (json) printJson(io, { schemaVersion: 1, commits, merges });
      else io.stdout.write(replayText(commits, run, merges));
    });
