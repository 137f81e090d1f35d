export interface Finding {
  rule: string;
  severity: 'fatal' | 'warn';
  message: string;
  /** Relative to the project's root. */
  path?: string;
  line?: number;
  /** What would settle it. It reads the same to an agent and to a person. */
  fix?: string;
  /** The tests, functions, files or settings that it is about. */
  subjects?: string[];
  /** On a warning: likely a fault, though honest work can look the same. An agent is asked about it once. */
  question?: true;
}

/** What a check says. `error` means that it did not run, which is neither a pass nor a judgement. */
export interface Outcome {
  status: 'pass' | 'warn' | 'fail' | 'error';
  findings: Finding[];
  /** Any JSON; it is kept in the receipt. */
  data?: unknown;
  /** A file that holds the check's full output. */
  log?: string;
  /** Something could not be read or run, so the next run asks again, whatever the receipt says. */
  incomplete?: boolean;
  /** The runs on variants of the tree that it took. */
  trials?: TrialTime[];
  /** What it established, in a line for a person: `the new tests fail on the earlier source`. */
  summary?: string;
  proven?: Proven;
  excused?: Excuse;
}

/**
 * Why a gate that has not passed does not hold this stop: its only failures are older than the turn, or it ran
 * only the tests that the change reaches, and they pass.
 */
export type Excuse = 'old-failures' | 'affected';

/** What a `proof` gate tried, and what came of it. Each list holds at most 200, what was tried first. */
export interface Proven {
  /** The tests that were added with a change to the source, and how each ends on the earlier source. */
  tests: {
    name: string;
    path: string;
    line: number;
    before: 'fails' | 'passes' | 'not-tried';
    /** It fails since its file does not load or compile there, which says nothing of its assertions. */
    unloaded?: true;
  }[];
  /** The changed functions, each emptied, and their new branches, each dropped. `name` is the function's. */
  sabotages: {
    name: string;
    path: string;
    line: number;
    what: 'function' | 'branch';
    result: 'noticed' | 'missed' | 'not-tried';
    /** A test that noticed it; or why none did, or why it was not tried. */
    detail?: string;
  }[];
}

export interface TrialTime {
  /** What was tried, for a person: `the earlier tests on the new source`. */
  label: string;
  durationMs: number;
}

export interface Change {
  path: string;
  change: 'added' | 'edited' | 'removed';
}

export type GateState = 'passed' | 'open' | 'failed' | 'errored' | 'blocked';

export interface GateVerdict {
  /** The folder that earned the gate, or `.` for the whole project. */
  unit: string;
  name: string;
  kind: string;
  state: GateState;
  /** The state comes from a receipt: nothing ran. */
  cached: boolean;
  /** How many files the gate covers. */
  files: number;
  /** The files that differ from those the check last saw. */
  changed: Change[];
  findings: Finding[];
  /** Why the gate is open or blocked, or was run again, where `changed` does not say. */
  reason?: string;
  durationMs?: number;
  /** The file with the check's full output, relative to the project's root. */
  log?: string;
  trials?: TrialTime[];
  proven?: Proven;
  summary?: string;
  excused?: Excuse;
}

export interface TurnSummary {
  outcome: 'done' | 'gave-up' | 'escalated' | 'not-held';
  attempts: number;
  /** The agent's words when it escalated, or why the turn was not held. */
  reason?: string;
}

export interface Verdict {
  schemaVersion: 1;
  ok: boolean;
  turn?: TurnSummary;
  /** One finding for each rule that was loosened and awaits approval. */
  loosened: Finding[];
  gates: GateVerdict[];
  /** What belongs to the project and to no gate. A fatal one makes the verdict red. */
  findings?: Finding[];
  /** What is red but a person may consent to, each with the digest that names those exact bytes. */
  approvable?: { subject: string; digest: string }[];
}

/** The outcome that these findings amount to. */
export function outcomeOf(findings: Finding[]): Outcome {
  if (findings.some((finding) => finding.severity === 'fatal')) return { status: 'fail', findings };
  return { status: findings.length > 0 ? 'warn' : 'pass', findings };
}

/** The outcome of a check that could not judge. */
export function didNotRun(rule: string, message: string, fix?: string): Outcome {
  return { status: 'error', findings: [{ rule, severity: 'fatal', message, ...(fix && { fix }) }] };
}
