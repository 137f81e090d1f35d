import { accessSync, constants, existsSync } from 'node:fs';
import { describeEnding, type Ran, type RunOptions, runProcess, whyNotStarted } from '@gatebench/base';
import { bubblewrap, overlaysAlone } from './bubblewrap.js';
import type { Backend, Confinement, Launch, Overlay } from './confinement.js';
import { withoutDaemons } from './daemons.js';
import { hidingInForce } from './hiding.js';
import { seatbelt } from './seatbelt.js';

const SANDBOX_RULE = 'setup/sandbox';
const NO_BUBBLEWRAP = 'install the package bubblewrap';

const BACKENDS: Partial<Record<NodeJS.Platform, { wrap: Backend; missing: string }>> = {
  linux: { wrap: bubblewrap, missing: NO_BUBBLEWRAP },
  darwin: { wrap: seatbelt, missing: 'it is part of macOS, in /usr/bin' },
};

export interface SandboxOptions extends Omit<RunOptions, 'onDescriptor3'> {
  confinement: Confinement;
  platform?: NodeJS.Platform;
}

function sandboxFailed(reason: string): Ran {
  return { ended: 'not-started', rule: SANDBOX_RULE, reason, output: '' };
}

async function runWrapped(
  program: string,
  launch: Launch,
  missing: string,
  options: RunOptions,
): Promise<Ran> {
  const { cwd, env = process.env } = options;
  let report = '';
  const ran = await runProcess(launch.argv, {
    ...options,
    env: withoutDaemons(env),
    onDescriptor3: (chunk) => (report += chunk),
  }).finally(launch.release);
  if (ran.ended === 'timeout' || ran.ended === 'aborted') return ran;
  if (ran.ended === 'not-started') return sandboxFailed(`${ran.reason} (${missing})`);

  const { output, log } = ran;
  const ending = launch.ending(report, ran);
  if (ending) return { ...ending, output, log };
  const code = launch.execError(output);
  if (code)
    return {
      ended: 'not-started',
      reason: whyNotStarted(program, cwd, { code }) ?? output,
      output: '',
    };
  return sandboxFailed(output.split('\n')[0] || `${launch.argv[0]} ${describeEnding(ran)}`);
}

/** Like `runProcess`. When the sandbox itself fails, the result is `not-started`, with the rule `setup/sandbox`. */
export async function runSandboxed(argv: readonly string[], sandboxOptions: SandboxOptions): Promise<Ran> {
  const { confinement, platform = process.platform, ...options } = sandboxOptions;
  const { cwd, env = process.env, shared = [] } = options;
  const backend = BACKENDS[platform];
  if (!backend) return sandboxFailed(`there is no sandbox for ${platform}`);
  if (!existsSync(cwd)) return { ended: 'not-started', reason: `${cwd} does not exist`, output: '' };
  const writable = [...confinement.writable, ...shared];
  const launch = backend.wrap(argv, { ...confinement, writable }, { cwd, env });
  return runWrapped(argv[0] ?? '', launch, backend.missing, options);
}

/** Like `runProcess`, with these folders overlaid and nothing confined. */
export function runOverlaid(
  argv: readonly string[],
  overlays: readonly Overlay[],
  options: RunOptions,
): Promise<Ran> {
  return runWrapped(argv[0] ?? '', overlaysAlone(argv, overlays, options.cwd), NO_BUBBLEWRAP, options);
}

/** `runProcess`, but for what `withHiding` hides. */
export const runUnconfined: typeof runProcess = (argv, options) =>
  hidingInForce() ? runOverlaid(argv, [], options) : runProcess(argv, options);

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Tries the real arguments, since containers and security modules refuse them in many ways. */
export async function whyNoSandbox(options: SandboxOptions): Promise<string | undefined> {
  const { confinement, platform, cwd, env } = options;
  const probe = isWritable(cwd) ? 'test -w .' : 'true';
  const ran = await runSandboxed(['/bin/sh', '-c', probe], {
    confinement,
    platform,
    cwd,
    env,
    timeoutMs: 30_000,
  });
  if (ran.ended === 'not-started') return ran.reason;
  if (ran.ended !== 'exit') return `a probe ${describeEnding(ran)}`;
  return ran.code === 0
    ? undefined
    : 'the project belongs to another user, so root cannot write to it in a sandbox';
}
