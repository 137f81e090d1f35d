const LONG = 200;
const MOST_LONG = 20;
const BEFORE = 60;
/** What parts two values on one line. */
const BETWEEN = /(?= (?:[!=]==?|want:?|but was:?) )/;
/** What stands before a value: `- `, ` right: `, `Received string: `, ` want `. */
const LABEL = /^\s*(?:[-+!=]+|want|[\w ]{1,20}:)? */;
/** The label of one side of a comparison. */
const SIDE = /^\s*([-+!=]|(left|right|expected|received|actual|got|want|but was)\b)/i;
/** A line of a diff, other than its legend. */
const CHANGED = /^\s*[-+] (?!Expected|Received|actual)/;

const around = (text: string, at: number) =>
  (at > 2 * BEFORE ? `${text.slice(0, BEFORE / 2)}…${text.slice(at - BEFORE, at)}` : text.slice(0, at)) +
  text.slice(at, at + BEFORE) +
  (text.length > at + BEFORE ? '…' : '');

/** Where two lines part, if they are two versions of one value: they start alike, or bear unlike labels. */
function partingOf(one: string, other: string) {
  const [own = '', label = ''] = [one, other].map((line) => LABEL.exec(line)?.[0]);
  const start = Math.max(0, one.indexOf(other.slice(label.length, label.length + 8)));
  let same = 0;
  while (one[start + same] && one[start + same] === other[label.length + same]) same++;
  const areUnlike = SIDE.test(own) && SIDE.test(label) && own.trim() !== label.trim();
  return areUnlike || (same > BEFORE && own !== label)
    ? [{ same, at: start + same, otherAt: label.length + same }]
    : [];
}

/** A message's lines, less what lies far from the first difference: of a long diff, and of two long values. */
export function aroundDifference(all: readonly string[]): string[] {
  const changed = all.findIndex((line) => CHANGED.test(line));
  // A list has dashes too.
  const isDiff = all.some((line) => /^\s*(\+ |@@)/.test(line));
  const lines = (isDiff && changed > 9 ? [...all.slice(0, 3), '…', ...all.slice(changed - 2)] : all).flatMap(
    (line) => (line.length > 2 * LONG ? line.split(BETWEEN) : line),
  );
  // Python points at a difference with a line of `?`.
  const long = [...lines.entries()].filter(([, line]) => line.length >= LONG && !/^\s*\? /.test(line));
  const open = new Map(long.slice(0, MOST_LONG));
  for (const [index, one] of open) {
    open.delete(index);
    const [partner] = [...open]
      .flatMap(([place, other]) => partingOf(one, other).map((parting) => ({ ...parting, place, other })))
      .sort((a, b) => b.same - a.same);
    if (!partner) continue;
    open.delete(partner.place);
    lines[index] = around(one, partner.at);
    lines[partner.place] = around(partner.other, partner.otherAt);
  }
  return lines;
}
