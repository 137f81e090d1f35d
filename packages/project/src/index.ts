export { type CheckOptions, checkProject, type ProjectEvent, projectStatus } from './check.js';
export * from './layout.js';
export { openProject, type Project } from './project.js';
export { runnerFor } from './runner.js';
export type { Adapter } from './schema/adapter.js';
export type { GateConfig, Kind } from './schema/gate.js';
export { treeOptions } from './tree.js';
