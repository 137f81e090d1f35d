export type { Confinement } from './confinement.js';
export { runSandboxed, type SandboxOptions, whyNoSandbox } from './run.js';
