import { groupBy } from '@gatebench/base';
import { without } from '../../multiset.js';
import { type Edit, wordsOf } from '../edit.js';
import { contextsOf, type Rewording, type Vocabulary } from '../withdrawn/vocabulary.js';

/** From each old name to its new one. */
export type Renames = ReadonlyMap<string, string>;

const WORD = /[\p{L}\p{N}_$]+/gu;

export const renamed = (text: string, renames: Renames) =>
  renames.size === 0 ? text : text.replace(WORD, (word) => renames.get(word) ?? word);

/** A function's name is its own, though a key or a parameter may have the same. */
const functionsOf = ({ functions }: Vocabulary) => new Set(functions.map(({ name }) => name));
const routesOf = ({ offered }: Vocabulary) =>
  new Set([...offered].filter((word) => /^"((\/|--)\S+|[A-Z]+(_[A-Z\d]+)+)$/.test(word)).flatMap(wordsOf));

/** The names that only one side of a file offers. A module's path, a route, a flag and a variable of the environment hold names too. */
function onlyIn(sources: readonly Rewording[], side: 'before' | 'after'): Set<string> {
  const other = side === 'before' ? 'after' : 'before';
  const names = sources.flatMap((file) =>
    [({ offered }: Vocabulary) => offered, functionsOf, routesOf].flatMap((namesOf) => {
      const kept = namesOf(file[other]);
      return [...namesOf(file[side])].filter((name) => !kept.has(name));
    }),
  );
  const parameters = sources.flatMap((file) => parametersOnlyIn(file[side], file[other]));
  return new Set([...names, ...parameters, ...modulesOnlyIn(sources, side)]);
}

/** One function's parameter is its own, though another function may have the same. */
function parametersOnlyIn(one: Vocabulary, other: Vocabulary): string[] {
  const fewer = new Set(without(one.declared, other.declared, String));
  const later = new Map(
    other.functions.map(({ holder, name, signature }) => [`${holder} ${name}`, signature]),
  );
  return one.functions.flatMap(({ holder, name, signature }) =>
    without(signature, later.get(`${holder} ${name}`) ?? signature, String).filter((word) => fewer.has(word)),
  );
}

function modulesOnlyIn(sources: readonly Rewording[], side: 'before' | 'after'): Set<string> {
  const modulesOf = (one: typeof side) =>
    sources.flatMap((file) => (file[one].words.length > 0 ? wordsOf(file.path.replace(/\.\w+$/, '')) : []));
  const kept = new Set(modulesOf(side === 'before' ? 'after' : 'before'));
  return new Set(modulesOf(side).filter((name) => !kept.has(name)));
}

/** A test's variable may be named after its class, and follow that. */
function renamedVariables({ before = '', after = '' }: Edit): string[] {
  const assigned = (text: string): string[] => text.match(/(?<![\w$])[\w$]+(?= :?= )/g) ?? [];
  const [had, has] = [new Set(assigned(before)), new Set(assigned(after))];
  return [...had, ...has].filter((name) => had.has(name) !== has.has(name));
}

/** The source lost one name and gained another, and the tests use the new one where they used the old. `moved` are files' stems. */
export function findRenames(sources: readonly Rewording[], tests: readonly Edit[], moved: Renames): Renames {
  const [lost, gained] = [onlyIn(sources, 'before'), onlyIn(sources, 'after')];
  if (lost.size + moved.size === 0) return new Map();
  const exact = renamesBy(lost, gained, tests, (context) => context);
  // Two names that stand side by side may both have changed.
  const variables = new Set(tests.flatMap(renamedVariables));
  const mayDiffer = (word: string) => lost.has(word) || gained.has(word) || variables.has(word);
  const blurred = (context: string) => context.replace(WORD, (word) => (mayDiffer(word) ? '\x01' : word));
  const taken = new Set(exact.values());
  const loose = [...renamesBy(lost, gained, tests, blurred)].filter(([, now]) => !taken.has(now));
  // A module's name may also be that of something in it, which moved along.
  const modules = renamesBy(
    modulesOnlyIn(sources, 'before'),
    modulesOnlyIn(sources, 'after'),
    tests,
    blurred,
  );
  const files = [...renamesBy(new Set(moved.keys()), new Set(moved.values()), tests, String)].filter(
    ([old, now]) => moved.get(old) === now,
  );
  return new Map([
    ...files,
    ...modules,
    ...[...loose, ...exact].filter(keepsItsKind(sources)).map(byBody(sources, lost)),
  ]);
}

/** Of two functions that are gone, the one that was renamed is the one whose code the new one has. */
function byBody(sources: readonly Rewording[], lost: ReadonlySet<string>) {
  const before = sources.flatMap((file) => [...file.before.bodies]).filter(([name]) => lost.has(name));
  return ([old, now]: [string, string]): [string, string] => {
    const code = sources
      .map(({ after }) => after.bodies.get(now))
      .find(Boolean)
      ?.join();
    const twins = before.filter(([, body]) => body.join() === code);
    return [twins.some(([name]) => name === old) ? old : (twins[0]?.[0] ?? old), now];
  };
}

/** A function does not become a parameter, though the tests have the one where they had the other. */
function keepsItsKind(sources: readonly Rewording[]): (rename: [string, string]) => boolean {
  const functions = new Set(
    sources.flatMap(({ before, after }) => [...functionsOf(before), ...functionsOf(after)]),
  );
  const parameters = new Set(
    sources.flatMap(({ after }) =>
      after.functions.flatMap(({ signature }) => signature.filter((word) => /^[a-z]/.test(word))),
    ),
  );
  return ([old, now]) => !functions.has(old) || functions.has(now) || !parameters.has(now);
}

function renamesBy(
  lost: Set<string>,
  gained: Set<string>,
  tests: readonly Edit[],
  spelt: (context: string) => string,
) {
  const uses = (side: 'before' | 'after', names: Set<string>) =>
    tests
      .flatMap((edit) => contextsOf(wordsOf(edit[side]), names, 1, 1))
      .map(({ word, context }) => ({ word, context: spelt(context) }));
  const keyOf = ({ word, context }: { word: string; context: string }) => `${word} ${context}`;
  const dropped = without(uses('before', lost), uses('after', lost), keyOf);
  const arrived = without(uses('after', gained), uses('before', gained), keyOf);
  const taken = groupBy(arrived, ({ context }) => context);

  const renames = new Map<string, string>();
  const usesOf = groupBy(arrived, ({ word }) => word);
  const claimed = new Map<string, number>();
  for (const [old, places] of groupBy(dropped, ({ word }) => word)) {
    const heirs = places.flatMap(({ context }) => [...new Set(taken.get(context)?.map(({ word }) => word))]);
    const [best] = [...groupBy(heirs, String).values()].sort((a, b) => b.length - a.length);
    const [now] = best ?? [];
    // A name that only moved to another file is both lost and gained.
    if (!best || !now || best.length * 2 < places.length || gained.has(old) || lost.has(now)) continue;
    // Two names became one only if it is used in the places of both.
    const wanted = (claimed.get(now) ?? 0) + best.length;
    if (claimed.has(now) && wanted > (usesOf.get(now)?.length ?? 0)) continue;
    renames.set(old, now);
    claimed.set(now, wanted);
  }
  return renames;
}

const CALLED = /(?<![\p{L}\p{N}_$])[\p{L}\p{N}_$]+(?=\()/gu;
const FIELD = /(?<=\.|\[['"])[\w$]+|(?<![\w$])[\w$]+(?=['"]?:)/g;

/**
 * The edit, as if the base's tests had used the new names. A name that is still in use is changed line by line.
 * `arrived` is the text of the new test files, among which a deleted one may be.
 */
export function followRenames(edit: Edit, renames: Renames, arrived: string): Edit {
  const { before, after = arrived } = edit;
  if (before === undefined || renames.size === 0) return edit;
  const inUse = new Set(wordsOf(after));
  const everywhere = new Map([...renames].filter(([old]) => !inUse.has(old)));
  const lines = new Set(after.split('\n'));
  const follow = (line: string) => {
    const surely = renamed(line, everywhere);
    const inCalls = surely.replace(CALLED, (word) => renames.get(word) ?? word);
    const inFields = surely.replace(FIELD, (word) => renames.get(word) ?? word);
    return [surely, renamed(line, renames), inCalls, inFields].find((each) => lines.has(each)) ?? surely;
  };
  const followed = before.split('\n').map(follow).join('\n');
  return followed === before ? edit : { ...edit, before: followed, followsRenames: true };
}
