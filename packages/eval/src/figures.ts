import { formatDuration, plural, printable } from '@gatebench/base';
import type { Usage } from '@gatebench/models';
import type { Comparison, Interval } from '@gatebench/stats';
import { markdownTable } from 'markdown-table';

/** Aligned Markdown, which reads in a terminal and pastes into a pull request. */
export function table(rows: (string | number)[][]): string {
  return markdownTable(rows.map((row) => row.map((cell) => printable(`${cell}`).replaceAll('|', '\\|'))));
}

export type Note = { title: string; lines: string[] };

export const list = (lines: string[]) => lines.map((line) => `- ${printable(line)}`).join('\n');

export const TEST_NAMES = { mcnemar: 'exact McNemar', 'by-case': 'sign-flip' };

const percent = (rate: number) => `${(rate * 100).toFixed(1)}%`;
const points = (difference: number) => `${difference > 0 ? '+' : ''}${(difference * 100).toFixed(1)}`;

export function rateText({ rate, ci: [low, high] }: { rate: number; ci: Interval }): string {
  return `${percent(rate)} (${percent(low)} to ${percent(high)})`;
}

export const tokensText = ({ inputTokens, outputTokens }: Usage) =>
  (inputTokens + outputTokens).toLocaleString('en-US');

/** Zero is only where a double ends. */
export function pText(p: number): string {
  if (p === 0) return 'p < 1e-300';
  return `p = ${p < 0.001 ? p.toExponential(1) : Number(p.toPrecision(3))}`;
}

/** Both tests of ON against `control`. */
export function testLines({ mcnemar, byCase }: Comparison, control: string): string[] {
  const interval = `95% interval ${byCase.ci.map(points).join(' to ')}`;
  return [
    `By pair: ${mcnemar.c} passed only ON, ${mcnemar.b} only ${control}; exact McNemar ${pText(mcnemar.p)}`,
    `By case: ${points(byCase.difference)} points over ${plural(byCase.cases, 'case')} (${interval}); ` +
      `sign-flip ${pText(byCase.p)}${byCase.rounded ? ', on rounded differences' : ''}`,
  ];
}

export function comparisonText(comparison: Comparison): string {
  const { pairs, off, on, byCase } = comparison;
  const arms = table([
    ['arm', 'passed', 'rate (95% interval)'],
    ['OFF', `${off.passed} of ${pairs}`, rateText(off)],
    ['ON', `${on.passed} of ${pairs}`, rateText(on)],
  ]);
  const caution = 'Repeats of a case are not independent: to speak of other tasks, use the test by case.';
  return `${[arms, list(testLines(comparison, 'OFF')), ...(byCase.cases < pairs ? [caution] : [])].join('\n\n')}\n`;
}

const MINUTE_MS = 60_000;

/** As rough as the guess is. Empty for a few seconds. */
export function timeLeftText(ms: number): string {
  const minutes = Math.round(ms / MINUTE_MS);
  if (minutes >= 60) return `; about ${Math.floor(minutes / 60)}h${minutes % 60}m left`;
  const step = minutes > 1 ? MINUTE_MS : 10_000;
  return ms < step ? '' : `; about ${formatDuration(Math.round(ms / step) * step)} left`;
}
