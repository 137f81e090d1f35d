import { posix } from 'node:path';
import { callsIn, type Test } from '@gatebench/syntax';
import { parse } from 'csv-parse/sync';
import { readText } from '../edits.js';
import type { Work } from '../work.js';
import { type Example, nearby } from './examples.js';
import { rowsBeside } from './samples.js';
import { asText, asValue, isEdge } from './values.js';

const MOST_FILES = 5;
const MOST_ROWS = 2000;
const MOST_READERS = 5;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Spelt as `Literals` spells them. */
function valuesOf(value: unknown): string[] {
  if (isNested(value)) return Object.values(value).flatMap(valuesOf);
  return [typeof value === 'string' ? asText(value) : String(value)];
}

/** The items of the outermost lists, or else the keys with their values. */
function rowsIn(data: unknown): unknown[][] {
  if (Array.isArray(data)) return data.filter(isNested).map(Object.values);
  const entries = isNested(data) ? Object.entries(data) : [];
  const listed = entries.flatMap(([, value]) => rowsIn(value));
  return listed.length > 0 ? listed : entries;
}

const jsonRows = (text: string) =>
  rowsIn(JSON.parse(text))
    .slice(0, MOST_ROWS)
    .map((row) => row.map(valuesOf));

const csvRows = (text: string) =>
  parse(text, { delimiter: [',', ';', '\t'], relax_column_count: true, trim: true, to: MOST_ROWS }).map(
    (row) => row.map((cell) => [cell ? asValue(cell) : '"']),
  );

function readRows(root: string, path: string): string[][][] {
  try {
    return (path.endsWith('.json') ? jsonRows : csvRows)(readText(root, path) ?? '');
  } catch {
    // Tests keep malformed files on purpose.
    return [];
  }
}

const expectsNoValue = ({ checks }: Test) =>
  checks.some(({ tokens }) => tokens.every(({ kind, text }) => kind !== 'value' || isEdge(text)));

/** The cases in the files that a test file names, and that the change left alone. `parts` are its outline's. */
export async function examplesInData(work: Work, parts: readonly Test[]): Promise<Example[]> {
  const { root, base, changes } = work;
  const namesIn = ({ tokens }: Test) =>
    tokens.flatMap(({ text }) => /[^"/]+\.(json|[ct]sv)$/.exec(text)?.[0] ?? []);
  const names = new Set(parts.flatMap(namesIn));
  const changed = new Set(changes.map(({ path }) => path));
  const words = new Set(parts.flatMap(({ tokens }) => tokens.flatMap(({ text }) => text.split(/["/]/))));
  // `*.csv` names the files of a folder that is named too.
  const isNamed = (path: string) =>
    names.has(posix.basename(path)) ||
    (names.has(`*${posix.extname(path)}`) && words.has(posix.basename(posix.dirname(path))));
  const kept = (await base.workingFiles()).filter((path) => !changed.has(path));
  const tests = parts.filter(({ kind }) => kind === 'test');
  const tabled = kept
    .filter(isNamed)
    .slice(0, MOST_FILES)
    .flatMap((path) => {
      const naming = tests.filter((test) => namesIn(test).includes(posix.basename(path)));
      const rows = readRows(root, path);
      return (naming.length > 0 ? naming : tests).slice(0, MOST_READERS).flatMap((test) => {
        const callees = callsIn(test.tokens);
        return rows.map((inputs) => ({ test, callees, inputs, expected: undefined }));
      });
    });
  // A test that goes through rows from elsewhere expects no value of its own.
  const readers = tests.filter(expectsNoValue).slice(0, MOST_READERS);
  const rows = readers.length > 0 ? await rowsBeside(work, kept, words) : [];
  return [...tabled, ...readers.flatMap((test) => nearby(test, rows))];
}
