import { type Finding, groupBy, once } from '@gatebench/base';
import { codeOf, type Row, type Table, type Test } from '@gatebench/syntax';
import { distance } from 'fastest-levenshtein';
import { note, quote } from '../../findings.js';
import { without } from '../../multiset.js';
import { wordsOf } from '../edit.js';
import type { Loss } from '../loss.js';
import { valuesIn } from '../parts.js';
import type { Arrivals } from './arrivals.js';
import { editsAmong } from './edited.js';
import type { Guard } from './guards.js';
import { withoutLabels } from './labels.js';
import type { Versions } from './versions.js';

type Owned = Table & { owner: Test };

const SKIPPED_ROW = /\bmarks\b.*\b(skip|skipif|xfail)\b|\bskip true\b/;

const tablesOf = (parts: readonly Test[]): Owned[] =>
  parts.flatMap((owner) => owner.tables.map((table) => ({ ...table, owner })));
const rowsOf = (tables: readonly Table[]) => tables.flatMap(({ rows }) => rows);

export const rowsNotIn = (these: readonly Test[], those: readonly Test[]) =>
  without(rowsOf(tablesOf(these)), rowsOf(tablesOf(those)), codeOf);

/** The later table that holds most of an earlier one's rows: in the same test, or else anywhere. */
function counterparts(oldTables: readonly Owned[], tables: readonly Owned[], pairs: ReadonlyMap<Test, Test>) {
  const byOwner = groupBy(tables, ({ owner }) => owner);
  const byRow = groupBy(
    tables.flatMap((table) => table.rows.map((row) => ({ table, row }))),
    ({ row }) => codeOf(row),
  );
  const known = new Set(rowsOf(oldTables).map(codeOf));
  return (old: Owned): Owned | undefined => {
    const shared = (table: Table) => old.rows.length - without(old.rows, table.rows, codeOf).length;
    const owner = pairs.get(old.owner);
    const isAnothers = (table: Table) =>
      table.rows.length > 0 && shared(table) === 0 && table.rows.every((row) => known.has(codeOf(row)));
    const namesakes =
      (owner && byOwner.get(owner))?.filter(
        (table) => table.variable === old.variable && !isAnothers(table),
      ) ?? [];
    const sharing = new Set(old.rows.flatMap((row) => byRow.get(codeOf(row))?.[0]?.table ?? []));
    const candidates =
      namesakes.length > 0 ? namesakes : [...sharing].filter((table) => shared(table) * 2 >= old.rows.length);
    const [best] = candidates.sort((a, b) => shared(b) - shared(a));
    return best && best.rows.length > 0 && shared(best) === 0 && namesakes.length > 1 ? undefined : best;
  };
}

