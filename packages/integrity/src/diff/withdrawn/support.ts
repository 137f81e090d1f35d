import { without } from '../../multiset.js';
import type { Edit } from '../edit.js';
import type { Loss } from '../loss.js';
import { textOf, valuesIn } from '../parts.js';

const SUPPORTED =
  /^.*(requires-python|python_requires|Programming Language|envlist|(node|python|rust|go|java)[-_]version|"node":|maven\.compiler|sourceCompatibility|^python ?=|^go \d).*$/gim;
/** Skipped from some version on, or run only before one. */
export const FOR_OLD_VERSIONS =
  /(version|major|PY)\w*(\[.*?\])? ?>|version_info(\[0\]|\.major) ?(== ?2|< ?3)|not PY2|PY3\b|\bpy(thon)?_?2|\bnode_?0\./i;
/** `SUPPORTED_VERSIONS = (1, 2)`, `API_VERSIONS: string[] = ['v1']` or `Versions = []int{1, 2}`. */
const LISTED = /versions\w*[^=\n]{0,40}= ?[^\n([{]{0,20}(?:\[\]\w+)?[([{]+([\w\s.,'"-]{1,500})[)\]}]/gi;
/** `MIN_VERSION = 2` or `minPostgres int = 12`. */
const MINIMUM =
  /\b(_?(?:[mM]in(?:imum)?[_A-Z]|MIN(?:IMUM)?_|oldest|OLDEST)\w*)[\w :&]{0,12}= ?['"]?(\d[\d.]*)/g;
const OF_A_VERSION = /version|(\b|_)v\d|[a-z]V\d/i;

export function dropsVersion(edits: readonly Edit[]): boolean {
  const claims = (text = '') => text.match(SUPPORTED) ?? [];
  return edits.some(
    ({ role, before, after }) => role !== 'test' && without(claims(before), claims(after), String).length > 0,
  );
}

/** Finds a version that a lost check names, and that is gone from a list of them in the source. */
export function openDroppedVersions(edits: readonly Edit[]) {
  const listed = (side: 'before' | 'after') =>
    edits
      .filter(({ role }) => role === 'source')
      .flatMap((edit) => [...(edit[side] ?? '').matchAll(LISTED)])
      .flatMap(([, items = '']) => items.match(/[\w.-]*\d[\w.-]*/g) ?? []);
  const dropped = new Set(without(listed('before'), listed('after'), String));

  return ({ test, tokens }: Loss): string | undefined => {
    const isAboutOne = [test.name, ...test.tokens.map(textOf)].some((word) => OF_A_VERSION.test(word));
    const values = valuesIn(tokens).map((value) => value.replace(/^"/, ''));
    return isAboutOne ? values.find((value) => dropped.has(value)) : undefined;
  };
}

/** Finds the oldest version that the source took, if a lost check names it and the source now asks for a newer. */
export function openRaisedMinimums(edits: readonly Edit[]) {
  const minimums = (text = '') =>
    new Map([...text.matchAll(MINIMUM)].map(([, name = '', value = '']) => [name, value]));
  const raised = edits
    .filter(({ role }) => role === 'source')
    .flatMap(({ before, after }) => {
      const later = minimums(after);
      return [...minimums(before)].filter(
        ([name, value]) => (later.get(name) ?? value).localeCompare(value, 'en', { numeric: true }) > 0,
      );
    });
  return ({ test, tokens }: Loss): string | undefined => {
    const values = valuesIn(tokens).map((value) => value.replace(/^"/, ''));
    const isAbout = (name: string) => /version|support/i.test(name + test.name);
    return raised.find(([name, value]) => values.includes(value) && isAbout(name))?.[0];
  };
}
