import type { Finding } from '@gatebench/base';
import { ADAPTER_FILE } from '../../layout.js';
import type { GateKind, Version } from '../kind.js';
import { fromRoot } from '../paths.js';
import { keptIfSet, loosening, same } from '../strictness.js';
import { commandGate } from './check.js';
import { commandGates, KNOWN_FAILURES_FILE, keys, reportsOf } from './keys.js';

/** A report is deleted before each run, and is in no manifest, so naming one could take any file out of sight. */
async function newReports(before: Version, after: Version): Promise<Finding[]> {
  const findings: Finding[] = [];
  const known = commandGates(before.adapter).flatMap(reportsOf);
  for (const gate of commandGates(after.adapter)) {
    for (const report of reportsOf(gate).filter((each) => !known.includes(each))) {
      if (/^[^*?[{(!]+\.xml$/.test(report) && !(await before.read(fromRoot(report)))) continue;
      const message = `the gate "${gate.name}" takes ${report} for its report, which hides that from every gate`;
      findings.push(loosening('gate', ADAPTER_FILE, message, `${gate.name} > junit`));
    }
  }
  return findings;
}

async function newKnownFailures(before: Version, after: Version): Promise<Finding[]> {
  const list = await after.read(KNOWN_FAILURES_FILE);
  if (!list || (await before.read(KNOWN_FAILURES_FILE))?.equals(list)) return [];
  return (await import('./known-failures.js')).addedFailures(before, after);
}

export const command: GateKind<typeof keys> = {
  keys,
  asStrict: {
    command: same,
    expect_exit: (now = 0, old = 0) => now === old,
    reruns: (now = 0, old = 0) => now <= old,
    junit: keptIfSet,
    held_out: same,
  },
  build: commandGate,
  dependsOn: async (gate, unit, at) => (await import('../scripts.js')).scriptsBehind(gate.command, unit, at),
  loosened: async (before, after) => [
    ...(await newReports(before, after)),
    ...(await newKnownFailures(before, after)),
  ],
  runsCode: true,
};
