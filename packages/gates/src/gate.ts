import type { Change, GateVerdict, Outcome } from '@gatebench/base';
import type { Manifest, Selection, Snapshot, TreeOptions } from '@gatebench/manifest';

export interface CheckContext {
  root: string;
  /** The folder that is earning the gate, or `.`. */
  unit: string;
  /** The unit's absolute path. */
  cwd: string;
  /** The covered files, relative to the root. */
  files: readonly string[];
  /** What differs since the gate last passed. If its last run was not a pass, every file is `added`. */
  changed: Change[];
  /** The last judgement under this same definition, pass or fail, and what differs since. */
  previous: { outcome: Outcome; changed: Change[] } | undefined;
  manifest: Manifest;
  /** A digest of all else that the gate rests on: scripts, upstream units and the output of builds. */
  inputs?: string;
  /** Tells a person who is watching what a long check is doing. */
  progress?(text: string): void;
  /** The run was asked to ignore earlier results. */
  fresh: boolean;
  signal: AbortSignal;
  /** A place for the check's full output. */
  logFile: string;
  /** The outcome of an earlier gate, for this unit or the root. */
  outcomeOf(gate: string): Outcome | undefined;
  /** The same by unit. A check of the root is given every unit's. */
  outcomesOf?(gate: string): ReadonlyMap<string, Outcome>;
}

/** What a ready-made check knows about itself, so that the gate need not repeat it. */
export interface CheckTraits {
  kind: string;
  version: string;
  /** The gate's default `files`. A check that gives them also answers for their absence. */
  files?: readonly string[];
  /** More `inputs`, given the unit's absolute path. */
  inputs?(root: string, cwd: string): string[];
}

export type Check = ((context: CheckContext) => Outcome | Promise<Outcome>) & { traits?: CheckTraits };

/** Other files that a unit rests on, as a whole. Many units may share one. */
export interface Upstream {
  /** For a unit, its folder: that unit then runs first. */
  name: string;
  /** Globs, each from the root. */
  files: readonly string[];
}

/** All that one unit of a gate rests on besides its own files. Paths start at the root. */
export interface Dependencies {
  /** Files or folders that belong to its definition, even if git ignores them. */
  inputs: readonly string[];
  /** More of them, which count only if git does not ignore them, since a run may write them. */
  listed?: readonly string[];
  /** Files that would be inputs if they existed. */
  sought?: readonly string[];
  /** However indirect. */
  upstream?: readonly Upstream[];
}

/** The earlier version of the files that a check compares them with. */
export interface Comparison {
  id(): Promise<string | undefined>;
  /** One word for each way in which the files differ from it. A pass stands on any base that adds no word. */
  differences(): Promise<readonly string[]>;
}

export interface Gate {
  name: string;
  check: Check;
  /** Says when `check` has changed. Without it, a function of your own always runs. */
  version?: string;
  /** A label for the verdict. */
  kind?: string;
  /** Globs, relative to the unit; a leading `/` reaches the root. Default: all that git does not ignore. */
  files?: readonly string[];
  includeIgnored?: Selection['includeIgnored'];
  /** Globs for files that belong to the gate's definition, such as its script. A change reopens it. */
  inputs?: readonly string[];
  /** Variables whose change of value reopens the gate. */
  env?: readonly string[];
  /** Globs for folders, each of which earns the gate by itself. */
  units?: string | readonly string[];
  /** What each of these units depends on. It is asked often, so it should remember. */
  dependencies?(units: readonly string[], snapshot: Snapshot): Promise<ReadonlyMap<string, Dependencies>>;
  /** Globs for what the check builds. A change to that reopens the gate, and what git ignores of it may be deleted. */
  outputs?: readonly string[];
  comparedWith?: Comparison;
  /** Its definition is part of the change, so `touching` reaches all its units. */
  isNew?: boolean;
  /** Whether a pass still stands after these changes, which are all that differs from the files that it was for. */
  survives?(outcome: Outcome, changed: Change[]): boolean | Promise<boolean>;
  /** False runs the check every time. */
  cache?: boolean;
}

export interface ChainOptions {
  root: string;
  gates: readonly Gate[];
  /** Holds receipts, caches and logs. Default: `harness/evidence`. */
  stateDir?: string;
  /** Globs for files that are in no manifest. */
  exclude?: readonly string[];
  /** With `note`, a file that cannot be read is named in a warning and the rest are judged. Default: `throw`. */
  unreadable?: TreeOptions['unreadable'];
}

export interface Scope {
  /** Stop after this gate. */
  until?: string;
  /** Only these units, with the gates of the root. */
  units?: readonly string[];
  /** Only the units that hold or depend on one of these paths, with the gates of the root. */
  touching?: readonly string[];
}

export type ChainEvent =
  | { type: 'waiting'; holderPid: number }
  | { type: 'started'; gate: GateVerdict }
  | { type: 'progress'; gate: GateVerdict; text: string }
  | { type: 'finished'; gate: GateVerdict };

export interface RunOptions extends Scope {
  /** Ignore every receipt. */
  fresh?: boolean;
  /** How many units of a gate may run side by side. Default: 1. */
  jobs?: number;
  /** Stops the run. What was earned is kept, and the gate that was due is `errored`. */
  signal?: AbortSignal;
  onEvent?(event: ChainEvent): void;
}
