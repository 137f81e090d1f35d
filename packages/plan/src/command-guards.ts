import { type Finding, type Outcome, once } from '@gatebench/base';
import type { Bases } from '@gatebench/baseline';
import type { Check, CheckContext } from '@gatebench/gates';
import type { TreeBase } from '@gatebench/manifest/bases';
import { matcher } from '@gatebench/manifest/internal';
import type { GateConfig } from '@gatebench/project';
import { kindOf } from '@gatebench/project/kinds';
import type { Rules } from './rules/in-force.js';

interface Guarding {
  rules: Rules;
  bases: Pick<Bases, 'baseOfTests'>;
  ignoredSource(): Promise<Finding[]>;
}

async function notInstalledFor(command: readonly string[], { root, unit }: CheckContext): Promise<Finding[]> {
  const { diskTree, followCommand } = await import('@gatebench/toolchains/commands');
  const { notInstalled } = await import('@gatebench/toolchains/installed');
  return notInstalled(root, followCommand(command, unit, diskTree(root)).steps);
}

/** Looked for once, however many units ask. */
export function ignoredSourceIn(
  root: string,
  gates: readonly GateConfig[],
  base: () => Promise<TreeBase | undefined>,
) {
  const isBuilt = matcher(
    gates.flatMap(({ outputs = [], units = ['.'] }) =>
      units.flatMap((unit) =>
        outputs
          .filter((glob) => !`${unit}${glob}`.includes('!'))
          .map((glob) => (glob.startsWith('/') ? glob : `${unit}/${glob}`)),
      ),
    ),
  );
  return once(async () => (await import('./ignored-source.js')).ignoredImports(root, base, isBuilt));
}

/**
 * A command also loads what is in no manifest. It is not run on other packages than the project asks for, and no
 * receipt hides that the tests passed on source that git ignores.
 */
export function guardCommand(
  check: Check,
  gate: GateConfig,
  { rules, bases, ignoredSource }: Guarding,
): Check {
  const { command = [], name } = gate;
  if (command.length === 0) return check;
  const runsTests = rules.project.adapter.gates.some((other) => kindOf(other).watches?.(other) === name);

  async function run(context: CheckContext): Promise<Outcome> {
    const spared =
      gate.units &&
      (await (
        await import('./units/index.js')
      ).withoutScript(gate, rules.project, context.unit, bases.baseOfTests));
    if (spared) return spared;
    const findings = await notInstalledFor(command, context);
    if (findings.some(({ severity }) => severity === 'fatal')) return { status: 'error', findings };
    const outcome = await check(context);
    if (outcome.status === 'fail' || outcome.status === 'error') return outcome;
    if (runsTests)
      findings.push(...(await ignoredSource()).filter(({ path = '' }) => context.files.includes(path)));
    if (findings.length === 0) return outcome;
    return { ...outcome, status: 'warn', findings: [...outcome.findings, ...findings], incomplete: true };
  }
  return Object.assign(run, { traits: check.traits });
}
