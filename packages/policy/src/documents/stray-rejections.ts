import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate as nextTurn } from 'node:timers/promises';

const inside = new AsyncLocalStorage<true>();
let jobs = 0;

function onRejection(reason: unknown): void {
  // Anyone else's ends the process, as it would have without this listener.
  if (!inside.getStore() && process.listenerCount('unhandledRejection') === 1) throw reason;
}

/** Runs a library that starts promises and may never wait for them. One that rejects would end the process. */
export async function withoutStrayRejections<T>(job: () => Promise<T>): Promise<T> {
  if (jobs++ === 0) process.on('unhandledRejection', onRejection);
  try {
    return await inside.run(true, job);
  } finally {
    await nextTurn();
    if (--jobs === 0) {
      process.off('unhandledRejection', onRejection);
      inside.disable();
    }
  }
}
