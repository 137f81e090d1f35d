import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Change, UserError } from '@gatebench/base';
import { matcher } from './globs.js';
import { listIgnoredFolders } from './listing.js';
import { diffManifests, type Manifest } from './manifest.js';
import { outputDetector } from './own-output.js';
import { openTree, type TreeOptions } from './tree.js';

const QUIET_MS = 150;
/** A stream of events that never pauses, such as a growing log, must not put the run off for ever. */
const MOST_WAITS = 10;

interface WatchOptions extends TreeOptions {
  signal: AbortSignal;
  /** Files to watch even if git ignores them. */
  also?: readonly string[];
  /** Called after a run, once nothing is left to do. No change made from then on is taken for output. */
  onIdle?(): void;
}

/**
 * Calls `run` now, and again whenever the bytes of a file that git does not ignore have changed, one
 * call at a time. Resolves once `signal` is aborted and the call in progress has ended.
 */
export async function watchTree(
  { signal, also = [], onIdle, ...options }: WatchOptions,
  run: (changes: Change[]) => Promise<void>,
): Promise<void> {
  const root = realpathSync(options.root);
  const tree = openTree(options);
  const look = async () =>
    (await tree.snapshot()).manifest(also.length > 0 ? { files: ['**', ...also] } : {});
  const isExcluded = matcher(['**/.git', ...(options.exclude ?? [])]);
  const ignoredFolders = new Set(await listIgnoredFolders(root));
  const leadsToNamed = (path: string) => also.some((file) => `${file}/`.startsWith(`${path}/`));
  const isIgnored = (path: string): boolean =>
    ignoredFolders.has(path) || (path.includes('/') && isIgnored(dirname(path)));
  const isUnwatched = (path: string) => isExcluded(path) || (isIgnored(path) && !leadsToNamed(path));
  const { watch } = await import('chokidar');
  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored: (path) => isUnwatched(relative(root, path)),
  });

  let events = 0;
  let failure: unknown;
  let wake = () => {};
  const notice = () => {
    events++;
    wake();
  };
  watcher.on('all', notice).on('error', (error) => {
    failure = new UserError(`cannot watch for changes: ${error}`, {
      fix: 'ignore large folders in .gitignore, or raise the system’s limit on watched files',
    });
    notice();
  });
  signal.addEventListener('abort', notice);

  let handled = 0;
  async function nextQuietMoment(): Promise<void> {
    if (events === handled) await new Promise<void>((resolve) => (wake = resolve));
    for (let waits = 0; events !== handled && waits < MOST_WAITS && !signal.aborted; waits++) {
      handled = events;
      await sleep(QUIET_MS);
    }
    if (failure) throw failure;
  }

  try {
    await once(watcher, 'ready').catch(() => Promise.reject(failure));
    const detector = outputDetector();
    let seen: Manifest = await look();
    const changesSinceSeen = async () => {
      const before = seen;
      seen = await look();
      return diffManifests(before, seen);
    };
    for (let changes: Change[] = []; !signal.aborted; ) {
      await run(changes);
      changes = detector.withoutOutput(await changesSinceSeen());
      if (changes.length === 0 && !signal.aborted) onIdle?.();
      while (changes.length === 0 && !signal.aborted) {
        await nextQuietMoment();
        if (!signal.aborted) changes = await changesSinceSeen();
        detector.noteEdits(changes);
      }
    }
  } finally {
    signal.removeEventListener('abort', notice);
    await watcher.close();
  }
}
