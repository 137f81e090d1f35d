import type { Usage } from '@gatebench/models';
import type { Page, Try } from '../journal.js';
import { Unscored } from '../method.js';
import type { AbReport } from '../report.js';

/** After this many crashes in a row, the fault is in the set-up, and would waste every trial. */
const MOST_CRASHES = 5;

export interface Allowance {
  /** Takes one try, or throws `Unscored`. A try that has begun is never cut short for the cap. */
  claim(): void;
  settle(ended: Try): void;
  /** For the gates' reviewers. */
  charge(usage: Usage): void;
}

/** `share` is the part of the cap that this shard may spend. */
export function openAllowance(cap: AbReport['plan']['cap'], share: number, pages: Page[]): Allowance {
  const tries = pages.flatMap((page) => Object.values(page.tries ?? {}));
  const spent = {
    usd: 0,
    tokens: 0,
    tries: tries.length,
    timeMs: tries.reduce((sum, { ms }) => sum + ms, 0),
  };
  const charge = ({ inputTokens, outputTokens, costUsd }: Usage) => {
    spent.tokens += inputTokens + outputTokens;
    spent.usd += costUsd ?? 0;
  };
  for (const { usage } of pages) charge(usage);
  let crashes = 0;
  let whyStopped: string | undefined;

  return {
    charge,
    claim() {
      if (whyStopped) throw new Unscored(whyStopped);
      const reached = (Object.keys(spent) as (keyof typeof spent)[]).find(
        (key) => spent[key] >= (cap[key] ?? Infinity) * share,
      );
      if (reached) throw new Unscored(`the cap on ${reached === 'timeMs' ? 'time' : reached} was reached`);
      spent.tries++;
    },
    settle({ ms, usage, failure, timedOut, output }) {
      spent.timeMs += ms;
      charge(usage);
      crashes = failure && !timedOut ? crashes + 1 : 0;
      const lastWords = output.trim().split('\n').at(-1)?.slice(0, 200);
      if (crashes >= MOST_CRASHES)
        whyStopped = `${crashes} tries in a row crashed. In the last, ${failure}${lastWords ? `: ${lastWords}` : ''}`;
      const isUncounted = (cap.tokens && usage.calls === 0) || (cap.usd && usage.costUsd === null);
      if (isUncounted && !failure)
        whyStopped =
          'the cap cannot be kept: the agent did not write its tokens or cost_usd to $GATEBENCH_USAGE';
    },
  };
}
