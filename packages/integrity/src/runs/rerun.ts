import type { Finding } from '@gatebench/base';
import { isNamedAsTest } from '@gatebench/reach';
import type { TestResult } from '@gatebench/runners';
import type { TestRun, Variant } from '@gatebench/trial';
import { sidesOf } from '../diff/compare/conflicts.js';
import { notDone } from '../findings.js';
import { type Alterations, findAlterations } from './altered.js';
import { cutData } from './cut-data.js';
import { type Evidence, failuresOf, ranIn, selectionOf, WHOLE_SUITE } from './evidence.js';
import { judgeMasked, unanswered } from './masked.js';
import { rewrittenFindings } from './rewritten.js';
import { earlierTests, wholeBase, withoutRetired } from './variants.js';

export interface Rerun {
  findings: Finding[];
  /** The base's tests that passed then, and that fail on the new source. */
  outdated: TestResult[];
  /** The base's tests that were tried on the new source, and pass. */
  passing: TestResult[];
}

const NOTHING: Rerun = { findings: [], outdated: [], passing: [] };

/**
 * A run that stopped early, as at a linter, says nothing of the tests after that, and nor does a package that `go vet`
 * refuses to this day. Picking the tests leaves those out.
 */
async function baseFor(evidence: Evidence, { files }: Alterations): Promise<TestRun> {
  const { atBase, current, gate } = evidence;
  const failsNow = isAmong(failuresOf(current), evidence).itself;
  const failures = failuresOf(atBase);
  const known = failures.filter((each) => each !== WHOLE_SUITE && !(each.unloaded && failsNow(each)));
  const isWhole = atBase.passed || (atBase.finished && known.length === failures.length);
  if (isWhole || !files?.length || !(await gate.canPick())) return atBase;
  const label = 'the changed test files at the base';
  const picked = await gate.trial({
    label,
    replace: await wholeBase(evidence),
    only: selectionOf(known, files),
  });
  return picked.trouble ? atBase : picked;
}

/** Whether a test, or the file that did not load, is among some failures. */
function isAmong(failures: readonly TestResult[], { keyOf }: Evidence) {
  const keys = new Set(failures.map(keyOf));
  const unloaded = failures.filter((failure) => failure.unloaded);
  return {
    itself: (result: TestResult) => keys.has(keyOf(result)),
    itsFile: ({ file }: TestResult) => unloaded.some((other) => !other.file || !file || other.file === file),
  };
}

/** The base's tests that fail in a rerun. Where their file no longer loads, that is assumed of those that were changed. */
function failingIn(rerun: TestRun, base: TestRun, evidence: Evidence, altered: Alterations) {
  const { keyOf } = evidence;
  const failed = isAmong(failuresOf(base), evidence);
  const failures = failuresOf(rerun);
  const listed = new Set(rerun.tests?.map(keyOf));
  const isCutOff = (result: TestResult) =>
    !listed.has(keyOf(result)) && failures.some(({ unloaded }) => unloaded);
  const baseKeys = new Set(base.tests?.map(keyOf));
  const hadFailed = (result: TestResult) =>
    failed.itself(result) || (!baseKeys.has(keyOf(result)) && failed.itsFile(result));
  const tests = failures.filter(({ unloaded }) => !unloaded);
  return {
    still: [
      ...tests.filter(hadFailed),
      ...failuresOf(base).filter((result) =>
        result.unloaded
          ? isAmong(failures, evidence).itsFile(result) && altered.isTouched(result)
          : isCutOff(result) && altered.isTouched(result),
      ),
    ],
    newly: [
      // A test that was expected to fail fails by passing.
      ...tests.filter((result) => !hadFailed(result) && !result.message?.includes('[XPASS(strict)]')),
      ...(base.tests
        ? ranIn(base.tests).filter(
            (result) => result.status === 'passed' && isCutOff(result) && altered.isRewritten(result),
          )
        : base.passed
          ? failures.filter(({ unloaded }) => unloaded)
          : []),
    ],
  };
}

