import { formatDuration, plural, someOf } from '@gatebench/base';
import { type Note, pText, TEST_NAMES, testLines, tokensText } from '../../figures.js';
import { ARM_NAMES } from '../endings.js';
import { type AbReport, trialName } from '../report.js';
import type { AbSummary } from '../summary.js';
import type { AgentArm, AgentSummary } from './summary.js';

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

export function falseDoneTests({ falseDone }: AgentSummary): Note[] {
  const controls = [
    ['OFF', falseDone.onVersusOff],
    ['BLIND', falseDone.onVersusBlind],
  ] as const;
  return controls.flatMap(([control, comparison]) => {
    const title = `False "done", ON against ${control} (a trial passes unless it ships bad work)`;
    return comparison ? [{ title, lines: testLines(comparison, control) }] : [];
  });
}

/** With its headings. */
export function effortRows({ arms }: AbSummary): string[][] {
  const rows = arms.flatMap(({ arm, usage, agent }) => {
    if (!agent) return [];
    const times = [agent.agentMs, agent.gatesMs].map(formatDuration);
    const tokens = usage.calls > 0 ? tokensText(usage) : 'not reported';
    return [[ARM_NAMES[arm], `${agent.tries}`, `${agent.failed}`, ...times, tokens]];
  });
  return [['arm', 'tries', 'crashed or hung', 'agent’s time', 'gates’ time', 'tokens'], ...rows];
}

/** What ON took beyond OFF. */
export function costOf({ arms, scored }: AbSummary): Note {
  const [off, on] = arms.map(({ agent }) => agent) as [AgentArm, AgentArm];
  const [tries, agentMs] = [on.tries - off.tries, on.agentMs - off.agentMs];
  const each = (ms: number) => formatDuration(ms / scored);
  return {
    title: 'What the gates cost',
    lines: [
      `${plural(tries, 'more try', 'more tries')} in ${plural(scored, 'trial')}`,
      `${each(agentMs + on.gatesMs)} a trial on top of OFF’s ${each(off.agentMs)}: ${each(agentMs)} for those tries, and ${each(on.gatesMs)} to run the gates`,
    ],
  };
}

export function criteriaLines({ criteria }: AgentSummary): string[] {
  return criteria.map(({ outcome, against, test, alpha, p, isMet }) => {
    const claim = outcome === 'good' ? 'ships more good work' : 'ships fewer false "done"';
    const terms = `ON ${claim} than ${against.toUpperCase()}, ${TEST_NAMES[test]} p < ${alpha}`;
    const isBehind = !isMet && p < alpha;
    return `The criterion (${terms}) is ${isMet ? 'met' : 'NOT met'}: ${pText(p)}${isBehind ? ', with ON behind' : ''}.`;
  });
}
