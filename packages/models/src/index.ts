export { callModel } from './call.js';
export type { FailureReason, Message, Model, ModelRequest, Reply, Usage } from './types.js';
export { describeUsage, sumUsage } from './usage.js';
