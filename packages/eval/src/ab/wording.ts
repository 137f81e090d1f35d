import { formatDuration, plural, someOf } from '@gatebench/base';
import { describeUsage } from '@gatebench/models';
import { type Note, TEST_NAMES, testLines } from '../figures.js';
import { agentFacts, criteriaLines } from './agent/wording.js';
import { ARM_NAMES } from './endings.js';
import type { AbReport } from './report.js';
import type { AbSummary } from './summary.js';

/** The plan, its registration and the run. */
export function factsOf(report: AbReport, { usage, agent }: AbSummary): string[] {
  const { plan, registration, startedAt, wallMs } = report;
  const used = plan.agent && usage.calls === 0 ? 'the agent reported no tokens' : describeUsage(usage);
  const design = `${plural(plan.tasks.length, 'task')} × ${plural(plan.repeats, 'repeat')}`;
  return [
    `Plan: ${plan.path}; ${plan.model}, ${design}, up to ${plural(plan.retries, 'retry', 'retries')}`,
    registration
      ? `Pre-registered: commit ${registration.commit.slice(0, 12)} of ${registration.committedAt}`
      : 'EXPLORATORY: the plan was not registered, so this run confirms nothing',
    `Run: from ${startedAt}, for ${formatDuration(wallMs)}; ${used}`,
    ...(agent ? agentFacts(report, agent) : []),
  ];
}

export function testsOf({ onVersusOff, onVersusBlind, agent }: AbSummary): Note[] {
  const comparisons = [
    ['ON against OFF', onVersusOff, ARM_NAMES.off],
    ['ON against BLIND, which retries without the findings', onVersusBlind, ARM_NAMES.blind],
  ] as const;
  return comparisons.flatMap(([title, comparison, control]) =>
    comparison
      ? [{ title: agent ? `Good work, ${title}` : title, lines: testLines(comparison, control) }]
      : [],
  );
}

/** One line for each reason. */
export function unscoredOf({ unscored }: AbSummary): string[] {
  return [...new Set(unscored.map(({ reason }) => reason))].map((reason) => {
    const trials = unscored.filter((each) => each.reason === reason).map(({ trial }) => trial);
    return `Not scored (${someOf(trials)}): ${reason}`;
  });
}

/** One sentence for each criterion. */
export function resultOf({ plan: { criterion } }: AbReport, summary: AbSummary): string[] {
  const { result, scored, planned, agent } = summary;
  if (result === 'incomplete')
    return [`Incomplete: ${scored} of ${planned} pairs are scored, so the criterion is not judged.`];
  if (agent?.criteria.length) return criteriaLines(agent);
  const terms = `ON beats OFF, ${TEST_NAMES[criterion.test]} p < ${criterion.alpha}`;
  return [`The criterion (${terms}) is ${result === 'met' ? 'met' : 'NOT met'}.`];
}
