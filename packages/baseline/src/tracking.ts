// These walk the tree, so the write path does not load them.
export { interrupt, look } from './look.js';
export { differingPaths, noteStart, passGreen, prepareBaseline, releaseUndone } from './moves.js';
export { branchesLeftBehind } from './pulled/left-behind.js';
