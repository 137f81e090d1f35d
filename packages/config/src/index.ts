export { nearest } from './nearest.js';
export { parseConfig, placeInConfig } from './parse.js';
export { type KeyPath, MAX_CONFIG_BYTES } from './source.js';
