import { homedir } from 'node:os';
import { join } from 'node:path';
import { openSealed, type Ran, type runProcess, userStateDir } from '@gatebench/base';
import { tryGit } from '@gatebench/manifest/internal';
import {
  type Confinement,
  type Overlay,
  runOverlaid,
  runSandboxed,
  runUnconfined,
  showsRefusal,
  whyNoSandbox,
} from '@gatebench/sandbox';
import { cacheFolders } from '@gatebench/toolchains';
import { EVIDENCE_DIR } from './layout.js';

const NOTICE_FORMAT = 1;

export interface SandboxRequest {
  /** The folder that the process may write in: the project's root, or a trial's copy of it. */
  root: string;
  /** A trial's, if it runs at the project's own path. */
  overlays?: readonly Overlay[];
  projectRoot: string;
  gate: { name: string; network?: boolean };
  setting: boolean | 'auto';
  notice(text: string): void;
}

/** `hint` is for a caller that shows something else in place of the output, and says if that calls for one. */
type Hinted = Ran & { hint?(shown: string): string | undefined };

async function confinementFor(root: string, projectRoot: string, network: boolean): Promise<Confinement> {
  // In a linked worktree or a subfolder, git needs folders outside the root.
  const repository = await tryGit(projectRoot, ['rev-parse', '--path-format=absolute', '--git-common-dir']);
  return {
    writable: [root, ...cacheFolders(process.env)],
    readOnly: [join(root, '.git'), join(root, 'harness')],
    hidden: [userStateDir()],
    visible: [projectRoot, ...(repository ? [repository.toString().trimEnd()] : [])],
    // Test tools often keep a temporary folder here, as nyc does.
    scratch: [homedir(), process.env.XDG_CACHE_HOME || join(homedir(), '.cache')],
    network,
  };
}

/** Why this machine cannot sandbox the project's commands, found by trying. Undefined if it can. */
export async function whyUnsandboxed({ root }: { root: string }): Promise<string | undefined> {
  return whyNoSandbox({ cwd: root, confinement: await confinementFor(root, root, false) });
}

/** Said again only if the reason changes, or after a time when the sandbox worked. */
function sayOnce(obstacle: string | undefined, projectRoot: string, notice: (text: string) => void): void {
  const store = openSealed(join(projectRoot, EVIDENCE_DIR), NOTICE_FORMAT);
  if (store.read<{ obstacle?: string }>('sandbox')?.obstacle === obstacle) return;
  store.write('sandbox', { obstacle });
  if (obstacle) notice(`"sandbox: auto" cannot sandbox commands here, so they run without one: ${obstacle}`);
}

function withHint(ran: Ran, { name, network }: SandboxRequest['gate']): Hinted {
  if (ran.ended === 'not-started') {
    return ran.rule
      ? { ...ran, reason: `the sandbox failed: ${ran.reason}. "sandbox: auto" would run it without one` }
      : ran;
  }
  if (ran.ended === 'aborted' || (ran.ended === 'exit' && ran.code === 0)) return ran;
  const limits = `${network ? '' : 'no network, and '}writes only to the project, /tmp and tool caches`;
  const keys = `${network ? '' : '"network: true" or '}"sandbox: false"`;
  const text = `[This ran in a sandbox (${limits}). If that is the cause, a person can set ${keys} on the gate "${name}".]`;
  const hint = (shown: string) => (showsRefusal(shown, { network }) ? text : undefined);
  return { ...ran, hint, output: [ran.output, hint(ran.output)].filter(Boolean).join('\n') };
}

/** A replacement for `runProcess` that obeys a gate's `sandbox` and `network`. */
export function sandboxed(request: SandboxRequest): typeof runProcess {
  const { root, overlays, projectRoot, gate, setting, notice } = request;
  const unconfined: typeof runProcess = overlays
    ? (argv, options) => runOverlaid(argv, overlays, options)
    : runUnconfined;
  if (setting === false) return unconfined;
  return async (argv, options) => {
    const usual = await confinementFor(root, projectRoot, gate.network ?? false);
    if (setting === 'auto') {
      const obstacle = await whyNoSandbox({ cwd: root, env: options.env, confinement: usual });
      sayOnce(obstacle, projectRoot, notice);
      if (obstacle) return unconfined(argv, options);
    }
    // A read-only mount would show the real files in place of the variant's, and the overlay guards them anyway.
    const confinement = overlays ? { ...usual, overlays, readOnly: [] } : usual;
    return withHint(await runSandboxed(argv, { ...options, confinement }), gate);
  };
}
