import { someOf, UserError } from '@gatebench/base';
import type { Snapshot } from '@gatebench/manifest';
import { matcher } from '@gatebench/manifest/internal';
import type { Gate, Scope } from './gate.js';
import { filesOf } from './subject.js';

export function gatesUntil(gates: readonly Gate[], until: string | undefined): readonly Gate[] {
  if (until === undefined) return gates;
  const last = gates.findIndex((gate) => gate.name === until);
  if (last === -1) {
    throw new UserError(`no gate is named "${until}"`, {
      fix: `use one of ${gates.map(({ name }) => name).join(', ')}`,
    });
  }
  return gates.slice(0, last + 1);
}

export function unitsOf(gate: Gate, snapshot: Snapshot): Promise<string[]> {
  if (gate.units === undefined) return Promise.resolve(['.']);
  return snapshot.folders([gate.units].flat(), { includeIgnored: gate.includeIgnored === true });
}

/** A test for the units that a scope asks for. A unit that is touched through one gate is held to all of its gates. */
export async function unitFilter(
  gates: readonly Gate[],
  snapshot: Snapshot,
  { units, touching }: Scope,
): Promise<(unit: string) => boolean> {
  if (!units?.length && !touching) return () => true;
  const known = new Set(['.']);
  const touched = new Set(['.']);
  for (const gate of gates) {
    for (const unit of await unitsOf(gate, snapshot)) {
      known.add(unit);
      if (touched.has(unit)) continue;
      const reaches = matcher([...(filesOf(gate) ?? []), ...(gate.inputs ?? []), '**'], unit);
      if (!touching || touching.some(reaches)) touched.add(unit);
    }
  }
  const unknown = units?.find((unit) => !known.has(unit));
  if (unknown !== undefined) {
    const others = [...known].slice(1);
    throw new UserError(`"${unknown}" is not a unit of any gate`, {
      fix: others.length > 0 ? `use one of ${someOf(others)}` : 'leave it out: no gate has any units',
    });
  }
  return (unit) => touched.has(unit) && (unit === '.' || !units?.length || units.includes(unit));
}
