import type { UserError } from '@gatebench/base';
import type { Step } from '../commands/types.js';
import type { ListedTree } from '../tree.js';

/** In the order in which they run. */
export const ROLES = ['build', 'typecheck', 'lint', 'format', 'test'] as const;
export type Role = (typeof ROLES)[number];

/** One of a project's own checks, as the keys of a command gate. */
export interface Check {
  name: string;
  role: Role;
  command: string[];
  /** Globs for the folders that it runs in. Absent for the root. */
  units?: string[];
  /** For a unit, what it uses outside its folder that no manifest tells of. */
  needs?: Record<string, string[]>;
  /** For a build: what it writes, all of it ignored by git. */
  outputs?: string[];
}

export interface LeftOut extends Check {
  /** Finishes the sentence "It was left out because…". */
  reason: string;
}

/** A command that may be one of a project's checks. */
export interface Candidate extends Omit<Check, 'role' | 'needs'> {
  /** Where it runs: one folder, or the members that `units` match. */
  folders: string[];
  /** With `units`: the project's own command that does the same for all of them at once. */
  whole?: string[];
  /** What it is meant for, where its name or the toolchain says so. Else its steps tell. */
  role?: Role;
  /** `always`: a gate. `if-ci`: a gate if CI runs it. `unless-ci-omits`: a gate, unless CI runs other checks and not this. */
  wanted: 'always' | 'unless-ci-omits' | 'if-ci';
  /** Why it cannot be a gate as things stand. */
  obstacle?: string;
  /** A shell line that gets its program, where the project's own install does not. */
  install?: string;
}

/** What CI's files say. They are a hint: conditions are not evaluated, and other repositories' workflows not read. */
export interface Hints {
  steps: Step[];
  /** The words given to workflows that could not be read, which may name scripts. */
  words: Set<string>;
  /** The files that do not parse. */
  unread: UserError[];
}

/** What detection may ask about the repository. */
export interface Survey {
  tree: ListedTree;
  ci: Hints;
  /** By the repository's `.gitignore` files. A folder's path ends with a slash. */
  isIgnored(path: string): boolean;
  /** The files below a folder that git does not ignore. */
  filesBelow(folder: string): string[];
  isOnPath(program: string): boolean;
}

export interface Project {
  /** What its developers type: `npm`, `uv`, `cargo`. */
  tool: string;
  /** The folders below it that are part of it, and no projects of their own. */
  members: string[];
  /** The likeliest first. */
  candidates: Candidate[];
  /** How to run a program that CI runs here. Undefined if it is not this toolchain's. */
  launch?(argv: string[], env: Step['env']): Pick<Candidate, 'command' | 'obstacle' | 'install'> | undefined;
  /** Shell lines that prepare a fresh clone on a hosted runner, in the project's folder. */
  install: string[];
  /** Globs, from the root, for what its commands leave behind. */
  leftovers: string[];
}

/** Finds one toolchain's project in a folder. `others` are those already found there. */
export type Detect = (folder: string, survey: Survey, others: readonly Project[]) => Project | undefined;
