import { isUnder, type Outcome } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import { matchingFolders } from '@gatebench/manifest/internal';
import type { GateConfig, Project } from '@gatebench/project';
import { readCurrent } from '../stamps.js';
import { runsTests, testFilesAmong } from './test-files.js';

/** `bun test` is a runner, and no script. */
const RUNS_SCRIPT = /^(?:(?:npm|pnpm|yarn) (?:run )?|bun run )([\w:-]+)$/;
/** The project's own command fails too for a member that lacks the script. */
const NEEDS_ALL = /^(?!.*--if-present).*\b(npm .*(--workspaces|-ws)|yarn workspaces run)\b/;

function packageIn(
  bytes: Buffer | undefined,
): { name?: string; scripts?: Record<string, string> } | undefined {
  try {
    return JSON.parse(String(bytes));
  } catch {
    return undefined;
  }
}

/**
 * A pass for a package that has nothing for this gate to run, as a package of types has no tests. Undefined if the
 * command must run, and fail: the package had the script, or has tests, or no other unit has such a script.
 */
export async function withoutScript(
  gate: GateConfig,
  { root, adapter }: Project,
  unit: string,
  openBase: () => Promise<TreeBase | undefined>,
): Promise<Outcome | undefined> {
  const { command = [], units = [] } = gate;
  const [, script] = RUNS_SCRIPT.exec(command.join(' ')) ?? [];
  if (!script || units.includes(unit)) return undefined;
  const packageAt = (folder: string) => packageIn(readCurrent(root, `${folder}/package.json`));
  const own = packageAt(unit);
  if (!own || own.scripts?.[script] !== undefined) return undefined;
  const base = await openBase();
  if (!base || NEEDS_ALL.test(packageAt('.')?.scripts?.[script] ?? '')) return undefined;

  const files = await base.workingFiles();
  if (!matchingFolders(files, units).some((other) => packageAt(other)?.scripts?.[script])) return undefined;
  const inside = runsTests(gate, adapter.gates) ? files.filter((path) => isUnder(unit, path)) : [];
  if ((await testFilesAmong(root, inside)).length > 0) return undefined;

  const path = `${unit}/package.json`;
  const changes = (await base.changes()).filter((each) => each.path.endsWith('/package.json'));
  for (const each of changes.filter(({ change }) => change !== 'added')) {
    const old = packageIn(await base.read(each.path));
    if (old?.scripts?.[script] && (each.path === path || (own.name && old.name === own.name)))
      return undefined;
  }
  const summary = `it has no "${script}" script, so nothing was run`;
  const isNew = changes.some((each) => each.path === path && each.change === 'added');
  // It holds for this base alone: at an earlier one, the script may have been there.
  return isNew
    ? {
        status: 'warn',
        findings: [{ rule: 'gate/no-script', severity: 'warn', path, message: summary }],
        incomplete: true,
      }
    : { status: 'pass', findings: [], summary, incomplete: true };
}