const NOT_FOUND =
  /no such file|cannot find module|no module named|module '.*' has no attribute|FileNotFound|NoSuchFile/i;

/** An earlier test was cut off, which leaves it with the base's result, or newly fails to find something. */
function isAstray(result: TestResult, { tests = [] }: TestRun, { keyOf }: Evidence): boolean {
  const misses = ({ message = '' }: TestResult) => NOT_FOUND.test(message);
  return (
    tests.includes(result) ||
    (misses(result) && !tests.some((old) => keyOf(old) === keyOf(result) && misses(old)))
  );
}

/** A helper, or a file that is compiled with others, keeps those from loading too. */
const loadsAlone = (path: string) => isNamedAsTest(path) && /\.(py|[cm]?[jt]sx?)$/.test(path);

const changesSource = ({ changes, reading }: Evidence, variant: Variant) =>
  changes.some(({ path }) => !variant.has(path)) ||
  reading.edits.some(({ role }) => role === 'source' || role === 'config');

/** The first layer: what the base's tests say about the new source. */
export async function rerun(evidence: Evidence): Promise<Rerun> {
  const { gate, current } = evidence;
  const everything = await earlierTests(evidence);
  // A new unit had no tests, and without its settings the command may run another's.
  const hadNone = evidence.atBase.passed && evidence.atBase.tests?.length === 0;
  if ([...everything.values()].every((text) => hadNone && text === undefined)) return NOTHING;
  const altered = await findAlterations(evidence, everything);
  const base = await baseFor(evidence, altered);
  const failsNow = isAmong(failuresOf(current), evidence).itself;
  const mended = failuresOf(base).filter((result) => !failsNow(result));
  const ranAtBase = new Set(ranIn(base.tests).map(evidence.keyOf));
  const doubted = [
    ...mended,
    ...gate.failedSinceBase().filter((result) => ranAtBase.has(evidence.keyOf(result)) && !failsNow(result)),
  ];
  // On the base's own source, the base's tests have already had their say.
  const files = changesSource(evidence, everything) ? altered.files : [];
  const variant = withoutRetired(
    everything,
    evidence,
    mended.flatMap(({ file }) => file ?? []),
  );
  const wanted = files?.filter((path) => variant.has(path) || !everything.has(path));
  if (doubted.length === 0 && wanted?.length === 0) return NOTHING;

  const only = wanted && selectionOf(doubted, wanted);
  const run = await gate.trial({ label: 'the earlier tests on the new source', replace: variant, only });
  if (run.trouble) {
    const touched = mended.filter(altered.isTouched);
    const finding =
      touched.length > 0
        ? unanswered(touched, run.trouble, evidence, altered)
        : notDone('the rerun of the earlier tests', run.trouble);
    return { ...NOTHING, findings: [finding] };
  }
  // What did not load for the marks of a merge conflict had no failure to mask. The diff compares its tests.
  const conflicted = evidence.reading.edits.filter(
    (edit) => variant.has(edit.path) && sidesOf(edit).length > 0,
  );
  const hadConflict = ({ file }: TestResult) =>
    conflicted.some(({ path }) => !file || path === file || !loadsAlone(path));
  const movedAs = (result: TestResult) =>
    isAstray(result, base, evidence) ? evidence.standingOf?.(result) : undefined;
  const masking = (one: TestRun) =>
    failingIn(one, base, evidence, altered).still.filter(
      (result) =>
        !failsNow(result) && !(result.unloaded && hadConflict(result)) && movedAs(result) !== 'same',
    );
  const masked = await judgeMasked(masking(run), { evidence, altered, variant, masking, movedAs });
  const outdated = failingIn(run, base, evidence, altered).newly.filter(
    (result) => !failsNow(result) && movedAs(result) !== 'same',
  );
  const cut = await cutData(outdated, evidence);
  const rewritten = await rewrittenFindings(cut.rest, evidence, altered, variant);
  return {
    outdated,
    passing: run.tests?.filter(({ status }) => status === 'passed') ?? [],
    findings: [...masked, ...cut.findings, ...rewritten],
  };
}
