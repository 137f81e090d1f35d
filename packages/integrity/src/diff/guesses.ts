import { posix } from 'node:path';
import { groupBy } from '@gatebench/base';
import { neighbours, similarity, type Test, type Token } from '@gatebench/syntax';
import { without } from '../multiset.js';
import { twinWithFixture } from './covered/fixtures.js';
import { openLikenesses } from './covered/likenesses.js';
import { openPeculiarities } from './covered/peculiarities.js';
import type { openReplacements } from './covered/replacements.js';
import { openRetries } from './covered/retried.js';
import { openSamples, openTakers, rewrittenFiles } from './covered/rewrites.js';
import { type Edit, wordsOf } from './edit.js';
import type { Guess, Loss } from './loss.js';
import { textOf } from './parts.js';
import { importLines } from './search.js';
import { assertedNothing, followsSource, guardedSetUp } from './signs.js';
import type { Surroundings } from './wider.js';
import { shortenedSignatures } from './withdrawn/code.js';
import { isDistinctive } from './withdrawn/departures.js';
import { changedDependencies, upgradeUsedBy } from './withdrawn/dependencies.js';
import { openIndirectUses } from './withdrawn/indirect.js';
import { openLostInputs } from './withdrawn/inputs.js';
import { openRaisedMinimums } from './withdrawn/support.js';
import { openParticulars, openTraces } from './withdrawn/traces.js';

/** How many of a file's losses must have gone with some code, for each one that is taken to have gone with them. */
const MOST_OF_THEM = 3;

const isBare = ({ cause, guess }: Loss) => !cause && !guess;

/** A test's code, without its rows if one of those was lost, or else its assertions: each has its own cause. */
function outsideItsLike({ tokens, tables, checks }: Test, kind: Loss['kind']): Token[] {
  const parts = kind === 'row' ? tables.flatMap(({ rows }) => rows) : checks;
  const inside = new Set(parts.flatMap((part) => part.tokens.map(({ from }) => from)));
  return tokens.filter(({ from }) => !inside.has(from));
}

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
  const rewritten = reasons.filter(({ kind }) =>
    ['absorbed', 'replaced', 'perhaps covered', 'in data'].includes(kind),
  );
  return rewritten.length >= MOST_OF_THEM && rewritten.length >= losses.filter(isBare).length
    ? { kind: 'rewritten' }
    : undefined;
}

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

/** Tests may leave for a module that their file now imports, and calls to have them declared. */
function importedHomeOf({ kind, test }: Loss, edits: readonly Edit[]): string | undefined {
  if (kind !== 'test') return undefined;
  const own = edits.find(({ path }) => path === test.path);
  const [had, has] = [importLines(own?.before).join(), importLines(own?.after).join()];
  const isNewlyImported = ({ path, role }: Edit) => {
    const { name } = posix.parse(path);
    return role === 'source' && has.includes(name) && !had.includes(name);
  };
  const wanted = [test.name, ...test.tokens.map(textOf)].flatMap((text) => wordsOf(text));
  const holdsIt = (home: Edit) => without(wanted, wordsOf(home.after), String).length <= wanted.length / 10;
  return edits.filter(isNewlyImported).find(holdsIt)?.path;
}

