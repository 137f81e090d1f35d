/**
 * What called us must not change what a command means. Under another `node --test`, Node's runner
 * skips every file and exits 0; under `make -i`, an inner make ignores its errors.
 */
const CALLERS_OWN = ['NODE_TEST_CONTEXT', 'MAKEFLAGS', 'MFLAGS', 'MAKELEVEL'];

/** The environment for a command whose exit code is a verdict. */
export function checkEnv(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !CALLERS_OWN.includes(name)));
}
