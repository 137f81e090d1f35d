export { cacheFolders } from './caches.js';
export { detectToolchains } from './detect.js';
export { DEPENDENCY_FOLDERS, RUNNER_CONFIG_FILES, SNAPSHOT_FILES, TEST_FILES } from './files.js';
export { findMakefile, type MakeRule, makeRules } from './make.js';
export { canJudge } from './scripts.js';
export { setuptoolsGuess } from './setuptools.js';
export { JUNIT_FILE, type Toolchain } from './toolchain.js';
