import type { TreeBase } from '@gatebench/manifest/bases';
import type { WatchedGate } from '@gatebench/trial';
import type { Diff } from './diff/edit.js';

/** The files to look at, and how hard. */
export interface Scope {
  /** Where the test command runs. Only changes inside it are judged. */
  folder?: string;
  /** Where that folder was at the base, if it has moved. */
  former?: string;
  /** Globs for the tests and their helpers. Default: every language's usual names. */
  tests?: readonly string[];
  /** Makes questions and notes fatal. */
  strict?: boolean;
}

/** A change, with the runs of its tests where there are any. */
export interface ChangeOptions extends Scope, Omit<Diff, 'roleOf' | 'folder'> {
  /** For a sentence: `HEAD`, `the start of the turn`. */
  label: string;
  /** The gate that ran the tests. Without it, only the diff is read. */
  gate?: WatchedGate;
  /** The gate ran only the tests that the change reaches. */
  isPartial?: boolean;
  /** The test files that the change may reach. With these, not all the tests need be run at the base. */
  reachedFiles?(): Promise<string[]>;
}

export interface IntegrityOptions extends Scope, Pick<ChangeOptions, 'junit' | 'isPartial' | 'units'> {
  /** The project's real path. Every other path is relative to it. */
  root: string;
  /** Undefined where there is nothing to compare with: no commit, and no turn. */
  base: TreeBase | undefined;
  /** The files among which there should be tests. */
  files: readonly string[];
  /** The gate that has just run the tests. */
  gate: WatchedGate;
  /** The same gate, as it sees the change since another base, with a limit for each trial. */
  gateSince?(base: TreeBase, longestMs: number): Promise<WatchedGate>;
  /** The command is meant to exit with a failure, so tests may fail. */
  expectsFailure?: boolean;
  /** Given at an agent's stop, which must be quick: where what was parsed is kept. */
  stop?: { stateDir: string };
}
