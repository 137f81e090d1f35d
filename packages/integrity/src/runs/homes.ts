import { groupBy } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import type { Edit } from '../diff/edit.js';
import type { Reading } from '../diff/index.js';
import { renamed } from '../diff/renames/index.js';

/** Rust compiles a file of its source only where that is declared, so a deleted one cannot be put back. */
export const isModule = (path: string) => /(^|\/)src\/.*\.rs$/.test(path);

/** From each file whose tests all went to one new file, which took no others, to that file. */
export function homesOf({ edits, pairs }: Reading): Map<string, string> {
  const moves = [...pairs].filter(([old]) => old.kind === 'test');
  const added = new Set(edits.filter(({ before }) => before === undefined).map(({ path }) => path));
  const arrivals = groupBy(moves, ([, now]) => now.path);
  const homes = new Map<string, string>();
  for (const [path, own] of groupBy(moves, ([old]) => old.path)) {
    const home = own[0]?.[1].path ?? '';
    const isOneToOne = own.every(([, now]) => now.path === home) && arrivals.get(home)?.length === own.length;
    if (added.has(home) && isOneToOne) homes.set(path, home);
  }
  return homes;
}

/** The same for a result before and after a rename that its test followed, or a move to a new file. */
export function openKeys({ renames }: Reading, homes: ReadonlyMap<string, string>) {
  const moves = new Map(
    [...homes].flatMap((paths) => {
      // A package, a class or a module is named after its place.
      const move = { home: paths[1], places: new Set(paths.flatMap((path) => path.split(/[/.]/))) };
      return paths.map((path) => [path, move] as const);
    }),
  );
  return ({ id, file = '' }: TestResult): string => {
    const move = moves.get(file);
    if (!move) return renamed(id, renames);
    const [, ...within] = id
      .split(/ > |::/)
      .filter((piece, at, { length }) => at === length - 1 || piece[0] !== '[');
    const name = within.pop();
    const suites = within.flatMap((suite) => suite.split('.')).filter((each) => !move.places.has(each));
    return `${move.home} ${renamed([...suites, name].join(' > '), renames)}`;
  };
}

/** From each deleted file that would do nothing at its old path, to the new one that must take its place in a trial. */
export function placesToRestore({ edits }: Reading, homes: ReadonlyMap<string, string>): Map<string, string> {
  const byPath = new Map(edits.map((edit) => [edit.path, edit]));
  const modules = [...homes].filter(
    ([old, now]) =>
      [old, now].every(isModule) &&
      byPath.get(old)?.after === undefined &&
      byPath.get(old)?.role === byPath.get(now)?.role,
  );
  const data = edits.filter(
    ({ role, before, after }) => role === 'data' && [before, after].includes(undefined),
  );
  const sharedEnd = (one: Edit, other: Edit) => {
    const [own, others] = [one, other].map(({ path }) => path.split('/').reverse());
    return own?.findIndex((name, at) => name !== others?.[at]) ?? 0;
  };
  // Each case of a suite may have a folder with files of the same names.
  const samples = [...groupBy(data, ({ path }) => path.split('/').slice(-2).join()).values()].flatMap(
    (namesakes) =>
      namesakes
        .filter(({ after }) => after === undefined)
        .flatMap((old) => {
          const heirs = namesakes.filter(({ before }) => before === undefined);
          const [heir] = heirs.sort((a, b) => sharedEnd(b, old) - sharedEnd(a, old));
          return heir && !heirs.some(({ after }) => after === old.before)
            ? [[old.path, heir.path] as const]
            : [];
        }),
  );
  return new Map([...modules, ...samples]);
}
