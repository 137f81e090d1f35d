import {
  checkEnv,
  describeEnding,
  didNotRun,
  type Outcome,
  outcomeOf,
  type Ran,
  runProcess,
  shellLine,
} from '@gatebench/base';
import type { Check, CheckContext } from './gate.js';
import { namedScripts } from './named-scripts.js';

export interface CommandOptions {
  /** Default 0. */
  expectExit?: number;
  /** Default ten minutes. */
  timeoutMs?: number;
  /** More tries for a flaky command. A late pass warns. */
  reruns?: number;
  /** Starts the process, in place of the plain way: to sandbox it, say. */
  run?: typeof runProcess;
}

function judge(argv: readonly string[], ran: Ran, expectExit: number): Outcome {
  if (ran.ended === 'exit' && ran.code === expectExit) return outcomeOf([]);
  const expected = ran.ended === 'exit' && expectExit !== 0 ? `, not ${expectExit}` : '';
  const message = `\`${shellLine(argv)}\` ${describeEnding(ran)}${expected}\n${ran.output}`.trimEnd();
  switch (ran.ended) {
    case 'exit':
      return outcomeOf([{ rule: 'command/failed', severity: 'fatal', message }]);
    case 'not-started':
      return didNotRun(
        ran.rule ?? (argv[0]?.includes('/') ? 'command/not-started' : 'setup/missing-program'),
        message,
      );
    default:
      return didNotRun(`command/${ran.ended}`, message);
  }
}

/** Passes when the program exits as expected. `argv` is never given to a shell. */
export function commandCheck(argv: readonly string[], options: CommandOptions = {}): Check {
  const { expectExit = 0, reruns = 0, timeoutMs, run = runProcess } = options;

  async function check({ cwd, signal, logFile }: CheckContext): Promise<Outcome> {
    const env = checkEnv();
    for (let attempt = 0, firstFailure = ''; ; attempt++) {
      const ran = await run(argv, { cwd, env, signal, logFile, timeoutMs });
      const outcome = {
        ...judge(argv, ran, expectExit),
        log: ran.ended === 'not-started' ? undefined : ran.log,
      };
      if (outcome.status === 'pass' && attempt > 0) {
        const message = `passed only on try ${attempt + 1}. On the first, ${firstFailure}`;
        return { ...outcome, ...outcomeOf([{ rule: 'command/flaky', severity: 'warn', message }]) };
      }
      if (outcome.status !== 'fail' || attempt >= reruns) return outcome;
      firstFailure ||= outcome.findings[0]?.message ?? '';
    }
  }

  return Object.assign(check, {
    traits: {
      kind: 'command',
      version: JSON.stringify([argv, expectExit, reruns, timeoutMs]),
      inputs: (root: string, cwd: string) => namedScripts(argv, root, cwd).map((path) => `/${path}`),
    },
  });
}
