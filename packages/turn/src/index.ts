export { escalate, setPaused } from './controls.js';
export { handle, isInTurn } from './handle.js';
export { decideAcross, type HookCall, hookDeadline } from './hook.js';
export { writtenPath } from './paths.js';
export { type LastHook, lastHook, lastTurn, pausedAt } from './queries.js';
export type { Judgement, Standing, Step, TurnRules, Work } from './rules.js';
export type { LastTurn } from './state.js';
