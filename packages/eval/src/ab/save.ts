import { existsSync } from 'node:fs';
import { UserError, writeAtomic } from '@gatebench/base';
import { type AbReport, loadAbReport } from './report.js';
import { summarizeAb } from './summary.js';

type Origin = Pick<AbReport, 'plan' | 'registration'>;

/** A registered result gives way only to a registered run of the same plan, and a file that is no report to none. */
export function assertReplaceable(path: string, shownAs: string, next: Origin): void {
  if (!existsSync(path)) return;
  const refuse = (problem: string) =>
    new UserError(problem, { path: shownAs, fix: 'move it away, or choose another file with --out' });
  let earlier: AbReport;
  try {
    earlier = loadAbReport(path, shownAs);
  } catch (error) {
    throw error instanceof UserError ? refuse(`would be overwritten, and ${error.problem}`) : error;
  }
  if (earlier.registration && !(next.registration && next.plan.digest === earlier.plan.digest)) {
    throw refuse('holds a pre-registered result, which only the same committed plan and adapter may replace');
  }
}

export function saveAbReport(path: string, shownAs: string, report: AbReport): void {
  assertReplaceable(path, shownAs, report);
  const { trials, ...head } = report;
  writeAtomic(path, `${JSON.stringify({ ...head, summary: summarizeAb(report), trials }, null, 2)}\n`);
}