/** Gives a guess to each loss that has no cause, but shows some sign of one. The rest were simply cut. */
export async function withGuesses(
  losses: readonly Loss[],
  surroundings: Surroundings,
  replacementOf: ReturnType<typeof openReplacements>,
): Promise<Loss[]> {
  const { edits, sources, pairs, departures } = surroundings;
  const isParticular = openParticulars([...pairs.keys()]);
  const traceOf = openTraces(surroundings, isParticular);
  const likenessOf = openLikenesses(surroundings);
  const lostInputOf = openLostInputs(surroundings);
  const leavesNoTrace = openPeculiarities(surroundings);
  // Where several tests go together, they were more likely written anew.
  const isAlone = (loss: Loss) =>
    loss.kind === 'test' && !losses.some((other) => other.kind === 'test' && other !== loss);
  const homes = newHomes(edits);
  const raisedMinimumOf = openRaisedMinimums(edits);
  const indirectUseOf = openIndirectUses(surroundings);
  const takers = openTakers(surroundings);
  const retryOf = openRetries(surroundings);
  const sampleOf = openSamples(edits);
  const rewritten = rewrittenFiles(surroundings);
  const shortened = shortenedSignatures(sources);
  const editsSource = edits.some(({ role }) => role === 'source');
  // Beside an edit to the source, a dependency is a likely cause only for a check that uses it.
  const list = editsSource ? undefined : changedDependencies(edits);

  /** An assertion may have gone with the lines that gave it its value, and a row with the branch that it chose. */
  function cutWith({ kind, test }: Loss): Token[] {
    const now = kind === 'test' ? undefined : pairs.get(test);
    return now ? without(outsideItsLike(test, kind), outsideItsLike(now, kind), textOf) : [];
  }

  async function guessAt(loss: Loss): Promise<Guess | undefined> {
    const { kind, test, guess } = loss;
    if (guess?.kind === 'next door') return guess;
    const home = homes.get(test.path) ?? importedHomeOf(loss, edits);
    if (home) return { kind: 'moved', path: home };
    const now = kind === 'test' ? undefined : pairs.get(test);
    const cut = cutWith(loss);
    // And a variable may be named after an option that is gone.
    const what =
      traceOf(loss) ??
      departures.mentionedBy(cut, test) ??
      traceOf({ ...loss, tokens: cut }) ??
      departures.mentionedBy(loss.tokens.filter(({ text }) => isDistinctive(text))) ??
      indirectUseOf(loss) ??
      raisedMinimumOf(loss) ??
      (await lostInputOf(loss));
    if (what) return { kind: 'perhaps gone', what };
    if (now && kind === 'assertion' && editsSource && followsSource(loss, now, shortened))
      return { kind: 'adapted' };
    if (now && kind === 'assertion' && (await guardedSetUp(loss, now, surroundings.search)))
      return { kind: 'set-up' };
    const isTelling = (name: string) => isParticular(name.toLowerCase(), test);
    const alike = likenessOf(loss) ?? (kind === 'test' && (await replacementOf(test, isTelling)));
    const isLikely = alike && !(isAlone(loss) && leavesNoTrace(test, alike));
    const by = isLikely ? alike : (takers.ofName(loss) ?? twinWithFixture(loss, surroundings.parts));
    if (by) return { kind: 'perhaps covered', by };
    const sample = sampleOf(loss);
    if (sample) return { kind: 'in data', path: sample };
    if (rewritten.has(test.path)) return { kind: 'rewritten' };
    if (assertedNothing(loss)) return { kind: 'asserted nothing' };
    const path = list ?? upgradeUsedBy(loss, edits);
    return path === undefined ? undefined : { kind: 'dependency', path };
  }

  const guessed: Loss[] = [];
  for (const loss of losses) {
    const guess = loss.cause ? undefined : ((await guessAt(loss)) ?? loss.guess);
    // A test that fails on the new source was rewritten, and not cut, if its input is still tried.
    const isOpen = !loss.cause && (!guess || guess.kind === 'perhaps covered');
    const by = isOpen && (takers.ofInput(loss, !!guess) ?? (editsSource && retryOf(loss, cutWith(loss))));
    guessed.push(by ? { ...loss, cause: { kind: 'taken up', by } } : { ...loss, guess });
  }
  async function setAside({ test, mark }: Loss): Promise<Guess | undefined> {
    const shelf = await surroundings.shelfOf(test.path, mark.text);
    return shelf ? { kind: 'set aside', shelf } : undefined;
  }
  const all: Loss[] = [];
  for (const inFile of groupBy(guessed, ({ test }) => test.path).values()) {
    const guess = sharedFate(inFile) ?? sharedHeir(inFile);
    for (const loss of inFile)
      all.push(isBare(loss) ? { ...loss, guess: guess ?? (await setAside(loss)) } : loss);
  }
  return all;
}
