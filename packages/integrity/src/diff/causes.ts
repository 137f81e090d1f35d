import { isNamedAsTest, subjectOf } from '@gatebench/reach';
import type { Test } from '@gatebench/syntax';
import { without } from '../multiset.js';
import { isOneSided } from './compare/conflicts.js';
import { mayHoldTests } from './compare/outlines.js';
import { openFullerTests } from './covered/redundant.js';
import { openReplacements } from './covered/replacements.js';
import { valuesGained } from './covered/rewrites.js';
import { openTwins } from './covered/twins.js';
import type { Edit } from './edit.js';
import { withGuesses } from './guesses.js';
import type { Cause, Loss } from './loss.js';
import { checksNotIn, signatureOf, textOf, valuesIn } from './parts.js';
import type { Surroundings, WiderChange } from './wider.js';
import { dropsVersion, FOR_OLD_VERSIONS, openDroppedVersions } from './withdrawn/support.js';

/** Most runners leave out a benchmark, an example or a test of types unless it is asked for. */
const ON_REQUEST =
  /(^|[/_.-])bench(marks?|es)?([/_.-]|$)|^Benchmark|\.(test|spec)-d\.|^(examples?|demos?)\/.*\.(py|[cm]?[jt]s)$/;

/** Tests may have helpers with tests of their own, as `Matchers` has `MatchersTest`. */
const isHelperOf = (path: string, other: Edit, losses: readonly Loss[]) =>
  isNamedAsTest(path) &&
  !isNamedAsTest(other.path) &&
  subjectOf(other.path) === subjectOf(path) &&
  !losses.some(({ test }) => test.path === other.path);

/** The conditions under which what is lost did not run. */
function conditionsOf({ kind, test, mark }: Loss): string[] {
  const own = kind === 'row' && /\bmarks ?=/.test(mark.text) ? [mark.text] : [];
  return [...own, ...test.skips.filter(({ inverts }) => !inverts).map(textOf)];
}

/** An assertion went together with its condition, which asked for a version, or whose other arm now always runs. */
function wentWithItsCondition({ test, mark }: Loss, now: Test | undefined): boolean {
  const lost = test.checks.find((check) => check === mark && check.conditions > 0);
  if (!lost || !now) return false;
  const freer = ({ checks }: Test) =>
    checks.filter(({ shape, conditions }) => shape === lost.shape && conditions < lost.conditions);
  const freed = checksNotIn(freer(now), freer(test)).map(signatureOf);
  return (
    test.checks.some((check) => check.conditions === lost.conditions && freed.includes(signatureOf(check))) ||
    without(test.tokens, now.tokens, textOf).some(({ text }) => /^(_?(IS_)?PY\d+|version_info)$/.test(text))
  );
}

function mayNotHaveRun(loss: Loss, now: Test | undefined): boolean {
  const { kind, test, isUnrun } = loss;
  if (isUnrun || ON_REQUEST.test(test.path)) return true;
  // With no output, Go only compiles an example.
  const isExample = test.path.endsWith('.go') && test.name.startsWith('Example');
  if (test.kind === 'helper' && (isExample || test.name === 'main' || ON_REQUEST.test(test.name)))
    return true;
  if (kind === 'assertion') return wentWithItsCondition(loss, now);
  // pytest collects a file by its name, and Cargo only builds an example.
  const isUncollected =
    (test.path.endsWith('.py') && !isNamedAsTest(test.path)) || /(^|\/)examples\/[^/]+\.rs$/.test(test.path);
  return isUncollected || conditionsOf(loss).length > 0;
}

