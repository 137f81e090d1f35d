/** What a criteria file asks for. Its paths are relative to the project's root. */
export interface Criteria {
  name: string;
  /** Shell lines that must exit 0. */
  commands: string[];
  evidence: { path: string; minChars: number }[];
  /** The Markdown file whose task-list items must all be ticked. */
  checklist?: string;
  /** Items whose tick a command must back. */
  verify: { item: string; command: string }[];
  denyPhrases: string[];
  /** How many times a stop hook sends an agent back in one turn. */
  retries: number;
  /** For each command. */
  timeoutMs: number;
}

export interface Project {
  /** Absolute. Commands run here. */
  root: string;
  /** The criteria file, relative to the root. */
  path: string;
  criteria: Criteria;
}

export interface CheckResult {
  kind: 'command' | 'evidence' | 'checklist' | 'phrase';
  /** The command line, the file, the item's text or the phrase. */
  name: string;
  ok: boolean;
  message: string;
  /** What to do about an unmet criterion, where the message does not make it plain. */
  fix?: string;
  /** Relative to the project's root. */
  path?: string;
  line?: number;
  /** Of a command that failed: its exit code, or null if it did not get as far as exiting. */
  exitCode?: number | null;
  /** Of a command that failed: this machine could not try it, as when its program is not installed. */
  unavailable?: true;
  /** Of a command that failed: the head, the tail and the lines that say what failed. */
  output?: string;
  /** The absolute path of a file with all of that output. */
  log?: string;
}

export interface GateResult {
  schemaVersion: 1;
  ok: boolean;
  name: string;
  checks: CheckResult[];
}

export interface GateOptions {
  /** What was said on finishing. Without it, no phrase is checked. */
  doneText?: string;
  /** Stops the running command; the run then rejects. */
  signal?: AbortSignal;
  /** Hears of each check as soon as it is decided. */
  onCheck?: (check: CheckResult) => void;
}

/** One version of the project: a file's bytes by its root-relative path, or undefined if it is not there. */
export type ReadFile = (path: string) => Uint8Array | undefined | Promise<Uint8Array | undefined>;
