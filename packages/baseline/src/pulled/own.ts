import { tryGit } from '@gatebench/manifest/internal';
import type { State } from '../state.js';
import { agentsCommits } from '../stores.js';
import { lines, localCommits, touchedBy } from './commits.js';
import type { Position } from './position.js';

const MOST_NOTED = 100;

export interface Suspects {
  /** An agent's tool was running. */
  isInWindow: boolean;
  state: Pick<State, 'unjudged' | 'carriers' | 'heads' | 'made' | 'merged'>;
}

async function noteCarriers(root: string, commits: readonly string[], { state }: Suspects): Promise<void> {
  const { unjudged } = state;
  if (unjudged === 'everything' || unjudged.length === 0 || commits.length === 0) return;
  // One that was made in another worktree holds none of this one's changes.
  const madeHere = lines(await tryGit(root, ['rev-list', '--walk-reflogs', '-n', '500', 'HEAD', '--']));
  for (const commit of commits.filter((each) => madeHere.length === 0 || madeHere.includes(each)))
    if ((await touchedBy(root, [commit])).some((path) => unjudged.includes(path)))
      state.carriers = [...(state.carriers ?? []), commit].slice(-MOST_NOTED);
}

/** The commits that are not other people's: agents' earlier ones, and all that were made here since the last look. */
export async function ownCommits(root: string, before: Position, now: Position, suspects: Suspects) {
  const hasMoved = before.head !== now.head || before.tips.join() !== now.tips.join();
  const made = hasMoved
    ? await localCommits(root, [now.head, ...now.tips], [before.head, ...before.tips])
    : [];
  const earlier = [...agentsCommits(now.gitDir), ...(suspects.state.carriers ?? [])];
  if (suspects.isInWindow) {
    agentsCommits(now.gitDir, made);
    suspects.state.made = [...made, ...(suspects.state.made ?? [])].slice(0, MOST_NOTED);
  } else await noteCarriers(root, made, suspects);
  return new Set([...earlier, ...made]);
}
