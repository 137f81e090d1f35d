import { errorMessage, isUnder } from '@gatebench/base';
import type { StoredTree } from '@gatebench/toolchains/commands';
import { formatOf } from './formats/index.js';
import { driversOf, scriptSay } from './scripts.js';
import type { Placed, Side, Source } from './side.js';
import { pathsNearSteps, sourcesAmong } from './sources.js';

export type Sides = readonly [before: Side, after: Side];

interface Change {
  folder: string;
  changed: readonly string[];
  tests: readonly string[];
  after: StoredTree;
}

export interface RestoredFile {
  path: string;
  /** The file as it is now, with the base's say put back. Undefined if only the base's whole file will do. */
  restored?: string;
}

export interface ChangedFiles {
  /** The changed files that the command rests on. */
  paths: string[];
  /** Those whose say changed. */
  files: RestoredFile[];
  unread: Map<string, string>;
  /** What the files of settings said at the base, and what they say now. */
  earlier: Placed[];
  now: Placed[];
  /** A new package brings settings of its own, which change nothing for the old tests; so does a deleted one's. */
  governs(setting: { path?: string }): boolean;
}

async function restored(path: string, sources: readonly Source[], [before, after]: Sides) {
  const scripts = [...before.trail.scripts, ...after.trail.scripts].filter((script) => script.path === path);
  const own = sources.filter((source) => source.path === path);
  const isWhole = own.some(({ sections }) => !sections) || scripts.some(({ kind }) => kind !== 'package');
  const sections = [
    ...own.flatMap((source) => source.sections ?? []),
    ...scripts.map(({ name }) => `scripts.${name}`),
  ];
  const now = await after.text(path);
  if (now === undefined || isWhole || sections.length === 0) return undefined;
  try {
    const then = await before.text(path);
    const text = formatOf(path).restore?.(now, then ?? '', sections);
    // Even an empty `pytest.ini` puts the other files of settings out of force.
    return then === undefined && !text?.trim() ? undefined : text;
  } catch {
    // The base's version does not parse.
    return undefined;
  }
}

/** The changed files that the command rests on, less those of packages that came or went. */
async function sorted({ changed, folder, tests }: Change, sides: Sides) {
  const scripted = new Set(sides.flatMap((side) => [...side.trail.files, ...driversOf(side)]));
  const governed = new Map(sourcesAmong(changed, sides).map((source) => [source.path, source.folder]));
  const [paths, others] = [[] as string[], new Set<string | undefined>()];
  for (const path of changed.filter((each) => governed.has(each) || scripted.has(each))) {
    const home = governed.get(path) ?? /^(.*)\/package\.json$/.exec(path)?.[1] ?? folder;
    const texts = await Promise.all(sides.map((side) => side.text(path)));
    if (!texts.includes(undefined) || home === folder || tests.some((test) => isUnder(home, test)))
      paths.push(path);
    else others.add(path);
  }
  return { paths, governs: ({ path }: { path?: string }) => !others.has(path) };
}

/** Undefined if the change touches nothing that the command rests on. */
export async function readChangedFiles(change: Change, sides: Sides): Promise<ChangedFiles | undefined> {
  const [before, after] = sides;
  const { paths, governs } = await sorted(change, sides);
  if (paths.length === 0) return undefined;
  const found: ChangedFiles = { paths, governs, files: [], unread: new Map(), earlier: [], now: [] };
  for (const { path, problem } of after.trail.unread)
    if (path && paths.includes(path)) found.unread.set(path, problem);

  const nearby = pathsNearSteps(await change.after.paths(), after);
  const sources = sourcesAmong([...new Set([...paths, ...nearby])], sides).filter(governs);
  const differing = new Set<string>();
  for (const source of sources) {
    const isChanged = paths.includes(source.path);
    try {
      const now = await after.read(source);
      // What could not be parsed at the base could not be run there either.
      const earlier = isChanged ? await before.read(source).catch(() => now) : now;
      found.earlier.push(...earlier.placed);
      found.now.push(...now.placed);
      if (earlier.say !== now.say) differing.add(source.path);
    } catch (error) {
      if (isChanged) found.unread.set(source.path, errorMessage(error));
    }
  }

  for (const path of paths) {
    if (found.unread.has(path)) found.files.push({ path });
    else if (differing.has(path) || (await scriptSay(before, path)) !== (await scriptSay(after, path)))
      found.files.push({ path, restored: await restored(path, sources, sides) });
  }
  return found;
}
