import { AsyncLocalStorage } from 'node:async_hooks';

/** Real paths that exist. Where one lies inside another, the inner one decides. */
export interface Hiding {
  /** Files and folders that read as empty. */
  hidden: readonly string[];
  readable: readonly string[];
  writable: readonly string[];
}

const inForce = new AsyncLocalStorage<Hiding>();

/** Hides these paths from each command that `work` starts through this package, confined or not. Linux only. */
export const withHiding = <T>(hiding: Hiding, work: () => T): T => inForce.run(hiding, work);

export const hidingInForce = () => inForce.getStore();
