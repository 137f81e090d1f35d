import { once, remembered } from '@gatebench/base';
import { tryGit } from '@gatebench/manifest/internal';
import { subjectOf } from '@gatebench/reach';
import type { Test } from '@gatebench/syntax';
import { type Diff, type Edit, wordsOf } from '../edit.js';
import type { Cause } from '../loss.js';
import { renamed } from '../renames/index.js';
import { firstDraftIn, stretchOf } from './drafts.js';
import {
  codeIn,
  type LineChange,
  letters,
  lineChange,
  linesUndone,
  type Patch,
  readPatch,
  sizeOf,
  withoutNames,
} from './patch.js';
import { openShelves } from './shelves.js';
import { readUncommitted } from './uncommitted.js';

export interface Reverts {
  /** The earlier work that wrote a piece of a test file, if the change inverts it, or a part of it. `mustOnlyAdd`: it took nothing from that file. */
  revertOf(path: string, code: string, mustOnlyAdd?: boolean): Promise<Cause | undefined>;
  /** The same for a test in which a later commit changed some names. */
  revertOfRenamed(test: Test): Promise<Cause | undefined>;
  /** The stash or the other branch that now holds a piece of a test file, which this branch never did. */
  shelfOf(path: string, code: string): Promise<string | undefined>;
}

const MOST_SEARCHES = 30;
const MOST_COMMITS = 4;
const MOST_DRAFTS = 5;
/** Later commits may have touched a few of a reverted commit's lines. */
const MOSTLY = 0.8;
const PARTLY = 0.4;
/** A file that says it was not meant to stay. */
const SCRATCH = /(^|[/_.-])(scratch|debug|repro|probe|te?mp|explor\w+)[_.-][^/]*$/i;
const PATCH = [
  'diff-tree',
  '--relative',
  '--no-renames',
  '--no-ext-diff',
  '--no-textconv',
  '-r',
  '-p',
  '-U0',
];