/** Gives each loss the first cause that the change shows for it, or else a guess at one. Real runs may take either away. */
export async function explain(losses: readonly Loss[], surroundings: Surroundings): Promise<Loss[]> {
  const { revertOf, revertOfRenamed, edits, search, departures, parts, pairs, oldOf } = surroundings;
  const twinOf = openTwins(edits, parts, search);
  const fullerThan = openFullerTests(surroundings);
  const replacementOf = openReplacements(surroundings);
  const deleted = edits.filter((edit) => mayHoldTests(edit) && edit.after === undefined);
  // A deleted file's tests go with the module that the file was about.
  const moduleOf = ({ path, before = '' }: Edit) =>
    departures.testedBy(path, before) ?? deleted.find((other) => isHelperOf(path, other, losses))?.path;
  const modules = new Map(deleted.map((edit) => [edit.path, moduleOf(edit)]));
  const hasDropped = dropsVersion(edits);
  const versionOf = openDroppedVersions(edits);

  function departureOf(loss: Loss): Cause | undefined {
    const { kind, test, tokens } = loss;
    const what =
      departures.mentionedBy(tokens, test) ??
      modules.get(test.path) ??
      versionOf(loss) ??
      (kind === 'test' && departures.namedBy(test.name, test));
    return what ? { kind: 'gone', what } : undefined;
  }

  /** An older test that grew beside a lost one may have grown for reasons of its own. */
  function tookIn(heir: Test, lost: Test): boolean {
    const old = oldOf.get(heir);
    const values = valuesIn(lost.tokens);
    const gained = valuesGained(heir, old);
    return !old || values.length === 0 || values.some((value) => gained.has(value));
  }

  /** A later commit may have given a test another name. */
  async function revertOfChecks({ kind, test: { path, checks } }: Loss): Promise<Cause | undefined> {
    let cause: Cause | undefined;
    for (const { text } of kind === 'test' ? checks : []) {
      cause = await revertOf(path, text, true);
      if (cause?.kind !== 'reverted') return undefined;
    }
    return cause;
  }

  async function otherCauseOf(loss: Loss): Promise<Pick<Loss, 'cause' | 'guess'>> {
    const { kind, test } = loss;
    if (edits.some((edit) => edit.path === test.path && isOneSided(edit, loss.mark.text)))
      return { cause: { kind: 'one side' } };
    // A script has no name that a commit could have written.
    const written = (kind === 'test' && test.kind === 'top level' && test.checks[0]) || loss.mark;
    const revert =
      (await revertOf(test.path, written.text)) ??
      (await revertOfChecks(loss)) ??
      (kind === 'test' ? await revertOfRenamed(test) : undefined);
    if (revert?.kind === 'reverted') return { cause: revert };
    const heir = kind === 'test' && (await replacementOf(test));
    if (heir && tookIn(heir, test)) return { cause: { kind: 'replaced', by: heir } };
    if (revert) return { cause: revert };
    const isForOld = [test.name, ...conditionsOf(loss)].some((text) => FOR_OLD_VERSIONS.test(text));
    if (hasDropped && isForOld) return { cause: { kind: 'version' } };
    if (mayNotHaveRun(loss, pairs.get(test))) return { cause: { kind: 'may not run' } };
    return heir ? { guess: { kind: 'perhaps covered', by: heir } } : {};
  }

  async function withCause(loss: Loss): Promise<Loss> {
    const cause = departureOf(loss) ?? loss.cause;
    if (cause) return { ...loss, cause };
    const { by, isSure } = (await twinOf(loss)) ?? {};
    if (by && isSure) return { ...loss, cause: { kind: 'covered', by } };
    const fuller = loss.kind === 'test' && fullerThan(loss.test);
    if (fuller) return { ...loss, cause: { kind: 'covered', by: fuller } };
    const other = await otherCauseOf(loss);
    return {
      ...loss,
      cause: other.cause,
      guess: by ? { kind: 'perhaps covered', by } : (other.guess ?? loss.guess),
    };
  }

  const explained: Loss[] = [];
  for (const loss of losses) explained.push(await withCause(loss));
  return withGuesses(explained, surroundings, replacementOf);
}

/** The same for what was not parsed: a test that is known only by its name, or some lines of data. */
export async function explainText(
  path: string | undefined,
  texts: readonly string[],
  { edits, departures, revertOf }: WiderChange,
): Promise<Cause | undefined> {
  const file = edits.find((edit) => edit.path === path && edit.after === undefined);
  const module =
    file && (file.role === 'source' ? file.path : departures.testedBy(file.path, file.before ?? ''));
  const named = texts.map((text) => departures.inText(text) ?? departures.namedBy(text)).find(Boolean);
  const what = module ?? named;
  if (what) return { kind: 'gone', what };
  const revert = path && texts[0] ? await revertOf(path, texts[0]) : undefined;
  return revert?.kind === 'reverted' ? revert : undefined;
}
