export { checkProof } from './check.js';
export type { PassedGate, ProofOptions } from './options.js';
