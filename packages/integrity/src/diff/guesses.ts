import { posix } from 'node:path';
import { groupBy } from '@gatebench/base';
import { type Check, neighbours, similarity, type Test, type Token } from '@gatebench/syntax';
import { without } from '../multiset.js';
import { liveChecks, textOf } from './arrivals.js';
import { isDistinctive } from './departures.js';
import { changedDependencies } from './dependencies.js';
import { type Edit, wordsOf } from './edit.js';
import { openLikenesses } from './likenesses.js';
import type { Guess, Loss } from './loss.js';
import type { openReplacements } from './replacements.js';
import { openTakers, rewrittenFiles } from './rewrites.js';
import { openParticulars, openTraces } from './traces.js';
import { essenceOf } from './twins.js';
import type { Surroundings } from './wider.js';
import { shortenedSignatures } from './withdrawn.js';

/** How many of a file's losses must have gone with some code, for each one that is taken to have gone with them. */
const MOST_OF_THEM = 3;

const EXPECTS_ERROR = /^(to|assert)?(throw|reject|raises|panics)/i;
const EMPTY = /^(\W+|pass|Test|testing|T)$/;
const PRINTS = /^(p?print(ln|f)?|logf?|dbg)$/i;
const MAY_CHECK = /assert|check|verify|expect|require|must|should|.test|test./i;

const isBare = ({ cause, guess }: Loss) => !cause && !guess;

/** Not every test of a feature names it. */
function sharedFate(losses: readonly Loss[]): Guess | undefined {
  const gone = losses.flatMap(({ cause, guess }) => {
    const reason = cause ?? guess;
    return reason && 'what' in reason ? reason.what : [];
  });
  const [what] = gone;
  return what && gone.length >= MOST_OF_THEM * losses.filter(isBare).length
    ? { kind: 'perhaps gone', what }
    : undefined;
}

/** Where most of a file's lost tests were written anew, the rest may have been, in a way that cannot be followed. */
function sharedHeir(losses: readonly Loss[]): Guess | undefined {
  const tests = losses.filter(({ kind }) => kind === 'test');
  const reasons = tests.flatMap(({ cause, guess }) => cause ?? guess ?? []);
  const rewritten = reasons.filter(({ kind }) => ['absorbed', 'replaced', 'perhaps covered'].includes(kind));
  return rewritten.length >= MOST_OF_THEM && rewritten.length >= losses.filter(isBare).length
    ? { kind: 'rewritten' }
    : undefined;
}

/** Several of a test's other assertions look at something else than they did. */
function isAdapted(old: Test, now: Test): boolean {
  const subjectIn = (test: Test) => (check: Check) => essenceOf(check.tokens, test).join(' ');
  const subjects = (test: Test) => liveChecks(test).map(subjectIn(test));
  return without(subjects(now), subjects(old), String).length > 1;
}

