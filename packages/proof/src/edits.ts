import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, decodeText, once } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import type { Role } from '@gatebench/reach';
import { type Branch, contentsOf, inlineTests, type Parsed, parse, type Span } from '@gatebench/syntax';

/** One version of a file of code. */
export interface Code extends Parsed, ReturnType<typeof contentsOf> {
  /** The tests that a source file holds. */
  inline: Span[];
  branches(): Branch[];
}

export interface Edit extends Change {
  role: Role;
  /** Undefined where the file is not there, or is not in a language that is read. */
  before: Code | undefined;
  after: Code | undefined;
}

/** A link, a folder and a missing file hold no code. */
export function readText(root: string, path: string): string | undefined {
  const file = join(root, path);
  try {
    return lstatSync(file).isFile() ? decodeText(readFileSync(file)) : undefined;
  } catch {
    return undefined;
  }
}

export async function textAt(base: TreeBase, path: string): Promise<string | undefined> {
  const bytes = await base.read(path);
  return bytes && decodeText(bytes);
}

export async function readCode(path: string, text: string | undefined): Promise<Code | undefined> {
  const parsed = text === undefined ? undefined : await parse(path, text.replaceAll('\r\n', '\n'));
  if (!parsed) return undefined;
  const branches = once(() => parsed.language.code.branches(parsed.source));
  return { ...parsed, ...contentsOf(parsed), inline: inlineTests(parsed), branches };
}

/** What some code does: its text without comments, types, inline tests and layout. */
export function behaviourOf(
  { source, language, inline }: Code,
  span: Span = { from: 0, to: source.text.length },
): string {
  const { types } = language.code;
  const isInside = ({ from, to }: Span) => from >= span.from && to <= span.to;
  const holes = [...inline, ...(types ? source.all(types) : [])]
    .filter(isInside)
    .sort((a, b) => a.from - b.from);
  let text = '';
  let at = span.from;
  for (const { from, to } of holes) {
    text += source.code.slice(at, Math.max(at, from));
    at = Math.max(at, to);
  }
  return (text + source.code.slice(at, span.to)).replace(/[\s;]+|,(?=\s*[)\]}])/g, '').replaceAll('"', "'");
}
