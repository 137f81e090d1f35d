// An entry of its own, so that reading a CSV file loads no harness.
export { comparisonText } from './figures.js';
export { parsePairs } from './pairs.js';
