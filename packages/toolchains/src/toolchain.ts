/** At the root, because a sandboxed command may not write under `harness/` and some runners create no folder. */
export const JUNIT_FILE = '.gatebench-junit.xml';

export interface Toolchain {
  name:
    | 'npm'
    | 'pnpm'
    | 'yarn'
    | 'bun'
    | 'cargo'
    | 'go'
    | 'pytest'
    | 'uv'
    | 'poetry'
    | 'maven'
    | 'gradle'
    | 'make';
  /** Runs the tests once, as the project's own developers would. */
  test: string[];
  /** The same run, also writing a JUnit report, where that takes no new dependency and no edit. */
  junit?: { command: string[]; file: string };
  /** Quicker checks that the project already has, to run before the tests. */
  before: { name: 'typecheck' | 'lint'; command: string[] }[];
  /** Globs for what these commands install or leave behind. */
  leftovers: string[];
}