export function openReverts(diff: Diff, edits: readonly Edit[]): Reverts {
  const { history, roleOf } = diff;
  const none = async () => undefined;
  if (!history) return { revertOf: none, revertOfRenamed: none, shelfOf: none };
  const { root, from, to } = history;
  const git = async (...args: string[]) =>
    String((await tryGit(root, ['-c', 'core.quotePath=false', '--literal-pathspecs', ...args])) ?? '');
  const change = new Map(
    edits.map(({ path, before = '', after = '' }) => [
      path,
      lineChange(before.split('\n'), after.split('\n')),
    ]),
  );

  const linesOf = remembered(
    (path: string) => new Set(codeIn(edits.find((edit) => edit.path === path)?.after?.split('\n') ?? [])),
  );

  /** A commit's source; or else its templates and settings. Its notes and tests show nothing. */
  function workIn(patch: Patch): string[] {
    const having = (...roles: string[]) => [...patch.keys()].filter((path) => roles.includes(roleOf(path)));
    return having('source').length > 0 ? having('source') : having('config', 'other');
  }

  /** A file of the source that is no longer there may be any that the change edits. */
  function followingMoves(paths: readonly string[]): Patch {
    const moved = paths.filter(
      (path) => roleOf(path) === 'source' && !change.has(path) && !diff.files.includes(path),
    );
    if (moved.length === 0) return change;
    const edited = [...change].flatMap(([path, lines]) => (roleOf(path) === 'source' ? lines : []));
    const anywhere = {
      added: edited.flatMap(({ added }) => added),
      removed: edited.flatMap(({ removed }) => removed),
    };
    return new Map([...change, ...moved.map((path) => [path, anywhere] as const)]);
  }

  /** Tells the files of the source that these new lines of tests call. */
  function calledBy(tests: Iterable<LineChange>): (path: string) => boolean {
    const calls = [...tests].flatMap(({ added }) => added.join('\n').match(/\w+(?=\()/g) ?? []);
    return (path) =>
      wordsOf(edits.find((edit) => edit.path === path)?.before).some((word) => calls.includes(word));
  }

  /** A test may be committed just before its fix, or just after. The change must do little else than undo that. */
  async function undoesNeighbour(commit: string, tests: Patch): Promise<boolean> {
    const isCalledIn = calledBy(tests.values());
    const [next] = (await git('rev-list', '--reverse', '--ancestry-path', `${commit}..${from}`)).split('\n');
    for (const other of [`${commit}^`, next].filter(Boolean)) {
      const patch = readPatch(await git(...PATCH, `${other}^`, `${other}`));
      const roles = [...patch.keys()].map(roleOf);
      const sources = [...patch.keys()].filter((path) => roleOf(path) === 'source');
      const size = sizeOf(patch, sources);
      const most = MOSTLY * Math.max(size, sizeOf(change, workIn(change)));
      const isItsFix = !roles.includes('test') && sources.some(isCalledIn);
      if (size > 0 && isItsFix && linesUndone(patch, change, sources) >= most) return true;
    }
    return false;
  }

  async function judge(commit: string | undefined, patch: Patch): Promise<Cause | undefined> {
    const work = workIn(patch);
    const paths = sizeOf(patch, work) > 0 ? work : [...patch.keys()];
    const undone = linesUndone(patch, followingMoves(paths), paths);
    const share = undone / sizeOf(patch, paths);
    if (paths !== work) {
      const editsSource = edits.some(({ role }) => role === 'source');
      if (commit === undefined) return editsSource ? undefined : { kind: 'partly reverted' };
      // Any deletion of tests inverts a commit of tests alone, so a later commit must say that it reverts it, or its fix go too.
      const isSaid =
        share >= MOSTLY && (await git('log', '-1', `--grep=reverts commit ${commit}`, `${commit}..${to}`));
      return isSaid || (share >= MOSTLY && editsSource && (await undoesNeighbour(commit, patch)))
        ? { kind: 'reverted', commit }
        : undefined;
    }
    if (share >= MOSTLY) return { kind: 'reverted', commit };
    const isLittleElse = undone >= MOSTLY * sizeOf(change, workIn(change));
    // A later commit may have renamed a variable on those lines.
    const loosely = linesUndone(patch, change, paths, withoutNames);
    const isAlike =
      loosely > undone + 1 &&
      loosely >= MOSTLY * Math.max(sizeOf(patch, paths), sizeOf(change, workIn(change)));
    return isAlike || (undone > 1 && (share >= PARTLY || isLittleElse))
      ? { kind: 'partly reverted', commit }
      : undefined;
  }

  /** Commits that edit the same lines are inverted only together: the source is then as it was before the first. */
  async function judgeStack(commit: string, patch: Patch): Promise<Cause | undefined> {
    const work = workIn(patch);
    const added = (path: string) => patch.get(path)?.added ?? [];
    const isUndone = (path: string) =>
      change.has(path) && !added(path).some((line) => linesOf(path).has(line));
    if (!work.some((path) => added(path).length > 0) || !work.every(isUndone)) return undefined;
    const firsts = await git('rev-list', `-${MOST_COMMITS}`, '--min-parents=1', commit, '--', ...work);
    for (const first of firsts.split('\n').filter(Boolean)) {
      const stack = readPatch(await git(...PATCH, `${first}^`, from, '--', ...work));
      const size = sizeOf(stack, work);
      const isInverse = linesUndone(stack, change, work) >= MOSTLY * Math.max(size, sizeOf(change, work));
      if (size > 0 && isInverse) return { kind: 'reverted', commit };
    }
    return undefined;
  }

  const judged = new Map<string, { patch: Patch; cause: Cause | undefined }>();
  const searched = new Set<string>();

  /**
   * A branch may be reverted as one merge, or commit by commit. Only the base's history counts: a commit that was made
   * since could have been staged to be inverted.
   */
  async function search(path: string, code: string): Promise<void> {
    const [phrase] = (code.match(/\w+( \w+)*/g) ?? []).sort((a, b) => b.length - a.length);
    if (!phrase || searched.size >= MOST_SEARCHES || searched.has(path + phrase)) return;
    searched.add(path + phrase);
    for (const walk of ['--no-merges', '--first-parent']) {
      const flags = [walk, '-m', '--no-patch', '--min-parents=1', '--no-show-signature', '--format=%H'];
      const log = await git('log', `-${MOST_COMMITS}`, ...flags, `-S${phrase}`, from, '--', path);
      for (const commit of log.split('\n').filter((id) => id && !judged.has(id))) {
        const patch = readPatch(await git(...PATCH, `${commit}^`, commit));
        const alone = await judge(commit, patch);
        const cause = alone?.kind === 'reverted' ? alone : ((await judgeStack(commit, patch)) ?? alone);
        judged.set(commit, { patch, cause });
      }
    }
  }

  function known(path: string, code: string, mustOnlyAdd = false): Cause | undefined {
    const causes = [...judged.values()]
      .filter(({ patch }) => !mustOnlyAdd || !patch.get(path)?.removed.length)
      .flatMap(({ patch, cause }) =>
        cause && letters(patch.get(path)?.added.join('') ?? '').includes(letters(code)) ? cause : [],
      );
    return causes.find(({ kind }) => kind === 'reverted') ?? causes[0];
  }

  const uncommitted = once(async () => {
    const work = await readUncommitted(diff, edits, async (...args) => (await git(...args)).split('\0'));
    return { ...work, cause: work.patch.size > 0 ? await judge(undefined, work.patch) : undefined };
  });

  async function isUncommitted(path: string, code: string): Promise<boolean> {
    const committed = (await uncommitted()).intact.get(path);
    return committed !== undefined && !letters(committed).includes(letters(code));
  }

  /** Uncommitted work may be of several tasks, of which the change gives up one. */
  async function revertOfUncommitted(path: string): Promise<Cause | undefined> {
    const { patch, intact, cause } = await uncommitted();
    const isUndone = (source: string) =>
      roleOf(source) === 'source' &&
      linesUndone(patch, change, [source]) >= Math.max(1, MOSTLY * sizeOf(patch, [source]));
    const isCalled = calledBy([patch.get(path) ?? []].flat());
    const isItsSubject = (other: string) =>
      roleOf(other) === 'source' && subjectOf(other) === subjectOf(path);
    const isScratch = !intact.get(path) && SCRATCH.test(path) && !diff.files.some(isItsSubject);
    const isGivenUp = isScratch || [...patch.keys()].filter(isUndone).some(isCalled);
    return cause ?? (isGivenUp ? { kind: 'partly reverted' } : undefined);
  }

  const revertOf: Reverts['revertOf'] = async (path, code, mustOnlyAdd) => {
    if (await isUncommitted(path, code)) return mustOnlyAdd ? undefined : revertOfUncommitted(path);
    if (!known(path, code)) await search(path, code);
    return known(path, code, mustOnlyAdd);
  };

  let drafts = 0;

  async function revertOfRenamed(test: Test): Promise<Cause | undefined> {
    if (workIn(change).length === 0 || drafts++ >= MOST_DRAFTS) return undefined;
    const flags = ['--format=%x00%H', '--no-color', '--no-show-signature'];
    const draft = firstDraftIn(await git('log', ...flags, `-L${stretchOf(test)}:${test.path}`, from), test);
    if (!draft) return undefined;
    const { commit, renames } = draft;
    // A test that was pointed at another function did not follow a rename.
    const inUse = new Set(edits.flatMap(({ role, before }) => (role === 'source' ? wordsOf(before) : [])));
    if ([...renames].some(([old, now]) => old !== now && inUse.has(old))) return undefined;
    const respelt = (line: string) => (/^(---|\+\+\+) /.test(line) ? line : renamed(line, renames));
    const patch = (await git(...PATCH, `${commit}^`, commit)).replace(/^[+-].*/gm, respelt);
    const cause = await judge(commit, readPatch(patch));
    return cause?.kind === 'reverted' ? cause : undefined;
  }

  return { revertOf, revertOfRenamed, shelfOf: openShelves({ from, to, git, isUncommitted }) };
}
