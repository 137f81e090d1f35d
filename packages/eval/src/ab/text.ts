import { list, rateText, table, tokensText } from '../figures.js';
import { costOf, effortRows, falseDoneTests } from './agent/wording.js';
import { ARM_NAMES, type Endings } from './endings.js';
import type { AbReport } from './report.js';
import { type AbSummary, summarizeAb } from './summary.js';
import { factsOf, resultOf, testsOf, unscoredOf } from './wording.js';

function armsTable({ arms, agent }: AbSummary): string {
  const more = agent ? ['false share of "done" (95% interval)'] : ['calls', 'tokens'];
  return table([
    ['arm', 'shipped good', 'shipped bad', 'escalated', 'good (95% interval)', ...more],
    ...arms.map(({ usage, agent: own, ...arm }) => [
      ...[ARM_NAMES[arm.arm], arm.good, arm.bad, arm.escalated, rateText(arm)],
      ...(own
        ? [own.falseDone ? rateText(own.falseDone) : 'none shipped']
        : [usage.calls, tokensText(usage)]),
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
  const { scored, agent } = summary;
  const notes = [...testsOf(summary), ...(agent ? [...falseDoneTests(agent), costOf(summary)] : [])];
  const sections = [
    list(factsOf(report, summary)),
    ...(scored > 0 ? [casesTable(summary), agreementTable(summary), armsTable(summary)] : []),
    agent && table(effortRows(summary)),
    ...notes.flatMap(({ title, lines }) => [`${title}:`, list(lines)]),
    list(unscoredOf(summary)),
    resultOf(report, summary).join('\n'),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
