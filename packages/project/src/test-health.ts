import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Finding, UserError } from '@gatebench/base';
import { listFlakes, openLedger } from '@gatebench/ledger';
import { commandGates, definitionOf, KNOWN_FAILURES_FILE } from './kinds/command/keys.js';
import type { KindContext } from './kinds/kind.js';

interface ListedTest {
  gate: string;
  name: string;
}

interface Known {
  known: ListedTest[];
  /** Why the list cannot be read. */
  knownError?: string;
}

async function knownIn(root: string): Promise<Known> {
  if (!existsSync(join(root, KNOWN_FAILURES_FILE))) return { known: [] };
  const { knownFailuresIn } = await import('./kinds/command/known-failures.js');
  try {
    return { known: knownFailuresIn(root).map(({ gate, test }) => ({ gate, name: test })) };
  } catch (error) {
    if (error instanceof UserError) return { known: [], knownError: error.message };
    throw error;
  }
}

/** What may keep the list of known failures from doing what its author meant. */
export async function knownFailureWarnings({ root, adapter }: KindContext['project']): Promise<Finding[]> {
  if (!existsSync(join(root, KNOWN_FAILURES_FILE))) return [];
  const gates = commandGates(adapter).map(({ name }) => name);
  return (await import('./kinds/command/known-failures.js')).strayEntries(root, gates);
}

/** The tests that are listed as known to fail, and those that were flaky lately. */
export async function testHealth({
  root,
  evidenceDir,
}: KindContext['project']): Promise<Known & { flaky: (ListedTest & { times: number })[] }> {
  const flaky = listFlakes(evidenceDir).map(({ gate, suites, name, times }) => ({
    gate,
    name: [...suites, name].join(' > '),
    times,
  }));
  return { ...(await knownIn(root)), flaky };
}

/** Whether a unit's last whole run of a gate failed, or any of its tests has since this base. */
export function wasFailing(
  { adapter, evidenceDir }: KindContext['project'],
  name: string,
  unit: string,
  baseId: string,
): boolean {
  const gate = commandGates(adapter).find((each) => each.name === name);
  const ledger = gate && openLedger({ stateDir: evidenceDir, gate: name, unit }, definitionOf(adapter, gate));
  return !!ledger && (ledger.lastWhole()?.passed === false || ledger.failuresSince(baseId).length > 0);
}
