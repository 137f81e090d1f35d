import { ADAPTER_DIR } from '../../layout.js';
import type { Fields } from '../../schema/fields.js';
import type { AnyAdapter, GateWith } from '../kind.js';

export const KNOWN_FAILURES_FILE = `${ADAPTER_DIR}/known-failures.yaml`;

export const keys = ({ argv, count, listOf, projectPath, text }: Fields) => ({
  command: argv.describe('Kind: a program and its arguments, never a shell line.'),
  expect_exit: count.max(255).optional().describe('The exit code that passes. Default: 0.'),
  reruns: count.max(20).optional().describe('More tries for a flaky command. A late pass warns.'),
  junit: listOf(projectPath)
    // One path stays text, which is what readers of an attestation's `definition` expect.
    .transform((paths): string | string[] => (paths.length === 1 ? String(paths[0]) : paths))
    .optional()
    .describe('The JUnit reports that the command writes, as paths or globs.'),
  held_out: text
    .optional()
    .describe('A folder outside the project, or a git ref, with tests that the agent does not see.'),
});

export type CommandGate = GateWith<typeof keys>;

export const commandGates = ({ gates }: AnyAdapter) =>
  gates.filter((gate): gate is CommandGate => gate.kind === 'command');

/** A gate's ledger holds only the runs that were made under this. */
export const definitionOf = ({ sandbox }: AnyAdapter, gate: CommandGate) => [
  gate,
  gate.sandbox ?? sandbox,
  gate.env?.map((name) => process.env[name]),
];

export const reportsOf = ({ junit }: CommandGate) => [junit ?? []].flat();

/** The gate that another `watches`. The schema has made sure that there is one. */
export const watchedGate = (adapter: AnyAdapter, name: string) =>
  commandGates(adapter).find((gate) => gate.name === name) as CommandGate;

/** A kind that `watches` names the gate by the key `gate` under its own. */
export const isWatched = ({ gates }: AnyAdapter, { name }: CommandGate) =>
  gates.some((other) => Reflect.get(other, other.kind)?.gate === name);

/** One that does not name its `outputs` is known by its own name. */
export const isBuild = ({ name, outputs }: CommandGate) =>
  outputs !== undefined || /^(build|compile|generate|codegen)\b/i.test(name);

/** The gates that build what this one runs on. */
export function buildersOf(adapter: AnyAdapter, { name }: CommandGate): CommandGate[] {
  const gates = commandGates(adapter);
  const earlier = gates.slice(
    0,
    gates.findIndex((gate) => gate.name === name),
  );
  return earlier.filter(isBuild);
}
