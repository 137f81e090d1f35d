export { builtFrom } from './caches/index.js';
export type {
  ReadFile,
  Selection,
  Suite,
  SuiteOptions,
  SuiteRun,
  SuiteRunOptions,
  TestName,
  TestResult,
} from './results.js';
export { openSuite } from './suite.js';
