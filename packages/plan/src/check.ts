import { type Finding, groupBy, type Verdict } from '@gatebench/base';
import { openChain } from '@gatebench/gates';
import { progressFindings } from '@gatebench/progress';
import { editedPacks, type GateConfig, knownFailureWarnings, treeOptions } from '@gatebench/project';
import { lastTurn } from '@gatebench/turn';
import { buildGate, gateNamed } from './build-gate.js';
import { hiddenChanges } from './hidden-source.js';
import type { RunScope } from './options.js';
import { pruneDaily } from './prune.js';
import type { Resolved } from './resolve.js';
import { type Approvable, digestOf } from './rules/consent.js';
import { unlistedFindings } from './unlisted.js';
import { unseenFindings } from './unseen.js';

/** Green must not be taken for more than it is. */
function noneJudged({ bases }: Resolved, wanted: readonly GateConfig[], { units = [] }: RunScope): Finding {
  const since = bases.base ? ` since ${bases.base.label}` : '';
  const cause = units.length > 0 ? 'that was asked for ' : '';
  const why =
    wanted.length === 0
      ? 'all were left out of this run'
      : `every gate has units, and no unit ${cause}holds or depends on a file that changed${since}`;
  return { rule: 'gate/none-judged', severity: 'warn', message: `no gate was judged: ${why}` };
}

/** The project's verdict, and what in it a person could consent to. */
export async function assess(plan: Resolved, scope: RunScope, mode: 'run' | 'status') {
  const { rules, options, bases } = plan;
  const { until, skipKinds = [], fresh = options.fresh, jobs = rules.project.adapter.jobs } = scope;
  const all = rules.project.adapter.gates;
  const wanted = (until === undefined ? all : all.slice(0, all.indexOf(gateNamed(all, until)) + 1)).filter(
    ({ kind }) => !skipKinds.includes(kind),
  );
  const item = scope.item && (await (await import('./work-item.js')).demandsOf(plan, scope.item));
  wanted.push(...(item?.gates ?? []));
  const ofGates = new Map<string, Approvable[]>();
  const gates = await Promise.all(wanted.map((config) => buildGate(plan, config, scope, ofGates)));
  const isByBranch = options.base !== undefined && !scope.touching && wanted.some(({ units }) => units);
  const touching = isByBranch ? (await bases.base?.changes())?.map(({ path }) => path) : scope.touching;
  const chain = gates.length > 0 && (await openChain({ ...treeOptions(rules.project), gates }));
  const result = chain
    ? await chain[mode]({ ...scope, fresh, jobs, touching, until: undefined })
    : { ok: true, gates: [] };

  if (mode === 'run') await pruneDaily(rules.project);

  const { root, adapter } = plan.project;
  // A gate that still finds what was approved says so itself.
  const told = result.gates.flatMap((gate) => gate.findings);
  const findings = [
    ...plan.findings.filter(
      ({ path, message }) => !told.some((each) => each.path === path && each.message === message),
    ),
    ...(item?.findings ?? []),
    ...(await progressFindings(plan.project)),
    ...editedPacks(root, adapter.packs ?? []),
    ...(await hiddenChanges(plan)),
    ...(mode === 'run' ? await unseenFindings(plan, result.gates) : []),
  ];
  if (wanted.some(({ kind }) => kind === 'policy')) findings.push(...(await unlistedFindings(plan, scope)));
  if (!result.ok) findings.push(...(await knownFailureWarnings(plan.project)));
  if (result.gates.length === 0) findings.push(noneJudged(plan, wanted, scope));
  const turn = lastTurn(plan.worktree);
  const awaited = [...plan.awaited, ...[...ofGates.values()].flat()];
  const approvable = [...groupBy(awaited, ({ subject }) => subject)].map(([subject, items]) => ({
    subject,
    digest: digestOf(items),
  }));
  const verdict: Verdict = {
    schemaVersion: 1,
    ok: result.ok && rules.loosened.length === 0 && findings.every(({ severity }) => severity === 'warn'),
    ...(turn && { turn: { outcome: turn.outcome, attempts: turn.attempts, reason: turn.reason } }),
    loosened: rules.loosened,
    gates: result.gates,
    ...(findings.length > 0 && { findings }),
    ...(awaited.length > 0 && { approvable }),
  };
  return { verdict, awaited };
}
