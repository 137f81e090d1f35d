import { printable } from '@gatebench/base';
import { structuredPatch } from 'diff';

export const CONTEXT = 3;
/** Diffing costs the square of this. A file that differs more is shown as replaced whole. */
const MOST_EDITS = 2000;
/** How much of a long line is kept before the place where it differs. */
const LEAD = 60;

/** A file's text at the base and now. Empty where it did not exist. */
export interface Versions {
  before: string;
  after: string;
  /** Its earlier path and its present one, if those differ. */
  moved?: [string, string];
}

export interface DiffLine {
  /** With its leading `+`, `-` or space. */
  text: string;
  /** Where it is, or was removed from, in the current file. */
  at: number;
  hunk: number;
}

export const movedText = ({ moved }: Versions) => moved && printable(`renamed: ${moved.join(' → ')}`);

export const isChange = ({ text }: DiffLine) => text[0] !== ' ';

/** Where a long run of lines was edited one for one, each stands beside what it became. */
function interleaved(lines: DiffLine[]): DiffLine[] {
  const result = [...lines];
  const signs = lines.map(({ text }) => text[0]).join('');
  for (const { 1: removed = '', 2: added = '', index } of signs.matchAll(/(-+)(\+*)/g)) {
    if (removed.length !== added.length || removed.length <= CONTEXT) continue;
    for (const [at, now] of lines.slice(index + removed.length, index + 2 * removed.length).entries())
      result.splice(index + 2 * at, 2, { ...(lines[index + at] as DiffLine), at: now.at }, now);
  }
  return result;
}

export function diffLines({ before, after }: Versions, context = CONTEXT): DiffLine[] {
  const options = { context, maxEditLength: MOST_EDITS, stripTrailingCr: true };
  const signed = (sign: string, text: string) =>
    text.match(/[^\n]*\n|[^\n]+/g)?.map((line) => sign + line.trimEnd()) ?? [];
  const hunks = structuredPatch('', '', before, after, '', '', options)?.hunks ?? [
    { newStart: 1, lines: [...signed('-', before), ...signed('+', after)] },
  ];
  return interleaved(
    hunks.flatMap(({ lines, newStart: at }, hunk) =>
      lines
        .filter((text) => text[0] !== '\\')
        .map((text) => ({ text, hunk, at: text[0] === '-' ? at : at++ })),
    ),
  );
}

/** A long line is cut around its first difference from the likest line on the other side of its hunk. */
export function clipped({ text, hunk }: DiffLine, lines: DiffLine[], longest: number): string {
  if (text.length <= longest) return text;
  let shared = 0;
  for (const other of lines) {
    if (other.hunk !== hunk || !['+-', '-+'].includes(`${text[0]}${other.text[0]}`)) continue;
    let at = 1;
    while (at < text.length && text[at] === other.text[at]) at++;
    shared = Math.max(shared, at);
  }
  const rest = shared > longest - LEAD ? `${text[0]}…${text.slice(shared - LEAD)}` : text;
  return rest.length > longest ? `${rest.slice(0, longest)}…` : rest;
}
