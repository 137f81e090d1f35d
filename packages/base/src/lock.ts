import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  unlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMissing, UserError } from './errors.js';
import { observeChildren } from './process/children.js';
import { findProcess, isOurAncestor, killTree } from './process/table.js';

/** A holder in another pid namespace cannot be looked up, so it shows life by touching its claim. */
const HEARTBEAT_MS = 5000;
const SILENCE_MS = 60_000;
const CLAIM = /^(\d+)_(\d+)_([^_]*)_[a-z0-9]+$/;

interface LockOptions {
  /** Ends the wait, which then rejects. */
  signal?: AbortSignal;
  /** Called once, if another process has the lock. */
  onWait?: (holderPid: number) => void;
}

function pidNamespace(): string {
  return process.platform === 'linux' ? readlinkSync('/proc/self/ns/pid').replace(/\D/g, '') : '0';
}

const startOf = (pid: number) => findProcess(pid)?.started.replace(/\W/g, '');

/** Ends what a dead holder left running, unless the pid has since gone to another process. */
function endOrphans(claim: string): void {
  for (const [, pid, started] of readFileSync(claim, 'utf8').matchAll(/^(\d+) (\w+)$/gm)) {
    if (Number(pid) > 1 && (startOf(Number(pid)) ?? started) === started) killTree(Number(pid));
  }
}

/** The pids of the other live claims. Dead ones are cleared on the way. */
function rivals(folder: string, own: string, namespace: string): number[] {
  return readdirSync(folder).flatMap((name) => {
    const [, theirNamespace, pid, started] = CLAIM.exec(name) ?? [];
    if (name === own || pid === undefined) return [];
    const claim = join(folder, name);
    try {
      if (theirNamespace !== namespace) {
        if (Math.abs(Date.now() - statSync(claim).mtimeMs) < SILENCE_MS) return [Number(pid)];
      } else if (startOf(Number(pid)) === started) {
        if (isOurAncestor(Number(pid))) throw loopError();
        return [Number(pid)];
      } else endOrphans(claim);
      rmSync(claim, { force: true });
    } catch (error) {
      if (!isMissing(error)) throw error;
    }
    return [];
  });
}

function loopError(): UserError {
  return new UserError('this check was started by one of the commands that it runs, which is a loop', {
    fix: 'make that command run the tests themselves, not `gatebench check`, `make check` or `done-gate check`',
  });
}

function hasFreshClaim(folder: string): boolean {
  try {
    return readdirSync(folder).some((name) => Date.now() - statSync(join(folder, name)).mtimeMs < SILENCE_MS);
  } catch {
    return false;
  }
}

/**
 * Runs `work` while no other process does so for this folder. Each contender leaves a claim under a name
 * of its own and holds the lock if it then sees no other, so clearing a dead claim can never race.
 * Where nothing can be written there is no state to protect, and `work` runs unlocked.
 */
export async function withLock<T>(folder: string, options: LockOptions, work: () => Promise<T>): Promise<T> {
  const namespace = pidNamespace();
  const own = `${namespace}_${process.pid}_${startOf(process.pid)}_${Math.random().toString(36).slice(2)}`;
  const claim = join(folder, own);
  let stopObserving = () => {};
  let heartbeat: NodeJS.Timeout | undefined;
  const quietly = (action: () => void) => {
    try {
      action();
      return true;
    } catch {
      return false;
    }
  };

  try {
    for (let announced = false; ; ) {
      const claimed = quietly(() => {
        mkdirSync(folder, { recursive: true });
        writeFileSync(claim, '');
      });
      if (!claimed) {
        // A lock that is held and read-only is the view from inside a gate's sandbox.
        if (hasFreshClaim(folder)) throw loopError();
        break;
      }
      const [holder] = rivals(folder, own, namespace);
      if (holder === undefined) break;
      rmSync(claim, { force: true });
      if (!announced) options.onWait?.(holder);
      announced = true;
      await sleep(10 + Math.random() * 60, undefined, { signal: options.signal });
    }
    stopObserving = observeChildren((pid) =>
      quietly(() => appendFileSync(claim, `${pid} ${startOf(pid) ?? 0}\n`)),
    );
    heartbeat = setInterval(
      () => quietly(() => utimesSync(claim, new Date(), new Date())),
      HEARTBEAT_MS,
    ).unref();
    return await work();
  } finally {
    stopObserving();
    clearInterval(heartbeat);
    quietly(() => unlinkSync(claim));
  }
}
