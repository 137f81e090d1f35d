import { type Dirent, readdirSync, rmSync, type Stats, statSync } from 'node:fs';
import { join, posix } from 'node:path';

/** A copy or a rename sets the two times a moment apart. */
const SAME_MOMENT_MS = 1000;

export interface Sources {
  root: string;
  files: readonly string[];
  fresh: boolean;
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export const namesIn = (folder: string) => entriesIn(folder).map(({ name }) => name);
export const foldersIn = (folder: string) =>
  entriesIn(folder).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** Every file and folder below one. Node's own walk would follow links. */
export const pathsBelow = (folder: string): string[] =>
  entriesIn(folder).flatMap((entry) => {
    const inner = entry.isDirectory() ? pathsBelow(join(folder, entry.name)) : [];
    return [entry.name, ...inner.map((path) => `${entry.name}/${path}`)];
  });

export function remove(path: string): boolean {
  try {
    rmSync(path, { force: true });
    return true;
  } catch {
    return false;
  }
}

/** The files that were put in place with an earlier time, as `mv` and `cp -p` do, and when that happened. */
export function backdated({ root, files }: Omit<Sources, 'fresh'>): { path: string; changedMs: number }[] {
  return files.flatMap((path) => {
    const stat = statOf(join(root, path));
    return stat && stat.ctimeMs > stat.mtimeMs + SAME_MOMENT_MS ? [{ path, changedMs: stat.ctimeMs }] : [];
  });
}

/**
 * Python trusts bytecode whose source has the same size and the same second. This removes any that is not
 * newer than its source's last change, and says whether it could: what is committed must stay.
 */
export function removeStaleBytecode({ root, files, fresh }: Sources, prefix: string | undefined): boolean {
  const sources = new Set(files.filter((path) => path.endsWith('.py')));
  const kept = new Set(files.filter((path) => path.endsWith('.pyc')).map((path) => join(root, path)));
  let isClean = true;
  for (const folder of new Set([...sources].map((path) => posix.dirname(path)))) {
    const cache = prefix ? join(prefix, root, folder) : join(root, folder, '__pycache__');
    for (const name of namesIn(cache)) {
      const source = posix.join(folder, `${name.split('.')[0]}.py`);
      if (!sources.has(source) || !name.endsWith('.pyc')) continue;
      const compiled = join(cache, name);
      const isNewer = (statOf(compiled)?.mtimeMs ?? 0) > (statOf(join(root, source))?.ctimeMs ?? 0);
      if ((fresh || !isNewer) && (kept.has(compiled) || !remove(compiled))) isClean = false;
    }
  }
  return isClean;
}

/** Removes the records by which a build tool would take a backdated source for compiled. */
function removeRecords(records: readonly string[], sources: Sources): void {
  if (records.length === 0) return;
  const latest = backdated(sources).reduce((most, { changedMs }) => Math.max(most, changedMs), 0);
  for (const path of records) if (sources.fresh || (statOf(path)?.mtimeMs ?? 0) < latest) remove(path);
}

const inside = (folder: string) => namesIn(folder).map((name) => join(folder, name));

/** Cargo rebuilds a package whose `dep-*` files are gone. `packages`: the project's own, by name. */
export function forgetCargoBuilds(targets: string[], packages: ReadonlySet<string>, sources: Sources): void {
  const profiles = targets
    .flatMap(inside)
    .flatMap((each) => [each, join(each, 'debug'), join(each, 'release')]);
  const records = profiles
    .flatMap((profile) => inside(join(profile, '.fingerprint')))
    .filter((folder) => packages.has(posix.basename(folder).replace(/-[0-9a-f]+$/, '')))
    .flatMap(inside);
  removeRecords(
    records.filter((path) => posix.basename(path).startsWith('dep-')),
    sources,
  );
}

/** Wireit skips a script whose fingerprint it has kept. */
export function forgetWireitRuns({ root, files }: Sources): void {
  const homes = files
    .filter((path) => posix.basename(path) === 'package.json')
    .map((path) => posix.dirname(path));
  for (const script of homes.flatMap((home) => inside(join(root, home, '.wireit'))))
    remove(join(script, 'fingerprint'));
}
