import type { Finding } from '@gatebench/base';
import { matchingFolders } from '@gatebench/manifest/internal';
import { ADAPTER_DIR, type GateConfig } from '@gatebench/project';
import { type Dependency, kindOf, loosening, type Version, wasChanged } from '@gatebench/project/kinds';
import { checksFolderOf, dependenciesOf } from '../dependencies/own.js';
import { keeps } from './scripts.js';

/** Of what judges a unit, the part that is not for another gate to judge. */
function guarded(gate: GateConfig, all: readonly Dependency[], { adapter }: Version): Dependency[] {
  const isWatched = adapter.gates.some(
    (other) => kindOf(other).judgesScripts && kindOf(other).watches?.(other) === gate.name,
  );
  // A build's own programs are the work, and the gates after it try what they make.
  const isLeft = ({ script }: Dependency) => isWatched || (gate.outputs !== undefined && !script);
  return all.filter((each) => each.judges && (each.path.startsWith(`${ADAPTER_DIR}/`) || !isLeft(each)));
}

async function changedJudges(
  gate: GateConfig,
  unit: string,
  before: Version,
  after: Version,
): Promise<Finding[]> {
  const say = (path: string, how: string, script?: string) =>
    loosening('check', path, `the gate "${gate.name}" ${how}, which was changed`, script);
  const old = guarded(gate, await dependenciesOf(gate, unit, before), before);
  const now = old.some(({ script }) => script) ? await dependenciesOf(gate, unit, after) : [];
  const findings: Finding[] = [];
  for (const { path, script } of old) {
    if (script) {
      const heir = now.find((each) => each.path === path && each.script?.name === script.name)?.script;
      const isKept = heir ? keeps(heir.text, script.text) : await wasFolderRemoved(path, after);
      if (!isKept) findings.push(say(path, `ran \`${script.text.replace(/\s+/g, ' ')}\``, script.name));
    } else if (path === checksFolderOf(path)) {
      for (const each of await before.files())
        if (each.startsWith(`${path}/`) && (await wasChanged(each, before, after)))
          findings.push(say(each, 'may depend on this file'));
    } else if (await wasChanged(path, before, after)) findings.push(say(path, 'is judged by this file'));
  }
  return findings;
}

/** A package that was deleted whole takes its scripts with it. */
async function wasFolderRemoved(path: string, after: Version): Promise<boolean> {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  return (
    folder !== '' &&
    !(await after.read(path)) &&
    !(await after.files()).some((each) => each.startsWith(folder))
  );
}

/** The units that both versions have. */
async function lastingUnits({ units }: GateConfig, before: Version, after: Version): Promise<string[]> {
  if (!units) return ['.'];
  const now = new Set(matchingFolders(await after.files(), units));
  const old = matchingFolders(await before.files(), units);
  // The comparison is kept until something that it read changes, and a unit that is gone may come back.
  await after.ask((tree) => old.filter((unit) => !now.has(unit)).map(tree.files));
  return old.filter((unit) => now.has(unit));
}

/** How the scripts, programs and other files that judge the work for these gates of the base have been changed. */
export async function loosenedJudges(
  gates: readonly GateConfig[],
  before: Version,
  after: Version,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const gate of gates.filter((each) => kindOf(each).dependsOn)) {
    // The policy is the same in every unit.
    const units = gate.kind === 'policy' ? ['.'] : await lastingUnits(gate, before, after);
    for (const unit of units) findings.push(...(await changedJudges(gate, unit, before, after)));
  }
  return findings;
}
