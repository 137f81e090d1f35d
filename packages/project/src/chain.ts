import { type Check, type CheckContext, fileCheck, type Gate } from '@gatebench/gates';
import { commandGate } from './kinds/command.js';
import type { GateParts, KindContext } from './kinds/kind.js';
import type { GateConfig } from './schema/gate.js';

async function partsOf(gate: GateConfig, context: KindContext): Promise<GateParts> {
  switch (gate.kind) {
    case 'command':
      return commandGate(gate, context);
    case 'file':
      return { check: fileCheck(gate.file, { contains: gate.contains }) };
    case 'policy':
      return (await import('./kinds/policy.js')).policyGate(gate, context);
    case 'criteria':
      return (await import('./kinds/criteria.js')).criteriaGate(gate, context);
    case 'integrity':
      return (await import('./kinds/integrity.js')).integrityGate(gate, context);
    case 'rubric':
      return (await import('./kinds/rubric.js')).rubricGate(gate, context);
  }
}

/** A process's output is masked as it comes, but a finding may also quote a command line, an item or a test. */
function withMaskedFindings(check: Check): Check {
  async function run(context: CheckContext) {
    const outcome = await check(context);
    if (outcome.findings.length === 0) return outcome;
    const { mask } = await import('@gatebench/policy/mask');
    return {
      ...outcome,
      findings: outcome.findings.map((each) => ({ ...each, message: mask(each.message) })),
    };
  }
  return Object.assign(run, { traits: check.traits });
}

/** The adapter's gate, as the chain takes it. */
export async function buildGate(gate: GateConfig, context: KindContext): Promise<Gate> {
  const { name, kind, units, env, cache, files, include_ignored: includeIgnored } = gate;
  const { version, ...parts } = await partsOf(gate, context);
  const { project, rulesRoot } = context;
  const sandbox = gate.sandbox ?? project.adapter.sandbox;
  return {
    ...{ name, kind, units, env, cache, files, includeIgnored },
    ...parts,
    check: withMaskedFindings(parts.check),
    version: JSON.stringify([gate, sandbox, version, rulesRoot === project.root ? undefined : rulesRoot]),
  };
}
