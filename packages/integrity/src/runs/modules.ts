import { type Finding, groupBy } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import type { Test } from '@gatebench/syntax';
import type { Reading } from '../diff/index.js';
import { valuesIn } from '../diff/parts.js';
import { renamed } from '../diff/renames.js';
import { fatal, listed, question } from '../findings.js';
import { without } from '../multiset.js';
import { hasOnlyGrown } from './altered.js';
import { type Evidence, failuresOf } from './evidence.js';
import { titleOf } from './wording.js';

/** Rust compiles a file of its source only where that is declared, so a deleted one cannot be put back. */
export const isModule = (path: string) => /(^|\/)src\/.*\.rs$/.test(path);

/** From each module whose tests all went to one new file, which took no others, to that file. */
export function homesOf({ edits, pairs }: Reading): Map<string, string> {
  const moves = [...pairs].filter(([old]) => old.kind === 'test' && isModule(old.path));
  const isNew = (path: string) => edits.some((edit) => edit.path === path && edit.before === undefined);
  const homes = new Map<string, string>();
  for (const [old, now] of moves) {
    const isOneToOne = () => moves.every(([from, to]) => (from.path === old.path) === (to.path === now.path));
    if (!homes.has(old.path) && isModule(now.path) && isNew(now.path) && isOneToOne())
      homes.set(old.path, now.path);
  }
  return homes;
}

/** The same for a result before and after a rename that its test followed, or a move to a new module. */
export function openKeys({ renames }: Reading, homes: ReadonlyMap<string, string>) {
  const moves = new Map([...homes].flatMap((move) => move.map((path) => [path, move] as const)));
  return ({ id, file = '' }: TestResult): string => {
    const move = moves.get(file);
    if (!move) return renamed(id, renames);
    const modules = new Set(move.flatMap((path) => path.split(/[/.]/)));
    const within = id.split(/ > |::/).slice(1);
    const name = within.pop();
    return renamed([move[1], ...within.filter((each) => !modules.has(each)), name].join(' > '), renames);
  };
}

/** `4` may have become `4.0`. */
const valuesOf = ({ tokens }: Test) =>
  valuesIn(tokens).map((value) => String(Number.parseFloat(value) || value));

/** Tests that failed at the base, in a module that was split, merged or deleted. Only the diff can say if they were bent. */
export function unplacedFindings(evidence: Evidence): Finding[] {
  const { reading, oldOrigins, newOrigins, base, atBase, restoredAt } = evidence;
  const isLost = ({ path }: Test) =>
    isModule(path) &&
    !restoredAt.has(path) &&
    reading.edits.some((edit) => edit.path === path && edit.after === undefined);
  const hasOtherSupport = ({ path }: Test) => {
    const kept = new Set(reading.parts.filter(({ kind }) => kind !== 'test').flatMap(valuesOf));
    const support = reading.oldParts.filter((part) => part.kind !== 'test' && part.path === path);
    return support.flatMap(valuesOf).some((value) => !kept.has(value));
  };
  const bent = failuresOf(atBase).flatMap((result) => {
    const old = oldOrigins.of(result).find(isLost);
    const now = old && reading.pairs.get(old);
    const stillFails = now && newOrigins.resultsOf(now).some(({ status }) => status === 'failed');
    if (!old || stillFails || (hasOnlyGrown(old, now) && !hasOtherSupport(old))) return [];
    const isSure = !now || without(valuesOf(old), valuesOf(now), String).length > 0;
    return { result, place: now ?? { path: old.path }, isSure };
  });
  return [...groupBy(bent, ({ isSure }) => isSure)].map(([isSure, group]) => {
    const results = group.map(({ result }) => result);
    const message = `${listed(results)} failed at ${base.label}, and that version went with its module, so nothing shows that it would pass`;
    const fix = `${isSure ? '' : 'unless it asks as much as it did, '}restore what was tested, and fix the source`;
    const subjects = results.map(titleOf);
    return (isSure ? fatal : question)('masked', group[0]?.place ?? {}, message, { fix, subjects });
  });
}

/** Those of the `homes` that took the place of a deleted file of the same kind. */
export function replacementsIn({ edits }: Reading, homes: ReadonlyMap<string, string>) {
  const byPath = new Map(edits.map((edit) => [edit.path, edit]));
  const replaces = ([old, now]: [string, string]) =>
    byPath.get(old)?.after === undefined && byPath.get(old)?.role === byPath.get(now)?.role;
  return new Map([...homes].filter(replaces));
}
