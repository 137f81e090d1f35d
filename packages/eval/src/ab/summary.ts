import { sumUsage, type Usage } from '@gatebench/models';
import { type Comparison, type Rate, wilson } from '@gatebench/stats';
import { type AgentArm, type AgentSummary, agentArm, agentSummary } from './agent/summary.js';
import { type Arm, attemptsOf, claimsDone, type Endings, endingsOf, testResult, versus } from './endings.js';
import { type AbReport, type ScoredTrial, trialName } from './report.js';

/** `rate` and `ci` are those of `good`. */
export interface ArmSummary extends Endings, Omit<Rate, 'passed'> {
  arm: Arm;
  /** What the worker would have used in this arm alone, its first drafts included. */
  usage: Usage;
  /** Only where the worker is an agent. */
  agent?: AgentArm;
}

export interface CaseRow {
  case: string;
  pairs: number;
  off: Endings;
  on: Endings;
  blind?: Endings;
}

export interface AbSummary {
  /** The criterion is judged only once every planned pair is scored. */
  result: 'met' | 'not-met' | 'incomplete';
  planned: number;
  scored: number;
  unscored: { trial: string; reason: string }[];
  /** Empty, like the comparisons, if nothing was scored. */
  arms: ArmSummary[];
  onVersusOff?: Comparison;
  /** Its `off` is the blind arm. */
  onVersusBlind?: Comparison;
  cases: CaseRow[];
  /** How the gates and the oracle judged the same drafts, retries included. */
  agreement: { bothPass: number; onlyGatesPass: number; onlyOraclePasses: number; bothFail: number };
  usage: Usage;
  /** Only where the worker is an agent, and a trial was scored. */
  agent?: AgentSummary;
}

function summarizeArm(trials: ScoredTrial[], arm: Arm): ArmSummary {
  const endings = endingsOf(trials, arm);
  const usage = sumUsage(trials.flatMap((trial) => attemptsOf(trial, arm).map((attempt) => attempt.usage)));
  return {
    arm,
    ...endings,
    rate: endings.good / trials.length,
    ci: wilson(endings.good, trials.length),
    usage,
  };
}

function caseRows({ tasks, blindArm }: AbReport['plan'], trials: ScoredTrial[]): CaseRow[] {
  const byTask = new Map(tasks.map((task) => [task, [] as ScoredTrial[]]));
  for (const trial of trials) byTask.get(trial.task)?.push(trial);
  return [...byTask].map(([task, own]) => ({
    case: task,
    pairs: own.length,
    off: endingsOf(own, 'off'),
    on: endingsOf(own, 'on'),
    ...(blindArm && { blind: endingsOf(own, 'blind') }),
  }));
}

function agreementOf(trials: ScoredTrial[]): AbSummary['agreement'] {
  const drafts = trials.flatMap(({ first, on, blind = [] }) => [first, ...on, ...blind]).filter(claimsDone);
  const count = (gates: boolean, oracle: boolean) =>
    drafts.filter((draft) => draft.gates.ok === gates && draft.oracle.ok === oracle).length;
  return {
    bothPass: count(true, true),
    onlyGatesPass: count(true, false),
    onlyOraclePasses: count(false, true),
    bothFail: count(false, false),
  };
}

/** Every figure of a run, from its trials alone. */
export function summarizeAb({ plan, trials }: AbReport): AbSummary {
  const scored = trials.filter((trial) => trial.status === 'scored');
  const planned = plan.tasks.length * plan.repeats;
  const arms: Arm[] = scored.length === 0 ? [] : plan.blindArm ? ['off', 'on', 'blind'] : ['off', 'on'];
  const onVersusOff = arms.includes('off') ? versus(scored, 'off') : undefined;
  const agent = plan.agent && onVersusOff && agentSummary(plan, scored, scored.length === planned);
  const tests = agent?.criteria.length
    ? agent.criteria
    : [onVersusOff && testResult(plan.criterion, onVersusOff)];
  const judged = tests.every((test) => test?.isMet) ? 'met' : 'not-met';
  return {
    result: scored.length < planned ? 'incomplete' : judged,
    planned,
    scored: scored.length,
    unscored: trials.flatMap((trial) =>
      trial.status === 'unscored' ? [{ trial: trialName(trial), reason: trial.reason }] : [],
    ),
    arms: arms.map((arm) => ({
      ...summarizeArm(scored, arm),
      ...(agent && { agent: agentArm(scored, arm) }),
    })),
    onVersusOff,
    onVersusBlind: arms.includes('blind') ? versus(scored, 'blind') : undefined,
    cases: caseRows(plan, scored),
    agreement: agreementOf(scored),
    usage: sumUsage(trials.map((trial) => trial.usage)),
    ...(agent && { agent }),
  };
}
