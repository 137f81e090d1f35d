import { type Define, printJson } from '@gatebench/cli';
import { agentMethod, draftProgressText, draftsText, draftTasks } from '@gatebench/eval/agents';
import { defineEval } from './eval.js';
import { wholeNumber } from './eval-ab.js';

interface Flags {
  fromHistory: number;
  dependency?: string[];
  out?: string;
}

const defineTasks: Define = (command, io, exit) =>
  command
    .usage('--from-history <n> [options] [-- <tests...>]')
    .argument('[tests...]', 'the command that runs the tests (default: that of the adapter’s test gate)')
    .requiredOption(
      '--from-history <n>',
      'how many of the last commits to try',
      wholeNumber('commits', '--from-history'),
    )
    .option('--dependency <path...>', 'what else the tests need that git ignores')
    .option('--out <file>', 'where to write the tasks (default: eval/tasks.yaml)')
    .action(async (tests: string[], { fromHistory, dependency, out }: Flags) => {
      const drafts = await draftTasks({
        ...{
          cwd: io.cwd,
          signal: io.signal,
          count: fromHistory,
          command: tests,
          dependencies: dependency,
          out,
        },
        onProgress: (progress) => io.stderr.write(`${draftProgressText(progress)}\n`),
      });
      const ok = drafts.path !== undefined;
      if (command.optsWithGlobals().json) printJson(io, { schemaVersion: 1, ok, ...drafts });
      else io.stdout.write(draftsText(drafts));
      exit(ok ? 0 : 1);
    });

/** `eval` as the installed program has it. */
export const define = defineEval(agentMethod, defineTasks);
