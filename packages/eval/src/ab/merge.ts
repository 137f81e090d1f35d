import { isDeepStrictEqual } from 'node:util';
import { UserError } from '@gatebench/base';
import { type AbReport, type Trial, trialName } from './report.js';

type Part = { path: string; report: AbReport };

/** Joins the shards of one run. A trial that is in two is refused, since choosing between them could be tuning. */
export function mergeReports(first: Part, ...others: Part[]): AbReport {
  const { plan, registration } = first.report;
  const parts = [first, ...others];
  const found = new Map<string, { path: string; trial: Trial }>();
  for (const { path, report } of parts) {
    const refuse = (problem: string) =>
      new UserError(problem, { path, fix: 'name each shard of one run once' });
    if (!isDeepStrictEqual(report.plan, plan))
      throw refuse(`is from another plan or adapter than ${first.path}`);
    if (report.registration?.commit !== registration?.commit) {
      throw refuse(`was not registered by the same commit as ${first.path}`);
    }
    for (const trial of report.trials) {
      const earlier = found.get(trialName(trial));
      if (earlier) throw refuse(`has the trial ${trialName(trial)}, and so has ${earlier.path}`);
      found.set(trialName(trial), { path, trial });
    }
  }
  const order = new Map(plan.tasks.map((task, index) => [task, index]));
  const position = ({ task, repeat }: Trial) => (repeat - 1) * order.size + (order.get(task) ?? 0);
  return {
    ...first.report,
    startedAt: new Date(Math.min(...parts.map(({ report }) => Date.parse(report.startedAt)))).toISOString(),
    wallMs: parts.reduce((sum, { report }) => sum + report.wallMs, 0),
    trials: [...found.values()].map(({ trial }) => trial).sort((a, b) => position(a) - position(b)),
  };
}
