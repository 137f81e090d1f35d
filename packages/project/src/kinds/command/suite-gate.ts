import { openTree } from '@gatebench/manifest';
import { matcher, matchingFolders } from '@gatebench/manifest/internal';
import { mask } from '@gatebench/policy/mask';
import type { Command, SuiteGate } from '@gatebench/suite';
import { CORE_DIR } from '../../layout.js';
import { ownFiles } from '../../own-files.js';
import { runnerFor } from '../../runner.js';
import { commandInForce } from '../in-force.js';
import type { KindContext } from '../kind.js';
import { buildersOf, type CommandGate, definitionOf, KNOWN_FAILURES_FILE } from './keys.js';

const isUnitOf = ({ units }: CommandGate, folder: string) =>
  matchingFolders([`${folder}/file`], units ?? []).includes(folder);

function commandOf(gate: CommandGate, folder: string, context: KindContext): Command {
  return {
    argv: gate.command,
    folder,
    expectExit: gate.expect_exit ?? 0,
    timeoutMs: gate.timeout,
    outputs: gate.outputs,
    starter(variant) {
      const run = runnerFor(context.project, gate, context.notice, variant);
      return (argv, options) => run(commandInForce(argv, folder, context), options);
    },
  };
}

/** A command gate of one unit, as the `suite` package takes it. */
export async function suiteGateOf(gate: CommandGate, unit: string, context: KindContext): Promise<SuiteGate> {
  const { root, evidenceDir, adapter } = context.project;
  const isOwnFile = matcher([...ownFiles(root), CORE_DIR, KNOWN_FAILURES_FILE]);
  const needed = [...(await context.upstream(gate, unit)), unit];
  const isInOtherUnit = (path: string) =>
    matchingFolders([path], gate.units ?? []).length > 0 &&
    !needed.some((folder) => `${path}/`.startsWith(`${folder}/`));

  async function foldersOf(build: CommandGate): Promise<string[]> {
    if (!build.units) return ['.'];
    const wanted = gate.units
      ? needed
      : await (await openTree({ root, unreadable: 'note' }).snapshot()).folders(build.units);
    const units = wanted.filter((folder) => isUnitOf(build, folder));
    // A unit has more upstream of it than any that it depends on.
    const depths = await Promise.all(units.map(async (each) => (await context.upstream(build, each)).length));
    return units.toSorted((a, b) => (depths[units.indexOf(a)] ?? 0) - (depths[units.indexOf(b)] ?? 0));
  }

  return {
    ...commandOf(gate, unit, context),
    name: gate.name,
    root,
    stateDir: evidenceDir,
    junit: gate.junit,
    reruns: gate.reruns ?? 0,
    definition: definitionOf(adapter, gate),
    isNarrow: gate.files !== undefined || gate.units !== undefined,
    base: context.base,
    isBesideThePoint: (path) => isOwnFile(path) || isInOtherUnit(path),
    mask,
    async builds() {
      const commands = buildersOf(adapter, gate).map(async (build) =>
        (await foldersOf(build)).map((folder) => commandOf(build, folder, context)),
      );
      return (await Promise.all(commands)).flat();
    },
  };
}
