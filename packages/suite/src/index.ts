export { checkSuite } from './check.js';
export type { Command, GateData, SuiteGate } from './gate.js';
export { checkHeldOut } from './held-out/check.js';
export { openHeldOut } from './held-out/source.js';
export { outsideUnits } from './held-out/unrun.js';
export type { KnownFailure } from './known.js';
export { namesTest } from './prompt.js';
export { uncached } from './uncached.js';
export { watchSuite } from './watch.js';
