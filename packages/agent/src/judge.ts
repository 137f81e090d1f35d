import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { shellLine, type Verdict } from '@gatebench/base';
import { openPlan, type Plan, type RunScope } from '@gatebench/plan';
import { checkDoneText, commandFor, holdOf } from '@gatebench/project';
import { excuseText, failureText, isQuestion, questionsText } from '@gatebench/report';
import type { Judgement, Standing, Work } from '@gatebench/turn';
import { holdingFindings, isExcused, setupFaults, skipsChange, standingOf } from './judgement.js';
import type { Workplace } from './workplace.js';

/** Past this many, the command that the agent is given checks every unit. */
const MOST_UNITS_NAMED = 5;

export const planOf = async ({ project, worktree }: Workplace, fresh = false) =>
  openPlan(await project(), { worktree, fresh });

/** The arguments with which `check` reaches the same gates as this verdict. */
function checkArguments(verdict: Verdict, { until, touching }: RunScope): string {
  const units = [...new Set(verdict.gates.map((gate) => gate.unit))].filter((unit) => unit !== '.');
  const named = touching && units.length <= MOST_UNITS_NAMED ? units : [];
  return shellLine([...named, ...(until ? ['--until', until] : [])]);
}

function check({ signal, tell }: Workplace, plan: Plan, scope: RunScope): Promise<Verdict> {
  const onEvent: RunScope['onEvent'] = (event) => event.type === 'notice' && tell(`gatebench: ${event.text}`);
  return plan.check({ onEvent, ...scope, signal });
}

export async function standing(place: Workplace): Promise<Standing> {
  const plan = await planOf(place);
  const verdict = await plan.status();
  // The warnings of a gate that passed were shown at the stop that ran it.
  const gates = verdict.gates.map((gate) => (gate.state === 'passed' ? { ...gate, findings: [] } : gate));
  return standingOf({ ...verdict, gates }, plan.adapter, commandFor(place.root));
}

/** Holds the agent's last words to the criteria gates' deny phrases. */
async function withPhrases(verdict: Verdict, { rules }: Plan, { said }: Work): Promise<Verdict> {
  const phrases = said ? await checkDoneText(rules.project, said) : [];
  return phrases.length === 0
    ? verdict
    : { ...verdict, ok: false, findings: [...(verdict.findings ?? []), ...phrases] };
}

/** What a verdict means for the turn. */
function judgementOf(
  place: Workplace,
  { adapter }: Plan,
  verdict: Verdict,
  work: Work,
  scope: RunScope,
): Judgement {
  const { ok } = verdict;
  const common = { ...standingOf(verdict, adapter, commandFor(place.root)), ok, failure: '' };
  if (!ok && !isExcused(verdict)) {
    const options = {
      command: place.command,
      checkArguments: checkArguments(verdict, scope),
      limit: work.room,
    };
    return {
      ...common,
      failure: failureText(verdict, options),
      findings: holdingFindings(verdict),
      needsPerson: setupFaults(verdict, work.suspects),
    };
  }
  const findings = [...verdict.gates, verdict].flatMap(({ findings = [] }) => findings.filter(isQuestion));
  return {
    ...common,
    findings,
    excuse: ok ? undefined : excuseText(verdict),
    questions: findings.length > 0 ? questionsText(findings, work.room) : undefined,
    partial: skipsChange(verdict, adapter, work.unjudged, (unit) => existsSync(join(place.root, unit))),
  };
}

export async function judgeStop(place: Workplace, work: Work): Promise<Judgement> {
  const plan = await planOf(place);
  const scope = {
    until: holdOf(plan.adapter).until,
    touching: work.changed === 'everything' ? undefined : work.changed,
    stop: { prompt: work.prompt },
  };
  const verdict = await withPhrases(await check(place, plan, scope), plan, work);
  return judgementOf(place, plan, verdict, work, scope);
}

/**
 * The whole chain, with nothing excused. An agent may have earned a receipt in an environment of its own making, so
 * none counts but a review's: to ask again about the same bytes would be a second roll.
 */
export async function judgeAfresh(place: Workplace, work: Work, scope: Pick<RunScope, 'prompt' | 'onEvent'>) {
  const plan = await planOf(place, true);
  let checked = await check(place, plan, { ...scope, skipKinds: ['rubric'] });
  if (checked.ok && plan.adapter.gates.some(({ kind }) => kind === 'rubric'))
    checked = await check(place, plan, { ...scope, fresh: false });
  const verdict = await withPhrases(checked, plan, work);
  return { ...judgementOf(place, plan, verdict, work, {}), verdict };
}

/** The failure text for `check_after: step`, if the chain is red. A reviewer is too dear to call at every step. */
export async function judgeStep(place: Workplace, changed: string[]): Promise<string | undefined> {
  const plan = await planOf(place);
  const { gates } = plan.adapter;
  const { until } = holdOf(plan.adapter);
  const held = until ? gates.slice(0, gates.findIndex((gate) => gate.name === until) + 1) : gates;
  const last = held.findLast((gate) => gate.kind !== 'rubric');
  if (!last) return undefined;
  const scope = { until: last === gates.at(-1) ? undefined : last.name, touching: changed };
  // As a stop whose prompt is unknown: only the affected tests, if the adapter says so, and no failure forgiven.
  const verdict = await check(place, plan, { ...scope, skipKinds: ['rubric'], stop: {} });
  if (verdict.ok || isExcused(verdict)) return undefined;
  const opening = 'After this step, the project’s gates are not green.';
  return failureText(verdict, {
    command: place.command,
    checkArguments: checkArguments(verdict, scope),
    opening,
  });
}
