import type { Ran, RunOptions, runProcess } from '@gatebench/base';

export interface TestResult {
  /** The same in every run, tree and subset. Tests of one name in one place are numbered. */
  id: string;
  /** Without its suites. A row of a table has its parameters: `test_add[2-3]`. */
  name: string;
  /** What it is nested in within its file, outermost first: suites, classes, modules, parent tests. */
  suites: string[];
  /** From the root, where it can be known. */
  file?: string;
  /** That of its last try. */
  status: 'passed' | 'failed' | 'skipped';
  durationMs?: number;
  /** For a failure: what the assertion said, in a few lines. */
  message?: string;
  /** To show in place of a `message` that lost what matters. Only `message` tells whether two failures are the same. */
  shown?: string;
  /** For a failure: the assertion's line in `file`, or else the test's. */
  line?: number;
  /** For a failure that arose in another of the project's files: where, as `lib/cart.js:4`. */
  origin?: string;
  /** Present if the runner tried it more than once. */
  tries?: number;
  /** It is no test, but stands for those of a file or package that did not load, or that crashed. */
  unloaded?: true;
}

export type TestName = Pick<TestResult, 'id' | 'name' | 'suites' | 'file' | 'unloaded'>;

/** Whole files (from the root) and single tests. A runner may run more, but never what its command leaves out. */
export interface Selection {
  files?: readonly string[];
  tests?: readonly TestName[];
}

/** A file's text by its path from the root; undefined if there is none. */
export type ReadFile = (path: string) => string | undefined;

export interface SuiteOptions {
  /** Absolute: where the command sees the project. */
  root: string;
  /** Where the command runs, from the root; empty for the root itself. */
  folder: string;
  command: readonly string[];
  /** Report files, as globs from `folder`, or from the root if they start with a slash. */
  junit?: string | readonly string[];
  /** For a variant of the tree. Default: the files under `root`. */
  read?: ReadFile;
}

export interface SuiteRunOptions extends Omit<RunOptions, 'cwd'> {
  /** Starts the command: plainly, in the sandbox or in a trial. It must keep the `shared` folders writable. */
  start: typeof runProcess;
  /** Also skips the linters that the command runs. Ignored where the suite has `whyNoPicking`. */
  only?: Selection;
  /** Skips those linters, although every test runs. */
  skipsLinters?: boolean;
  /** For the tests' messages. The output is for `start` to mask. */
  mask?(text: string): string;
  /** Stop at the first failure, where the runner can. */
  bail?: boolean;
  /** No tool may answer from a cache of its own. */
  fresh?: boolean;
  /** The gate's files, from the root. What was compiled from other bytes than theirs is removed first. */
  files?: readonly string[];
  /** Those edited since the last run, wherever they lie. If one bears an earlier time, the run is fresh. */
  edited?: readonly string[];
}

export interface SuiteRun {
  ran: Ran;
  tests: TestResult[];
  /** Those that had started when a runner hung or crashed, where it tells. They are not among `tests`. */
  unfinished?: TestResult[];
  /** Present if no runner reported at all, so that `tests` says nothing. */
  whyNoResults?: string;
  /** Each runner got to the end of what it was asked for: a test that is not listed was not part of the run. */
  finished: boolean;
  /** Finished, every file loaded, no other step was left out, and only failed tests explain the exit code. */
  complete: boolean;
  /** Present unless `complete`. */
  whyIncomplete?: string;
}

export interface Suite {
  /** The runners that the command leads to. Empty if it leads to none that is known, and has no `junit`. */
  runners: string[];
  /** The tools on the way that may skip work which they did before. */
  caches: string[];
  /** A tool on the way may judge a file from its cache, without opening it. */
  skipsFiles: boolean;
  /** Present if the command can only be run whole. */
  whyNoPicking?: string;
  run(options: SuiteRunOptions): Promise<SuiteRun>;
}
