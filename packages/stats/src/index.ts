export { type ByCase, type Comparison, comparePairs, type Pair, type Rate } from './compare.js';
export { mcnemar } from './mcnemar.js';
export { power } from './power.js';
export { type Interval, wilson } from './wilson.js';
