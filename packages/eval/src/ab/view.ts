import type { AbView } from '@gatebench/report/page';
import { rateText } from '../figures.js';
import { costOf, effortRows, falseDoneTests } from './agent/wording.js';
import { ARM_NAMES } from './endings.js';
import type { AbReport } from './report.js';
import { type AbSummary, summarizeAb } from './summary.js';
import { factsOf, resultOf, testsOf, unscoredOf } from './wording.js';

function agentView(summary: AbSummary): Pick<AbView, 'falseDone' | 'cost'> {
  if (!summary.agent) return {};
  const arms = summary.arms.map(({ arm, good, bad, agent }) => ({
    ...{ name: ARM_NAMES[arm], shipped: good + bad, bad },
    ...(agent?.falseDone && { share: { ...agent.falseDone, rateText: rateText(agent.falseDone) } }),
  }));
  const [headings = [], ...rows] = effortRows(summary);
  const capitalized = headings.map((heading) => heading.replace(/^./, (first) => first.toUpperCase()));
  return {
    falseDone: { arms, tests: falseDoneTests(summary.agent) },
    cost: { rows: [capitalized, ...rows], note: costOf(summary) },
  };
}

/** What `abPage` draws: the figures and sentences of `abText`. */
export function abView(report: AbReport): AbView {
  const summary = summarizeAb(report);
  return {
    model: report.plan.model,
    result: resultOf(report, summary),
    // A pilot confirms nothing, so it is never drawn as a success.
    isMet: summary.result === 'met' && report.registration !== null,
    facts: [...factsOf(report, summary), ...unscoredOf(summary)],
    arms: summary.arms.map((arm) => ({ ...arm, name: ARM_NAMES[arm.arm], rateText: rateText(arm) })),
    tests: testsOf(summary),
    ...agentView(summary),
    cases: summary.cases.map((row) => ({
      name: row.case,
      endings: summary.arms.flatMap(({ arm }) => row[arm] ?? []),
    })),
  };
}
