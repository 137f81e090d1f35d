import { printable } from '@gatebench/base';
import { list, rateText, table } from '../figures.js';
import { type AbReport, type Trial, trialName } from './report.js';
import { type AbSummary, type Arm, type Endings, endingOf, summarizeAb } from './summary.js';
import { ARM_NAMES, factsOf, resultOf, testsOf, unscoredOf } from './wording.js';

/** One line of progress. */
export function trialText(trial: Trial): string {
  if (trial.status === 'unscored') return printable(`${trialName(trial)}: not scored: ${trial.reason}`);
  const arms: Arm[] = trial.blind ? ['off', 'on', 'blind'] : ['off', 'on'];
  const endings = arms.map((arm) => `${ARM_NAMES[arm]} ${endingOf(trial, arm)}`);
  return printable(`${trialName(trial)}: ${endings.join(', ')}`);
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

/** The whole result, as Markdown that also reads in a terminal. */
export function abText(report: AbReport): string {
  const summary = summarizeAb(report);
  const sections = [
    list(factsOf(report, summary)),
    ...(summary.scored > 0 ? [casesTable(summary), agreementTable(summary), armsTable(summary)] : []),
    ...testsOf(summary).flatMap(({ title, lines }) => [`${title}:`, list(lines)]),
    list(unscoredOf(summary)),
    resultOf(report, summary),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
