import type { Finding } from '@gatebench/base';
import { structuredPatch } from 'diff';
import { type Markup, markup } from '../markup.js';

const LINES_BEFORE = 3;
const MOST_LINES = 14;
const MOST_PLACES = 3;
const LONGEST_LINE = 200;
/** Diffing costs the square of this, and files that differ more have no few lines to show. */
const MOST_EDITS = 2000;

/** A file's text at the base and now. Empty where it did not exist. */
export interface Versions {
  before: string;
  after: string;
}

export interface DiffLine {
  /** With its leading `+`, `-` or space. */
  text: string;
  /** Where it is, or was removed from, in the current file. */
  at: number;
  hunk: number;
}

export function diffLines({ before, after }: Versions): DiffLine[] {
  const options = { context: LINES_BEFORE, maxEditLength: MOST_EDITS, stripTrailingCr: true };
  const hunks = structuredPatch('', '', before, after, '', '', options)?.hunks ?? [];
  return hunks.flatMap(({ lines, newStart }, hunk) => {
    let at = newStart;
    return lines
      .filter((text) => !text.startsWith('\\'))
      .map((text) => ({ text, hunk, at: text.startsWith('-') ? at : at++ }));
  });
}

const isChange = ({ text }: DiffLine) => !text.startsWith(' ');

function naming(lines: DiffLine[], subjects: readonly string[]): DiffLine[] {
  const names = subjects.map((subject) => subject.split(/ > |::/).at(-1) || subject);
  return lines.filter((line) => isChange(line) && names.some((name) => line.text.includes(name)));
}

/** The line that a finding is about: one that names its subject, else the first change from its place on. */
function anchorOf(lines: DiffLine[], { line = 1, subjects = [] }: Finding): DiffLine | undefined {
  const named = naming(lines, subjects);
  const candidates = named.length > 0 ? named : lines.filter(isChange);
  return candidates.find(({ at }) => at >= line) ?? candidates.at(-1);
}

/** Where a long run of lines was edited one for one, each stands beside what it became. */
function interleaved(lines: DiffLine[]): DiffLine[] {
  const result = [...lines];
  const signs = lines.map(({ text }) => text[0]).join('');
  for (const { 1: removed = '', 2: added = '', index } of signs.matchAll(/(-+)(\+*)/g)) {
    if (removed.length !== added.length || removed.length <= LINES_BEFORE) continue;
    for (const [at, now] of lines.slice(index + removed.length, index + 2 * removed.length).entries())
      result.splice(index + 2 * at, 2, { ...(lines[index + at] as DiffLine), at: now.at }, now);
  }
  return result;
}

function around(anchor: DiffLine, scope: DiffLine[]): Markup {
  const start = Math.max(0, scope.indexOf(anchor) - LINES_BEFORE);
  const shown = scope.slice(start, start + MOST_LINES);
  const rows = shown.map(({ text, at, hunk }, index) => {
    const gap = index > 0 && hunk !== shown[index - 1]?.hunk && markup`<span data-line="⋮"></span>`;
    const clipped = text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
    if (text.startsWith('-')) return markup`${gap}<del>${clipped}</del>`;
    return text.startsWith('+')
      ? markup`${gap}<ins data-line="${at}">${clipped}</ins>`
      : markup`${gap}<span data-line="${at}">${clipped}</span>`;
  });
  const left = scope.slice(start + MOST_LINES).filter(isChange).length;
  return markup`<pre class="diff">${rows}${left > 0 && markup`<span class="soft" data-line="⋮"> ${left} more changed</span>`}</pre>`;
}

/** The few lines of a file's diff that a finding is about: for several tests, those of the first few places. */
export function excerpt(whole: DiffLine[], finding: Finding): Markup | undefined {
  const lines = interleaved(whole);
  const first = anchorOf(lines, finding);
  if (!first) return undefined;
  // A finding with no place, as for a loosened rule, may be about any of the file's changes.
  if (finding.line === undefined && finding.subjects === undefined) return around(first, lines);
  const others = finding.rule.startsWith('integrity/') ? (finding.subjects ?? []).slice(1) : [];
  const anchors = [first, ...others.flatMap((subject) => naming(lines, [subject])[0] ?? [])];
  const places = anchors.filter(({ hunk }, at) => anchors.findIndex((each) => each.hunk === hunk) === at);
  return markup`${places.slice(0, MOST_PLACES).map((anchor) =>
    around(
      anchor,
      lines.filter(({ hunk }) => hunk === anchor.hunk),
    ),
  )}`;
}
