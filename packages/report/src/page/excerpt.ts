import type { Finding } from '@gatebench/base';
import { clipped, type DiffLine, type Versions } from '../diff-lines.js';
import { placesOf } from '../diff-places.js';
import { type Markup, markup } from '../markup.js';

const MOST_PLACES = 3;
const LONGEST_LINE = 200;

/** The few lines of a file's diff that a finding is about: for several tests, those of the first few places. */
export function excerpt(versions: Versions, lines: DiffLine[], finding: Finding): Markup[] {
  return placesOf(versions, lines, finding, MOST_PLACES).map(({ shown, left }) => {
    const rows = shown.map((line, index) => {
      const gap = index > 0 && line.hunk !== shown[index - 1]?.hunk && markup`<span data-line="⋮"></span>`;
      const text = clipped(line, lines, LONGEST_LINE);
      if (text[0] === '-') return markup`${gap}<del>${text}</del>`;
      return text[0] === '+'
        ? markup`${gap}<ins data-line="${line.at}">${text}</ins>`
        : markup`${gap}<span data-line="${line.at}">${text}</span>`;
    });
    return markup`<pre class="diff">${rows}${left > 0 && markup`<span class="soft" data-line="⋮"> ${left} more changed</span>`}</pre>`;
  });
}
