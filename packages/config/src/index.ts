export { nearest } from './nearest.js';
export { parseConfig, placeInConfig } from './parse.js';
export { MAX_CONFIG_BYTES } from './text.js';
