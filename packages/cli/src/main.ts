import { constants } from 'node:os';
import { errorCode } from '@gatebench/base';
import type { Io } from './io.js';
import { type Program, runProgram } from './program.js';

/** How long a command has to wind down after a signal. */
const GRACE_MS = 3000;

/** Connects a program to the process that its entry point hands over. */
export async function main(program: Program, host: NodeJS.Process): Promise<void> {
  const interrupt = new AbortController();
  let signalCode: number | undefined;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    host.on(name, () => {
      if (signalCode !== undefined) host.exit(signalCode);
      signalCode = 128 + constants.signals[name];
      interrupt.abort();
      setTimeout(() => host.exit(signalCode), GRACE_MS).unref();
    });
  }
  // A reader that stops early, such as `head`, must not change the exit code.
  host.stdout.on('error', (error) => errorCode(error) === 'EPIPE' || host.exit(2));

  const io: Io = {
    cwd: host.cwd(),
    env: host.env,
    get stdin() {
      return host.stdin;
    },
    stdout: host.stdout,
    get stderr() {
      return host.stderr;
    },
    signal: interrupt.signal,
  };
  // If the event loop ever drained with the command unfinished, that must not look like success.
  host.exitCode = 2;
  const code = await runProgram(program, host.argv.slice(2), io);
  host.exitCode = signalCode !== undefined && code !== 0 ? signalCode : code;
}
