import { type Define, printJson } from '@gatebench/cli';
import { type AgentMethod, corpusText, runCorpus } from '@gatebench/eval';
import { announce } from '../live.js';
import { needsInstall, notInCore } from '../needs-install.js';
import { defineAb, defineMerge, defineShow } from './eval-ab.js';

export const defineEval =
  (agentMethod: AgentMethod, defineTasks: Define): Define =>
  (command, io, exit) => {
    command
      .argument('[dir]', 'the folder that holds cases/ (default: the nearest eval)')
      .option('--only <case...>', 'run only these cases')
      .option('--json', 'print the result as JSON')
      .action(async (dir: string | undefined, { only, json }: { only?: string[]; json?: boolean }) => {
        const status = (text: string) =>
          io.stderr.isTTY && io.env.TERM !== 'dumb' && io.stderr.write(`\r\x1b[K${text}`);
        const cases = await runCorpus({
          ...{ cwd: io.cwd, signal: io.signal, dir, only },
          onNotice: (text) => announce(io, { type: 'notice', text }),
          onProgress: (done, total) => status(`${done} of ${total} cases`),
        }).finally(() => status(''));
        const ok = cases.every((each) => each.ok);
        if (json) printJson(io, { schemaVersion: 1, ok, cases });
        else io.stdout.write(corpusText(cases));
        exit(ok ? 0 : 1);
      });
    defineAb(agentMethod)(
      command.command('ab').description('run a paired A/B; this calls a model or an agent'),
      io,
      exit,
    );
    defineTasks(
      command.command('tasks').description('draft an agent’s tasks from the project’s commits'),
      io,
      exit,
    );
    defineShow(command.command('show').description('recompute an A/B’s tables from its report'), io, exit);
    defineMerge(command.command('merge').description('join the reports of an A/B’s shards'), io, exit);
  };

export const define = defineEval(
  () => Promise.reject(notInCore('an A/B of an agent', 'eval ab')),
  needsInstall('eval tasks'),
);
