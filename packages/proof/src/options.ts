import type { TreeBase } from '@gatebench/manifest/bases';
import type { WatchedGate } from '@gatebench/trial';

/** A command gate that has passed in one folder. */
export interface PassedGate extends Pick<WatchedGate, 'name' | 'command' | 'folder' | 'trial' | 'times'> {
  /** Its run, which lists its tests if it has any. */
  run?(): Promise<WatchedGate['current']>;
  /** The other folders that it depends on, which may hold settings that it shares. */
  upstream?: readonly string[];
}

export interface ProofOptions {
  /** The project's real path. Every other path is relative to it. */
  root: string;
  /** Undefined where there is nothing to compare with: no commit, and no turn. */
  base: TreeBase | undefined;
  /** The gate that runs the tests, which has just passed. Changes outside its folder are judged only `upstream`. */
  watched: WatchedGate;
  /** The folders that the watched unit depends on. */
  upstream?: readonly string[];
  /** Globs for the folders that have a `proof` of their own. */
  units?: readonly string[];
  /** The other commands that have passed, of which some may run a linter or a type checker. */
  others?: readonly PassedGate[];
  /** Globs for the tests and their helpers. Default: every language's usual names. */
  tests?: readonly string[];
  /** Makes questions and notes fatal. */
  strict?: boolean;
  /** The time for sabotages. Default: a quarter of the suite's, and at least three of them. */
  budgetMs?: number;
  /** Where to keep what was parsed. */
  stateDir?: string;
  fresh?: boolean;
  signal?: AbortSignal;
}
