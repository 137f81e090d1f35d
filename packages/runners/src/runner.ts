import type { Ran } from '@gatebench/base';
import type { Step, Tree } from '@gatebench/toolchains/commands';
import type { NodeProbe } from './probes/preload.js';
import type { Closing, Exit, Kit, Reported } from './probes/types.js';
import type { SettingsRules } from './settings/rules.js';

/** What one start of a runner told us. */
export interface Report {
  runner: string;
  /** Where it ran, from the root. */
  folder: string;
  tests: Reported[];
  /** The tests that a hang or a crash cut off. */
  unfinished?: Reported[];
  /** The lines that its probe kept for `read`. */
  output: string[];
  /** Absent if it never got to its end. */
  closing?: Closing;
}

export interface ReadContext {
  root: string;
  tree: Tree;
  ran: Ran;
  /** Those that start this runner. */
  steps: Step[];
  bail: boolean;
}

/** All that is particular to one test runner. It has one of `inNode`, `inPython` and `around`, or `reportFiles`. */
export interface Runner {
  name: string;
  starts(step: Step): boolean;
  settings: SettingsRules;
  /** For a program whose own settings may start it, as tox's do. */
  mayStart?(step: Step): boolean;
  /** Runs first in each Node process, and acts if that is the runner. `script` is its real path. */
  inNode?: NodeProbe;
  /** Makes the value of a module for the runner to load: `kit.reporter` has its path. */
  reporter?(kit: Kit): unknown;
  /** Source that joins `probes/python.ts`, and runs first in each Python process. */
  inPython?: string;
  /** Runs in place of these programs, and starts them. */
  around?: {
    programs: string[];
    probe(kit: Kit, argv: string[], parts: object): Promise<Exit>;
    /** More functions of the probe's own, which it is handed. */
    parts?: object;
  };
  /** JUnit files that it writes anyway, as a glob from its folder. With `clear`, old ones are removed first. */
  reportFiles?: { glob: string; clear: boolean };
  /** Completes what the probe reported. */
  read?(report: Report, context: ReadContext): Report;
  whyNoPicking?(step: Step, tree: Tree): string | undefined;
}
