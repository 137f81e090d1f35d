export { type Approval, approve, isApproved, isToolCallInProgress } from './approvals.js';
export { type Bases, openBases } from './bases.js';
export { fingerprint, netChanges, UNKNOWN } from './fingerprint.js';
export { type HistoryEntry, type NamedState, readHistory, record, someGates } from './history.js';
export { markInUse } from './home.js';
export { baselineInForce, lastGreenBaseline } from './in-force.js';
export {
  type Activity,
  closeWindow,
  hasGoneSilent,
  hasOpenWindow,
  markChanged,
  markUnjudged,
  type Paths,
  running,
  type State,
} from './state.js';
export { shortDigest } from './stores.js';
export {
  notSaved,
  openWorktree,
  readState,
  saveState,
  updateState,
  type Worktree,
} from './worktree.js';
