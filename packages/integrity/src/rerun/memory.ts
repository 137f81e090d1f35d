import { openSealed, sha256, VERSION } from '@gatebench/base';
import type { IntegrityOptions } from '../options.js';
import type { Case } from './junit.js';
import type { Trial } from './trials.js';

const FORMAT = 1;

interface Remembered {
  /** The base's own result. */
  base: Trial;
  /** The cases in the last report that was found in order. */
  report: Case[];
}

/** One value of each kind is kept for a test command, along with what it was true of. */
export function openMemory({ stateDir, fresh, command, folder, junit, expectExit }: IntegrityOptions) {
  const store = stateDir === undefined ? undefined : openSealed(stateDir, FORMAT);
  const owner = sha256(JSON.stringify([VERSION, command, folder, junit, expectExit])).slice(0, 16);
  return {
    recall<Kind extends keyof Remembered>(kind: Kind): { of: string; value: Remembered[Kind] } | undefined {
      return fresh ? undefined : store?.read(`${owner}.${kind}`);
    },
    keep<Kind extends keyof Remembered>(kind: Kind, of: string, value: Remembered[Kind]): void {
      store?.write(`${owner}.${kind}`, { of, value });
    },
  };
}
