export { type RubricCheckOptions, rubricCheck } from './check.js';
export { type JudgeOptions, judge } from './judge.js';
export type { Artifact, Grade, Judgement, Review } from './types.js';
