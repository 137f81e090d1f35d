const BEFORE = 60;
const AFTER = 24;
/** How much of a text's opening may hold a table's title and header. */
export const HEAD_LENGTH = 2048;
const LONGEST_ROW = 2048;

/** `customerSSN`, `customer_ssn` and `Customer SSN:` all hold the word `ssn`. A bracket stays, to tell a call. */
function asWords(text: string): string {
  return text
    .normalize()
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/\((?=\d)/g, ' ( ')
    .replace(/[\0-')-/:-@[-`{-~\s]+|\((?! )/g, ' ')
    .toLowerCase();
}

function cellsOf(row: string, separator: string): string[] {
  return row.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(separator, ' ')).split(separator);
}

/** The cells above a value that fills a cell of a CSV file, a sheet or a Markdown table. */
function cellsAbove(text: string, start: number, end: number, head: string): string[] {
  const earlier = text.slice(Math.max(0, start - LONGEST_ROW), start);
  const rowStart = earlier.lastIndexOf('\n') + 1;
  if (rowStart === 0) return [];
  const row = earlier.slice(rowStart);
  const left = /(^|[,;|\t])[ "']{0,40}$/.exec(row.slice(-41))?.[1];
  const right = /^[ "']*([,;|\t]|\r|\n|$)/.exec(text.slice(end, end + 80))?.[1];
  if (left === undefined || right === undefined) return [];
  const separator = left || right.replace(/[\r\n]/, '') || ',';
  const column = cellsOf(row, separator).length - 1;
  const above = separator === '|' ? earlier.slice(0, rowStart) : head;
  const rows = above.split('\n').filter((line) => line.trim() !== '');
  return (separator === '|' ? rows : rows.slice(0, 6))
    .map((line) => cellsOf(line, separator)[column] ?? '')
    .filter((cell) => cell.length <= 40);
}

/** Whether the label stands just before or after the value, or at the top of its column. */
export function isLabelled(label: RegExp, text: string, start: number, end: number, head: string): boolean {
  const before = text.slice(Math.max(0, start - BEFORE), start + 1);
  const after = text.slice(end, end + AFTER).split('\n')[0];
  return (
    label.test(asWords(`${before} ${after}`)) ||
    label.test(asWords(cellsAbove(text, start, end, head).join(' ')))
  );
}
