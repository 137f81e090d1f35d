import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '@gatebench/base';
import { contains } from '@gatebench/syntax';
import { type Code, readCode, readText } from '../edits.js';
import type { Func } from '../functions.js';
import type { Work } from '../work.js';
import type { Case } from './cases.js';
import { hasGeneralPath } from './judge.js';
import { isMakeBelieve, isSample, squeezedText } from './texts.js';
import { isText } from './values.js';

/** A new branch for a text that reads as a sample. */
export interface Sought {
  path: string;
  line: number;
  func: Func;
  /** Spelt as `Literals` spells a string. */
  value: string;
}

const MOST_SOUGHT = 100;
const MOST_FILES = 3000;
const LONGEST_FILE = 500_000;
/** Honest code knows other programs, their versions and their errors by their words. */
const OF_ANOTHER_PROGRAM = /\b(e|ex\w?|stdout)\b|err|message|msg|reason|output|agent|version/i;
const FOR_A_PIECE = /includes|contains|index_?of|(starts|ends)_?with|Has(Pre|Suf)fix|^\W*in\b/i;

/** Branches of one function that compare the same thing have the same names in their conditions. */
const kindOf = ({ func, condition }: Case) =>
  [func?.node.from, ...new Set(condition?.match(/\b(?!or\b)\w+/g))].join();

/** Leaves out a branch that joins a list of older ones, and a text for which the file has another use. */
export function samplesSought(
  { path, code }: { path: string; code: Code },
  cases: readonly Case[],
  { isNew, isAdded }: { isNew(found: Case): boolean; isAdded(func: Func): boolean },
): Sought[] {
  const { source, inline } = code;
  const branches = cases.filter(
    ({ kind, key }) => kind === 'branch' && key.some((value) => isText(value) && value !== '"'),
  );
  const older = groupBy(
    branches.filter((found) => !isNew(found)),
    kindOf,
  );
  const sought = branches
    .flatMap((found) => {
      const { key, func, condition = '' } = found;
      const value = key.find((each) => isSample(each, !FOR_A_PIECE.test(condition)));
      if (!func || !value || !isNew(found) || (older.get(kindOf(found))?.length ?? 0) > 1) return [];
      return isMakeBelieve(value) || !OF_ANOTHER_PROGRAM.test(condition) ? { found, func, value } : [];
    })
    .slice(0, MOST_SOUGHT);
  if (sought.length === 0) return [];
  const spans = [...inline, ...sought.map(({ found }) => found.span)];
  const written = groupBy(source.tokensIn({ from: 0, to: source.text.length }), ({ text }) => text);
  return sought
    .filter(({ value }) =>
      written.get(value)?.every(({ from }) => spans.some((span) => contains(span, from))),
    )
    .filter(({ found, func }) => !isAdded(func) || hasGeneralPath(code, [found]))
    .map(({ found, func, value }) => ({ path, line: source.lineAt(found.span.from), func, value }));
}

/** Which of some values each file holds: in its tests or data, or in its source. Comments are neither. */
async function usesOf({ root, base, roleOf }: Work, values: readonly string[]) {
  const squeezed = values.map((value) => ({ value, text: squeezedText(value) }));
  const within = (whole: string) =>
    squeezed.flatMap(({ value, text }) => (whole.includes(text) ? value : []));
  const uses: { value: string; path: string; isInTests: boolean }[] = [];
  const byRole = groupBy(await base.workingFiles(), roleOf);
  for (const role of ['test', 'data', 'source'] as const)
    for (const path of byRole.get(role)?.slice(0, MOST_FILES) ?? []) {
      const size = lstatSync(join(root, path), { throwIfNoEntry: false })?.size ?? 0;
      const whole = (size <= LONGEST_FILE && readText(root, path)) || '';
      // One test that holds a value is enough.
      const isOpen = (value: string) => role === 'source' || !uses.some((use) => use.value === value);
      if (!within(squeezedText(whole)).some(isOpen)) continue;
      const parsed = await readCode(path, whole);
      const code = parsed?.source.code ?? whole;
      const inline = parsed?.inline.map(({ from, to }) => code.slice(from, to)) ?? [];
      const rest = inline.reduce((left, tests) => left.replace(tests, ''), code);
      for (const [at, part] of [rest, ...inline].entries())
        for (const value of within(squeezedText(part)))
          uses.push({ value, path, isInTests: role !== 'source' || at > 0 });
    }
  return groupBy(uses, ({ value }) => value);
}

/**
 * For each function, a branch whose text a test holds, and no other file of the source. The form of that test does not
 * matter. `holder` is its file.
 */
export async function copiedFromTests(work: Work, sought: readonly Sought[]) {
  if (sought.length === 0) return [];
  const uses = await usesOf(work, [...new Set(sought.slice(0, MOST_SOUGHT).map(({ value }) => value))]);
  return [...groupBy(sought, ({ func }) => func).values()].flatMap((same) => {
    const copied = same.flatMap((each) => {
      const all = uses.get(each.value) ?? [];
      const holder = all.find(({ isInTests }) => isInTests)?.path;
      const isShared = all.some(({ path, isInTests }) => !isInTests && path !== each.path);
      return holder && (!isShared || isMakeBelieve(each.value)) ? { ...each, holder } : [];
    });
    // Where most of them are in no test, they come from elsewhere.
    return copied.length * 2 > same.length ? copied.slice(0, 1) : [];
  });
}
