import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Change, UserError } from '@gatebench/base';
import { matcher } from './globs.js';
import { listIgnoredFolders } from './listing.js';
import { diffManifests, type Manifest } from './manifest.js';
import { openTree, type TreeOptions } from './tree.js';

const QUIET_MS = 150;
/** A stream of events that never pauses, such as a growing log, must not put the run off for ever. */
const MOST_WAITS = 10;

/**
 * Tells a run's own output from a person's edits during that run. A file is taken for output if a run
 * created it, or if it changed during two runs in a row.
 */
function outputDetector() {
  const output = new Set<string>();
  let lastTime = new Set<string>();
  return (during: Change[]): Change[] => {
    for (const { path, change } of during) if (change === 'added' || lastTime.has(path)) output.add(path);
    lastTime = new Set(during.map(({ path }) => path));
    for (const path of output) if (!lastTime.has(path)) output.delete(path);
    return during.filter(({ path }) => !output.has(path));
  };
}

/**
 * Calls `run` now, and again whenever the bytes of a file that git does not ignore have changed, one
 * call at a time. Resolves once `signal` is aborted and the call in progress has ended.
 */
export async function watchTree(
  { signal, ...options }: TreeOptions & { signal: AbortSignal },
  run: (changes: Change[]) => Promise<void>,
): Promise<void> {
  const root = realpathSync(options.root);
  const tree = openTree(options);
  const look = async () => (await tree.snapshot()).manifest();
  const isExcluded = matcher(['**/.git', ...(options.exclude ?? [])]);
  const ignoredFolders = new Set(await listIgnoredFolders(root));
  const { watch } = await import('chokidar');
  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored: (path) => ignoredFolders.has(relative(root, path)) || isExcluded(relative(root, path)),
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
    const withoutOutput = outputDetector();
    let seen: Manifest = await look();
    const changesSinceSeen = async () => {
      const before = seen;
      seen = await look();
      return diffManifests(before, seen);
    };
    for (let changes: Change[] = []; !signal.aborted; ) {
      await run(changes);
      changes = withoutOutput(await changesSinceSeen());
      while (changes.length === 0 && !signal.aborted) {
        await nextQuietMoment();
        if (!signal.aborted) changes = await changesSinceSeen();
      }
    }
  } finally {
    signal.removeEventListener('abort', notice);
    await watcher.close();
  }
}
