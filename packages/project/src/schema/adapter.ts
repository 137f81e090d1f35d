import { parseConfig } from '@gatebench/config';
import * as z from 'zod';
import { ADAPTER_FILE } from '../layout.js';
import { argv, complain, sandboxSetting, text } from './fields.js';
import { gateSchema } from './gate.js';
import { checkReviewers, modelsSchema } from './models.js';
import { policySchema } from './policy.js';

const FORMAT = 1;

const adapterFields = z.strictObject({
  version: z
    .int()
    .min(1)
    .refine((version) => version <= FORMAT, {
      message: `this Gatebench reads version ${FORMAT} of the adapter`,
      params: { fix: 'update Gatebench, or correct the number' },
    })
    .default(FORMAT),
  retries: z.int().min(0).default(1).describe('How often an agent is sent back in one turn. 0 only reports.'),
  check_after: z
    .enum(['turn', 'step'])
    .default('turn')
    .describe('"step" also runs the chain after each change.'),
  hold_until: text.optional().describe('A stop needs the chain only as far as this gate.'),
  sandbox: sandboxSetting
    .default(false)
    .describe('Run commands in a sandbox. "auto": where this machine can.'),
  gates: z.array(gateSchema).min(1).describe('In order. Each waits for those before it.'),
  policy: policySchema,
  oracle: argv.optional().describe('The gold grader of an A/B.'),
  worker: text.optional().describe('The model that does the work.'),
  models: modelsSchema,
});

/** Plain JSON, with defaults filled in. */
export type Adapter = z.output<typeof adapterFields>;

function checkReferences({ gates, hold_until }: Adapter, context: z.RefinementCtx): void {
  const names = gates.map((gate) => gate.name);
  if (hold_until !== undefined && !names.includes(hold_until)) {
    complain(context, ['hold_until'], `no gate is named "${hold_until}"`, `use one of ${names.join(', ')}`);
  }
  gates.forEach(({ name, integrity }, index) => {
    if (names.indexOf(name) < index) {
      complain(context, ['gates', index, 'name'], `two gates are named "${name}"`, 'give each its own name');
    }
    const commands = gates.slice(0, index).flatMap((gate) => (gate.kind === 'command' ? [gate.name] : []));
    if (integrity && !commands.includes(integrity.gate)) {
      complain(
        context,
        ['gates', index, 'integrity', 'gate'],
        `no command gate before this one is named "${integrity.gate}"`,
        commands.length > 0
          ? `use one of ${commands.join(', ')}`
          : 'put the gate that runs the tests before it',
      );
    }
  });
}

const adapterSchema = adapterFields.transform((adapter, context) => {
  checkReferences(adapter, context);
  checkReviewers(adapter, context);
  return adapter;
});

/** Throws a `UserError` with the place, the cause and the fix. */
export function parseAdapter(bytes: Uint8Array, shownPath = ADAPTER_FILE): Adapter {
  return parseConfig(bytes, adapterSchema, shownPath);
}

/** For editors' completion. */
export function adapterJsonSchema(): object {
  return { ...z.toJSONSchema(adapterFields, { io: 'input', target: 'draft-7' }), title: 'Gatebench adapter' };
}
