import { type Change, sha256 } from '@gatebench/base';
import { copyTo, type Edit, filesIn, readFolder, removal } from '../files/disk.js';
import { CORE_DIR } from '../paths.js';
import { type Core, ENTRY, readCoreRecord, SUMS } from './core.js';

export interface CoreComparison {
  /** The version in the project; undefined if it has no core, or none with a record. */
  installed: string | undefined;
  /** What was changed by hand. */
  drift: Change[];
  /** What this program's core would change, drift aside. */
  incoming: Change[];
}

type Hashes = Map<string, string>;

function between(before: Hashes, after: Hashes): (Change & { name: string })[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .sort()
    .map((name) => ({
      name,
      path: `${CORE_DIR}/${name}`,
      change: before.has(name) ? (after.has(name) ? 'edited' : 'removed') : 'added',
    }));
}

export function hashesOnDisk(root: string): Hashes {
  const files = [...readFolder(root, CORE_DIR)].filter(([name]) => name !== SUMS);
  return new Map(files.map(([name, { bytes }]) => [name, sha256(bytes)]));
}

export function compareCore(root: string, core: Core): CoreComparison {
  const record = readCoreRecord(root);
  const onDisk = hashesOnDisk(root);
  // A file that already is what this core brings was put there by a run that was cut short.
  const drift = between(record?.hashes ?? new Map(), onDisk).filter(
    ({ name }) => onDisk.get(name) !== core.hashes.get(name),
  );
  const incoming = between(record?.hashes ?? onDisk, core.hashes);
  const plain = ({ path, change }: Change): Change => ({ path, change });
  return { installed: record?.version, drift: drift.map(plain), incoming: incoming.map(plain) };
}

/**
 * Chunks are named after their content, so old and new can lie side by side, and the entry's one rename
 * switches from a whole old runtime to a whole new one. The record comes last: until then, a rerun carries on.
 */
export function coreEdits(root: string, core: Core): Edit[] {
  const files = [...core.files].sort(([a], [b]) => Number(a === ENTRY) - Number(b === ENTRY));
  const stale = filesIn(root, CORE_DIR).filter((name) => name !== SUMS && !core.files.has(name));
  return [
    ...files.map(([name, content]) => copyTo(`${CORE_DIR}/${name}`, content)),
    ...stale.map((name) => removal(`${CORE_DIR}/${name}`)),
    { path: `${CORE_DIR}/${SUMS}`, content: core.sums },
  ];
}
