import { UserError, type Verdict } from '@gatebench/base';
import { type ChainEvent, openChain, type RunOptions } from '@gatebench/gates';
import { lastTurn } from '@gatebench/turn';
import { buildGate } from './chain.js';
import type { KindContext } from './kinds/kind.js';
import { progressFindings } from './progress.js';
import type { Project } from './project.js';
import { type Approvable, withConsent } from './rules/consent.js';
import { standpoint } from './rules/standpoint.js';
import { runnerFor } from './runner.js';
import type { Kind } from './schema/gate.js';
import { treeOptions } from './tree.js';

export type ProjectEvent = ChainEvent | { type: 'notice'; text: string };

export interface CheckOptions extends Omit<RunOptions, 'onEvent'> {
  /** Judge by the rules and tests at the merge base with this ref, and only the units changed since. */
  base?: string;
  /** Digests of what a maintainer consents to, for this run alone. */
  accept?: readonly string[];
  /** Leave out the gates of these kinds. */
  skipKinds?: readonly Kind[];
  onEvent?(event: ProjectEvent): void;
}

/** The project's verdict, and what in it a person could consent to. */
export async function assess(today: Project, options: CheckOptions, mode: 'run' | 'status') {
  const { worktree, rules, consent, findings, base, baseOrHead } = await standpoint(today, options);
  const { project } = rules;
  const notice = (text: string) => options.onEvent?.({ type: 'notice', text });
  const context: Omit<KindContext, 'rulesRoot'> = {
    project,
    notice,
    base: baseOrHead,
    runner: (gate, root) => runnerFor(project, gate, notice, root),
  };

  const all = project.adapter.gates;
  const last =
    options.until === undefined ? all.length : all.findIndex(({ name }) => name === options.until) + 1;
  if (last === 0) {
    throw new UserError(`no gate is named "${options.until}"`, {
      fix: `use one of ${all.map(({ name }) => name).join(', ')}`,
    });
  }
  const configs = all.slice(0, last).filter(({ kind }) => !options.skipKinds?.includes(kind));
  const gates = await Promise.all(
    configs.map(async (config) => {
      const rulesRoot = rules.added.includes(config.name) ? project.root : rules.rulesRoot;
      const gate = await buildGate(config, { ...context, rulesRoot });
      if (config.kind !== 'integrity' && config.kind !== 'rubric') return gate;
      // A pass that rests on `--accept` must not serve a run without it.
      const version = JSON.stringify([
        gate.version,
        options.accept?.join() ?? '',
        options.base !== undefined,
      ]);
      return { ...gate, version, check: withConsent(gate.check, config, consent) };
    }),
  );

  const isByBranch = options.base !== undefined && !options.touching && configs.some(({ units }) => units);
  const touching = isByBranch ? (await base?.changes())?.map(({ path }) => path) : options.touching;
  const chain = gates.length > 0 && (await openChain({ ...treeOptions(project), gates }));
  const result = chain
    ? await chain[mode]({ ...options, touching, until: undefined })
    : { ok: true, gates: [] };

  findings.push(...(await progressFindings(today)));
  const turn = lastTurn(worktree);
  const awaited: Approvable[] = [...consent.awaited.values()];
  const verdict: Verdict = {
    schemaVersion: 1,
    ok: result.ok && rules.loosened.length === 0 && findings.every(({ severity }) => severity === 'warn'),
    ...(turn && { turn: { outcome: turn.outcome, attempts: turn.attempts, reason: turn.reason } }),
    loosened: rules.loosened,
    gates: result.gates,
    ...(findings.length > 0 && { findings }),
    ...(awaited.length > 0 && { approvable: awaited.map(({ subject, digest }) => ({ subject, digest })) }),
  };
  return { verdict, awaited };
}

/** Runs the project's open gates, under the rules in force. */
export async function checkProject(project: Project, options: CheckOptions = {}): Promise<Verdict> {
  return (await assess(project, options, 'run')).verdict;
}

/** The last results, checked against the files as they are now. Runs nothing. */
export async function projectStatus(project: Project, options: CheckOptions = {}): Promise<Verdict> {
  return (await assess(project, options, 'status')).verdict;
}
