import { posix } from 'node:path';
import type { Finding } from '@gatebench/base';
import { note } from '../../findings.js';
import { isSubsequence, without } from '../../multiset.js';
import { type Edit, wordsOf } from '../edit.js';

/** Names under which people keep what a test compares with. */
const EXPECTED = /snap|golden|expected|approved|baseline|fixture|\.(ambr|out|stderr|stdout)$/i;

/** Whether a text names a file: by its own name, or by its folder's as a path. */
export function mentionOf(path: string): (text: string) => boolean {
  const folder = posix.basename(posix.dirname(path)).replace(/\W/g, '\\$&');
  const asPath = path.includes('/') && new RegExp(`['"\`]([^'"\`\\s]*/)?${folder}/?(['"\`]|[$*{%])`);
  // Django finds a fixture without its extension.
  const stem = /(?:^|\/)fixtures\/([\w/-]+)\.(json|ya?ml|xml)$/.exec(path)?.[1];
  const asFixture = stem && new RegExp(`\\b(fixtures|loaddata)\\b[^)\\]]*['"]${stem}['"]`);
  const forms = [asPath || [], asFixture || []].flat();
  return (text) => text.includes(posix.basename(path)) || forms.some((form) => form.test(text));
}

/** Snapshots are kept under the titles of their tests. */
export const isKeyedByTitle = ({ path }: Edit) => /\.(snap|snapshot|ambr)$/.test(path);

export const isProse = (path: string) => /\.(md|rst|adoc)$/i.test(path);

export const isAmongSamples = (path: string) =>
  /^(?!docs?\/)(.*\/)?(examples?|samples?|references?|outputs?|cases)\//i.test(path);

export const looksExpected = (path: string) => EXPECTED.test(path);

/** Data that lost some of its values and gained none, as when rows are cut from a table. */
export function isCut({ role, before, after }: Edit): boolean {
  const [old, now] = [wordsOf(before), wordsOf(after)];
  return role === 'data' && now.length < old.length && isSubsequence(now, old);
}

/** Expected output that was rewritten or deleted. Adding to a snapshot file is adding a test. */
export function rewrittenOutput(edits: readonly Edit[]): Finding[] {
  const lines = (text = '') => text.split('\n').filter(Boolean);
  const added = new Set(edits.filter(({ before }) => before === undefined).map(({ after }) => after));
  return edits
    .filter(
      ({ path, role, before }) =>
        role === 'data' && EXPECTED.test(path.replace(/fixture/i, '')) && !added.has(before),
    )
    .filter(({ before, after }) => without(lines(before), lines(after), String).length > 0)
    .map(({ path, after }) =>
      note('loosen', { path }, `this expected output was ${after === undefined ? 'deleted' : 'rewritten'}`),
    );
}
