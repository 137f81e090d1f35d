import type * as fs from 'node:fs';
import type * as path from 'node:path';
import type { TestResult } from '../results.js';

/** What a run asks of its probes. Paths are absolute. */
export interface Brief {
  root: string;
  /** The folder that the probes lie in, and write to. */
  exchange: string;
  /** Where the command starts its runners. */
  folders: string[];
  /** Each file with the tests wanted of it, or with none if it is wanted whole. */
  only?: { file: string; tests: Pick<TestResult, 'name' | 'suites'>[] }[];
  skipsLinters: boolean;
  bail: boolean;
  fresh: boolean;
  /** What was put at the front of these variables, with its separator. */
  prefixes: Record<string, string>;
  /** The variables that were set outright, with what they held. */
  replaced: Record<string, string | null>;
}

/** A test as its runner tells of it. `file` is absolute, or from the runner's folder. */
export interface Reported extends Omit<TestResult, 'id'> {
  /** Tells apart runs of one test, as in two Vitest projects, and tests that have no file. */
  variant?: string;
  /** Searched for the failure's line. */
  stack?: string;
}

export interface Closing {
  /** Why some tests did not get their turn. */
  cutShort?: string;
  /** What else may have failed the run, beside its tests. */
  trouble?: string;
}

/** One line of a report. */
export type Entry =
  | { runner: string; cwd: string }
  | { began: Omit<Reported, 'status'> }
  /** A file that starts or ends, under a runner that tells nothing of the test in hand. */
  | { file: string; isRunning: boolean }
  | { test: Reported }
  | { junit: string; path: string }
  | { output: string }
  | { end: Closing };

export interface Recorder {
  add(entry: Entry): void;
  test(test: Reported): void;
  end(closing?: Closing): void;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** The system's error code, if it did not start. */
  error?: string;
}

/** How a probe reaches the process that it runs in. */
export interface Host {
  brief: Brief;
  self: NodeJS.Process;
  fs: typeof fs;
  path: typeof path;
  /** `require`, as the file `from` would have it. */
  requireFrom(from?: string): NodeJS.Require;
  /** `import()`. */
  load<T>(url: string): Promise<T>;
}

export interface Recording {
  /** Starts this process's report. */
  open(runner: string): Recorder;
  /** Ends this process, as a runner that has none of the chosen tests. */
  rest(runner: string): never;
  /** Takes our variables out of the environment, so that what the tests start is left alone. */
  disarm(): void;
  isArmed(): boolean;
  /** The path of a runner's reporter. */
  reporter(runner: string, extension: 'cjs' | 'mjs'): string;
}

export interface Picking {
  /** Whether this file, or this test in it, is to run. */
  wants(file: string, name?: string): boolean;
  /** A pattern for the ends of the wanted tests' names. Undefined if any file is wanted whole. */
  namePattern(): string | undefined;
  /** Whether this file belongs to a runner in another folder. */
  isOthers(file: string): boolean;
  /** Whether all the wanted files do. */
  isIdle(): boolean;
  escape(text: string): string;
}

export interface Programs {
  /** With `onLine`, the output goes there in place of the terminal; with `merge`, its errors too, in order. */
  run(argv: string[], options?: { onLine?(line: string): void; merge?: boolean }): Promise<Exit>;
  /** Runs a program while this process does nothing else. */
  runInstead(argv: string[]): Exit;
  /** What a program prints, if it succeeds. */
  ask(argv: string[]): string | undefined;
  print(text: string): void;
  /** Ends this process as that one ended. */
  leave(exit: Exit): never;
}

/**
 * All that a probe may use. A probe is a function whose text is written to a file and run inside the
 * user's command, so it can refer to nothing outside itself but its arguments and the language's globals.
 */
export type Kit = Host & Recording & Picking & Programs;
