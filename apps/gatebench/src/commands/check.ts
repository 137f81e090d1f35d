import { existsSync, realpathSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { pathWithin, UserError, type Verdict } from '@gatebench/base';
import { type Define, type Io, printJson } from '@gatebench/cli';
import { type CheckOptions, checkProject, worktreeOf } from '@gatebench/plan';
import { openProject, type Project } from '@gatebench/project';
import { type BaseFlags, type Format, withBaseFlags, withFormatFlag } from '../flags.js';
import { announce, textView } from '../live.js';

interface Flags extends BaseFlags {
  until?: string;
  fresh?: boolean;
  jobs?: number;
  writeKnownFailures?: boolean;
  json?: boolean;
  format?: Format;
}

/** A unit is named as a folder from where the user stands, or from the root. */
export function unitNamed(typed: string, cwd: string, root: string): string {
  const here = resolve(cwd, typed);
  const inner = existsSync(here) ? pathWithin(root, realpathSync(here)) : undefined;
  return posix.join(inner ?? typed, '.').replace(/\/$/, '');
}

export async function checkAsText(io: Io, project: Project, options: CheckOptions): Promise<Verdict> {
  const view = textView(io, project);
  const verdict = await checkProject(project, { ...options, onEvent: view.onEvent }).finally(view.clear);
  view.finish(verdict, options.base);
  return verdict;
}

/** At a terminal or in CI, and not within an agent's tool call. */
async function isReadByPerson(io: Io, { root, adapter }: Project): Promise<boolean> {
  if (!adapter.gates.some((gate) => 'held_out' in gate)) return false;
  const hasReader = (io.stdin.isTTY && io.stderr.isTTY) || /^(true|1)$/i.test(io.env.CI ?? '');
  if (!hasReader) return false;
  return !(await import('@gatebench/baseline')).isToolCallInProgress(worktreeOf(root));
}

function wholeNumber(typed: string): number {
  if (/^[1-9]\d{0,2}$/.test(typed)) return Number(typed);
  throw new UserError(`--jobs takes a number from 1 to 999, not "${typed}"`);
}

export const define: Define = (command, io, exit) =>
  withFormatFlag(withBaseFlags(command))
    .argument('[unit...]', 'check only these units, with the gates of the root')
    .option('--until <gate>', 'stop after this gate')
    .option('--jobs <count>', 'run this many units of a gate side by side', wholeNumber)
    .option('--fresh', 'ignore every receipt')
    .option('--write-known-failures', 'list the tests that fail now as known, for the team to commit')
    .option('--json', 'print the verdict as JSON')
    .action(async (typed: string[], { json, format, ...flags }: Flags) => {
      const project = await openProject(io.cwd);
      const units = typed.map((unit) => unitNamed(unit, io.cwd, project.root));
      const fresh = flags.fresh || flags.writeKnownFailures;
      const options = {
        ...flags,
        fresh,
        units,
        signal: io.signal,
        index: io.env.GIT_INDEX_FILE,
        showsHeldOut: await isReadByPerson(io, project),
      };
      const verdict =
        json || format
          ? await checkProject(project, { ...options, onEvent: (event) => announce(io, event) })
          : await checkAsText(io, project, options);
      if (json) printJson(io, verdict);
      if (format) await (await import('../ci-output.js')).printForCi(io, format, project.root, verdict);
      exit(verdict.ok ? 0 : 1);
    });
