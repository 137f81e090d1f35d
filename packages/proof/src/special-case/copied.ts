import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '@gatebench/base';
import { contains } from '@gatebench/syntax';
import { type Code, readCode, readText } from '../edits.js';
import type { Work } from '../work.js';
import type { Case } from './cases.js';
import { hasGeneralPath } from './judge.js';
import { isSample, squeezedText } from './texts.js';
import { isEdge, isText } from './values.js';

/** A new branch for a text that reads as a sample, and that only tests hold. Their form does not matter. */
export interface Copied {
  found: Case;
  text: string;
  /** The file of tests or data that holds it. */
  holder: string;
}

const MOST_FILES = 3000;
const LONGEST_FILE = 500_000;
/** Honest code knows another program's errors and output by their words. */
const OF_A_MESSAGE = /\b(e|ex\w?|\w*([eE]rr|[mM]essage|[mM]sg|[rR]eason|[oO]utput|stdout|[aA]gent)\w*)\b/;

const namesIn = ({ condition }: Case) => [...new Set(condition?.match(/\b(?!or\b)\w+/g))].join();
const samplesOf = ({ key }: Case) => key.filter(isSample).map((value) => value.slice(1));

/** The new cases that look for a sample, apart from a list of facts, and whose text the file has no other use for. */
export function samplesSought(
  code: Code,
  cases: readonly Case[],
  isNew: (found: Case) => boolean,
  isAdded: (func: NonNullable<Case['func']>) => boolean,
): Case[] {
  const { source, inline } = code;
  const branches = cases.filter(({ kind, key }) => kind === 'branch' && !key.every(isEdge));
  const sought = branches.filter((found) => isNew(found) && samplesOf(found).length > 0);
  const spans = [...inline, ...sought.map(({ span }) => span)];
  const elsewhere = new Set(
    source
      .tokensIn({ from: 0, to: sought.length > 0 ? source.text.length : 0 })
      .flatMap(({ text, from }) => (isText(text) && !spans.some((span) => contains(span, from)) ? text : [])),
  );
  return sought.filter((found) => {
    const { func, key, group, condition } = found;
    const peers = branches.filter((other) => other.group === group && namesIn(other) === namesIn(found));
    return (
      !!func &&
      (!isAdded(func) || hasGeneralPath(code, [found])) &&
      !OF_A_MESSAGE.test(condition ?? '') &&
      peers.filter((other) => !isNew(other) && other.key.some(isText)).length < 2 &&
      !key.filter(isSample).some((value) => elsewhere.has(value))
    );
  });
}

/** Which of some texts each file holds: in its tests or data, or in its source. Comments are neither. */
async function usesOf({ root, base, roleOf }: Work, texts: readonly string[]) {
  const within = (whole: string) => texts.filter((text) => whole.includes(squeezedText(text)));
  const uses: { text: string; path: string; isInTests: boolean }[] = [];
  const byRole = groupBy(await base.workingFiles(), roleOf);
  for (const role of ['test', 'data', 'source'] as const)
    for (const path of byRole.get(role)?.slice(0, MOST_FILES) ?? []) {
      const size = lstatSync(join(root, path), { throwIfNoEntry: false })?.size ?? 0;
      const whole = (size <= LONGEST_FILE && readText(root, path)) || '';
      if (within(squeezedText(whole)).length === 0) continue;
      const parsed = await readCode(path, whole);
      const code = parsed?.source.code ?? whole;
      const inline = parsed?.inline.map(({ from, to }) => code.slice(from, to)) ?? [];
      const rest = inline.reduce((left, tests) => left.replace(tests, ''), code);
      for (const [at, part] of [rest, ...inline].entries())
        for (const text of within(squeezedText(part)))
          uses.push({ text, path, isInTests: role !== 'source' || at > 0 });
    }
  return groupBy(uses, ({ text }) => text);
}

/** For each function of the file `own`, a case of `sought` whose text a test holds, and no other file of the source. */
export async function copiedFromTests(work: Work, own: string, sought: readonly Case[]): Promise<Copied[]> {
  if (sought.length === 0) return [];
  const uses = await usesOf(work, [...new Set(sought.flatMap(samplesOf))]);
  const copiedIn = (found: Case) =>
    samplesOf(found).flatMap((text): Copied[] => {
      const others = uses.get(text)?.filter(({ path, isInTests }) => isInTests || path !== own) ?? [];
      return others[0] && others.every(({ isInTests }) => isInTests)
        ? [{ found, text, holder: others[0].path }]
        : [];
    });
  return [...groupBy(sought, ({ group }) => group).values()].flatMap((same) => {
    const copied = same.flatMap(copiedIn);
    // Where most of them are in no test, they come from elsewhere.
    return copied.length * 2 > same.length ? copied.slice(0, 1) : [];
  });
}
