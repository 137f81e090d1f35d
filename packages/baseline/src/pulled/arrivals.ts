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
  /** If an agent merged it, or rebased on it: the commit that the branch was at. */
  mergedOnto?: string;
}

export interface Pulled {
  /** The changed files that other people's commits account for entirely. */
  whole: string[];
  /** Each with all the changed files that it has a part in. */
  arrivals: Arrival[];
  /** A merge was given up, or taken back by a person or in the turn that made it. */
  isUndoing?: boolean;
}

interface Search extends Suspects {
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

/** A branch has gone on from their version if it had that too, as when a commit of its own was squashed or picked. */
async function onceHad(root: string, commits: string, theirs: string, path: string): Promise<boolean> {
  const args = [
    'log',
    '-1',
    '--format=%H',
    '--no-show-signature',
    '-s',
    `--find-object=${theirs}:./${path}`,
    commits,
    '--',
  ];
  return lines(await tryGit(root, args)).length > 0;
}

async function arrivalOf(search: Search, from: string, to: string, mergedOnto?: string): Promise<Arrival> {
  const { root, changes } = search;
  const moved = await differing(root, from, to);
  for (const path of await ownPaths(search, from, to)) moved.delete(path);
  const paths = new Set(changes.map(({ path }) => path));
  // A merge that keeps our side changes no file, and yet their side of it is due.
  if (mergedOnto) {
    const unlike = await differing(root, to);
    const onOurSide = await differing(root, from, mergedOnto);
    for (const path of await differing(root, mergedOnto, to)) {
      if (moved.has(path) && onOurSide.has(path) && (await onceHad(root, `${from}..${mergedOnto}`, to, path)))
        moved.delete(path);
      if (unlike.has(path)) paths.add(path);
    }
  }
  return { from, to, mergedOnto, paths: [...paths].filter((path) => moved.has(path)) };
}

/** Those of an arrival's files that are now just as it has them. */
async function asArrived({ root, changes }: Search, { from, to, paths }: Arrival): Promise<string[]> {
  const deleted = await differing(root, '--diff-filter=D', from, to);
  const dirty = await differing(root, to);
  const removed = new Set(changes.filter(({ change }) => change === 'removed').map(({ path }) => path));
  return paths.filter((path) => (deleted.has(path) ? removed.has(path) : !dirty.has(path)));
}

/** The files of text that both sides have in their own version. To take one side's is the merger's own choice. */
async function contested(root: string, fork: string, ours: string, theirs: string): Promise<string[]> {
  const onOurSide = await differing(root, '--diff-filter=AM', fork, ours);
  const unlike = await differing(root, '--diff-filter=M', '-G.', ours, theirs);
  return [...unlike].filter((path) => onOurSide.has(path));
}

/** Where the branch was before agents moved it in this turn. A person's move makes it start anew. */
function firstHeadOf({ state, isInWindow }: Search, { branch, head }: Position): string {
  const first = state.heads?.[branch] ?? head;
  state.heads = isInWindow ? { ...state.heads, [branch]: first } : undefined;
  return first;
}

async function headMoved(search: Search, before: Position, now: Position, first: string): Promise<Pulled> {
  const { root, own, isInWindow } = search;
  const dropped = await commitsBetween(root, [before.head], [now.head]);
  const gained = await commitsBetween(root, [now.head], [before.head]);

  /** The last of other people's commits among these, and where it parts from the others. */
  async function theirsAmong(commits: readonly string[], ...others: string[]) {
    const tip = commits.find((commit) => !own.has(commit));
    const fork = tip && (await forkOf(root, tip, ...others));
    return tip && fork ? { tip, fork } : undefined;
  }
  // To wind a branch back past a commit is to undo it, unless that is someone else's and came in this very turn.
  const mayHaveRewound = isInWindow && before.branch === now.branch && now.branch !== 'HEAD';
  const recent = mayHaveRewound ? await commitsBetween(root, [before.head], [now.head, first]) : [];
  const returned = new Set(recent.filter((commit) => !own.has(commit)));
  const undone = mayHaveRewound ? dropped.filter((commit) => !returned.has(commit)) : [];
  // An agent may carry along what it seems to leave, and so may a person's rebase or squash.
  const mayCarry = isInWindow || before.branch === now.branch || gained.some((commit) => own.has(commit));
  const left = await (mayCarry ? theirsAmong(recent, now.head, first) : theirsAmong(dropped, now.head));
  const come = await theirsAmong(gained, before.head);
  const isMerge =
    mayHaveRewound || (isInWindow && dropped.length === 0 && gained.some((commit) => own.has(commit)));
  const chosen = new Set([
    ...(await touchedBy(root, undone)),
    ...(isMerge && come ? await contested(root, come.fork, before.head, come.tip) : []),
  ]);
  const whole =
    search.changes.length > 0 ? await asArrived(search, await arrivalOf(search, before.head, now.head)) : [];
  return {
    whole: whole.filter((path) => !chosen.has(path)),
    arrivals: [
      ...(left ? [await arrivalOf(search, left.tip, left.fork)] : []),
      // A merge that was under way has been taken in.
      ...(come && come.tip !== before.merging
        ? [await arrivalOf(search, come.fork, come.tip, isMerge ? before.head : undefined)]
        : []),
    ],
    isUndoing: isInWindow ? returned.size > 0 : dropped.length > 0,
  };
}

async function mergeBegun(search: Search, head: string, merging: string): Promise<Pulled | undefined> {
  const fork = await forkOf(search.root, head, merging);
  if (!fork) return undefined;
  const arrival = await arrivalOf(search, fork, merging, search.isInWindow ? head : undefined);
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
  // A squash that is committed is not given up, though its commit may leave a file as our side had it.
  if (before.isSquash && before.head !== head)
    arrival.paths = arrival.paths.filter((path) => !search.state.merged?.includes(path));
  // Git begins no merge over an edit to a file that it brings, so such a file was then as the last commit has it.
  const brought = fork && before.head === head ? (await arrivalOf(search, fork, merged)).paths : [];
  const paths = [...new Set([...arrival.paths, ...brought])];
  return { whole: await asArrived(search, { ...arrival, paths }), arrivals: [arrival], isUndoing: true };
}

/** What of `changes` a pull, a merge or a checkout of other people's commits accounts for. */
export async function findPulled(
  root: string,
  [before, now]: [Position, Position],
  changes: Change[],
  suspects: Suspects,
): Promise<Pulled[]> {
  if (JSON.stringify(before) === JSON.stringify(now)) return [];
  const search = { ...suspects, root, changes, own: await ownCommits(root, before, now, suspects) };
  const first = firstHeadOf(search, before);
  if (changes.length === 0 && !suspects.isInWindow && !suspects.state.merged?.length) return [];
  const isAnotherMerge = before.merging !== now.merging;
  return [
    isAnotherMerge && (await mergeEnded(search, before, now.head)),
    before.head !== now.head && (await headMoved(search, before, now, first)),
    isAnotherMerge && now.merging && (await mergeBegun(search, now.head, now.merging)),
  ].flatMap((pulled) => pulled || []);
}