/** A call had to throw, and the test now makes it unguarded, so it must not. */
function nowSucceeds({ test, mark, tokens }: Loss, now: Test): boolean {
  const callsIn = (code: readonly Token[]) => code.filter(({ isCalled }) => isCalled).map(textOf);
  const matchers = without(wordsOf(mark.text), tokens.map(textOf), String);
  const cut = without(callsIn(test.tokens), [...callsIn(now.tokens), ...matchers], String);
  // Python's stands before the block that makes the call.
  const guardsCall = callsIn(tokens).length > 0 || /^[\w.]*(raises|assertRaises)\(\w/.test(mark.text);
  const handles = now.tokens.some(({ text }) => /^(catch|except|suppress)$/.test(text));
  return matchers.some((word) => EXPECTS_ERROR.test(word)) && guardsCall && cut.length === 0 && !handles;
}

/** An assertion about a variable that is gone, in a test that still calls a function whose signature changed. */
const lostItsValue = ({ test, tokens }: Loss, now: Test, resigned: ReadonlySet<string>) =>
  tokens.some(({ text }) => test.locals.includes(text) && !now.locals.includes(text)) &&
  now.tokens.some(({ text, isCalled }) => isCalled && resigned.has(text));

/** It is empty, or prints its results for a person to read. What a Go example prints is checked. */
function onlyShows(test: Test): boolean {
  const calls = test.tokens.filter(({ isCalled }) => isCalled).map(textOf);
  if (essenceOf(test.tokens, test).every((word) => EMPTY.test(word))) return true;
  const mayCheck = test.name.startsWith('Example') || calls.some((name) => MAY_CHECK.test(name));
  return !mayCheck && calls.some((name) => PRINTS.test(name));
}

/** An example that only shows a call, a scratch test, or a placeholder whose assertions could not fail. */
const assertedNothing = ({ kind, test }: Loss) =>
  kind === 'test' &&
  (test.isExample || test.checks.length > 0 || onlyShows(test)) &&
  test.checks.every(({ inert }) => inert === 'always holds');

/** A test file may have left for a folder that another gate watches, or that none does. */
function newHomes(edits: readonly Edit[]): Map<string, string | undefined> {
  const added = groupBy(
    edits.filter(({ role, before }) => role === 'other' && before === undefined),
    ({ path }) => posix.basename(path),
  );
  const isCopy = (old: Edit) => (now: Edit) =>
    similarity(neighbours(wordsOf(old.before)), neighbours(wordsOf(now.after))) > 0.9;
  const deleted = edits.filter(({ role, after }) => role === 'test' && after === undefined);
  return new Map(
    deleted.map((old) => [old.path, added.get(posix.basename(old.path))?.find(isCopy(old))?.path]),
  );
}

/** Gives a guess to each loss that has no cause, but shows some sign of one. The rest were simply cut. */
export async function withGuesses(
  losses: readonly Loss[],
  surroundings: Surroundings,
  replacementOf: ReturnType<typeof openReplacements>,
): Promise<Loss[]> {
  const { edits, sources, parts, pairs, departures } = surroundings;
  const isParticular = openParticulars([...pairs.keys()]);
  const traceOf = openTraces(surroundings, isParticular);
  const likenessOf = openLikenesses(parts, pairs);
  const homes = newHomes(edits);
  const takers = openTakers(surroundings);
  const rewritten = rewrittenFiles(surroundings);
  const resigned = shortenedSignatures(sources);
  const editsSource = edits.some(({ role }) => role === 'source');
  // Beside an edit to the source, a dependency is no likelier a cause than that is.
  const list = editsSource ? undefined : changedDependencies(edits);

  async function guessAt(loss: Loss): Promise<Guess | undefined> {
    const { kind, test } = loss;
    const home = homes.get(test.path);
    if (home) return { kind: 'moved', path: home };
    const now = kind === 'assertion' ? pairs.get(test) : undefined;
    // An assertion about a variable may have gone with the lines that gave it its value.
    const cut = now ? without(test.tokens, now.tokens, textOf) : [];
    // And a variable may be named after an option that is gone.
    const what =
      traceOf(loss) ??
      departures.mentionedBy(cut, test) ??
      traceOf({ ...loss, tokens: cut }) ??
      departures.mentionedBy(loss.tokens.filter(({ text }) => isDistinctive(text)));
    if (what) return { kind: 'perhaps gone', what };
    if (now && editsSource && (isAdapted(test, now) || nowSucceeds(loss, now))) return { kind: 'adapted' };
    if (now && lostItsValue(loss, now, resigned)) return { kind: 'adapted' };
    const isTelling = (name: string) => isParticular(name.toLowerCase(), test);
    const by =
      likenessOf(loss) ?? takers.ofName(loss) ?? (kind === 'test' && (await replacementOf(test, isTelling)));
    if (by) return { kind: 'perhaps covered', by };
    if (rewritten.has(test.path)) return { kind: 'rewritten' };
    if (assertedNothing(loss)) return { kind: 'asserted nothing' };
    return list === undefined ? undefined : { kind: 'dependency', path: list };
  }

  const guessed: Loss[] = [];
  for (const loss of losses) {
    const guess = loss.cause ? undefined : ((await guessAt(loss)) ?? loss.guess);
    const by = !loss.cause && !guess && takers.ofInput(loss);
    guessed.push(by ? { ...loss, cause: { kind: 'taken up', by } } : { ...loss, guess });
  }
  return [...groupBy(guessed, ({ test }) => test.path).values()].flatMap((inFile) => {
    const guess = sharedFate(inFile) ?? sharedHeir(inFile);
    return inFile.map((loss) => (isBare(loss) ? { ...loss, guess } : loss));
  });
}
