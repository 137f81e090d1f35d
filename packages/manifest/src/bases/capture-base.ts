import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { once, readIfPresent, sha256, UserError } from '@gatebench/base';
import { diffManifests, type Manifest, type ManifestEntry } from '../manifest.js';
import { findHidden, type Overlooked } from './hidden.js';
import { findOpaque } from './opaque.js';
import { findRepository, readBlob } from './repository.js';
import { type FileCopy, readWorking, type TreeBase, type Worktree, writeFiles } from './tree-base.js';

/** Where a file's bytes are, if not simply in the capture's commit. */
export interface Origin {
  /** The commit that was checked out when the file was captured. */
  commit: string | undefined;
  /** The sha256 of a kept copy, for a file that was not as that commit has it. */
  kept?: string;
  /** The copy joins what several commits have, so it counts as committed. */
  isMerged?: true;
}

export interface Capture {
  /** The digest of its manifest. */
  digest: string;
  commit: string | undefined;
  inGit: boolean;
  origins: [path: string, origin: Origin][];
  overlooked: Overlooked;
  time: number;
}

export const keptFile = (folder: string, hash: string) => join(folder, `${hash}.bytes`);

export const entriesByPath = (manifest: Manifest) =>
  new Map(manifest.entries().map((entry) => [entry.path, entry]));

export function captureBase(
  { folder, ...worktree }: Worktree & { folder: string },
  { id, label }: Pick<TreeBase, 'id' | 'label'>,
  capture: Capture,
  manifest: () => Manifest,
): TreeBase {
  const { root } = worktree;
  const entries = once(() => entriesByPath(manifest()));
  const origins = new Map(capture.origins);
  const originOf = (path: string): Origin => origins.get(path) ?? { commit: capture.commit };
  const now = async () => (await worktree.snapshot()).manifest();

  async function bytesOf({ path, kind, sha256: hash }: ManifestEntry): Promise<Buffer | undefined> {
    const { commit, kept } = originOf(path);
    const ifRight = (bytes: Buffer | undefined) =>
      bytes && sha256(bytes) === (kept ?? hash) ? bytes : undefined;
    const current = ifRight(readWorking(root, path)?.bytes);
    if (current || kept) return current ?? ifRight(readIfPresent(keptFile(folder, kept as string)));
    if (commit === undefined) return undefined;
    const checkedOut = await readBlob(root, commit, path);
    if (kind === 'link' || ifRight(checkedOut)) return checkedOut;
    // Git takes a file for unchanged whichever line ends it has, so it may not have been as a checkout writes it.
    return ifRight(await readBlob(root, commit, path, true)) ?? checkedOut;
  }

  async function copyOf(path: string): Promise<FileCopy | undefined> {
    const entry = entries().get(path);
    const bytes = entry && (await bytesOf(entry));
    if (!entry || bytes) return entry && bytes && { kind: entry.kind, bytes };
    throw new UserError(`its bytes at ${label} were too large to keep, or have been deleted since`, {
      path,
      fix: 'restore the file, or have a person accept the files as they are with the `approve` command',
    });
  }

  const changesTo = (current: Manifest) =>
    current.digest === capture.digest ? [] : diffManifests(manifest(), current);

  const base: TreeBase = {
    id,
    label,
    files: async () => [...manifest().paths],
    workingFiles: async () => (await now()).paths,
    read: async (path) => (await copyOf(path))?.bytes,
    async readCommitted(path) {
      const { commit, kept, isMerged } = originOf(path);
      if (!capture.inGit || !kept || isMerged) return base.read(path);
      return commit === undefined ? undefined : readBlob(root, commit, path);
    },
    checkedOut: async () => capture.commit,
    changes: async () => changesTo(await now()),
    async opaque() {
      const whyNotKept = (path: string) => {
        const { kept } = originOf(path);
        return kept && !existsSync(keptFile(folder, kept))
          ? `its bytes at ${label} were not kept`
          : undefined;
      };
      const current = await now();
      return findOpaque(root, current, changesTo(current), whyNotKept);
    },
    writeTo: async (into, paths = manifest().paths) => writeFiles(into, paths, copyOf),
    async hidden() {
      const repository = await findRepository(root);
      return repository
        ? findHidden({ root, repository, base, before: capture.overlooked, time: capture.time })
        : [];
    },
  };
  return base;
}
