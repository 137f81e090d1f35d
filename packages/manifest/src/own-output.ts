import type { Change } from '@gatebench/base';

/** For how many runs in a row a file may change, and still be believed to be a person's edit. */
const PATIENCE = { unknown: 1, edited: 5 };

/**
 * Tells a run's own output from what a person saves during that run. Nothing says who wrote a file, so it goes
 * by habit: output is created by the first run, or is created or changed in one run after another. A file that has
 * been edited between runs is a person's, and gets far more patience, though not enough for an endless loop. What
 * this gets wrong is a file that a person creates during the first run, or the run after one that created a file.
 */
export function outputDetector() {
  const edited = new Set<string>();
  /** How many more runs each file that changed in the last one may still set off. */
  let credit = new Map<string, number>();
  let createsFiles = true;
  return {
    /** Takes what changed while nothing was running. */
    noteEdits(changes: Change[]): void {
      for (const { path, change } of changes) {
        if (change === 'removed') continue;
        edited.add(path);
        credit.delete(path);
      }
    },
    /** Takes what changed during one run. */
    withoutOutput(during: Change[]): Change[] {
      const first = ({ path, change }: Change) =>
        change === 'added' && createsFiles ? 0 : edited.has(path) ? PATIENCE.edited : PATIENCE.unknown;
      const left = (change: Change) => credit.get(change.path) ?? first(change);
      const edits = during.filter((change) => left(change) > 0);
      credit = new Map(during.map((change) => [change.path, left(change) - 1]));
      createsFiles = during.some(({ change }) => change === 'added');
      return edits;
    },
  };
}
