import { tryGit } from '@gatebench/manifest/internal';
import type { State } from '../state.js';
import { agentsCommits } from '../stores.js';
import { lines, localCommits, touchedBy } from './commits.js';
import type { Position } from './position.js';

const MOST_CARRIERS = 100;
const RECENT = ['-n', '2000', '--no-show-signature'];

async function patchOf(root: string, commit: string): Promise<string | undefined> {
  const input = await tryGit(root, ['diff-tree', '-p', '-U0', '--no-ext-diff', '--no-textconv', commit]);
  return input && lines(await tryGit(root, ['patch-id', '--stable'], { input }))[0]?.split(' ')[0];
}

/** The new commits that were cherry-picked, each just as an original that is not `own` and that `head` lacked. */
async function copiesOfOthers(root: string, head: string, made: readonly string[], own: ReadonlySet<string>) {
  if (made.length === 0) return [];
  const picks = [
    'log',
    '--walk-reflogs',
    '--grep-reflog=^cherry-pick',
    '--format=%H',
    '--no-show-signature',
    '-n',
    `${made.length}`,
  ];
  const picked = lines(await tryGit(root, [...picks, 'HEAD', '--'])).filter((id) => made.includes(id));
  if (picked.length === 0) return [];
  // A copy keeps its author, the time of writing and its subject.
  const log = lines(
    await tryGit(root, ['log', '--all', `^${head}`, ...RECENT, '--format=%H %ae %at %s', '--']),
  ).map((line) => ({ id: line.split(' ', 1).join(), mark: line.replace(/^\w+/, '') }));
  const copies: string[] = [];
  for (const { id, mark } of log.filter((each) => picked.includes(each.id))) {
    const original = log.find((other) => other.mark === mark && !own.has(other.id));
    const patch = original && (await patchOf(root, original.id));
    if (patch && patch === (await patchOf(root, id))) copies.push(id);
  }
  return copies;
}

export interface Suspects {
  /** An agent's tool was running. */
  isInWindow: boolean;
  state: Pick<State, 'unjudged' | 'carriers'>;
}

async function noteCarriers(root: string, commits: readonly string[], { state }: Suspects): Promise<void> {
  const { unjudged } = state;
  if (unjudged === 'everything' || unjudged.length === 0) return;
  for (const commit of commits)
    if ((await touchedBy(root, [commit])).some((path) => unjudged.includes(path)))
      state.carriers = [...(state.carriers ?? []), commit].slice(-MOST_CARRIERS);
}

/** The commits that are not other people's: agents' earlier ones, and all that were made here since the last look. */
export async function ownCommits(root: string, before: Position, now: Position, suspects: Suspects) {
  const hasMoved = before.head !== now.head || before.tips.join() !== now.tips.join();
  const made = hasMoved
    ? await localCommits(root, [now.head, ...now.tips], [before.head, ...before.tips])
    : [];
  const earlier = [...agentsCommits(now.gitDir), ...(suspects.state.carriers ?? [])];
  const copies = await copiesOfOthers(root, before.head, made, new Set([...earlier, ...made]));
  const written = made.filter((commit) => !copies.includes(commit));
  if (suspects.isInWindow) agentsCommits(now.gitDir, written);
  else await noteCarriers(root, written, suspects);
  return new Set([...earlier, ...written]);
}
