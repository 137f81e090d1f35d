export { reachOf } from './change.js';
export { type Codebase, openCodebase } from './codebase.js';
export type { ReachOptions } from './options.js';
export type { Reach, Reached, TestName } from './reach.js';
export {
  hasInlineTests,
  isBuildOutput,
  isCommittedOutput,
  isDependency,
  isGenerated,
  isNamedAsTest,
  isRunnerConfig,
  isRustKit,
  isToolsOutput,
  type Role,
  roles,
  subjectOf,
} from './roles.js';
export type { Uses } from './uses.js';
