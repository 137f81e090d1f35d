export { replacementOf } from './layer.js';
export type { Replacement } from './stage.js';
export { onVariant, type StagedVariant } from './variant.js';
export {
  NO_TESTS,
  patienceFor,
  type TestRun,
  type TrialRequest,
  type Variant,
  type WatchedGate,
} from './watched.js';
