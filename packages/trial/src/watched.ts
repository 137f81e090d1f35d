import type { TrialTime } from '@gatebench/base';
import type { Selection, TestResult } from '@gatebench/runners';

/** New contents by path from the root. Undefined removes the file. */
export type Variant = ReadonlyMap<string, Uint8Array | string | undefined>;

/** One run of a gate's command, on the working tree or on a variant of it. */
export interface TestRun {
  /** It exited as the gate expects. */
  passed: boolean;
  /** Undefined if the runner gave no result for each test. */
  tests?: TestResult[];
  /** Why there are no `tests`. */
  whyNoTests?: string;
  /** Each runner got to the end of what it was asked for: a test that is not listed was not part of the run. */
  finished: boolean;
  /** Finished, every file loaded, and nothing but failed tests explains the exit code. */
  complete: boolean;
  /** Why the run says nothing about the tests: it could not be set up or started, or it timed out. */
  trouble?: string;
  /** The trouble is that it ran out of time. */
  timedOut?: true;
  /** The gate's build failed, so no test ran. `passed` is false. */
  didNotBuild?: true;
  /** Present if only some tests were run, as under `hold_until: affected`: the files that were run whole. */
  partial?: readonly string[];
  /** An excerpt. It is empty for a run that comes from the ledger. */
  output: string;
  durationMs: number;
}

/** Stands for a run that there is no need to make. */
export const NO_TESTS: TestRun = {
  passed: true,
  tests: [],
  finished: true,
  complete: true,
  output: '',
  durationMs: 0,
};

export interface TrialRequest {
  /** For a person: `the earlier tests on the new source`. */
  label: string;
  replace: Variant;
  /** A runner that cannot pick runs them all: see `canPick`. */
  only?: Selection;
  /** Stop at the first failure, where the runner can. */
  bail?: boolean;
  /** Default: the gate's own. */
  timeoutMs?: number;
}

/** A command gate, as the gates that watch it see it. It may run tests, or a checker such as a linter. */
export interface WatchedGate {
  name: string;
  command: readonly string[];
  /** Where the command runs, from the root. */
  folder: string;
  /** Its run on the working tree. Undefined if the ledger has lost it: a trial that replaces nothing gives it. */
  current: TestRun | undefined;
  /** How long the whole command takes. */
  suiteMs: number;
  /** Whether a trial's `only` is obeyed. */
  canPick(): Promise<boolean>;
  whyNoPicking?(): Promise<string | undefined>;
  /** The whole run at the base, if the ledger has it. Runs nothing. */
  knownAtBase(): Promise<TestRun | undefined>;
  /** The base's results for at least these test files (default: all): from the ledger, else from a trial. */
  atBase(files?: readonly string[]): Promise<TestRun>;
  /** The tests that failed in a run on the working tree since the base, as at an earlier stop of this turn. */
  failedSinceBase(): TestResult[];
  /** Runs the gate's build and its command on a variant. It rejects only when the check is stopped. */
  trial(request: TrialRequest): Promise<TestRun>;
  /** The trials so far, those of `atBase` too, for `Outcome.trials`. */
  times(): TrialTime[];
}

/** A trial may take this many times as long as the whole suite, and this long at least, before it counts as hung. */
const PATIENCE = 2;
const LEAST_MS = 20_000;

export const patienceFor = ({ suiteMs }: WatchedGate) => Math.max(LEAST_MS, PATIENCE * suiteMs);
