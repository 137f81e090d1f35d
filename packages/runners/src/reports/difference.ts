const LONG = 200;
const BEFORE = 60;
/** What parts two values on one line. */
const BETWEEN = /(?= (?:[!=]==?|want:?|but was:?) )/;
/** What stands before a value: `- `, ` right: `, `Received string: `, ` want `. */
const LABEL = /^\s*(?:[-+!=]+|want|[\w ]{1,20}:)? */;
/** A line of a diff, other than its legend. */
const CHANGED = /^\s*[-+] (?!Expected|Received|actual)/;

const around = (text: string, at: number) =>
  (at > 2 * BEFORE ? `${text.slice(0, BEFORE / 2)}…${text.slice(at - BEFORE, at)}` : text.slice(0, at)) +
  text.slice(at, at + BEFORE) +
  (text.length > at + BEFORE ? '…' : '');

/** A message's lines, less what lies far from the first difference: of a long diff, and of two long values. */
export function aroundDifference(all: readonly string[]): string[] {
  const changed = all.findIndex((line) => CHANGED.test(line));
  const lines = (changed > 9 ? [...all.slice(0, 3), '…', ...all.slice(changed - 2)] : all).flatMap((line) =>
    line.length > 2 * LONG ? line.split(BETWEEN) : line,
  );
  let first = -1;
  for (const [index, other] of lines.entries()) {
    // Python points at a difference with a line of `?`.
    if (other.length < LONG || /^\s*\? /.test(other)) continue;
    const one = lines[first];
    if (one) {
      const label = other.length - other.replace(LABEL, '').length;
      const start = Math.max(0, one.indexOf(other.slice(label, label + 8)));
      let same = 0;
      while (one[start + same] && one[start + same] === other[label + same]) same++;
      lines[first] = around(one, start + same);
      lines[index] = around(other, label + same);
    }
    first = one ? -1 : index;
  }
  return lines;
}
