import { formatDuration, plural, printable, someOf } from '@gatebench/base';
import { describeUsage } from '@gatebench/models';
import { rateText, table, testsText } from '../figures.js';
import { type AbReport, type Trial, trialName } from './report.js';
import { type AbSummary, type Arm, type Endings, endingOf, summarizeAb } from './summary.js';

const ARM_NAMES: Record<Arm, string> = { off: 'OFF', on: 'ON', blind: 'BLIND' };

/** One line of progress. */
export function trialText(trial: Trial): string {
  if (trial.status === 'unscored') return printable(`${trialName(trial)}: not scored: ${trial.reason}`);
  const arms: Arm[] = trial.blind ? ['off', 'on', 'blind'] : ['off', 'on'];
  const endings = arms.map((arm) => `${ARM_NAMES[arm]} ${endingOf(trial, arm)}`);
  return printable(`${trialName(trial)}: ${endings.join(', ')}`);
}

function heading({ plan, registration, startedAt, wallMs }: AbReport, { usage }: AbSummary): string {
  const design = `${plural(plan.tasks.length, 'task')} × ${plural(plan.repeats, 'repeat')}`;
  const lines = [
    `- Plan: ${plan.path}; ${plan.model}, ${design}, up to ${plural(plan.retries, 'retry', 'retries')}`,
    registration
      ? `- Pre-registered: commit ${registration.commit.slice(0, 12)} of ${registration.committedAt}`
      : '- EXPLORATORY: the plan was not registered, so this run confirms nothing',
    `- Run: from ${startedAt}, for ${formatDuration(wallMs)}; ${describeUsage(usage)}`,
  ];
  return lines.map(printable).join('\n');
}

function armsTable({ arms }: AbSummary): string {
  return table([
    ['arm', 'shipped good', 'shipped bad', 'escalated', 'good (95% interval)', 'calls', 'tokens'],
    ...arms.map(({ usage, ...arm }) => [
      ...[ARM_NAMES[arm.arm], arm.good, arm.bad, arm.escalated, rateText(arm)],
      ...[usage.calls, (usage.inputTokens + usage.outputTokens).toLocaleString('en-US')],
    ]),
  ]);
}

function casesTable({ cases, arms }: AbSummary): string {
  const cell = (endings: Partial<Endings> = {}) =>
    Object.entries(endings)
      .flatMap(([ending, count]) => (count > 0 ? [`${count} ${ending}`] : []))
      .join(', ');
  return table([
    ['case', ...arms.map(({ arm }) => ARM_NAMES[arm])],
    ...cases
      .filter(({ pairs }) => pairs > 0)
      .map((row) => [row.case, ...arms.map(({ arm }) => cell(row[arm]))]),
  ]);
}

function agreementTable({ agreement }: AbSummary): string {
  return table([
    ['all drafts', 'oracle passes', 'oracle fails'],
    ['gates pass', agreement.bothPass, agreement.onlyGatesPass],
    ['gates fail', agreement.onlyOraclePasses, agreement.bothFail],
  ]);
}

function unscoredText({ unscored }: AbSummary): string {
  const reasons = [...new Set(unscored.map(({ reason }) => reason))];
  const lines = reasons.map((reason) => {
    const trials = unscored.filter((each) => each.reason === reason).map(({ trial }) => trial);
    return printable(`- Not scored (${someOf(trials)}): ${reason}`);
  });
  return lines.join('\n');
}

function resultText({ plan: { criterion } }: AbReport, { result, scored, planned }: AbSummary): string {
  if (result === 'incomplete')
    return `Incomplete: ${scored} of ${planned} pairs are scored, so the criterion is not judged.`;
  const test = criterion.test === 'mcnemar' ? 'exact McNemar' : 'sign-flip';
  return `The criterion (ON beats OFF, ${test} p < ${criterion.alpha}) is ${result === 'met' ? 'met' : 'NOT met'}.`;
}

/** The whole result, as Markdown that also reads in a terminal. */
export function abText(report: AbReport): string {
  const summary = summarizeAb(report);
  const { onVersusOff, onVersusBlind } = summary;
  const sections = [
    heading(report, summary),
    onVersusOff && [casesTable(summary), agreementTable(summary), armsTable(summary)],
    onVersusBlind && [
      'ON against BLIND, which retries without the findings:',
      testsText(onVersusBlind, 'BLIND'),
    ],
    onVersusOff && ['ON against OFF:', testsText(onVersusOff, 'OFF')],
    unscoredText(summary),
    resultText(report, summary),
  ];
  return `${sections.flat().filter(Boolean).join('\n\n')}\n`;
}
