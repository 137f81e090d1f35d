import { type Outcome, once } from '@gatebench/base';
import { openSuite } from '@gatebench/runners';
import { replacementOf, type WatchedGate } from '@gatebench/trial';
import type { GateData, Occasion, SuiteGate } from './gate.js';
import { asRun, ledgerOf, openHistory } from './history.js';

/** A gate as the later gates see it, given the outcome that it has just earned. */
export async function watchSuite(
  gate: SuiteGate,
  outcome: Outcome | undefined,
  occasion: Occasion,
): Promise<WatchedGate> {
  const { name, root, folder, argv: command, junit } = gate;
  const { run = '', durationMs = 0 } = (outcome?.data ?? {}) as Partial<GateData>;
  const ledger = ledgerOf(gate);
  const current = asRun(ledger.resultsOf(run));
  const { trials, knownAtBase, atBase } = openHistory(gate, ledger.treeOf(run), occasion);
  const base = await gate.base();
  const whyNoPicking = once(async () => (await openSuite({ root, folder, command, junit })).whyNoPicking);
  return {
    ...{ name, command, folder, current, knownAtBase, atBase, times: trials.times },
    suiteMs: (current?.partial && ledger.lastWhole()?.durationMs) || durationMs,
    whyNoPicking,
    canPick: async () => !(await whyNoPicking()),
    failedSinceBase: () => (base ? ledger.failuresSince(base.id) : []),
    trial: ({ replace, ...request }) => trials.run({ ...request, replacement: replacementOf(root, replace) }),
  };
}
