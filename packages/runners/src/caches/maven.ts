import { readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { tryGit } from '@gatebench/manifest/internal';
import { backdated, namesIn, pathsBelow, remove, type Sources, statOf } from './compiled.js';

const MAVEN_STEPS = [
  { goal: 'compile', set: 'main', folder: 'classes' },
  { goal: 'testCompile', set: 'test', folder: 'test-classes' },
];

const MOST_ORPHANS = 200;

/** Where Maven puts the class of a source file, or its copy of a resource. */
export function classOf(path: string): string | undefined {
  const [, module, set, name, resource] =
    /^(.*?)src\/(main|test)\/(?:java\/(.*)\.java|resources\/(.*))$/.exec(path) ?? [];
  return set && `${module}target/${set === 'test' ? 'test-' : ''}classes/${resource ?? `${name}.class`}`;
}

type Step = (typeof MAVEN_STEPS)[number];

/** When the folder that held a path last changed, or the nearest above it that is left. */
const leftAt = (path: string): number => statOf(dirname(path))?.ctimeMs ?? leftAt(dirname(path));

/**
 * Maven's older compiler plug-ins may leave the class of a deleted source in use. A class may also have come from a
 * file of another name, so all that were built with it go.
 */
function forgetOrphans(module: string, { goal, set, folder }: Step): void {
  const record = join(
    module,
    `target/maven-status/maven-compiler-plugin/${goal}/default-${goal}/createdFiles.lst`,
  );
  const builtMs = statOf(record)?.mtimeMs;
  if (builtMs === undefined) return;
  const classes = readFileSync(record, 'utf8')
    .split(/\r?\n/)
    .filter((name) => /^[\w$/\\]+\.class$/.test(name));
  const sources = classes.map((name) =>
    join(module, `src/${set}/java`, name.replace(/(\$.*)?\.class$/, '.java')),
  );
  if (sources.some((source) => !statOf(source) && leftAt(source) > builtMs))
    for (const name of classes) remove(join(module, 'target', folder, name));
}

/** Unless it is set to be incremental, Kotlin's plug-in compiles everything each time, and removes nothing. */
function forgetKotlin(module: string, { set, folder }: Step): void {
  const classes = join(module, 'target', folder);
  const record = namesIn(join(classes, 'META-INF')).find((name) => name.endsWith('.kotlin_module'));
  const builtMs = record && statOf(join(classes, 'META-INF', record))?.mtimeMs;
  if (!builtMs || statOf(join(module, 'target/kotlin-ic'))) return;
  const sources = ['kotlin', 'java']
    .map((language) => join(module, 'src', set, language))
    .flatMap((home) => [home, ...pathsBelow(home).map((path) => join(home, path))]);
  if (sources.some((path) => (statOf(path)?.ctimeMs ?? 0) > builtMs))
    for (const path of pathsBelow(classes)) if (path.endsWith('.class')) remove(join(classes, path));
}

/** Maven keeps its copy of a deleted resource. Plug-ins write such files too, so git must have known the original, and not the copy. */
async function forgetResources(module: string, { set, folder }: Step): Promise<void> {
  const [home, copies] = [`src/${set}/resources/`, join(module, 'target', folder)];
  const isOrphan = (path: string) => {
    const [source, copy] = [join(module, home, path), statOf(join(copies, path))];
    return copy?.isFile() && !statOf(source) && leftAt(source) > copy.ctimeMs;
  };
  const orphans = pathsBelow(copies).filter((path) => !path.endsWith('.class') && isOrphan(path));
  if (orphans.length === 0) return;
  const sources = orphans.slice(0, MOST_ORPHANS).flatMap((path) => [home + path, `target/${folder}/${path}`]);
  const known = await tryGit(module, [
    '--literal-pathspecs',
    'log',
    '-z',
    '--name-only',
    '--format=',
    '--relative',
    '--',
    ...sources,
  ]);
  const names = new Set(known?.toString().split('\0'));
  for (const path of orphans)
    if (names.has(home + path) && !names.has(`target/${folder}/${path}`)) remove(join(copies, path));
}

/** Maven compiles a module anew when a class of it is gone. */
export async function forgetMavenBuilds(sources: Sources): Promise<void> {
  const { root, files, fresh } = sources;
  for (const pom of files.filter((path) => posix.basename(path) === 'pom.xml'))
    for (const step of MAVEN_STEPS) {
      forgetOrphans(dirname(join(root, pom)), step);
      forgetKotlin(dirname(join(root, pom)), step);
      await forgetResources(dirname(join(root, pom)), step);
    }
  const changed = fresh ? files.map((path) => ({ path, changedMs: Infinity })) : backdated(sources);
  for (const { path, changedMs } of changed) {
    const compiled = classOf(path);
    if (compiled && (statOf(join(root, compiled))?.mtimeMs ?? 0) < changedMs) remove(join(root, compiled));
  }
}
