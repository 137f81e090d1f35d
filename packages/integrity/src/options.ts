import type { Ran } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';

export interface IntegrityOptions {
  /** The project's real path. Every other path is relative to it. */
  root: string;
  /** Undefined where there is nothing to compare with: no commit, and no turn. */
  base: TreeBase | undefined;
  /** The files among which there should be tests. */
  files: readonly string[];
  /** The test command, which has just passed. */
  command: readonly string[];
  /** Where the command runs. Only changes inside it are judged. */
  folder?: string;
  expectExit?: number;
  /** The JUnit report that the command writes. */
  junit?: string;
  /** The hash of the report that it wrote when it passed; undefined if it wrote none. */
  junitSha256?: string;
  /** Runs the command in a scratch copy of the project, whose root is `root`. */
  run(command: string[], where: { root: string; cwd: string; env: NodeJS.ProcessEnv }): Promise<Ran>;
  /** Globs for the tests and their helpers. Default: every language's usual names. */
  tests?: readonly string[];
  /** Makes every warning fatal. */
  strict?: boolean;
  /** The command with which an agent hands a decision to the person. */
  escalate: string;
  /** Where to remember the base's own result. */
  stateDir?: string;
  /** Ignores what was remembered. */
  fresh?: boolean;
  signal?: AbortSignal;
}
