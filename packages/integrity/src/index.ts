export { checkIntegrity } from './check.js';
export type { IntegrityOptions } from './options.js';
