import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Outcome, openSealed, readIfPresent, sha256, writeAtomic } from '@gatebench/base';
import type { Manifest } from '@gatebench/manifest';
import { decodeManifest, encodeManifest } from '@gatebench/manifest/internal';
import { isOutcome } from './invoke.js';

const FORMAT = 1;

/** All that an outcome depends on, as digests. */
export interface Fingerprint {
  runtime: string;
  definition: string;
  env: Record<string, string>;
  inputs: string;
  files: string;
}

export interface Receipt extends Fingerprint {
  unit: string;
  name: string;
  outcome: Outcome;
  durationMs: number;
  at: string;
}

type Part = 'files' | 'inputs';

/** A file name for one gate of one unit, readable where it can be and unique whatever they are called. */
export function slotName(unit: string, name: string): string {
  const label = (unit === '.' ? name : `${name}-${unit}`).replace(/[^\w-]+/g, '-').slice(0, 60);
  return `${label}-${sha256(`${unit}\0${name}`).slice(0, 12)}`;
}

export function openReceipts(stateDir: string) {
  const folder = join(stateDir, 'receipts');
  const store = openSealed(folder, FORMAT);
  return {
    blind: store.blind,

    /** A seal says who wrote a receipt, and not that it has the shape that this build expects. */
    read(slot: string): Receipt | undefined {
      const receipt = store.read<Receipt | null>(slot);
      return receipt?.env && isOutcome(receipt.outcome) ? receipt : undefined;
    },

    /** The manifest needs no seal of its own: the receipt holds its digest. */
    manifest(slot: string, receipt: Receipt, part: Part): Manifest | undefined {
      try {
        const bytes = readIfPresent(join(folder, `${slot}.${part}`));
        const manifest = bytes && decodeManifest(bytes);
        return manifest?.digest === receipt[part] ? manifest : undefined;
      } catch {
        return undefined;
      }
    },

    write(slot: string, receipt: Receipt, manifests: Record<Part, Manifest>): void {
      try {
        // If this one cannot be saved, an older pass must not speak for it.
        if (!store.write(slot, receipt)) rmSync(join(folder, slot), { force: true });
        for (const [part, manifest] of Object.entries(manifests)) {
          writeAtomic(join(folder, `${slot}.${part}`), encodeManifest(manifest), { durable: false });
        }
      } catch {
        // Without them the next run does more work, and cannot name the files that changed.
      }
    },
  };
}

export type Receipts = ReturnType<typeof openReceipts>;