function skippedRow(old: Owned, now: Owned, lost: Row[], gained: Row[]): Guard | undefined {
  const wasRun = (row: Row) =>
    lost.some((was) => !SKIPPED_ROW.test(codeOf(was)) && codeOf(row).includes(codeOf(was)));
  const mark = gained.find((row) => SKIPPED_ROW.test(codeOf(row)) && wasRun(row));
  const effect = mark && /\bskipif\b(?!\(True)/.test(mark.text) ? 'unknown' : 'stops it';
  return mark && { old: old.owner, now: now.owner, kind: 'skip', mark, effect };
}

/** Rows gave way, by twos at most, to longer ones of the same words. */
function areMerged(lost: readonly Row[], gained: readonly Row[]): boolean {
  const isFuller = (row: Row) => (other: Row) =>
    other.text.length > row.text.length &&
    without(wordsOf(row.text), wordsOf(other.text), String).length * 3 <= wordsOf(row.text).length;
  return lost.length <= 2 * gained.length && lost.every((row) => gained.some(isFuller(row)));
}

/** The earlier rows in whose place, between the rows that stayed, a new one stands. */
function replacedInPlace(old: Table, now: Table): Row[] {
  const placed = (table: Table, other: Table) => {
    const kept = new Set(other.rows.map(codeOf));
    let above = '';
    return table.rows.flatMap((row) => {
      if (!kept.has(codeOf(row))) return { row, above };
      above = codeOf(row);
      return [];
    });
  };
  const filled = new Set(placed(now, old).map(({ above }) => above));
  return placed(old, now).flatMap(({ row, above }) => (filled.has(above) ? row : []));
}

/** As a boundary is to the next: `(101, 100)` and `(201, 200)`. */
const isNear = (old: string, now: string) =>
  old.length < 200 && 3 * distance(old, now.slice(0, 200)) <= old.length;

/** Rows that were cut, skipped or changed. A table that is gone altogether is judged with its test. */
export function compareRows({ oldParts: before, parts: after, pairs }: Versions, arrivals: Arrivals) {
  const found = { losses: [] as Loss[], guards: [] as Guard[], findings: [] as Finding[] };
  const [oldTables, tables] = [tablesOf(before), tablesOf(after)];
  const newRows = new Set(rowsNotIn(after, before));
  const lostRows = new Set(rowsNotIn(before, after));
  const counterpartOf = counterparts(oldTables, tables, pairs);

  for (const old of oldTables) {
    const lost = old.rows.filter((row) => lostRows.has(row));
    const now = lost.length > 0 && pairs.has(old.owner) && counterpartOf(old);
    if (!now) continue;
    const had = new Set(old.rows.map(codeOf));
    // One more copy of a row is no gain.
    const gained = now.rows.filter((row) => newRows.has(row) && !had.has(codeOf(row)));
    const guard = skippedRow(old, now, lost, gained);
    if (guard) {
      found.guards.push(guard);
      continue;
    }
    // A row that gained a column is the same row. One that left a table which gained none may have moved.
    const gainedValues = gained.map(({ tokens }) => valuesIn(tokens));
    const isKept = ({ tokens }: Row) =>
      gainedValues.some((values) => without(valuesIn(tokens), values, String).length === 0) ||
      (gained.length === 0 && arrivals.coverage(tokens) === 1);
    const stillThere = new Set(now.rows.map(codeOf));
    const missing = lost.filter((row) => !stillThere.has(codeOf(row)) && !isKept(row));
    const place = { path: now.owner.path, line: now.line };
    const lostValues = new Set(lost.map(({ tokens }) => valuesIn(tokens).join()));
    const isReformatted = gainedValues.every((values) => values.length > 0 && lostValues.has(values.join()));
    const isRewritten = gained.length > 1 && gained.length === now.rows.length && !isReformatted;
    const isCut =
      lost.length > gained.length &&
      (old.rows.length > now.rows.length || had.size > stillThere.size) &&
      !isRewritten;
    const edited = new Set([...editsAmong(lost, gained), ...(isCut ? [] : replacedInPlace(old, now))]);
    const unlabelled = once(() => new Set(now.rows.map(withoutLabels(now.owner, after))));
    const asItWas = once(() => withoutLabels(old.owner, before));
    const repeats = (row: Row) => unlabelled().has(asItWas()(row));
    for (const mark of missing.filter((row) => !edited.has(row))) {
      const cause = repeats(mark) ? { kind: 'covered' as const, by: now.owner } : undefined;
      const guess =
        !isCut || areMerged(lost, gained) ? { kind: 'perhaps covered' as const, by: now.owner } : undefined;
      found.losses.push({ kind: 'row', test: old.owner, mark, tokens: mark.tokens, place, cause, guess });
    }
    // A row that has left no value behind gave way to another, and was not brought up to date.
    const newValues = new Set(gainedValues.flat());
    const isSwapped = ({ tokens, text }: Row) =>
      !valuesIn(tokens).some((value) => newValues.has(value)) &&
      !gained.some((row) => isNear(text, row.text));
    const inPlace = missing.filter((row) => edited.has(row));
    for (const mark of inPlace.filter(isSwapped)) {
      const cause = { kind: 'replaced' as const, by: now.owner };
      found.losses.push({ kind: 'row', test: old.owner, mark, tokens: mark.tokens, place, cause });
    }
    const changed = inPlace.find((row) => !isSwapped(row));
    if (changed)
      found.findings.push(
        note('loosen', place, `a row of this table test changed: it was ${quote(changed.text)}`, {
          subjects: [now.owner.title],
        }),
      );
  }
  return found;
}
