import type { Finding } from '@gatebench/base';

export type Pack = 'secrets' | 'pii';
export const PACKS: readonly Pack[] = ['secrets', 'pii'];

interface RuleBasics {
  name: string;
  /** Globs, relative to the root; `!` excludes. Default: every file. */
  files?: string[];
  /** Default: fatal. */
  severity?: Finding['severity'];
  message?: string;
}

export type WordsRule = RuleBasics & { words: string[] };
export type PatternRule = RuleBasics & { pattern: string };
export type RunRule = RuleBasics & { run: string[]; timeoutMs?: number };
export type Rule = WordsRule | PatternRule | RunRule;

export interface Allowance {
  /** The name of a rule or of a whole pack. */
  rule: string;
  /** Default: every file. */
  files?: string[];
  reason: string;
}

/** The findings of one rule that one file may keep. */
export interface BaselineEntry {
  path: string;
  rule: string;
  fingerprints: string[];
}

/** Plain JSON, so that it can be cached and compared. */
export interface Policy {
  /** Default: both. */
  packs?: Pack[];
  rules?: Rule[];
  allow?: Allowance[];
  baseline?: BaselineEntry[];
}
