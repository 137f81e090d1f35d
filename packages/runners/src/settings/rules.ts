import type { Step } from '@gatebench/toolchains/commands';

/** One value of a key in a file, or of a flag. A list gives one for each item, and a switch has the value `true`. */
export interface Setting {
  /** Dotted, from its section: `coverage.thresholds.lines`. A flag's is its name; a plain argument's is empty. */
  key: string;
  value: string;
}

export type Meaning =
  /** It leaves tests out by their names or marks. */
  | 'filters'
  | 'turns-off'
  | 'allows-no-tests'
  | 'ignores-failure'
  | 'updates-snapshots'
  /** It names the test files to run, in place of those that `includes` would. */
  | 'names'
  | 'includes'
  | 'excludes'
  /** The least coverage that passes. */
  | 'threshold'
  /** It sets every threshold to 100, or keeps any from being checked. */
  | 'full-coverage'
  | 'no-coverage'
  /** Its value is more of the command line. */
  | 'arguments'
  /** Its value is a file that is loaded before the tests. */
  | 'sets-up'
  /** Its value is the path of a file of settings. */
  | 'settings';

export interface SettingsFile {
  /** Its path from the folder that it governs, as a glob. */
  name: string;
  /** The dotted keys that hold the runner's settings. Default: the whole file. */
  sections?: string[];
}

/** Where a runner's settings are, and which of them make it run less or ask for less. */
export interface SettingsRules {
  /** The test files that it can run. */
  language: RegExp;
  files: SettingsFile[];
  /** The variables that hold more of its command line. */
  variables?: string[];
  /** The flags that take the next word. */
  withValue?: RegExp;
  /** The step's words that are its own. Default: all but the program. */
  argumentsOf?(step: Step): string[];
  /** Each pattern is tried on `key=value`, with no dashes or underscores in the key. The first that fits decides. */
  meanings: [RegExp, Meaning][];
  /** The threshold where none is set. */
  defaultThreshold?: number;
  /** Files with a threshold of their own no longer count towards the general one. */
  pathsLeaveThreshold?: true;
  /** Rewrites a value that names test files as a path or a glob. */
  asGlob?(value: string): string;
  /** The settings of one file as they take effect: some make others harmless, or imply more. */
  relevant?(settings: Setting[]): Setting[];
}

export const SCRIPT_EXTENSIONS = '{js,mjs,cjs,ts,mts,cts}';
export const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
