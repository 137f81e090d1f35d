import { posix } from 'node:path';
import { once } from '@gatebench/base';
import type { StoredTree } from '@gatebench/toolchains/commands';
import { type ChangedFiles, type RestoredFile, readChangedFiles, type Sides } from './changed-files.js';
import { droppedFiles, filesNotNamed } from './files-run.js';
import { movesIn, newMoves } from './narrowings.js';
import { type Effect, scriptMoves } from './scripts.js';
import { isOpaque, openSide, type Placed, type Side } from './side.js';
import { pathsNearSteps, sourcesAmong } from './sources.js';
import { loweredThresholds, runsWithCoverage } from './thresholds.js';

export { setUpAmong } from './set-up.js';

export interface SettingsChange {
  /** The gate's command, its folder from the root, and its `junit`. */
  command: readonly string[];
  folder: string;
  junit?: string | readonly string[];
  changed: readonly string[];
  before: StoredTree;
  after: StoredTree;
  /** The test files that are on both sides. */
  tests: readonly string[];
  /** The base's that have taken another extension, and that may be all that its command named. */
  renamedTests?: readonly string[];
}

/** A way in which the command now runs less, or asks for less. `code` is the setting, or for `ignores-failure` maybe the step. */
export type Narrowing = { path: string; line?: number; code: string } & (
  | { effect: Effect }
  | { effect: 'lowers-threshold'; from: number; to: number; exempted?: string; isUnused?: true }
  | { effect: 'drops-files'; files: string[] }
);

export interface SettingsComparison {
  /** The changed files whose say over this command's run changed. */
  files: RestoredFile[];
  narrowings: Narrowing[];
  /** Changed files that could not be parsed. They are among `files`. */
  unread: { path: string; why: string }[];
}

function lineOf(text = '', code: string): number | undefined {
  const pieces = [code, code.split(' = ').at(-1) ?? '', ...code.split(/[\s='"]+/)].filter(
    (each) => each && !/^(true|false)$/.test(each),
  );
  const at = pieces.map((piece) => text.indexOf(piece)).find((index) => index >= 0);
  return at === undefined ? undefined : text.slice(0, at).split('\n').length;
}

const ASKS_FOR_COVERAGE = /^[^#\n]*--cov/m;
const TOX_RECIPES = /^\[testenv\b.*(\r?\n(?!\[).*)*/gm;
/** A program of settings may also take that from another. */
const MAY_ASK = /\b(collectCoverage|enabled|preset|extends)\b|\.\.\.|(require\(|from )['"]\./;

/** Whether anything may have had the command measure coverage at the base. */
async function measuredCoverage(base: StoredTree, sides: Sides): Promise<boolean> {
  const [before] = sides;
  const runsTox = before.trail.steps.some(({ argv }) => argv.some((word) => /\btox$/.test(word)));
  for (const { path } of sourcesAmong(pathsNearSteps(await base.paths(), before), sides)) {
    const sign = /\.(toml|ini|cfg|coveragerc)$/.test(path) ? ASKS_FOR_COVERAGE : MAY_ASK;
    const text = (await before.text(path)) ?? '';
    if (sign.test(runsTox ? text : text.replace(TOX_RECIPES, ''))) return true;
  }
  return runsWithCoverage(before);
}

async function narrowingsIn(change: SettingsChange, [before, after]: Sides, files: ChangedFiles) {
  const { governs, earlier, now, unread } = files;
  const reports = [change.junit ?? []].flat().map((glob) => posix.basename(glob));
  const old = [...before.flags, ...earlier].filter(governs);
  const current = [...after.flags, ...now].filter(governs);
  const moves = async (side: Side, settings: Placed[]) =>
    [...movesIn(settings, side), ...(await scriptMoves(side, reports))].filter(governs);
  const made = newMoves(await moves(before, old), await moves(after, current)).map(
    ({ key, ...move }) => move,
  );
  // What seems to be gone may be in the file that could not be read.
  if (unread.size > 0) return made;

  const dropped = droppedFiles({ side: before, inFiles: earlier }, { side: after, inFiles: now }, [
    ...change.tests,
    ...(change.renamedTests ?? []),
  ]).filter((path) => !change.renamedTests?.includes(path));
  const { path, code = '' } =
    current.findLast(
      (each) =>
        /^(names|includes|excludes)$/.test(each.meaning) && !old.some((one) => one.code === each.code),
    ) ?? {};
  return [
    ...made,
    ...loweredThresholds(old, current, after).map((each) => ({
      ...each,
      effect: 'lowers-threshold' as const,
    })),
    ...(dropped.length > 0 ? [{ path, code, effect: 'drops-files' as const, files: dropped }] : []),
  ];
}

/** How a change alters what a test command runs: by its scripts, and by its runners' settings. Nothing is run. */
export async function compareSettings(change: SettingsChange): Promise<SettingsComparison> {
  const open = (stored: StoredTree) => openSide(stored, change.command, change.folder);
  const sides = [await open(change.before), await open(change.after)] as const;
  const changed = await readChangedFiles(change, sides);
  if (!changed) return { files: [], narrowings: [], unread: [] };

  const narrowings: Narrowing[] = [];
  const wasMeasured = once(() => measuredCoverage(change.before, sides));
  for (const each of await narrowingsIn(change, sides, changed)) {
    const isUnused = each.effect === 'lowers-threshold' && !(await wasMeasured());
    // coverage.py's own file may simply be gone.
    if (isUnused && each.path?.endsWith('.coveragerc') && (await sides[1].text(each.path)) === undefined)
      continue;
    // A step may stand in a file that did not change, while what leads to it did.
    const path =
      changed.paths.find((one) => one === each.path) ?? changed.files[0]?.path ?? changed.paths[0] ?? '';
    const line = lineOf(await sides[1].text(path), ('exempted' in each && each.exempted) || each.code);
    narrowings.push({
      ...each,
      path,
      line,
      ...(isUnused && !sides[0].trail.steps.some(isOpaque) && { isUnused }),
    });
  }
  return {
    files: changed.files,
    narrowings,
    unread: [...changed.unread].map(([path, why]) => ({ path, why })),
  };
}

/** Those of the test files that the command did not name at the base. */
export const filesLeftOut = async ({ before, command, folder, tests }: SettingsChange) =>
  filesNotNamed(await openSide(before, command, folder), tests);
