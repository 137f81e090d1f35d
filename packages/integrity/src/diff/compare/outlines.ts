import type { Finding } from '@gatebench/base';
import { isCode, type Outline, outline } from '@gatebench/syntax';
import { note } from '../../findings.js';
import type { Edit } from '../edit.js';
import { ofBothSides, sidesOf } from './conflicts.js';

/** Rust keeps tests among its source. */
export const mayHoldTests = ({ path, role }: Edit) =>
  role === 'test' || (role === 'source' && path.endsWith('.rs'));

/** Both versions' tests. A file that cannot be parsed on one side is left out of both, and named. */
export async function readOutlines(edits: readonly Edit[]) {
  const found = { before: [] as Outline[], after: [] as Outline[], unread: [] as Finding[] };
  for (const edit of edits.filter((each) => mayHoldTests(each) && isCode(each.path))) {
    const { path, role, before, after } = edit;
    const read = (text?: string) => (text === undefined ? null : outline(path, text, role === 'source'));
    const [ourText = before, theirText] = sidesOf(edit);
    const [ours, theirs, now] = [await read(ourText), await read(theirText), await read(after)];
    const old = ours && theirs ? ofBothSides(ours, theirs, now?.parts ?? []) : ours;
    const line = now?.unreadFrom;
    if (old === undefined || now === undefined) {
      found.unread.push(
        note('not-done', { path }, 'this file is too long to parse, so its tests were not compared'),
      );
      continue;
    }
    if (line ?? old?.unreadFrom)
      found.unread.push(
        note(
          'not-done',
          { path, line },
          'this file could not all be parsed, so some of its tests were not compared',
        ),
      );
    // A test whose name is still in the text may be one of those that the error hides.
    const seen = new Set(now?.parts.map(({ name }) => name));
    const isHidden = (name: string) => !!line && !seen.has(name) && !!after?.includes(name);
    if (old) found.before.push({ ...old, parts: old.parts.filter(({ name }) => !isHidden(name)) });
    if (now) found.after.push(now);
  }
  return found;
}
