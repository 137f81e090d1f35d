import type { Finding } from '@gatebench/base';

/** A place in a text where a rule applies. */
export interface Match {
  rule: string;
  severity: Finding['severity'];
  /** Never holds what a pack matched. */
  message: string;
  /** Where the finding is reported. */
  start: number;
  end: number;
  /** What tells this match from another of its rule, however the text is wrapped or saved. Never shown. */
  value: string;
}
