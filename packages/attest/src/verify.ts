import { realpathSync } from 'node:fs';
import { type Change, decodeText, pathWithin, readIfPresent, UserError } from '@gatebench/base';
import { type ManifestEntry, openTree, type Selection, type Snapshot } from '@gatebench/manifest';
import { envelopeSchema, openEnvelope } from './envelope.js';
import type { Key } from './keys.js';
import { FORMAT, PAYLOAD_TYPE, type Statement, statementSchema } from './statement.js';

const MAX_BYTES = 2 ** 28;

export interface Verification {
  schemaVersion: 1;
  ok: boolean;
  /** Whether the key signed it. If not, nothing in it was read. */
  signed: boolean;
  attestedAt?: string;
  /** `summary` is what a gate established, such as which tests bear on the change. */
  gates: { unit: string; name: string; summary?: string }[];
  files: number;
  changed: Change[];
}

function parseJson(bytes: Uint8Array) {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    return undefined;
  }
}

/** Undefined if the key did not sign it. */
function readStatement(path: string, shownAs: string, key: Key): Statement | undefined {
  const refuse = (problem: string, fix = 'name a file that `gatebench attest` wrote') =>
    new UserError(problem, { path: shownAs, fix });
  const bytes = readIfPresent(path, { maxBytes: MAX_BYTES, shownAs });
  if (!bytes) throw refuse('does not exist');
  const envelope = envelopeSchema.safeParse(parseJson(bytes)).data;
  if (!envelope) throw refuse('is not a DSSE envelope, or was cut short');
  const body = openEnvelope(envelope, key);
  if (!body) return undefined;
  const data = parseJson(body);
  if (data?.predicate?.gatebench?.version > FORMAT)
    throw refuse('was written by a newer Gatebench', 'update Gatebench');
  const statement = statementSchema.safeParse(data).data;
  if (!statement || envelope.payloadType !== PAYLOAD_TYPE)
    throw refuse('is signed, but is no statement of a green chain');
  return statement;
}

/** What the attested gates would cover now, in the units that have appeared since too. */
async function selectionsNow({ predicate }: Statement, snapshot: Snapshot): Promise<Selection[]> {
  const { gates, base } = predicate.gatebench;
  const all: Selection[] = [{ files: predicate.configuration.map(({ name }) => name) }];
  const expanded = new Set<string>();
  for (const { name, unit, definition, selections } of gates) {
    all.push(...selections.map((selection) => ({ ...selection, unit })));
    if (!definition.units || base !== undefined || expanded.has(name)) continue;
    expanded.add(name);
    const known = new Set(gates.filter((gate) => gate.name === name).map((gate) => gate.unit));
    const units = await snapshot.folders(definition.units, { includeIgnored: definition.include_ignored });
    // All of a new unit is unjudged, even if it lacks the files that the gate looks at.
    for (const added of units.filter((each) => !known.has(each))) {
      all.push({ unit: added, includeIgnored: definition.include_ignored });
    }
  }
  return all;
}

/** Checks the signature, then reads every file. It uses no adapter, receipt or cache. */
export async function verifyAttestation(
  root: string,
  path: string,
  shownAs: string,
  key: Key,
): Promise<Verification> {
  const statement = readStatement(path, shownAs, key);
  if (!statement) return { schemaVersion: 1, ok: false, signed: false, gates: [], files: 0, changed: [] };

  const { exclude, gates, attestedAt } = statement.predicate.gatebench;
  const snapshot = await openTree({ root, exclude }).snapshot();
  const selections = await selectionsNow(statement, snapshot);
  const present = new Map<string, ManifestEntry>();
  for (const manifest of new Set(await Promise.all(selections.map((each) => snapshot.manifest(each))))) {
    for (const entry of manifest.entries()) present.set(entry.path, entry);
  }
  // An attestation that is kept in the project cannot vouch for itself, or for the one that it replaced.
  const own = pathWithin(realpathSync(root), realpathSync(path));
  const changed: Change[] = [];
  for (const { name, digest, annotations } of statement.subject) {
    const now = present.get(name);
    present.delete(name);
    if (!now) changed.push({ path: name, change: 'removed' });
    else if (now.sha256 !== digest.sha256 || now.kind !== (annotations?.kind ?? 'file'))
      changed.push({ path: name, change: 'edited' });
  }
  for (const added of present.keys()) changed.push({ path: added, change: 'added' });
  const differing = changed
    .filter((change) => change.path !== own)
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  return {
    schemaVersion: 1,
    ok: differing.length === 0,
    signed: true,
    attestedAt,
    gates: gates.map(({ unit, name, summary }) => ({ unit, name, summary })),
    files: statement.subject.length,
    changed: differing,
  };
}
