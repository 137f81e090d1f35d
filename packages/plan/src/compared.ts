import { type Base, decodeText, once } from '@gatebench/base';
import { mask } from '@gatebench/policy/mask';
import { neighbours, similarity } from '@gatebench/syntax';
import type { Resolved } from './resolve.js';
import { readCurrent } from './stamps.js';

/** Of the files that a path may have been moved to or from, this many are read: those with the nearest names. */
const MOST_CANDIDATES = 50;
const MOST_COMPARED = 2 ** 20;
const LEAST_LIKENESS = 0.5;

/** A file's text at the base and now, to show to a person. Empty where it did not exist. Secrets are masked. */
export interface Compared {
  before: string;
  after: string;
  /** Its earlier path and its present one, if those differ. */
  moved?: [string, string];
}

const wordsOf = (text: string) => neighbours(text.split(/\W+/));

/** Those of `paths` that score at least `least`, the highest first. */
const ranked = (paths: string[], scores: number[], least = 0) =>
  paths
    .map((path, index) => ({ path, score: scores[index] as number }))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score)
    .map(({ path }) => path);

/** Null where the base cannot say, which is already a finding. */
const readOld = (base: Base, path: string) => base.read(path).catch(() => null);

/** Pairs a removed file with an added one where each is the other's nearest. The base may be no commit. */
async function openMoves(base: Base, root: string) {
  const changes = new Map((await base.changes()).map(({ path, change }) => [path, change]));
  const known = new Map<string, Set<string>>();
  async function contentOf(path: string) {
    if (!known.has(path)) {
      const bytes = readCurrent(root, path) ?? (await readOld(base, path));
      known.set(path, wordsOf(bytes?.toString('utf8', 0, MOST_COMPARED) ?? ''));
    }
    return known.get(path) as Set<string>;
  }
  async function nearest(path: string) {
    const wanted = changes.get(path) === 'added' ? 'removed' : 'added';
    const all = [...changes.keys()].filter((each) => changes.get(each) === wanted);
    const byName = all.map((each) => similarity(wordsOf(path), wordsOf(each)));
    const candidates = ranked(all, byName).slice(0, MOST_CANDIDATES);
    const scores: number[] = [];
    for (const each of candidates) scores.push(similarity(await contentOf(path), await contentOf(each)));
    return ranked(candidates, scores, LEAST_LIKENESS)[0];
  }
  return async (path: string) => {
    const other = await nearest(path);
    return other && (await nearest(other)) === path ? other : undefined;
  };
}

/** Compares each file with the base of the tests. One that it cannot give, or over `mostBytes`, is left out. */
export async function compareFiles(
  { project: { root }, bases }: Resolved,
  paths: readonly string[],
  mostBytes = Infinity,
): Promise<Map<string, Compared>> {
  const compared = new Map<string, Compared>();
  const base = paths.length > 0 && (await bases.baseOfTests());
  if (!base) return compared;
  const moves = once(() => openMoves(base, root));
  const textOf = (bytes?: Buffer | null) => (bytes ? mask(decodeText(bytes)) : '');
  for (const path of paths) {
    let before = await readOld(base, path);
    if (before === null) continue;
    let after = readCurrent(root, path);
    const other = !before !== !after && (await (await moves())(path));
    const moved: Compared['moved'] = other ? (before ? [path, other] : [other, path]) : undefined;
    if (other) {
      before ??= await readOld(base, other);
      after ??= readCurrent(root, other);
    }
    if ([before, after].every((bytes) => (bytes?.length ?? 0) <= mostBytes))
      compared.set(path, { before: textOf(before), after: textOf(after), moved });
  }
  return compared;
}
