import { AsyncLocalStorage } from 'node:async_hooks';

/**
 * What called us must not change what a command means. Under another `node --test`, Node's runner
 * skips every file and exits 0; under `make -i`, an inner make ignores its errors.
 */
const OF_A_RUNNER = /^(NODE_TEST_CONTEXT|MAKEFLAGS|MFLAGS|MAKELEVEL)$/;

/** Git sets these for its hooks. With them, a test's own `git` would write to the user's index and branch. */
const OF_A_GIT_HOOK =
  /^GIT_(DIR|(IMPLICIT_)?WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|SHALLOW_FILE|GRAFT_FILE|NAMESPACE|REFLOG_ACTION|AUTHOR_DATE|\w+_PATHSPECS)$/;

const replaced = new AsyncLocalStorage<NodeJS.ProcessEnv>();

/** The commands that `work` starts inherit `env` in place of our own. */
export const withEnv = <T>(env: NodeJS.ProcessEnv, work: () => T): T => replaced.run(env, work);

/** The environment for a command that we start. */
export function checkEnv(env: NodeJS.ProcessEnv = replaced.getStore() ?? process.env): NodeJS.ProcessEnv {
  const entries = Object.entries(env);
  return Object.fromEntries(entries.filter(([name]) => !OF_A_RUNNER.test(name) && !OF_A_GIT_HOOK.test(name)));
}

/** Runners that would wait for changes, or write new snapshots, do neither in CI. */
export const gateEnv = (): NodeJS.ProcessEnv => ({ ...checkEnv(), CI: 'true' });
