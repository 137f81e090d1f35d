import type { Change } from '@gatebench/base';
import { tryGit } from '@gatebench/manifest/internal';
import { commitsBetween, differing, lines, touchedBy } from './commits.js';
import { ownCommits, type Suspects } from './own.js';
import type { Position } from './position.js';

/** Other people's work that has reached the working tree: what differs between two commits, in these files. */
export interface Arrival {
  from: string;
  to: string;
  paths: string[];
}

export interface Pulled {
  /** The changed files that other people's commits account for entirely. */
  whole: string[];
  /** Each with all the changed files that it has a part in. */
  arrivals: Arrival[];
}

interface Search {
  root: string;
  changes: Change[];
  own: Set<string>;
}

/** The files that our own commits touched, of those that `to` reaches and `from` does not. */
async function ownPaths({ root, own }: Search, from: string, to: string): Promise<string[]> {
  const commits = await commitsBetween(root, [to], [from]);
  return touchedBy(
    root,
    commits.filter((commit) => own.has(commit)),
  );
}

/** Undefined if the two share no history. */
const forkOf = async (root: string, ...commits: string[]) =>
  lines(await tryGit(root, ['merge-base', ...commits]))[0];

async function arrivalOf(search: Search, from: string, to: string): Promise<Arrival> {
  const moved = await differing(search.root, from, to);
  for (const path of await ownPaths(search, from, to)) moved.delete(path);
  return { from, to, paths: search.changes.map(({ path }) => path).filter((path) => moved.has(path)) };
}

/** Those of an arrival's files that are now just as it has them. */
async function asArrived({ root, changes }: Search, { from, to, paths }: Arrival): Promise<string[]> {
  const deleted = await differing(root, '--diff-filter=D', from, to);
  const dirty = await differing(root, to);
  const removed = new Set(changes.filter(({ change }) => change === 'removed').map(({ path }) => path));
  return paths.filter((path) => (deleted.has(path) ? removed.has(path) : !dirty.has(path)));
}

async function headMoved(
  search: Search,
  before: Position,
  now: Position,
  isInWindow: boolean,
): Promise<Pulled> {
  const { root, own } = search;
  // To wind a branch back past a commit is to undo it.
  const mayHaveRewound = isInWindow && before.branch === now.branch && now.branch !== 'HEAD';
  const dropped = mayHaveRewound ? await commitsBetween(root, [before.head], [now.head]) : [];
  const undone = new Set(await touchedBy(root, dropped));
  const whole = await asArrived(search, await arrivalOf(search, before.head, now.head));

  /** The last of other people's commits among those that `other` lacks, and where it parts from that. */
  async function theirsAmong(commits: readonly string[], other: Position) {
    const tip = commits.find((commit) => !own.has(commit));
    const fork = tip && (await forkOf(root, other.head, tip));
    return tip && fork ? { tip, fork } : undefined;
  }
  const gained = await commitsBetween(root, [now.head], [before.head]);
  // An agent may carry along what it seems to leave, and so may a person's rebase or squash.
  const mayCarry = isInWindow || before.branch === now.branch || gained.some((commit) => own.has(commit));
  const left = mayCarry
    ? undefined
    : await theirsAmong(await commitsBetween(root, [before.head], [now.head]), now);
  const come = await theirsAmong(gained, before);
  return {
    whole: whole.filter((path) => !undone.has(path)),
    arrivals: [
      ...(left ? [await arrivalOf(search, left.tip, left.fork)] : []),
      // A merge that was under way has been taken in.
      ...(come && come.tip !== before.merging ? [await arrivalOf(search, come.fork, come.tip)] : []),
    ],
  };
}

async function mergeBegun(search: Search, head: string, merging: string): Promise<Pulled | undefined> {
  const fork = await forkOf(search.root, head, merging);
  if (!fork) return undefined;
  const arrival = await arrivalOf(search, fork, merging);
  const onBothSides = await differing(search.root, fork, head);
  return {
    whole: (await asArrived(search, arrival)).filter((path) => !onBothSides.has(path)),
    arrivals: [arrival],
  };
}

/** A merge that is given up takes back what it brought. */
async function mergeEnded(search: Search, before: Position, head: string): Promise<Pulled | undefined> {
  const merged = before.merging;
  const fork = merged && (await forkOf(search.root, head, merged));
  if (!merged || fork === merged) return undefined;
  const arrival = await arrivalOf(search, merged, head);
  // Git begins no merge over an edit to a file that it brings, so such a file was then as the last commit has it.
  const brought = fork && before.head === head ? (await arrivalOf(search, fork, merged)).paths : [];
  const paths = [...new Set([...arrival.paths, ...brought])];
  return { whole: await asArrived(search, { ...arrival, paths }), arrivals: [arrival] };
}

/** What of `changes` a pull, a merge or a checkout of other people's commits accounts for. */
export async function findPulled(
  root: string,
  [before, now]: [Position, Position],
  changes: Change[],
  suspects: Suspects,
): Promise<Pulled[]> {
  if (JSON.stringify(before) === JSON.stringify(now)) return [];
  const search = { root, changes, own: await ownCommits(root, before, now, suspects) };
  if (changes.length === 0) return [];
  const isAnotherMerge = before.merging !== now.merging;
  return [
    isAnotherMerge && (await mergeEnded(search, before, now.head)),
    before.head !== now.head && (await headMoved(search, before, now, suspects.isInWindow)),
    isAnotherMerge && now.merging && (await mergeBegun(search, now.head, now.merging)),
  ].flatMap((pulled) => pulled || []);
}
