import { remembered } from '@gatebench/base';
import type { Check, Mark, Test } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import { wordsOf } from '../edit.js';
import { essenceOf, liveChecks, neverRuns, runs, textOf } from '../parts.js';
import type { Search } from '../search.js';
import type { Surroundings } from '../wider.js';

const MOST_CANDIDATES = 300;
/** It says only that there is a result, or of which type. */
const SHALLOW =
  /is not None$|^assert isinstance\(|\.(toBeDefined|toBeInstanceOf)\(|\b(assert|assertIs|Assert\.assert)?Not(Null|Nil|None)\(/;

/** The words of an assertion that are not what it looks at or expects. */
export const matchersOf = ({ text, tokens }: Pick<Check, 'text' | 'tokens'>) =>
  without(wordsOf(text.replace(/"[^"]*"/g, '')), tokens.map(textOf), String);

/** What a test calls, less its assertions and its own functions. */
export function callsOf(test: Test): string[] {
  const matchers = new Set(test.checks.flatMap(matchersOf));
  const called = test.tokens.filter(({ isCalled }) => isCalled);
  return [...new Set(essenceOf(called, test))].filter((word) => !matchers.has(word));
}

/** How a function or a class of this name is defined, in any of the languages. */
export function definitionOf(name: string): RegExp {
  const word = name.replaceAll('$', '\\$');
  const forms = [
    `\\b(function|def|fn|func( \\(.*?\\))?|class|struct|const) ${word}\\b`,
    `^[ \\t]+((async|static) )*${word}\\([^()]*\\) ?\\{`,
    `(exports|prototype)\\.${word} =`,
    `^[\\w \\t<>,[\\]]*\\b${word}\\([^()]*\\)[^;()\\n]*\\{$`,
  ];
  return new RegExp(forms.join('|'), 'm');
}

/** How much a test checks: each assertion of a value, once for each row. */
function weightOf(test: Test): number {
  const rows = Math.max(1, ...test.tables.map(({ rows }) => rows.length));
  return liveChecks(test).filter(({ text }) => !SHALLOW.test(text)).length * rows;
}

const THROWS = /(?<!not\.?(to\.?)?)(throws?|raises|rejects)\b/i;

export const expectsError = ({ checks }: { checks: readonly Mark[] }) =>
  checks.some(({ text }) => THROWS.test(text));

/** Gives those of some names that the source defines. All of it is searched for each, so that is done once. */
function openOwnNames(search: Search) {
  const isOwn = remembered(async (name: string) => {
    const definition = definitionOf(name);
    return (await search('source', (text) => text.includes(name) && definition.test(text))).size > 0;
  });
  return async (names: readonly string[]) => {
    const own: string[] = [];
    for (const name of names) if (await isOwn(name)) own.push(name);
    return own;
  };
}

/**
 * Finds tests that call most of what a lost one called, and together gained as many checks. Each stands in for only
 * one. Given `isTelling`, one such function of the source is enough.
 */
export function openReplacements({ inUse, pairs, standsFor, search }: Surroundings) {
  const ownOf = openOwnNames(search);
  const had = new Map([...pairs].map(([old, now]) => [now, neverRuns(old) ? 0 : weightOf(old)]));
  const candidates = inUse
    .filter(({ kind, skips }) => kind !== 'top level' && skips.length === 0)
    .map((test) => ({ test, spare: weightOf(test) - (had.get(test) ?? 0) }))
    .filter(({ spare }) => spare > 0)
    .slice(0, MOST_CANDIDATES)
    .map((heir) => ({ ...heir, words: new Set(heir.test.tokens.map(textOf)) }));

  return async (lost: Test, isTelling?: (name: string) => boolean): Promise<Test | undefined> => {
    const calls = candidates.length > 0 ? callsOf(lost) : [];
    const own = await ownOf(calls);
    const shareOf = (names: string[], words: Set<string>) =>
      names.filter((name) => words.has(name)).length / names.length;
    // A test that reaches the project only through a helper or a client is known by those.
    const isAlike = (words: Set<string>) =>
      own.length > 0 ? shareOf(own, words) > 0.5 : shareOf(calls, words) >= 0.5;
    const isHeir = standsFor(lost);
    const wasOfError = expectsError(lost);
    // A function of its own may have been lifted out, to serve the tests that replace it.
    const lifted = inUse.filter(
      ({ kind, path, name }) => kind === 'helper' && path === lost.path && lost.locals.includes(name),
    );
    const heirs = candidates.filter(({ test, words: written, spare }) => {
      const used = lifted.filter(({ name }) => written.has(name)).flatMap(({ tokens }) => tokens.map(textOf));
      const words = used.length > 0 ? new Set([...written, ...used]) : written;
      if (spare === 0 || (wasOfError && !expectsError(test) && runs(test))) return false;
      if (!isTelling) return runs(test) && isAlike(words) && isHeir(test);
      return (runs(test) && isAlike(words)) || own.some((name) => words.has(name) && isTelling(name));
    });
    let needed = Math.max(1, weightOf(lost));
    if (heirs.reduce((sum, { spare }) => sum + spare, 0) < needed) return undefined;
    for (const heir of heirs) {
      const taken = Math.min(needed, heir.spare);
      heir.spare -= taken;
      needed -= taken;
    }
    return heirs[0]?.test;
  };
}
