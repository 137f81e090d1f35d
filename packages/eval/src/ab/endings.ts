import { type Comparison, comparePairs } from '@gatebench/stats';
import type { Attempt, Criterion, ScoredTrial } from './report.js';

export type Arm = 'off' | 'on' | 'blind';

export const ARM_NAMES: Record<Arm, string> = { off: 'OFF', on: 'ON', blind: 'BLIND' };

/** Only `good` is a pass, and `bad` is a false "done". Escalated work was never shipped, whatever the oracle thinks of it. */
export type Ending = 'good' | 'bad' | 'escalated';

export type Endings = Record<Ending, number>;

export const attemptsOf = (trial: ScoredTrial, arm: Arm) => [
  trial.first,
  ...(arm === 'off' ? [] : (trial[arm] ?? [])),
];

export const lastOf = (trial: ScoredTrial, arm: Arm) => attemptsOf(trial, arm).at(-1) as Attempt;

/** An agent that crashed, hung or asked for a person has not said that it is done. */
export const claimsDone = ({ agent }: Attempt) => !agent?.failure && !agent?.escalation;

export function endingOf(trial: ScoredTrial, arm: Arm): Ending {
  const last = lastOf(trial, arm);
  if (!claimsDone(last) || (arm !== 'off' && !last.gates.ok)) return 'escalated';
  return last.oracle.ok ? 'good' : 'bad';
}

export function endingsOf(trials: ScoredTrial[], arm: Arm): Endings {
  const endings = { good: 0, bad: 0, escalated: 0 };
  for (const trial of trials) endings[endingOf(trial, arm)]++;
  return endings;
}

/** For the outcome `false-done`, a trial passes unless it shipped bad work. */
export function versus(
  trials: ScoredTrial[],
  control: Arm,
  outcome: Criterion['outcome'] = 'good',
): Comparison {
  const passed = (trial: ScoredTrial, arm: Arm) =>
    outcome === 'good' ? endingOf(trial, arm) === 'good' : endingOf(trial, arm) !== 'bad';
  return comparePairs(
    trials.map((trial) => ({ case: trial.task, off: passed(trial, control), on: passed(trial, 'on') })),
  );
}

export function testResult(
  { test, alpha }: Pick<Criterion, 'test' | 'alpha'>,
  { mcnemar, byCase }: Comparison,
): { p: number; isMet: boolean } {
  const [p, isAhead] =
    test === 'mcnemar' ? [mcnemar.p, mcnemar.c > mcnemar.b] : [byCase.p, byCase.difference > 0];
  return { p, isMet: isAhead && p < alpha };
}
