import { existsSync, realpathSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { pathWithin, type Verdict } from '@gatebench/base';
import { type Define, type Io, printJson } from '@gatebench/cli';
import { type CheckOptions, checkProject, openProject, type Project } from '@gatebench/project';
import { announce, textView } from '../live.js';

interface Flags {
  until?: string;
  fresh?: boolean;
  base?: string;
  accept?: string[];
  json?: boolean;
}

const collect = (value: string, earlier: string[] = []) => [
  ...earlier,
  ...value.split(/[\s,]+/).filter(Boolean),
];

/** A unit is named as a folder from where the user stands, or from the root. */
export function unitNamed(typed: string, cwd: string, root: string): string {
  const here = resolve(cwd, typed);
  const inner = existsSync(here) ? pathWithin(root, realpathSync(here)) : undefined;
  return posix.join(inner ?? typed, '.').replace(/\/$/, '');
}

export async function checkAsText(io: Io, project: Project, options: CheckOptions): Promise<Verdict> {
  const view = textView(io, project);
  const verdict = await checkProject(project, { ...options, onEvent: view.onEvent }).finally(view.clear);
  view.finish(verdict);
  return verdict;
}

export const define: Define = (command, io, exit) =>
  command
    .argument('[unit...]', 'check only these units, with the gates of the root')
    .option('--until <gate>', 'stop after this gate')
    .option('--fresh', 'ignore every receipt')
    .option('--base <ref>', 'judge by the rules and tests at the merge base with this ref')
    .option('--accept <digest>', 'consent to what check printed this digest for; may be repeated', collect)
    .option('--json', 'print the verdict as JSON')
    .action(async (typed: string[], { json, ...flags }: Flags) => {
      const project = await openProject(io.cwd);
      const options = {
        ...flags,
        units: typed.map((unit) => unitNamed(unit, io.cwd, project.root)),
        signal: io.signal,
      };
      const verdict = json
        ? await checkProject(project, { ...options, onEvent: (event) => announce(io, event) })
        : await checkAsText(io, project, options);
      if (json) printJson(io, verdict);
      exit(verdict.ok ? 0 : 1);
    });
