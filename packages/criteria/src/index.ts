export { loadProject } from './project.js';
export { runGate } from './run.js';
export type { CheckResult, Criteria, GateOptions, GateResult, Project } from './types.js';
