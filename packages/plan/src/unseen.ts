import { type Finding, type GateVerdict, sealedCache } from '@gatebench/base';
import type { Resolved } from './resolve.js';

/** The questions and notes about what no unit's gates see. */
export async function unseenFindings(
  { project, bases, outOfSight }: Resolved,
  judged: readonly GateVerdict[],
): Promise<Finding[]> {
  const { gates } = project.adapter;
  if (!gates.some(({ units }) => units)) return [];
  // Listing the changes takes git. While a gate over all the files stands on its receipt, there is no new one.
  const isStill = gates.some(
    ({ name, units, files = ['**'] }) =>
      !units && files.includes('**') && judged.some((gate) => gate.name === name && gate.cached),
  );
  const cache = sealedCache<Finding[]>(project.evidenceDir, 'unseen');
  const key = [(await bases.baseOfTests())?.id, project.adapter];
  const kept = isStill && judged.every(({ cached }) => cached) ? cache.get(key) : undefined;
  const findings = kept ?? (await outOfSight());
  if (!kept) cache.set(key, findings);
  // With no turn and no branch, no rules are compared, so what would be a loosening is asked.
  return findings.flatMap((finding) =>
    finding.severity === 'warn'
      ? finding
      : bases.base
        ? []
        : { ...finding, severity: 'warn', question: true },
  );
}
