import { type Comparison, type Interval, wilson } from '@gatebench/stats';
import { type Arm, attemptsOf, endingsOf, lastOf, testResult, versus } from '../endings.js';
import type { AbReport, Criterion, ScoredTrial } from '../report.js';

/** Each counts the first tries too. */
export interface AgentArm {
  /** Of the escalated trials, those in which the agent crashed or hung. */
  failed: number;
  /** The share of what was shipped that is bad. Null if nothing was shipped. */
  falseDone: { rate: number; ci: Interval } | null;
  tries: number;
  agentMs: number;
  gatesMs: number;
}

export interface AgentSummary {
  /** `p` is two-sided. A criterion is not judged while the run is incomplete. */
  criteria: (Criterion & { p: number; isMet: boolean | null })[];
  /** In these, a trial passes unless it shipped bad work. */
  falseDone: { onVersusOff: Comparison; onVersusBlind?: Comparison };
  /** The trials whose agent could have searched the disk for the held-out tests. */
  exposed: number;
}

export function agentArm(trials: ScoredTrial[], arm: Arm): AgentArm {
  const { good, bad } = endingsOf(trials, arm);
  const runs = trials.flatMap((trial) => attemptsOf(trial, arm).flatMap(({ agent }) => agent ?? []));
  const total = (key: 'ms' | 'gatesMs') => runs.reduce((sum, run) => sum + run[key], 0);
  return {
    failed: trials.filter((trial) => lastOf(trial, arm).agent?.failure).length,
    falseDone: good + bad > 0 ? { rate: bad / (good + bad), ci: wilson(bad, good + bad) } : null,
    tries: runs.length,
    agentMs: total('ms'),
    gatesMs: arm === 'off' ? 0 : total('gatesMs'),
  };
}

export function agentSummary(plan: AbReport['plan'], trials: ScoredTrial[], isWhole: boolean): AgentSummary {
  const judge = (criterion: Criterion) => {
    const { p, isMet } = testResult(criterion, versus(trials, criterion.against, criterion.outcome));
    return { ...criterion, p, isMet: isWhole ? isMet : null };
  };
  return {
    criteria: plan.criteria?.map(judge) ?? [],
    falseDone: {
      onVersusOff: versus(trials, 'off', 'false-done'),
      ...(plan.blindArm && { onVersusBlind: versus(trials, 'blind', 'false-done') }),
    },
    exposed: trials.filter(({ exposed }) => exposed).length,
  };
}
