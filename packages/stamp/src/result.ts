import type { Change, UserError } from '@gatebench/base';

/** What a command that writes has to report. */
export interface Written {
  changes: Change[];
  /** What the person should know. */
  notes: string[];
  /** Parts of the job that were left undone, each with its fix. */
  refused: UserError[];
}
