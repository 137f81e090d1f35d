import { parseConfig } from '@gatebench/config';
import * as z from 'zod';
import { holdOf } from '../hold.js';
import { kindOf } from '../kinds/index.js';
import type { Refuse } from '../kinds/kind.js';
import { ADAPTER_FILE } from '../layout.js';
import { mergePacks, type Packs } from '../packs/merge.js';
import { pinsSchema } from '../packs/pin.js';
import { pinsIn, type ReadFile, readPack } from '../packs/read.js';
import { complain } from './fields.js';
import { type GateConfig, gateSchema } from './gate.js';
import { policySchemaWith } from './policy.js';
import { settingKeys } from './settings.js';

export const adapterFields = z.strictObject({
  ...settingKeys,
  gates: z.array(gateSchema).min(1).describe('In order. Each waits for those before it.'),
  packs: pinsSchema,
});

/** Plain JSON, with defaults filled in. */
export type Adapter = z.output<typeof adapterFields>;

function checkWatched(gate: GateConfig, earlier: readonly GateConfig[], refuse: Refuse): void {
  const watched = kindOf(gate).watches?.(gate);
  const commands = earlier.flatMap(({ kind, name }) => (kind === 'command' ? [name] : []));
  if (watched === undefined || commands.includes(watched)) return;
  refuse(
    [gate.kind, 'gate'],
    `no command gate before this one is named "${watched}"`,
    commands.length > 0 ? `use one of ${commands.join(', ')}` : 'put the gate that runs the tests before it',
  );
}

function checkGates(adapter: Adapter, context: z.RefinementCtx): void {
  const { gates } = adapter;
  const { until } = holdOf(adapter);
  const names = gates.map((gate) => gate.name);
  if (until !== undefined && !names.includes(until)) {
    complain(
      context,
      ['hold_until'],
      `no gate is named "${until}"`,
      `use one of ${names.join(', ')}, or affected`,
    );
  }
  gates.forEach((gate, index) => {
    const refuse: Refuse = (path, problem, fix) => complain(context, ['gates', index, ...path], problem, fix);
    if (names.indexOf(gate.name) < index)
      refuse(['name'], `two gates are named "${gate.name}"`, 'give each its own name');
    checkWatched(gate, gates.slice(0, index), refuse);
    kindOf(gate).validate?.(gate, adapter, refuse);
  });
}

function adapterSchema(packs: Packs) {
  const shared = [...packs.values()].flatMap(({ policy }) => policy.rules);
  return adapterFields.extend({ policy: policySchemaWith({ shared }) }).transform((adapter, context) => {
    mergePacks(adapter, packs, (path, problem, fix) => complain(context, path, problem, fix));
    checkGates(adapter, context);
    return adapter;
  });
}

/** The adapter with what its packs give it, which `read` finds. Throws a `UserError` with the place, the cause and the fix. */
export function parseAdapter(
  bytes: Uint8Array,
  shownPath = ADAPTER_FILE,
  read: ReadFile = () => undefined,
): Adapter {
  const packs = new Map(pinsIn(bytes, shownPath).map((pin) => [pin.name, readPack(pin, read)]));
  return parseConfig(bytes, adapterSchema(packs), shownPath);
}
