import { type Finding, groupBy, plural } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import type { Project } from '@gatebench/project';
import { ADAPTER_FILE } from '@gatebench/project';
import { loosening } from '@gatebench/project/kinds';
import type { PlanOptions } from '../options.js';
import { type Stamps, stampFiles } from '../stamps.js';
import type { Comparison } from './compare.js';
import { type Approvable, partOf } from './consent.js';
import { changedRuntime } from './runtime.js';

/** All that is looser than at the base, file by file, for a person to consent to. */
export async function looseningsOf(
  project: Project,
  base: TreeBase,
  { looser, noRules }: Comparison,
  options: PlanOptions,
  outOfSight: readonly Finding[],
): Promise<Approvable[]> {
  const itemOf = (findings: Finding[], stamps: Stamps): Approvable => ({
    subject: 'the loosened rules',
    findings,
    parts: findings.map(({ rule, message }) => partOf(rule, message, stamps)),
    paths: Object.keys(stamps),
    about: 'rules',
  });
  const byFile = groupBy(looser?.findings ?? [], ({ path = ADAPTER_FILE }) => path);
  const items = [...byFile].map(([path, findings]) => itemOf(findings, stampFiles(project.root, [path])));
  for (const finding of outOfSight.filter(({ severity }) => severity === 'fatal'))
    items.push(itemOf([{ ...finding, rule: 'loosened/unit' }], stampFiles(project.root, [ADAPTER_FILE])));

  const runtime = await changedRuntime(project, base, options);
  const [first, ...others] = Object.keys(runtime);
  if (first) {
    const extent = others.length > 0 ? `, here and in ${plural(others.length, 'other file')}` : '';
    items.push(
      itemOf(
        [loosening('runtime', first, `the runtime that judges the gates was changed${extent}`)],
        runtime,
      ),
    );
  }
  // In a turn, an agent may mend an adapter that a person broke. A branch must not shed its base's rules unseen.
  if (typeof noRules === 'object' && options.base !== undefined) {
    const message = `the base’s adapter cannot be read (${noRules.unreadable}), so this one cannot be shown to be as strict`;
    items.push(itemOf([loosening('gate', ADAPTER_FILE, message)], stampFiles(project.root, [ADAPTER_FILE])));
  }
  return items;
}
