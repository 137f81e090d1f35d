import { isDeepStrictEqual } from 'node:util';
import type { Adapter } from '@gatebench/project';
import { type Check, type Findings, findChecks } from '@gatebench/toolchains/detect';
import { CORE_DIR } from '../paths.js';

/** A gate's keys, in the order in which they are written. */
export type GateKeys = { name: string } & Record<string, unknown>;

/** These install nothing when they run a script. Other toolchains fetch what they lack. */
const OFFLINE = /^(npm|npx|pnpm|yarn|bun)$/;

/** The command of the project's main suite, or none. */
export const detectedTests = (root: string): string[] => findChecks(root).testCommand ?? [];

/** With a person's own command for the main suite. Code with no known command gets a blank one, which is never green. */
export function withTestCommand(
  { checks, testCommand, holdsOnlyDocuments }: Findings,
  chosen: string[] | undefined,
): Check[] {
  const main = checks.find(({ role }) => role === 'test');
  const own: Check = { name: 'tests', role: 'test', command: chosen ?? [] };
  if (!main) return holdsOnlyDocuments && !chosen?.length ? checks : [...checks, own];
  return !chosen || isDeepStrictEqual(chosen, testCommand) ? checks : checks.with(checks.indexOf(main), own);
}

export function commandGate({ name, role, command, units, needs, outputs }: Check): GateKeys {
  const network = role === 'test' || !OFFLINE.test(command[0] ?? '') || undefined;
  return { name, command, units, needs, outputs, network };
}

/** The gates that watch a suite. */
export function watchingGates(
  { name, units, needs }: Pick<Adapter['gates'][number], 'name' | 'units' | 'needs'>,
  tests?: readonly string[],
) {
  const watch = () => ({ gate: name, ...(tests && { tests }) });
  return {
    integrity: { name: `honest-${name}`, integrity: watch(), units, needs },
    proof: { name: name === 'tests' ? 'proven' : `proven-${name}`, proof: watch(), units, needs },
  };
}

/** All but the runtime and these globs. In a unit, a glob without a leading slash would start at the unit. */
export function coveredFiles(excluded: readonly string[], hasUnits: boolean): string[] {
  const anchored = (glob: string) => (hasUnits && !glob.startsWith('**/') ? `/${glob}` : glob);
  return ['**', ...[`${CORE_DIR}/**`, ...excluded].map((glob) => `!${anchored(glob)}`)];
}
