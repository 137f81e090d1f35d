import type { AbView } from '@gatebench/report/page';
import { rateText } from '../figures.js';
import type { AbReport } from './report.js';
import { summarizeAb } from './summary.js';
import { ARM_NAMES, factsOf, resultOf, testsOf, unscoredOf } from './wording.js';

/** What `abPage` draws: the figures and sentences of `abText`. */
export function abView(report: AbReport): AbView {
  const summary = summarizeAb(report);
  return {
    model: report.plan.model,
    result: resultOf(report, summary).join(' '),
    // A pilot confirms nothing, so it is never drawn as a success.
    isMet: summary.result === 'met' && report.registration !== null,
    facts: [...factsOf(report, summary), ...unscoredOf(summary)],
    arms: summary.arms.map((arm) => ({ ...arm, name: ARM_NAMES[arm.arm], rateText: rateText(arm) })),
    tests: testsOf(summary),
    cases: summary.cases.map((row) => ({
      name: row.case,
      endings: summary.arms.flatMap(({ arm }) => row[arm] ?? []),
    })),
  };
}
