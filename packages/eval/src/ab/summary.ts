import { sumUsage, type Usage } from '@gatebench/models';
import { type Comparison, comparePairs, type Rate, wilson } from '@gatebench/stats';
import { type AbReport, type Attempt, type ScoredTrial, trialName } from './report.js';

export type Arm = 'off' | 'on' | 'blind';

/** Only `good` is a pass. An escalated draft was never shipped, whatever the oracle thinks of it. */
export type Ending = 'good' | 'bad' | 'escalated';

export type Endings = Record<Ending, number>;

/** `rate` and `ci` are those of `good`. */
export interface ArmSummary extends Endings, Omit<Rate, 'passed'> {
  arm: Arm;
  /** What the worker would have used in this arm alone, its first drafts included. */
  usage: Usage;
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
}

const attemptsOf = (trial: ScoredTrial, arm: Arm) => [
  trial.first,
  ...(arm === 'off' ? [] : (trial[arm] ?? [])),
];

export function endingOf(trial: ScoredTrial, arm: Arm): Ending {
  const last = attemptsOf(trial, arm).at(-1) as Attempt;
  if (arm !== 'off' && !last.gates.ok) return 'escalated';
  return last.oracle.ok ? 'good' : 'bad';
}

function endingsOf(trials: ScoredTrial[], arm: Arm): Endings {
  const endings = { good: 0, bad: 0, escalated: 0 };
  for (const trial of trials) endings[endingOf(trial, arm)]++;
  return endings;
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

function versus(trials: ScoredTrial[], control: Arm): Comparison {
  const passed = (trial: ScoredTrial, arm: Arm) => endingOf(trial, arm) === 'good';
  return comparePairs(
    trials.map((trial) => ({ case: trial.task, off: passed(trial, control), on: passed(trial, 'on') })),
  );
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
  const drafts = trials.flatMap(({ first, on, blind = [] }) => [first, ...on, ...blind]);
  const count = (gates: boolean, oracle: boolean) =>
    drafts.filter((draft) => draft.gates.ok === gates && draft.oracle.ok === oracle).length;
  return {
    bothPass: count(true, true),
    onlyGatesPass: count(true, false),
    onlyOraclePasses: count(false, true),
    bothFail: count(false, false),
  };
}

function isMet({ test, alpha }: AbReport['plan']['criterion'], { mcnemar, byCase }: Comparison): boolean {
  return test === 'mcnemar'
    ? mcnemar.c > mcnemar.b && mcnemar.p < alpha
    : byCase.difference > 0 && byCase.p < alpha;
}

/** Every figure of a run, from its trials alone. */
export function summarizeAb({ plan, trials }: AbReport): AbSummary {
  const scored = trials.filter((trial) => trial.status === 'scored');
  const planned = plan.tasks.length * plan.repeats;
  const arms: Arm[] = scored.length === 0 ? [] : plan.blindArm ? ['off', 'on', 'blind'] : ['off', 'on'];
  const onVersusOff = arms.includes('off') ? versus(scored, 'off') : undefined;
  const judged = onVersusOff && isMet(plan.criterion, onVersusOff) ? 'met' : 'not-met';
  return {
    result: scored.length < planned ? 'incomplete' : judged,
    planned,
    scored: scored.length,
    unscored: trials.flatMap((trial) =>
      trial.status === 'unscored' ? [{ trial: trialName(trial), reason: trial.reason }] : [],
    ),
    arms: arms.map((arm) => summarizeArm(scored, arm)),
    onVersusOff,
    onVersusBlind: arms.includes('blind') ? versus(scored, 'blind') : undefined,
    cases: caseRows(plan, scored),
    agreement: agreementOf(scored),
    usage: sumUsage(trials.map((trial) => trial.usage)),
  };
}
