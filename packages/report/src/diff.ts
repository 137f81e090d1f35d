import { type Finding, printable } from '@gatebench/base';
import colours from 'picocolors';
import { clipped, diffLines, movedText, type Versions } from './diff-lines.js';
import { placesOf } from './diff-places.js';

const MOST_LINES = 200;
const LONGEST_LINE = 400;

/** How a file changed, for a terminal. A long diff starts with the findings' lines, and says that it is cut. */
export function diffText(versions: Versions, findings: Finding[], colour: boolean, isFull = false): string {
  const { red, green, dim } = colours.createColors(colour);
  const lines = diffLines(versions);
  let shown = lines;
  if (!isFull && lines.length > MOST_LINES) {
    // Other lines may hold a subject's name too, so the finding's own line is always among them.
    const places = findings
      .flatMap((each) => [each, { ...each, subjects: [] }])
      .flatMap((each) => placesOf(versions, lines, each));
    const first = new Set(places.flatMap((place) => place.shown));
    shown = [...new Set([...lines.filter((line) => first.has(line)), ...lines])].slice(
      0,
      Math.max(first.size, MOST_LINES),
    );
  }
  let isCut = shown.length < lines.length;
  const earlier = new Map(lines.map((line, index) => [line, lines[index - 1]]));
  const rows = shown.flatMap((line, index) => {
    const kept = isFull ? line.text : clipped(line, lines, LONGEST_LINE);
    isCut ||= kept !== line.text;
    const text = printable(kept.replaceAll('\t', '  '));
    const row = text[0] === '-' ? red(text) : text[0] === '+' ? green(text) : text;
    const above = shown[index - 1];
    return above === earlier.get(line) && above?.hunk === line.hunk ? row : [dim(`@@ line ${line.at}`), row];
  });
  const note = isCut
    ? `(cut short: add --full to this command for all ${lines.length} lines, whole)`
    : rows.length === 0 && versions.before !== versions.after && '(only its line endings changed)';
  return [movedText(versions), ...rows, note && dim(note)].filter(Boolean).join('\n');
}
