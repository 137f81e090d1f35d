import { type Finding, groupBy } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { patienceFor, type Variant, type WatchedGate } from '@gatebench/trial';
import { notDone } from '../findings.js';

/** A new parameter may touch every test, and each would be run once more. */
export const MOST_TESTS = 30;

/** A trial did not reach the `absent` tests, as in a file that does not load. One with no answer lists none. */
type Endings = Record<TestResult['status'] | 'absent', TestResult[]>;

export interface Probe {
  /** Tries these tests on a variant. No other is run, since it may loop for ever, or write where it should not. */
  run(tests: TestResult[], label: string, replace: Variant): Promise<Endings>;
  /** A note for each trial that gave no answer. */
  unanswered: Finding[];
}

export function openProbe(gate: WatchedGate, keyOf: (result: TestResult) => string): Probe {
  const unanswered: Finding[] = [];
  return {
    unanswered,
    async run(tests, label, replace) {
      const endings: Endings = { passed: [], failed: [], skipped: [], absent: [] };
      if (tests.length === 0 || replace.size === 0 || !(await gate.canPick())) return endings;
      const run = await gate.trial({ label, replace, only: { tests }, timeoutMs: patienceFor(gate) });
      // Of several tests, any may be the one that hangs.
      if (run.timedOut && tests.length === 1) return { ...endings, failed: tests };
      if (run.trouble) {
        unanswered.push(notDone(`the trial of ${label}`, run.trouble));
        return endings;
      }
      const results = groupBy(run.tests ?? [], keyOf);
      for (const test of tests) {
        const statuses = results.get(keyOf(test))?.map(({ status }) => status) ?? [];
        endings[statuses.includes('failed') ? 'failed' : (statuses[0] ?? 'absent')].push(test);
      }
      return endings;
    },
  };
}
