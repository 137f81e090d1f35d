import { formatDuration } from '@gatebench/base';
import type { Usage } from '@gatebench/models';
import { list, rateText, table } from '../figures.js';
import type { Endings } from './endings.js';
import type { AbReport } from './report.js';
import { type AbSummary, summarizeAb } from './summary.js';
import { ARM_NAMES, factsOf, resultOf, testsOf, unscoredOf } from './wording.js';

const tokensOf = ({ inputTokens, outputTokens }: Usage) =>
  (inputTokens + outputTokens).toLocaleString('en-US');

function armsTable({ arms, agent }: AbSummary): string {
  const more = agent ? ['false share of "done" (95% interval)'] : ['calls', 'tokens'];
  return table([
    ['arm', 'shipped good', 'shipped bad', 'escalated', 'good (95% interval)', ...more],
    ...arms.map(({ usage, agent: own, ...arm }) => [
      ...[ARM_NAMES[arm.arm], arm.good, arm.bad, arm.escalated, rateText(arm)],
      ...(own ? [own.falseDone ? rateText(own.falseDone) : 'none shipped'] : [usage.calls, tokensOf(usage)]),
    ]),
  ]);
}

function effortTable({ arms, agent }: AbSummary): string {
  if (!agent) return '';
  return table([
    ['arm', 'tries', 'crashed or hung', 'agent’s time', 'gates’ time', 'tokens'],
    ...arms.flatMap(({ arm, usage, agent: own }) => {
      if (!own) return [];
      const times = [own.agentMs, own.gatesMs].map(formatDuration);
      return [[ARM_NAMES[arm], own.tries, own.failed, ...times, usage.calls > 0 ? tokensOf(usage) : '-']];
    }),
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

function agreementTable({ agreement, agent }: AbSummary): string {
  return table([
    [agent ? 'all tries' : 'all drafts', 'oracle passes', 'oracle fails'],
    ['gates pass', agreement.bothPass, agreement.onlyGatesPass],
    ['gates fail', agreement.onlyOraclePasses, agreement.bothFail],
  ]);
}

/** The whole result, as Markdown that also reads in a terminal. */
export function abText(report: AbReport): string {
  const summary = summarizeAb(report);
  const sections = [
    list(factsOf(report, summary)),
    ...(summary.scored > 0
      ? [casesTable(summary), agreementTable(summary), armsTable(summary), effortTable(summary)]
      : []),
    ...testsOf(summary).flatMap(({ title, lines }) => [`${title}:`, list(lines)]),
    list(unscoredOf(summary)),
    resultOf(report, summary).join('\n'),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
