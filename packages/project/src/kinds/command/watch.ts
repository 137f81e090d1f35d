import type { CheckContext } from '@gatebench/gates';
import type { PassedGate } from '@gatebench/proof';
import type { WatchedGate } from '@gatebench/trial';
import type { KindContext } from '../kind.js';
import type { CommandGate } from './keys.js';

/** An earlier command gate, for the check of a later one. */
export async function watchGate(
  gate: CommandGate,
  context: KindContext,
  check: CheckContext,
  { unit = gate.units ? check.unit : '.', longestMs }: { unit?: string; longestMs?: number } = {},
): Promise<WatchedGate> {
  const { suiteGateOf } = await import('./suite-gate.js');
  const { watchSuite } = await import('@gatebench/suite');
  const watched = await suiteGateOf(gate, unit, context);
  const timeoutMs = longestMs ? Math.min(longestMs, watched.timeoutMs ?? Infinity) : watched.timeoutMs;
  return watchSuite({ ...watched, timeoutMs }, check.outcomesOf?.(gate.name).get(unit), check);
}

/** An earlier command gate in each unit where it has passed. Few are ever tried, so each is opened when first needed. */
export function passedUnits(
  gate: CommandGate,
  context: KindContext,
  check: CheckContext,
): Promise<PassedGate>[] {
  const passed = [...(check.outcomesOf?.(gate.name) ?? [])].filter(([, { status }]) =>
    /^(pass|warn)$/.test(status),
  );
  return passed.map(async ([folder]): Promise<PassedGate> => {
    let watched: WatchedGate | undefined;
    const open = async () => (watched ??= await watchGate(gate, context, check, { unit: folder }));
    return {
      name: gate.name,
      command: gate.command,
      folder,
      upstream: await context.upstream(gate, folder),
      times: () => watched?.times() ?? [],
      run: async () => (await open()).current,
      trial: async (request) => (await open()).trial(request),
    };
  });
}
