export { hookReply } from './hook.js';
export { rootFrom } from './root.js';
