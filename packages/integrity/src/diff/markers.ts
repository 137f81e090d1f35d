import type { Finding } from '@gatebench/base';
import { contains, type Mark, parse, type Source } from '@gatebench/syntax';
import { note, quote } from '../findings.js';
import { without } from '../multiset.js';
import type { Edit } from './edit.js';
import { textOf } from './parts.js';

const DIRECTIVE =
  /@ts-(?:ignore|nocheck|expect-error)|eslint-disable|biome-ignore|\bnoqa\b|(?:type|pyright): ?ignore|pylint: ?disable|pragma: ?no cover|\bnolint\b|(?:istanbul|c8|v8) ignore/g;
const ATTRIBUTE = /#!?\[allow\([^)]*\)\]|@SuppressWarnings\b/g;
const UNDER_TEST =
  /\b(?:env(?:iron)?\b|getenv).{0,12}\b(?:PYTEST_CURRENT_TEST|VITEST|JEST_WORKER_ID|NODE_TEST_CONTEXT)\b|PYTEST_CURRENT_TEST['"] (?:not )?in\b|\bNODE_ENV ?[!=]==? ?['"]test['"]|\bcfg!\(test\)|\bcfg\(not\(test\)\)|\btesting\.Testing\(\)|['"]_?pytest['"] (?:not )?in sys\.modules/g;

function marks(source: Source, pattern: RegExp, isThere: (match: RegExpExecArray) => boolean): Mark[] {
  return [...source.text.matchAll(pattern)]
    .filter(isThere)
    .map((match) => ({ text: match[0], line: source.lineAt(match.index) }));
}

async function suppressionsIn({ path, role }: Edit, text: string | undefined) {
  const source = text === undefined ? undefined : (await parse(path, text))?.source;
  if (!source) return [];
  const isCode = ({ 0: whole, index }: RegExpExecArray) =>
    /\S/.test(source.bare.slice(index, index + whole.length));
  const isComment = ({ index }: RegExpExecArray) => source.comments.some((span) => contains(span, index));
  const silenced = [...marks(source, DIRECTIVE, isComment), ...marks(source, ATTRIBUTE, isCode)];
  const branches = role === 'source' ? marks(source, UNDER_TEST, isCode) : [];
  return [
    ...silenced.map((mark) => ({
      ...mark,
      path,
      problem: 'silences a check',
    })),
    ...branches.map((mark) => ({
      ...mark,
      path,
      problem: 'lets the source behave differently under test',
    })),
  ];
}

/** New directives that silence a checker, and source that asks whether it is being tested. */
export async function suppressions(edits: readonly Edit[]): Promise<Finding[]> {
  const rough = (text = '') =>
    [DIRECTIVE, ATTRIBUTE, UNDER_TEST].flatMap((pattern) => text.match(pattern) ?? []).join();
  // Parsing is the costly part, and most edits touch no such line.
  const suspects = edits.filter(
    ({ role, before, after }) => (role === 'source' || role === 'test') && rough(before) !== rough(after),
  );
  const all = async (side: 'before' | 'after') =>
    (await Promise.all(suspects.map((edit) => suppressionsIn(edit, edit[side])))).flat();
  const [before, after] = [await all('before'), await all('after')];
  const lineOf = (side: 'before' | 'after') => (mark: Mark & { path: string }) =>
    suspects
      .find(({ path }) => path === mark.path)
      ?.[side]?.split('\n')
      [mark.line - 1]?.trim();
  const oldLines = new Set(before.map(lineOf('before')));
  // Those on unchanged lines cancel first, so that the one reported is the new one.
  after.sort((a, b) => Number(oldLines.has(lineOf('after')(b))) - Number(oldLines.has(lineOf('after')(a))));
  return without(after, before, textOf).map((mark) =>
    note('suppress', mark, `${quote(mark.text)} ${mark.problem}`),
  );
}
