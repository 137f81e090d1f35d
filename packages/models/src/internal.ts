export { missingKey } from './server.js';
