import { decodeText, UserError } from '@gatebench/base';
import type { Pair } from '@gatebench/stats';
import { CsvError, parse } from 'csv-parse/sync';

const COLUMNS = ['case', 'off', 'on'];
const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a title and notes may push the header. */
const HEADER_LINES = 50;
const PASS = /^(1([.,]0+)?(e\+0+)?|true|pass(ed)?|y(es)?)$/i;
const FAIL = /^(0([.,]0+)?(e\+0+)?|false|fail(ed)?|no?)$/i;
const TOTALS = /^((grand )?totals?|subtotal|average):?$/i;

type Refuse = (problem: string, fix: string) => never;

const fold = (cell: string) => cell.trim().toLowerCase();
const isHeader = (cells: string[]) => COLUMNS.every((name) => cells.some((cell) => fold(cell) === name));
const quoted = (cell: string) => JSON.stringify(cell.length > 40 ? `${cell.slice(0, 40)}…` : cell);

/** Equal for names that may be one case typed twice. Counting such a case as two would shrink its test's p. */
const likeness = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}]|\.$/gu, '');

function findHeader(text: string, path: string): { line: number; offset: number; delimiter: string } {
  let offset = 0;
  for (const [index, row] of text.split('\n', HEADER_LINES).entries()) {
    const delimiter = DELIMITERS.find((each) => isHeader(row.replaceAll('"', '').split(each)));
    if (delimiter) return { line: index + 1, offset, delimiter };
    offset += row.length + 1;
  }
  throw new UserError(
    `has no header that names the columns case, off and on in its first ${HEADER_LINES} lines`,
    {
      path,
      line: 1,
      fix: 'save it as CSV, with the line `case,off,on` above the rows',
    },
  );
}

/** Each row that holds anything, from the header down, with the line that it starts on. */
function* rowsOf(text: string, path: string): Generator<[cells: string[], line: number]> {
  const { line: headerLine, offset, delimiter } = findHeader(text, path);
  let rows: string[][];
  try {
    rows = parse(text.slice(offset), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The parser notices at the end of the file, so find where the rows that it could read stop.
    const read = Buffer.from(text.slice(offset)).subarray(0, Number(error.bytes)).toString();
    throw new UserError('a quotation mark is opened and not closed', {
      path,
      line: headerLine + read.split('\n').length - 1,
      fix: 'close it, or write a mark inside a quoted cell twice',
    });
  }
  let line = headerLine;
  for (const row of rows) {
    const cells = row.map((cell) => cell.trim());
    if (cells.some(Boolean)) yield [cells, line];
    line++;
    for (const cell of row) if (cell.includes('\n')) line += cell.split('\n').length - 1;
  }
}

function columnsOf(header: string[], refuse: Refuse): number[] {
  const names = header.map(fold);
  const twice = COLUMNS.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (twice) refuse(`two columns are called ${twice}`, 'rename or remove one');
  if (!isHeader(header)) refuse('the header is one quoted cell', 'remove the quotation marks around it');
  return COLUMNS.map((name) => names.indexOf(name));
}

function resultOf(cell: string, column: string, refuse: Refuse): boolean {
  if (PASS.test(cell)) return true;
  if (FAIL.test(cell)) return false;
  return refuse(
    cell === ''
      ? `${column} is empty`
      : `${column} is ${quoted(cell)}, which is neither a pass nor a failure`,
    'write 1 or 0, true or false, pass or fail; a row is one pair, so remove it if an arm has no result',
  );
}

/** Reads `case,off,on` rows as spreadsheets save them. Whatever could be read in two ways is refused. */
export function parsePairs(bytes: Uint8Array, path: string): Pair[] {
  const text = decodeText(bytes)
    .normalize()
    .replace(/\r+\n?/g, '\n');
  const pairs: Pair[] = [];
  const spellings = new Map<string, string>();
  let columns: number[] = [];
  let width = 0;
  let line = 1;
  const refuse: Refuse = (problem, fix) => {
    throw new UserError(problem, { path, line, fix });
  };

  for (const [cells, at] of rowsOf(text, path)) {
    line = at;
    // A header may come again, where files were joined.
    if (width === 0 || isHeader(cells)) {
      columns = columnsOf(cells, refuse);
      width = cells.length;
      continue;
    }
    if (cells.slice(width).some(Boolean)) {
      refuse(
        `has ${cells.length} cells, and the header has ${width}`,
        'quote a cell that holds the separator',
      );
    }
    const [name = '', off = '', on = ''] = columns.map((column) => cells[column]);
    if (name === '') refuse('case is empty', 'name the case on every row; merged cells save it only once');
    if (TOTALS.test(name))
      refuse(`${quoted(name)} looks like a row of totals`, 'remove the row, or rename the case');
    const key = likeness(name);
    const earlier = spellings.get(key) ?? name;
    if (earlier !== name) {
      refuse(
        `${quoted(name)} may or may not be the case ${quoted(earlier)}`,
        'spell them alike, or further apart',
      );
    }
    spellings.set(key, name);
    pairs.push({ case: name, off: resultOf(off, 'off', refuse), on: resultOf(on, 'on', refuse) });
  }
  if (pairs.length === 0) refuse('has a header and no rows', 'add a row for each pair, such as `task-1,0,1`');
  return pairs;
}
