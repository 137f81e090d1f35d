export { type SealedCache, sealedCache } from './cache.js';
export type { Base } from './comparison-base.js';
export { decodeText } from './decode.js';
export { formatDuration, parseDuration } from './duration.js';
export { errorCode, errorMessage, isMissing, type Place, UserError } from './errors.js';
export { findUp, pathWithin, readIfPresent, writeAtomic } from './files.js';
export { groupBy } from './group-by.js';
export { isUnder } from './is-under.js';
export { withLock } from './lock.js';
export { once } from './once.js';
export { hasEnded } from './process/alive.js';
export { type Captured, type CaptureOptions, captureProcess } from './process/capture.js';
export { checkEnv, gateEnv, withEnv } from './process/environment.js';
export { type Ran, type RunOptions, runProcess } from './process/run.js';
export {
  DEFAULT_TIMEOUT_MS,
  describeEnding,
  type Ending,
  type ProcessOptions,
  viaShell,
} from './process/spawn.js';
export { whyNotStarted } from './process/why-not-started.js';
export { remembered } from './remembered.js';
export type {
  Change,
  Finding,
  GateState,
  GateVerdict,
  Outcome,
  Proven,
  TrialTime,
  TurnSummary,
  Verdict,
} from './results.js';
export { didNotRun, outcomeOf } from './results.js';
export { openSealed, type SealedStore, userStateDir } from './seal.js';
export { sha256 } from './sha256.js';
export { plural, printable, printableLines, shellLine, someOf } from './text.js';
export { unlikeFirst } from './unlike-first.js';
export { buildId, VERSION } from './version.js';
