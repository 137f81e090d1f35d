import { tryGit } from '@gatebench/manifest/internal';
import type { Paths } from '../state.js';
import { agentsCommits } from '../stores.js';
import { lines, localCommits, touchedBy } from './commits.js';
import type { Position } from './position.js';

const RECENT = ['-n', '2000', '--no-show-signature'];

async function patchOf(root: string, commit: string): Promise<string | undefined> {
  const input = await tryGit(root, ['diff-tree', '-p', '-U0', '--no-ext-diff', '--no-textconv', commit]);
  return input && lines(await tryGit(root, ['patch-id', '--stable'], { input }))[0]?.split(' ')[0];
}

/** Those of some new commits that were cherry-picked, and make just the change of an original which is not `own`. */
async function copiesOfOthers(root: string, made: readonly string[], own: ReadonlySet<string>) {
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
  const log = lines(await tryGit(root, ['log', '--all', ...RECENT, '--format=%H %ae %at %s', '--'])).map(
    (line) => ({ id: line.split(' ', 1).join(), mark: line.replace(/^\w+/, '') }),
  );
  const copies: string[] = [];
  for (const { id, mark } of log.filter((each) => picked.includes(each.id))) {
    const original = log.find((other) => other.mark === mark && !own.has(other.id));
    const patch = original && (await patchOf(root, original.id));
    if (patch && patch === (await patchOf(root, id))) copies.push(id);
  }
  return copies;
}

/** What makes a new commit an agent's: its tool was running, or the commit holds a change that is still unjudged. */
export interface Suspects {
  isInWindow: boolean;
  unjudged: Paths;
}

async function withAgentsWork(root: string, commits: string[], { isInWindow, unjudged }: Suspects) {
  if (isInWindow) return commits;
  if (unjudged === 'everything' || unjudged.length === 0) return [];
  const found: string[] = [];
  for (const commit of commits)
    if ((await touchedBy(root, [commit])).some((path) => unjudged.includes(path))) found.push(commit);
  return found;
}

/** The commits that are not other people's: agents' earlier ones, and all that were made here since the last look. */
export async function ownCommits(root: string, before: Position, now: Position, suspects: Suspects) {
  const hasMoved = before.head !== now.head || before.tips.join() !== now.tips.join();
  const made = hasMoved
    ? await localCommits(root, [now.head, ...now.tips], [before.head, ...before.tips])
    : [];
  const copies = await copiesOfOthers(root, made, new Set([...agentsCommits(now.gitDir), ...made]));
  const written = made.filter((commit) => !copies.includes(commit));
  return new Set([...agentsCommits(now.gitDir, await withAgentsWork(root, written, suspects)), ...written]);
}
