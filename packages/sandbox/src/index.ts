export type { Confinement, Overlay } from './confinement.js';
export { type Hiding, withHiding } from './hiding.js';
export { showsRefusal } from './refusals.js';
export { runOverlaid, runSandboxed, runUnconfined, type SandboxOptions, whyNoSandbox } from './run.js';
