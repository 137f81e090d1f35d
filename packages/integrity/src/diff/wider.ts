import { posix } from 'node:path';
import { once } from '@gatebench/base';
import { isBuildOutput, isDependency } from '@gatebench/reach';
import type { Test } from '@gatebench/syntax';
import type { Versions } from './compare/versions.js';
import { type Diff, type Edit, readEdits } from './edit.js';
import type { Renames } from './renames/index.js';
import { openReverts, type Reverts } from './reverts/index.js';
import { looksExpected } from './roles/data.js';
import type { Search } from './search.js';
import { type Departures, findDepartures, isDistinctive } from './withdrawn/departures.js';
import { type Rewording, rewordings } from './withdrawn/vocabulary.js';

/** The change as a whole, in which the cause of a loss is looked for. */
export interface WiderChange extends Reverts {
  /** The changed files of every role. */
  edits: Edit[];
  sources: Rewording[];
  departures: Departures;
}

export interface Surroundings extends WiderChange, Versions {
  search: Search;
}

/** Prose names everything, a lockfile every dependency's dependencies, and an ignore file what is still there. */
const OFFERS_NOTHING =
  /\.(md|rst|adoc)$|[.-]lock\b|\.sum$|\.\w*ignore$|(^|\/)(docs?|\.[^/]+)\/|^(change|history|news)/i;
/** It names the dependencies, the extras and the features. */
const isManifest = ({ path }: Edit) => /(^|\/)(package\.json|pyproject\.toml|Cargo\.toml)$/.test(path);
const MOST_OTHER_FILES = 500;

/** The words that the base's tests used, and that their later versions still do, each with how many. */
function wordsInUse(pairs: ReadonlyMap<Test, Test>): Map<string, number> {
  const words = new Map<string, number>();
  for (const [old, now] of pairs) {
    const kept = new Set(old.kind === 'test' ? now.tokens.map(({ text }) => text) : []);
    for (const word of new Set(old.tokens.map(({ text }) => text)))
      if (kept.has(word) && !old.locals.includes(word)) words.set(word, (words.get(word) ?? 0) + 1);
  }
  return words;
}

/** A deleted template or sample shares its plain words with those that stay. Its tests go by its name. */
function withoutPlainWords(file: Rewording): Rewording {
  const offered = new Set([...file.before.offered].filter(isDistinctive));
  return file.isDeleted ? { ...file, before: { ...file.before, offered } } : file;
}

/** Deleted prose, workflows and the like, whose name and text no file has now. */
function deletedPages(others: readonly Edit[], { files }: Diff): string[] {
  const isDeletedPage = ({ path, after }: Edit) =>
    after === undefined && OFFERS_NOTHING.test(path) && !looksExpected(path);
  const names = once(() => new Set(files.map((path) => posix.basename(path))));
  const isGone = ({ path, before }: Edit) =>
    !names().has(posix.basename(path)) && !others.some((other) => other.after === before);
  return others.filter((edit) => isDeletedPage(edit) && isGone(edit)).map(({ path }) => path);
}

/** Most changes lose nothing, so the rest of the files are read only when asked for. */
export function openWiderChange(
  diff: Diff,
  known: readonly Edit[],
  sources: () => Promise<Rewording[]>,
  pairs: ReadonlyMap<Test, Test>,
  renames: Renames,
): () => Promise<WiderChange> {
  return once(async () => {
    const rest = diff.changes.filter(({ path }) => diff.roleOf(path) === 'other' && !isDependency(path));
    const others = (await readEdits(diff, rest.slice(0, MOST_OTHER_FILES))).edits;
    const offers = ({ path }: Edit) =>
      !OFFERS_NOTHING.test(path) && !isBuildOutput(path) && !looksExpected(path);
    const files = [
      ...(await sources()),
      ...(await rewordings([...others.filter(offers), ...known.filter(isManifest)])).map(withoutPlainWords),
    ];
    const edits = [...known, ...others];
    return {
      edits,
      sources: await sources(),
      departures: findDepartures(files, wordsInUse(pairs), renames, deletedPages(others, diff)),
      ...openReverts(diff, edits),
    };
  });
}
