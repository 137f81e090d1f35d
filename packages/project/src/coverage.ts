import { selectionsOf, unitsOf } from '@gatebench/gates/internal';
import { type Manifest, openTree, type Selection } from '@gatebench/manifest';
import type { CheckOptions } from './check.js';
import { gateNamed, gatesInPlay } from './in-play.js';
import type { Project } from './project.js';
import type { GateConfig } from './schema/gate.js';
import { treeOptions } from './tree.js';

/** What one gate of one unit stands on. */
export interface Coverage {
  config: GateConfig;
  unit: string;
  /** The files that it covers, then those that its definition names, if any. */
  selections: Selection[];
  manifests: Manifest[];
}

/** For every gate in force, or only the one named. With `fresh`, every file is read. */
export async function coverageOf(
  project: Project,
  options: CheckOptions & { gate?: string } = {},
): Promise<Coverage[]> {
  const { built, rules } = await gatesInPlay(project, options);
  const only = options.gate === undefined ? undefined : gateNamed(rules.project.adapter.gates, options.gate);
  const snapshot = await openTree({ ...treeOptions(rules.project), rehash: options.fresh }).snapshot();
  const coverage: Coverage[] = [];
  for (const { config, gate } of built.filter((each) => !only || each.config === only)) {
    for (const unit of await unitsOf(gate, snapshot)) {
      const selections = selectionsOf(gate, project.root, unit);
      const manifests = await Promise.all(selections.map((selection) => snapshot.manifest(selection)));
      coverage.push({ config, unit, selections, manifests });
    }
  }
  return coverage;
}
