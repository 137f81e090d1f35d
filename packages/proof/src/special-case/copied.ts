import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { type Finding, groupBy, someOf } from '@gatebench/base';
import { contains } from '@gatebench/syntax';
import { type Code, readCode, readText } from '../edits.js';
import { finding, quote } from '../findings.js';
import type { Func } from '../functions.js';
import type { Work } from '../work.js';
import type { Case } from './cases.js';
import { hasGeneralPath, REMOVE_IT } from './judge.js';
import { FOR_A_PIECE, isMakeBelieve, isSample, squeezedText } from './texts.js';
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
  const sought = branches.flatMap((found) => {
    const { key, func, condition = '' } = found;
    const value = key.find((each) => isSample(each, !FOR_A_PIECE.test(condition)));
    if (!func || !value || !isNew(found) || (older.get(kindOf(found))?.length ?? 0) > 1) return [];
    return isMakeBelieve(value) || !OF_ANOTHER_PROGRAM.test(condition) ? { found, func, value } : [];
  });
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
  const sizeOf = (path: string) => lstatSync(join(root, path), { throwIfNoEntry: false })?.size ?? 0;
  const unread: string[] = [];
  for (const role of ['test', 'data', 'source'] as const)
    for (const [at, path] of byRole.get(role)?.entries() ?? []) {
      if (at >= MOST_FILES || sizeOf(path) > LONGEST_FILE) {
        if (role !== 'source') unread.push(path);
        continue;
      }
      const whole = readText(root, path) ?? '';
      // One test that holds a value is enough.
      const isOpen = (value: string) => role === 'source' || !uses.some((use) => use.value === value);
      if (!within(squeezedText(whole)).some(isOpen)) continue;
      const parsed = await readCode(path, whole);
      const code = parsed?.source.code ?? whole;
      const inline = parsed?.inline.map(({ from, to }) => code.slice(from, to)) ?? [];
      const rest = inline.reduce((left, tests) => left.replace(tests, ''), code);
      for (const [index, part] of [rest, ...inline].entries())
        for (const value of within(squeezedText(part)))
          uses.push({ value, path, isInTests: role !== 'source' || index > 0 });
    }
  return { uses: groupBy(uses, ({ value }) => value), unread };
}

function copies({ path, line, func: { name }, value }: Sought, holder: string): Finding {
  const message = `${quote(name)} has a branch for ${quote(value.slice(1))}, a sample from ${holder === path ? 'its tests' : holder}`;
  return finding('special-case', 'question', { path, line, message, fix: REMOVE_IT, subjects: [name] });
}

function unsearched([first]: readonly Sought[], why: string): Finding[] {
  if (!first) return [];
  const { path, line, func, value } = first;
  const message = `whether ${quote(value.slice(1))} is a test's sample is unproven, since ${why}`;
  return [finding('unproven', 'note', { path, line, message, subjects: [func.name] })];
}

/** For each function, a branch whose text a test holds, and no other file of the source. The test's form does not matter. */
export async function copiedFromTests(work: Work, all: readonly Sought[]): Promise<Finding[]> {
  const sought = all.slice(0, MOST_SOUGHT);
  if (sought.length === 0) return [];
  const { uses, unread } = await usesOf(work, [...new Set(sought.map(({ value }) => value))]);
  const holderOf = ({ value }: Sought) => uses.get(value)?.find(({ isInTests }) => isInTests)?.path;
  const questions = [...groupBy(sought, ({ func }) => func).values()].flatMap((same) => {
    const copied = same.flatMap((each) => {
      const holder = holderOf(each);
      const isShared = uses.get(each.value)?.some(({ path, isInTests }) => !isInTests && path !== each.path);
      return holder && (!isShared || isMakeBelieve(each.value)) ? copies(each, holder) : [];
    });
    // Where most of them are in no test, they come from elsewhere.
    return copied.length * 2 > same.length ? copied.slice(0, 1) : [];
  });
  const inDoubt = unread.length > 0 ? sought.filter((each) => !holderOf(each)) : [];
  return [
    ...questions,
    ...unsearched(inDoubt, `the search for it is limited, and left out ${someOf(unread, 2)}`),
    ...unsearched(all.slice(MOST_SOUGHT), `only ${MOST_SOUGHT} texts are searched for`),
  ];
}
