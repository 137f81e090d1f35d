export { pendingApproval } from './approval.js';
export type { Coverage } from './coverage.js';
export { hiddenSource, TOOL_OUTPUT } from './hidden-source.js';
export type { CheckOptions, PlanOptions, ProjectEvent, RunScope } from './options.js';
export { checkProject, coverageOf, openPlan, type Plan, projectStatus } from './plan.js';
export { loosenedBetween, type RuleSet } from './rules/between.js';
export { type Rules, rulesInForce } from './rules/in-force.js';
export { worktreeOf } from './worktree.js';
