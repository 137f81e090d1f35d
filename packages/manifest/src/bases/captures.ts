import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { once, openSealed, readIfPresent, sha256, UserError, writeAtomic } from '@gatebench/base';
import { tryStatFile } from '../hasher.js';
import {
  decodeManifest,
  encodeManifest,
  KIND,
  type Manifest,
  type ManifestEntry,
  packManifest,
} from '../manifest.js';
import { type Capture, captureBase, entriesByPath, keptFile, type Origin } from './capture-base.js';
import { commitBase } from './commit-base.js';
import { compareWithCommit } from './compare.js';
import { overlookedNow } from './hidden.js';
import { commitOf, findRepository, listCommit, type Repository } from './repository.js';
import { eachPath, readWorking, type TreeBase, type Worktree } from './tree-base.js';

const FORMAT = 1;
/** Of uncommitted bytes, for one capture. The smallest files come first, since tests and rules are small. */
const MOST_KEPT = 256 * 2 ** 20;

/** Immutable records of a worktree, named by id. The caller holds a lock around all but `open`. */
export interface Captures {
  /** The worktree now, uncommitted bytes included. */
  capture(): Promise<string>;
  /** The last commit as a capture. Undefined outside git, and before the first commit. */
  captureHead(): Promise<string | undefined>;
  /** A new capture: `paths` as they are now, and all else as in `id`. */
  advance(id: string, paths: readonly string[]): Promise<string>;
  /** A new capture: these files as a merge of commits made them, and all else as in `id`. */
  amend(id: string, merged: ReadonlyMap<string, Buffer>): string;
  /** Undefined if the capture is missing or damaged. */
  open(id: string, label: string): TreeBase | undefined;
  /** Whether the commit that holds most of its bytes is gone, as from a repository that was made anew. */
  hasLostCommit(id: string): Promise<boolean>;
  /** Deletes every other capture, and the bytes that only those need. */
  prune(keep: readonly string[]): void;
}

/** `manifest`, with these entries replaced, added or (if undefined) removed. */
function patched(manifest: Manifest, patch: Map<string, ManifestEntry | undefined>): Manifest {
  if (patch.size === 0) return manifest;
  const entries = [...new Map([...entriesByPath(manifest), ...patch]).values()].filter((entry) => !!entry);
  entries.sort((a, b) => (a.path < b.path ? -1 : 1));
  const records = entries.map((entry) => `0${KIND[entry.kind]}${entry.sha256}`).join('');
  return packManifest(
    entries.map(({ path }) => path),
    Buffer.from(records, 'hex'),
  );
}

/**
 * A capture is a manifest, a commit, and copies of only those files that the commit lacks. They are kept
 * in `folder`, which is for one worktree and for nothing else. Git is only ever read.
 */
