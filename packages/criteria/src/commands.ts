import { join } from 'node:path';
import { describeEnding, type Ran, type RunOptions, runProcess, sha256, viaShell } from '@gatebench/base';
import type { CheckResult, Project } from './types.js';

export interface CommandOptions {
  signal?: AbortSignal;
  /** Runs each command in place of `runProcess`: to mask its output, say, or to sandbox it. */
  run?: (argv: readonly string[], options: RunOptions) => Promise<Ran>;
  /** Where to keep each command's full output. */
  logFolder?: string;
}

export type CommandResult = Pick<CheckResult, 'ok' | 'message' | 'exitCode' | 'output' | 'log'>;

/** Runs a project's shell lines. One that is asked for twice runs once. */
export function commandRunner(
  { root, criteria }: Project,
  { signal, run = runProcess, logFolder }: CommandOptions,
) {
  const results = new Map<string, CommandResult>();

  async function execute(line: string): Promise<CommandResult> {
    // A script of several lines would otherwise be judged by its last line alone.
    const ran = await run(viaShell(line.includes('\n') ? `set -e; ${line}` : line), {
      cwd: root,
      signal,
      timeoutMs: criteria.timeoutMs,
      logFile: logFolder && join(logFolder, `${sha256(line).slice(0, 8)}.log`),
    });
    signal?.throwIfAborted();
    const exitCode = ran.ended === 'exit' ? ran.code : null;
    const message = describeEnding(ran);
    if (exitCode === 0) return { ok: true, message };
    return {
      ok: false,
      message,
      exitCode,
      output: ran.output,
      ...(ran.log && ran.output && { log: ran.log }),
    };
  }

  return async (line: string): Promise<CommandResult> => {
    const result = results.get(line) ?? (await execute(line));
    results.set(line, result);
    return result;
  };
}
