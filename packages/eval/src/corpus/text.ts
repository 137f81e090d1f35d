import { plural, printable, printableLines } from '@gatebench/base';
import type { CaseResult } from './run.js';

function failureText({ name, path = name, about, differences = [] }: CaseResult): string {
  const lines = differences.map((line) => `  ${printableLines(line).replaceAll('\n', '\n      ')}\n`);
  return `FAILED ${printable(about ? `${path}: ${about.trim()}` : path)}\n${lines.join('')}\n`;
}

/** What differed in each case that failed, and a count. */
export function corpusText(results: readonly CaseResult[]): string {
  const failed = results.filter(({ ok }) => !ok);
  const count = `${results.length - failed.length} of ${plural(results.length, 'case')}`;
  return `${failed.map(failureText).join('')}${count} gave the expected verdict\n`;
}
