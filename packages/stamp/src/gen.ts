import { readAdapter } from './adapter.js';
import { documentEdits, instructionFiles } from './derived/documents.js';
import { wireHosts } from './derived/hooks.js';
import { hasBlock } from './files/block.js';
import { differs, exists } from './files/disk.js';
import { transact } from './files/transaction.js';
import { RECORD } from './paths.js';
import { readRecord, recordEdit } from './record.js';
import type { Written } from './result.js';

function plan(root: string) {
  const record = readRecord(root);
  const { edits, refused, restore } = wireHosts(root, record.hosts);
  return {
    record: { ...record, restore: { ...restore, ...record.restore } },
    edits: [...documentEdits(root, readAdapter(root).adapter, record.hosts), ...edits],
    refused,
  };
}

/** Rewrites everything that follows from the adapter. */
export async function gen(root: string): Promise<Written> {
  const { record, edits, refused } = plan(root);
  const changes = await transact(root, (apply) =>
    apply(exists(root, RECORD) ? [recordEdit(record), ...edits] : edits),
  );
  return { changes, notes: [], refused };
}

/** The files that are out of date. A person's own instructions file need not have our block. */
export function staleFiles(root: string): { stale: string[]; refused: Written['refused'] } {
  const { record, edits, refused } = plan(root);
  const optional = instructionFiles(record.hosts).filter(
    (path) => exists(root, path) && !hasBlock(root, path),
  );
  const stale = edits.filter((edit) => !optional.includes(edit.path) && differs(root, edit));
  return { stale: stale.map(({ path }) => path), refused };
}
