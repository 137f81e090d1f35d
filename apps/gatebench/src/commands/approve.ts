import { createInterface } from 'node:readline/promises';
import { printable, UserError } from '@gatebench/base';
import { type Define, type Io, wantsColour } from '@gatebench/cli';
import { pendingApproval } from '@gatebench/plan';
import { openProject } from '@gatebench/project';
import { findingsToApprove, whyNotDone } from '@gatebench/report';
import { diffText } from '@gatebench/report/diff';
import { announce } from '../live.js';

type Round = Awaited<ReturnType<typeof pendingApproval>>;
type Items = Round['items'];

function printItems(io: Io, items: Items, isFull?: boolean): void {
  for (const [index, { subject, findings, file }] of items.entries()) {
    const number = items.length > 1 ? `${index + 1}. ` : '';
    const body = [
      ...findingsToApprove(findings),
      file && diffText(file, findings, wantsColour(io), isFull),
    ].filter(Boolean);
    io.stdout.write(`\n${number}${printable(subject)}:\n${body.join('\n').replace(/^/gm, '  ')}\n`);
  }
}

/** The places of the items that the person chose. A wrong number is asked again; any other unclear answer means none. */
async function ask(io: Io, items: Items): Promise<number[]> {
  const some = items.length > 1 ? ' Or give the numbers of some.' : '';
  const terminal = createInterface({ input: io.stdin, output: io.stdout });
  // Ctrl-C and Ctrl-D close the prompt, and mean no.
  const closed = new Promise<string>((resolve) => terminal.on('close', () => resolve('')));
  const asked = terminal.question(`\nApprove all of this, for these exact bytes?${some} [y/N] `, {
    signal: io.signal,
  });
  const answer = (await Promise.race([asked.catch(() => ''), closed]).finally(() => terminal.close())).trim();
  if (/^y(es)?$/i.test(answer)) return [...items.keys()];
  const places = answer.split(/[\s,]+/).map((word) => (/^\d+$/.test(word) ? Number(word) - 1 : -1));
  const wrong = places.find((place) => !(place in items));
  if (wrong === undefined) return [...new Set(places)];
  if (!/^[\d\s,]+$/.test(answer) || wrong < 0) return [];
  io.stdout.write(`There is no item ${wrong + 1}.\n`);
  return ask(io, items);
}

function printDigests(io: Io, digests: readonly string[]): void {
  const list = digests.join(',');
  io.stdout.write(`On a pull request, a maintainer accepts the same bytes with\n  --accept ${list}\n`);
  io.stdout.write(
    'For the stamped workflow, put that in gatebench-accept.txt on the base branch, or in the variable GATEBENCH_ACCEPT.\n',
  );
}

export const define: Define = (command, io, exit) =>
  command
    .option('--base <ref>', 'show what a check against this ref needs a maintainer for')
    .option('--full', 'cut no diff short')
    .action(async ({ base, full }: { base?: string; full?: boolean }) => {
      if (!io.stdin.isTTY || !io.stdout.isTTY) {
        throw new UserError('approve asks a person, and there is no terminal here', {
          fix: 'run it yourself in a terminal; in CI, give check the digest with --accept',
        });
      }
      const accept: string[] = [];
      const onEvent = announce.bind(null, io);
      // What was approved may have held back a gate that has more to show.
      let round: Round | undefined;
      for (let isMore = true; isMore; ) {
        io.stdout.write('Checking what awaits approval…\n');
        const project = await openProject(io.cwd);
        const options = { base, accept: base === undefined ? [] : accept, signal: io.signal, onEvent };
        round = await pendingApproval(project, options, round);
        const { items, verdict, mayHideMore, grant } = round;
        if (items.length === 0) {
          io.stdout.write(accept.length > 0 ? 'Nothing more does.\n' : 'Nothing awaits approval.\n');
          const hidden = mayHideMore ? ' The gates that wait for it may have more to show.' : '';
          if (!verdict.ok) io.stdout.write(`No approval can pass this: ${whyNotDone(verdict)}.${hidden}\n`);
          break;
        }
        printItems(io, items, full);
        const chosen = await ask(io, items);
        if (chosen.length === 0) {
          io.stdout.write(accept.length > 0 ? 'Nothing more was approved.\n' : 'Nothing was approved.\n');
          exit(1);
          break;
        }
        accept.push(...(await grant(chosen)));
        const isAll = chosen.length === items.length;
        io.stdout.write(
          isAll ? 'Approved.\n' : `Approved ${chosen.length} of ${items.length}. The rest stay red.\n`,
        );
        isMore = isAll && mayHideMore;
      }
      if (accept.length === 0) return;
      if (base !== undefined)
        io.stdout.write('A check with --base stays red until it is given the digest.\n');
      printDigests(io, accept);
      if (base === undefined)
        io.stdout.write(
          'That covers only what you approved just now. `approve --base <branch>` gives the whole list for a pull request.\n',
        );
    });
