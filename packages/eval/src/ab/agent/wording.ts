import { formatDuration, plural, someOf } from '@gatebench/base';
import { percent, pText, TEST_NAMES, testLines } from '../../figures.js';
import { type AbReport, trialName } from '../report.js';
import type { AbSummary } from '../summary.js';
import type { AgentSummary } from './summary.js';

/** How well the held-out tests were hidden, and where the agent failed. */
export function agentFacts({ trials }: AbReport, { exposed }: AgentSummary): string[] {
  const scored = trials.filter((trial) => trial.status === 'scored');
  const hiding =
    exposed === 0
      ? 'a sandbox hid the repository from the agent and the gates'
      : `NOT hidden from a search of the disk in ${plural(exposed, 'trial')}: ${scored.find((each) => each.exposed)?.exposed}`;
  const failures = scored.flatMap((trial) =>
    [trial.first, ...trial.on, ...(trial.blind ?? [])].flatMap(({ agent }) =>
      agent?.failure ? [{ trial: trialName(trial), failure: agent.failure }] : [],
    ),
  );
  const byCause = [...new Set(failures.map(({ failure }) => failure))].map((cause) => {
    const names = new Set(failures.filter(({ failure }) => failure === cause).map(({ trial }) => trial));
    return `Counted as escalated (${someOf([...names])}): ${cause}`;
  });
  return [`Held-out tests: in no arm’s copy; ${hiding}`, ...byCause];
}

export function falseDoneTests({ falseDone }: AgentSummary): { title: string; lines: string[] }[] {
  const controls = [
    ['OFF', falseDone.onVersusOff],
    ['BLIND', falseDone.onVersusBlind],
  ] as const;
  return controls.flatMap(([control, comparison]) => {
    const title = `False "done", ON against ${control} (a trial passes unless it ships bad work)`;
    return comparison ? [{ title, lines: testLines(comparison, control) }] : [];
  });
}

/** What ON took beyond OFF. */
export function costOf({ arms: [off, on], scored }: AbSummary): string[] {
  if (!off?.agent || !on?.agent) return [];
  const { tries, agentMs, gatesMs } = on.agent;
  const more = agentMs - off.agent.agentMs;
  const share =
    off.agent.agentMs > 0 ? `, or ${percent((more + gatesMs) / off.agent.agentMs)} more than OFF` : '';
  return [
    `${plural(tries - off.agent.tries, 'more try', 'more tries')} in ${plural(scored, 'trial')}, which took ${formatDuration(more)}`,
    `${formatDuration(gatesMs)} to run the gates`,
    `In all, ${formatDuration((more + gatesMs) / scored)} a trial${share}`,
  ];
}

export function criteriaLines({ criteria }: AgentSummary): string[] {
  return criteria.map(({ outcome, against, test, alpha, p, isMet }) => {
    const claim = outcome === 'good' ? 'ships more good work' : 'ships fewer false "done"';
    const terms = `ON ${claim} than ${against.toUpperCase()}, ${TEST_NAMES[test]} p < ${alpha}`;
    const isBehind = !isMet && p < alpha;
    return `The criterion (${terms}) is ${isMet ? 'met' : 'NOT met'}: ${pText(p)}${isBehind ? ', with ON behind' : ''}.`;
  });
}
