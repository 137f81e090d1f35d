import { formatDuration, plural, someOf } from '@gatebench/base';
import { describeUsage } from '@gatebench/models';
import { testLines } from '../figures.js';
import type { AbReport } from './report.js';
import type { AbSummary, Arm } from './summary.js';

export const ARM_NAMES: Record<Arm, string> = { off: 'OFF', on: 'ON', blind: 'BLIND' };

/** The plan, its registration and the run. */
export function factsOf({ plan, registration, startedAt, wallMs }: AbReport, { usage }: AbSummary): string[] {
  const design = `${plural(plan.tasks.length, 'task')} × ${plural(plan.repeats, 'repeat')}`;
  return [
    `Plan: ${plan.path}; ${plan.model}, ${design}, up to ${plural(plan.retries, 'retry', 'retries')}`,
    registration
      ? `Pre-registered: commit ${registration.commit.slice(0, 12)} of ${registration.committedAt}`
      : 'EXPLORATORY: the plan was not registered, so this run confirms nothing',
    `Run: from ${startedAt}, for ${formatDuration(wallMs)}; ${describeUsage(usage)}`,
  ];
}

export function testsOf({ onVersusOff, onVersusBlind }: AbSummary): { title: string; lines: string[] }[] {
  const comparisons = [
    ['ON against OFF', onVersusOff, ARM_NAMES.off],
    ['ON against BLIND, which retries without the findings', onVersusBlind, ARM_NAMES.blind],
  ] as const;
  return comparisons.flatMap(([title, comparison, control]) =>
    comparison ? [{ title, lines: testLines(comparison, control) }] : [],
  );
}

/** One line for each reason. */
export function unscoredOf({ unscored }: AbSummary): string[] {
  return [...new Set(unscored.map(({ reason }) => reason))].map((reason) => {
    const trials = unscored.filter((each) => each.reason === reason).map(({ trial }) => trial);
    return `Not scored (${someOf(trials)}): ${reason}`;
  });
}

export function resultOf({ plan: { criterion } }: AbReport, { result, scored, planned }: AbSummary): string {
  if (result === 'incomplete')
    return `Incomplete: ${scored} of ${planned} pairs are scored, so the criterion is not judged.`;
  const test = criterion.test === 'mcnemar' ? 'exact McNemar' : 'sign-flip';
  return `The criterion (ON beats OFF, ${test} p < ${criterion.alpha}) is ${result === 'met' ? 'met' : 'NOT met'}.`;
}
