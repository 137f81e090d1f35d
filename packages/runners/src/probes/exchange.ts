import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PREFIX = 'gatebench-run-';
/** Coverage tools and transpilers leave alone what lies under this name. */
const INNER = 'node_modules/gatebench';
const ABANDONED_AFTER_MS = 24 * 3_600_000;

/** A run that was killed leaves its folder. */
function removeAbandoned(parent: string): void {
  for (const name of readdirSync(parent).filter((each) => each.startsWith(PREFIX))) {
    try {
      const folder = join(parent, name);
      if (Date.now() - statSync(folder).mtimeMs > ABANDONED_AFTER_MS) rmSync(folder, { recursive: true });
    } catch {
      // It is another user's, or another run has just removed it.
    }
  }
}

function makeTop(): string {
  const parent = realpathSync(tmpdir());
  removeAbandoned(parent);
  const top = mkdtempSync(join(parent, PREFIX));
  mkdirSync(join(top, INNER, 'reports'), { recursive: true });
  return top;
}

/** A folder outside the project, for the length of one run, in which probes lie and report. It is made when asked for. */
export function openExchange() {
  let top: string | undefined;
  return {
    folder() {
      top ??= makeTop();
      return join(top, INNER);
    },
    /** What the command must be able to write in. */
    made: () => (top ? [top] : []),
    remove() {
      if (top) rmSync(top, { recursive: true, force: true });
    },
  };
}
