import type { Finding } from '@gatebench/base';
import type { Hit } from '../hit.js';
import type { Policy } from '../policy.js';
import type { Runner } from '../rules/executable.js';

export interface FilesOptions {
  root: string;
  /** Relative to the root. Each is scanned, whether git ignores it or not; one that is gone is passed over. */
  files: readonly string[];
  policy: Policy;
  signal?: AbortSignal;
  /** Runs the argv of a `run` rule. Default: `runProcess`. */
  run?: Runner;
}

export interface Skipped {
  path: string;
  reason: string;
}

/** What a scan gathers, before the baseline is applied. */
export interface Gathered {
  hits: Hit[];
  /** Rules that did not run. No baseline excuses these. */
  failures: Finding[];
  skipped: Skipped[];
  read: number;
}