export function openCaptures(options: Worktree & { folder: string }): Captures {
  const { root, folder } = options;
  const sealed = once(() => openSealed(folder, FORMAT));
  const manifestFile = (digest: string) => join(folder, `${digest}.manifest`);
  const manifestNow = async () => (await options.snapshot()).manifest();
  // Uncommitted files may hold secrets.
  const makeFolder = once(() => mkdirSync(folder, { recursive: true, mode: 0o700 }));

  function load(id: string): { capture: Capture; manifest: () => Manifest } | undefined {
    const capture = sealed().read<Capture>(`${id}.capture`);
    const bytes = capture && readIfPresent(manifestFile(capture.digest));
    if (!capture || !bytes || sha256(bytes) !== capture.digest) return undefined;
    return { capture, manifest: once(() => decodeManifest(bytes) as Manifest) };
  }

  function save(id: string, manifest: Manifest, capture: Omit<Capture, 'digest'>): string {
    makeFolder();
    writeAtomic(manifestFile(manifest.digest), encodeManifest(manifest), { durable: false });
    if (sealed().write(`${id}.capture`, { ...capture, digest: manifest.digest })) return id;
    throw new UserError('cannot be written', {
      path: folder,
      fix: 'set XDG_STATE_HOME to a folder that can be',
    });
  }

  function keep({ path, kind, sha256: hash }: ManifestEntry): string {
    if (kind !== 'link' && existsSync(keptFile(folder, hash))) return hash;
    const copy = readWorking(root, path);
    if (!copy) return hash;
    // Not always the entry's hash: a link's covers its target, and a file may have been saved a moment ago.
    const kept = sha256(copy.bytes);
    makeFolder();
    writeAtomic(keptFile(folder, kept), copy.bytes, { mode: 0o600, durable: false });
    return kept;
  }

  /** Keeps a copy of each of these files that the last commit lacks. */
  async function keepUncommitted(
    repository: Repository | undefined,
    manifest: Manifest,
    chosen?: Set<string>,
  ) {
    const commit = repository?.head;
    const changes =
      commit &&
      (await compareWithCommit({
        root,
        repository,
        commit,
        listing: listCommit(root, commit),
        workingFiles: Promise.resolve(manifest.paths),
      }));
    const uncommitted = new Set(changes ? changes.map(({ path }) => path) : manifest.paths);
    const entries = uncommitted.size > 0 ? manifest.entries() : [];
    let room = MOST_KEPT;
    return entries
      .filter(({ path }) => uncommitted.has(path) && (chosen?.has(path) ?? true))
      .map((entry) => ({ entry, size: tryStatFile(root, entry.path)?.size ?? 0 }))
      .sort((a, b) => a.size - b.size)
      .map(({ entry, size }): [string, Origin] => {
        room -= size;
        return [entry.path, { commit, kept: room >= 0 ? keep(entry) : entry.sha256 }];
      });
  }

  async function look() {
    const repository = await findRepository(root);
    const [manifest, overlooked] = await Promise.all([manifestNow(), overlookedNow(root, repository)]);
    return { repository, manifest, overlooked };
  }

  return {
    async capture() {
      const { repository, manifest, overlooked } = await look();
      const state = { commit: repository?.head, inGit: !!repository, overlooked };
      const id = sha256(JSON.stringify([manifest.digest, state]));
      if (load(id)) return id;
      return save(id, manifest, {
        ...state,
        origins: await keepUncommitted(repository, manifest),
        time: Date.now(),
      });
    },

    async captureHead() {
      const { repository, manifest, overlooked } = await look();
      if (!repository?.head) return undefined;
      const head = commitBase(options, repository, repository.head, 'HEAD');
      const patch = new Map<string, ManifestEntry | undefined>();
      await eachPath(
        (await head.base.changes()).map(({ path }) => path),
        async (path) => {
          const copy = await head.copyOf(path);
          patch.set(path, copy && { path, kind: copy.kind, sha256: sha256(copy.bytes) });
        },
      );
      const committed = patched(manifest, patch);
      const state = { commit: repository.head, inGit: true, overlooked };
      const id = sha256(JSON.stringify([committed.digest, state]));
      return load(id) ? id : save(id, committed, { ...state, origins: [], time: Date.now() });
    },

    async advance(id, paths) {
      const old = load(id);
      if (!old) throw new UserError('the baseline is missing or damaged', { path: folder });
      if (paths.length === 0) return id;
      const { repository, manifest, overlooked } = await look();
      const chosen = new Set(paths);
      const entries = entriesByPath(manifest);
      const origins = new Map([
        ...old.capture.origins.filter(([path]) => !chosen.has(path)),
        ...paths
          .filter((path) => entries.has(path))
          .map((path) => [path, { commit: repository?.head }] as const),
        ...(await keepUncommitted(repository, manifest, chosen)),
      ]);
      const flagged = [
        ...old.capture.overlooked.flagged.filter((path) => !chosen.has(path)),
        ...overlooked.flagged.filter((path) => chosen.has(path)),
      ];
      const next = patched(old.manifest(), new Map(paths.map((path) => [path, entries.get(path)])));
      const capture = {
        ...old.capture,
        origins: [...origins],
        overlooked: { ...old.capture.overlooked, flagged },
      };
      return save(sha256(JSON.stringify([next.digest, capture])), next, capture);
    },

    amend(id, merged) {
      const old = load(id);
      if (!old) throw new UserError('the baseline is missing or damaged', { path: folder });
      const entries = entriesByPath(old.manifest());
      const origins = new Map(old.capture.origins);
      const patch = new Map<string, ManifestEntry>();
      for (const [path, bytes] of merged) {
        const kept = sha256(bytes);
        writeAtomic(keptFile(folder, kept), bytes, { mode: 0o600, durable: false });
        origins.set(path, { commit: old.capture.commit, kept, isMerged: true });
        patch.set(path, { path, kind: entries.get(path)?.kind ?? 'file', sha256: kept });
      }
      const next = patched(old.manifest(), patch);
      const capture = { ...old.capture, origins: [...origins] };
      return save(sha256(JSON.stringify([next.digest, capture])), next, capture);
    },

    open(id, label) {
      const found = load(id);
      return found && captureBase(options, { id, label }, found.capture, found.manifest);
    },

    async hasLostCommit(id) {
      const commit = sealed().read<Capture>(`${id}.capture`)?.commit;
      if (commit === undefined || (await commitOf(root, commit))) return false;
      // A git that refuses to answer has lost nothing.
      return (await findRepository(root)) !== undefined;
    },

    prune(ids) {
      const needed = new Set<string>();
      for (const id of ids) {
        const capture = sealed().read<Capture>(`${id}.capture`);
        needed.add(`${id}.capture`).add(`${capture?.digest}.manifest`);
        for (const [, { kept }] of capture?.origins ?? []) needed.add(`${kept}.bytes`);
      }
      for (const name of existsSync(folder) ? readdirSync(folder) : []) {
        if (/\.(capture|manifest|bytes)$/.test(name) && !needed.has(name))
          rmSync(join(folder, name), { force: true });
      }
    },
  };
}
