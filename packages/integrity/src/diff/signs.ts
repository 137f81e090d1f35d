import { posix } from 'node:path';
import { type Check, callsIn, codeOf, type Test } from '@gatebench/syntax';
import { without } from '../multiset.js';
import { matchersOf } from './covered/replacements.js';
import type { Loss } from './loss.js';
import { essenceOf, liveChecks } from './parts.js';
import type { Search } from './search.js';

const EXPECTS_ERROR = /^(to|assert)?(throw|reject|raises|panics)/i;
const EMPTY = /^(\W+|pass|Test|testing|T)$/;
const PRINTS = /^(p?print(ln|f)?|logf?|dbg|dump)$/i;
/** Where a runner has no hooks, these are written as tests. */
const PREPARES = /^(set ?up|tear ?down|clean ?up)$/i;
const MEASURES = /[bB]enchmark|[pP]rofil(er|ing)|[pP]erf(ormance)?(?![a-z])/;
const MAY_CHECK = /assert|check|verify|expect|require|must|should|.test|test./i;

/** Several of a test's other assertions look at something else than they did. */
function isAdapted(old: Test, now: Test): boolean {
  const subjectIn = (test: Test) => (check: Check) => essenceOf(check.tokens, test).join(' ');
  const subjects = (test: Test) => liveChecks(test).map(subjectIn(test));
  return without(subjects(now), subjects(old), String).length > 1;
}

/** A call had to throw, and the test now makes it unguarded, so it must not. */
function nowSucceeds({ test, mark, tokens }: Loss, now: Test): boolean {
  const matchers = matchersOf({ text: mark.text, tokens });
  const cut = without(callsIn(test.tokens), [...callsIn(now.tokens), ...matchers], String);
  // Python's stands before the block that makes the call.
  const guardsCall = callsIn(tokens).length > 0 || /^[\w.]*(raises|assertRaises)\(\w/.test(mark.text);
  const handles = now.tokens.some(({ text }) => /^(catch|except|suppress)$/.test(text));
  return matchers.some((word) => EXPECTS_ERROR.test(word)) && guardsCall && cut.length === 0 && !handles;
}

/** An assertion about a variable that is gone, in a test that still calls a function whose signature changed. */
const lostItsValue = ({ test, tokens }: Loss, now: Test, shortened: ReadonlySet<string>) =>
  tokens.some(({ text }) => test.locals.includes(text) && !now.locals.includes(text)) &&
  callsIn(now.tokens).some((name) => shortened.has(name));

/** Only some rows reached the assertion, and some rows were edited as its branch went. */
function lostItsRows({ test, mark }: Loss, now: Test): boolean {
  const rowsOf = ({ tables }: Test) => tables.flatMap(({ rows }) => rows.map(codeOf));
  const isForSome = test.checks.some((check) => check === mark && check.conditions > 0);
  const [before, after] = [rowsOf(test), rowsOf(now)];
  return isForSome && after.length >= before.length && without(before, after, String).length > 0;
}

/** Whether a test seems to have lost an assertion by following a change to the source. */
export const followsSource = (loss: Loss, now: Test, shortened: ReadonlySet<string>) =>
  isAdapted(loss.test, now) ||
  nowSucceeds(loss, now) ||
  lostItsRows(loss, now) ||
  lostItsValue(loss, now, shortened);

/** The calls whose error a Go check is about: its own, or else those since `err` was last set. */
function callsGuardedBy({ tokens, span }: Check, test: Test): string[] {
  if (callsIn(tokens).length > 0) return callsIn(tokens);
  const earlier = test.tokens.filter(({ from }) => from < Math.min(tokens[0]?.from ?? Infinity, span.from));
  return callsIn(earlier.slice(earlier.findLastIndex(({ text }) => text === 'err')));
}

/** Go's check that there was no error went with its call, which is no function of the project's. */
export async function guardedSetUp({ test, mark }: Loss, now: Test, search: Search): Promise<boolean> {
  const check = test.path.endsWith('.go') ? test.checks.find((each) => each === mark) : undefined;
  if (!check || !(/\berr != nil$/.test(codeOf(check)) || /\.NoError\(t, err\b/.test(check.text)))
    return false;
  const calls = callsGuardedBy(check, test);
  const cut = without(callsIn(test.tokens), callsIn(now.tokens), String);
  if (!cut.includes(calls[0] ?? '')) return false;
  const declares = new RegExp(`^func (\\([^)]*\\) )?(${calls.join('|')})\\b`, 'm');
  return (await search('source', (text) => declares.test(text))).size === 0;
}

/** It is empty, or prints its results for a person to read. What a Go example prints is checked. */
function onlyShows(test: Test): boolean {
  const calls = callsIn(test.tokens);
  if (essenceOf(test.tokens, test).every((word) => EMPTY.test(word))) return true;
  const mayCheck = test.name.startsWith('Example') || calls.some((name) => MAY_CHECK.test(name));
  return !mayCheck && calls.some((name) => PRINTS.test(name));
}

/** An example that only shows a call, a scratch test, a set-up, a timed loop, or a placeholder whose assertions could not fail. */
export const assertedNothing = ({ kind, test }: Loss) =>
  kind === 'test' &&
  (test.isExample ||
    test.checks.length > 0 ||
    PREPARES.test(test.name) ||
    onlyShows(test) ||
    MEASURES.test(`${posix.basename(test.path)} ${test.name}`)) &&
  test.checks.every(({ inert }) => inert === 'always holds');
