export { classOf } from './caches/maven.js';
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
