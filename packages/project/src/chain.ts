import { fileCheck, type Gate } from '@gatebench/gates';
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

/** The adapter's gate, as the chain takes it. */
export async function buildGate(gate: GateConfig, context: KindContext): Promise<Gate> {
  const { name, kind, units, env, cache, files, include_ignored: includeIgnored } = gate;
  const { version, ...parts } = await partsOf(gate, context);
  const { project, rulesRoot } = context;
  const sandbox = gate.sandbox ?? project.adapter.sandbox;
  return {
    ...{ name, kind, units, env, cache, files, includeIgnored },
    ...parts,
    version: JSON.stringify([gate, sandbox, version, rulesRoot === project.root ? undefined : rulesRoot]),
  };
}
