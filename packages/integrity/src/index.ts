export { checkIntegrity, type IntegrityData } from './check.js';
export type { IntegrityOptions } from './options.js';
