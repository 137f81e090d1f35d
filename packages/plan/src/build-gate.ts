import { UserError } from '@gatebench/base';
import type { Gate } from '@gatebench/gates';
import { type GateConfig, holdOf, runnerFor } from '@gatebench/project';
import { kindOf } from '@gatebench/project/kinds';
import { guardCommand } from './command-guards.js';
import { buildsBefore } from './dependencies/index.js';
import { withMasking } from './masked.js';
import type { RunScope } from './options.js';
import type { Resolved } from './resolve.js';
import { type Approvable, withConsent } from './rules/consent.js';
import { steadyBase } from './steady-base.js';

export function gateNamed(gates: readonly GateConfig[], wanted: string): GateConfig {
  const gate = gates.find(({ name }) => name === wanted);
  if (gate) return gate;
  throw new UserError(`no gate is named "${wanted}"`, {
    fix: `use one of ${gates.map(({ name }) => name).join(', ')}`,
  });
}

/** The adapter's gate, as the chain takes it. What it finds that awaits a person is put in `awaited`. */
export async function buildGate(
  plan: Resolved,
  config: GateConfig,
  scope: RunScope,
  awaited = new Map<string, Approvable[]>(),
): Promise<Gate> {
  const { rules, bases, consent, options, dependencies, baseOfTests, redefined } = plan;
  const { project } = rules;
  const { name, units, env, cache, files, outputs, include_ignored: includeIgnored } = config;
  const kind = kindOf(config);
  const rulesRoot = rules.added.includes(name) ? project.root : rules.rulesRoot;
  const notice = (text: string) => scope.onEvent?.({ type: 'notice', text });
  const base = steadyBase(kind.watches ? bases.baseOfTests : bases.baseOrHead);
  const { version, ...parts } = await kind.build(config, {
    project,
    notice,
    rulesRoot,
    base: base.open,
    judgesBranch: options.base !== undefined,
    runner: (gate) => runnerFor(project, gate, notice),
    upstream: (gate, unit) => dependencies.upstream(gate.name, unit),
    prompt: scope.stop?.prompt ?? scope.prompt,
    stop: scope.stop && { ...scope.stop, affectedOnly: holdOf(project.adapter).affectedOnly },
    showsHeldOut: scope.showsHeldOut,
    writeKnownFailures: scope.writeKnownFailures,
  });
  const check = withMasking(guardCommand(base.during(parts.check), config, plan));
  // The plan's list stands for whatever a ready-made check would find by itself.
  check.traits &&= { ...check.traits, inputs: undefined };
  return {
    ...{ name, kind: config.kind, units, env, cache, files, outputs, includeIgnored },
    ...parts,
    dependencies: (wanted, snapshot) => dependencies.of(config, wanted, snapshot),
    comparedWith: kind.watches && baseOfTests,
    isNew: redefined === 'all' || redefined.includes(name),
    check: kind.approval ? withConsent(check, config, consent, awaited) : check,
    version: JSON.stringify([
      config,
      config.sandbox ?? project.adapter.sandbox,
      version,
      rulesRoot === project.root ? undefined : rulesRoot,
      // A pass that rests on `--accept`, or on an approval, must not serve a run that has no such consent.
      kind.approval && [options.accept ?? [], options.base !== undefined],
      buildsBefore(project, config),
    ]),
  };
}
