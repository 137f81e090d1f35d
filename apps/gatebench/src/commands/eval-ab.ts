import { resolve } from 'node:path';
import { plural, printable, UserError } from '@gatebench/base';
import { type Define, type Io, printJson } from '@gatebench/cli';
import {
  type AbEvent,
  type AbReport,
  type AgentMethod,
  abText,
  checkAb,
  loadAbReport,
  mergeReports,
  parseShard,
  progressText,
  runAb,
  saveAbReport,
  summarizeAb,
} from '@gatebench/eval';

interface AbFlags {
  exploratory?: boolean;
  shard?: ReturnType<typeof parseShard>;
  jobs?: number;
  check?: boolean;
  out?: string;
}

export const wholeNumber = (things: string, flag: string) => (text: string) => {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new UserError(`"${text}" is not a number of ${things}`, {
    fix: `give ${flag} a whole number, 1 or more`,
  });
};

/** Prints the result and gives the exit code. A shard cannot meet the criterion, so it need only be whole. */
function conclude(io: Io, command: Parameters<Define>[0], report: AbReport, isShard = false): number {
  const summary = summarizeAb(report);
  const ok = isShard ? summary.unscored.length === 0 : summary.result === 'met';
  const { plan, registration } = report;
  // `eval` has a --json of its own, which takes the flag wherever it stands.
  if (command.optsWithGlobals().json) printJson(io, { schemaVersion: 1, ok, plan, registration, summary });
  else io.stdout.write(abText(report));
  return ok ? 0 : 1;
}

export const defineAb =
  (agentMethod: AgentMethod): Define =>
  (command, io, exit) =>
    command
      .argument('<plan>', 'the plan’s YAML file')
      .option('--exploratory', 'run a plan that is not committed, and say so in the report')
      .option('--shard <I/N>', 'run only one of N parts', parseShard)
      .option(
        '--jobs <n>',
        'how many trials run at once (default: 4, or for an agent the plan’s)',
        wholeNumber('jobs', '--jobs'),
      )
      .option('--check', 'only try the oracle on each task, with no worker')
      .option('--out <file>', 'where to save the report (default: beside the plan)')
      .action(async (plan: string, flags: AbFlags) => {
        const onEvent = (event: AbEvent) => io.stderr.write(`${progressText(event)}\n`);
        const options = { ...flags, plan, cwd: io.cwd, signal: io.signal, onEvent, agentMethod };
        if (flags.check) {
          const tasks = await checkAb(options);
          if (command.optsWithGlobals().json) printJson(io, { schemaVersion: 1, ok: true, tasks });
          else io.stdout.write(`${plural(tasks, 'task')} can be run\n`);
          return;
        }
        const { report, path } = await runAb(options);
        io.stderr.write(`saved ${printable(path)}\n`);
        exit(conclude(io, command, report, flags.shard !== undefined));
      });

export const defineShow: Define = (command, io, exit) =>
  command.argument('<report>', 'an ab_report.json').action((path: string) => {
    exit(conclude(io, command, loadAbReport(resolve(io.cwd, path), path)));
  });

export const defineMerge: Define = (command, io, exit) =>
  command
    .argument('<report>', 'the report of one shard')
    .argument('<others...>', 'those of the others')
    .requiredOption('--out <file>', 'where to save the whole report')
    .action((first: string, others: string[], { out }: { out: string }) => {
      const load = (path: string) => ({ path, report: loadAbReport(resolve(io.cwd, path), path) });
      const report = mergeReports(load(first), ...others.map(load));
      saveAbReport(resolve(io.cwd, out), out, report);
      exit(conclude(io, command, report));
    });
