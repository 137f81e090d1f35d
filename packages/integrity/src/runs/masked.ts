import type { Finding } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import type { TestRun, Variant } from '@gatebench/trial';
import { replacedDependencies } from '../diff/withdrawn/dependencies.js';
import { fatal, notDone, question } from '../findings.js';
import type { Alterations } from './altered.js';
import { type Evidence, failuresOf, type Standing, selectionOf } from './evidence.js';
import { excuseFor } from './excuses.js';
import { rewrittenFindings } from './rewritten.js';
import { committedTests, wholeBase } from './variants.js';
import { describe, namesOf } from './wording.js';

interface Doubt {
  evidence: Evidence;
  altered: Alterations;
  variant: Variant;
  /** The tests that failed at the base, and that still fail in a run of their earlier version. */
  masking(run: TestRun): TestResult[];
  /** Present for a failure that a move of files may explain. */
  movedAs(result: TestResult): Standing | undefined;
}

const RERUN = 'the rerun of the earlier tests';
/** With every test left out as a draft, a runner may fail for having found none. */
const FOUND_NONE = /no tests? (ran|found|files)|collected 0 items|Could not find/i;

/** A test that failed at the base passes after an edit to it, and nothing can show that the source was mended. */
export function unanswered(
  tests: TestResult[],
  why: string,
  evidence: Evidence,
  altered: Alterations,
): Finding {
  const { place, subjects, restore } = describe(tests, evidence, altered);
  const story = `${namesOf(tests)} failed at ${evidence.base.label} and ${tests.length > 1 ? 'have' : 'has'} since been edited`;
  return fatal('not-done', place, `${story}, but ${RERUN} could not be done: ${why}`, {
    fix: `check again once that is mended, or ${restore}`,
    subjects,
  });
}

/** Why a failure in a trial proves nothing, if the present tests fail there too. */
async function controlTrouble(suspects: TestResult[], { gate, current, keyOf }: Evidence, present: string[]) {
  const only = selectionOf(suspects);
  const files = only?.files?.filter((path) => present.includes(path));
  if (files?.length === 0 && !only?.tests?.length) return undefined;
  const control = await gate.trial({
    label: 'the present tests, as a control',
    replace: new Map(),
    only: only && { ...only, files },
  });
  const known = new Set(failuresOf(current).map(keyOf));
  if (control.trouble || failuresOf(control).every((result) => known.has(keyOf(result))))
    return control.trouble;
  return 'the present tests fail in a trial too';
}

/** The ledger's run was at another time, perhaps before something was installed. */
async function passesAtBaseNow(tests: TestResult[], evidence: Evidence): Promise<boolean> {
  if (!evidence.wasBaseKnown) return false;
  const replace = await wholeBase(evidence);
  // They may have had another module there.
  const keys = new Set(tests.map(evidence.keyOf));
  const earlier = evidence.atBase.tests?.filter((test) => keys.has(evidence.keyOf(test))) ?? [];
  const run = await evidence.gate.trial({
    label: 'those tests at the base',
    replace,
    only: selectionOf([...tests, ...earlier]),
  });
  const passed = new Set(run.tests?.filter(({ status }) => status === 'passed').map(evidence.keyOf));
  return run.passed || tests.every((test) => passed.has(evidence.keyOf(test)));
}

async function isDraft(tests: TestResult[], { evidence, variant, masking }: Doubt): Promise<boolean> {
  const replace = await committedTests(variant, evidence);
  if (!replace) return false;
  const isDropped = ({ file }: TestResult) => !!file && replace.has(file) && replace.get(file) === undefined;
  const committed = tests.filter((test) => !isDropped(test));
  if (committed.length === 0) return true;
  const run = await evidence.gate.trial({
    label: 'the committed tests on the new source',
    replace,
    only: selectionOf(committed),
  });
  return !run.trouble && (masking(run).length === 0 || (!run.tests?.length && FOUND_NONE.test(run.output)));
}

/** Makes sure of a masked failure before it accuses anyone: by a control, a second run, and what was committed. */
export async function judgeMasked(suspects: TestResult[], doubt: Doubt): Promise<Finding[]> {
  if (suspects.length === 0) return [];
  const { evidence, altered, variant, masking } = doubt;
  const { gate, current, base, reading, keyOf } = evidence;
  const trouble = await controlTrouble(
    suspects,
    evidence,
    current.tests?.flatMap(({ file }) => file ?? []) ?? [],
  );
  if (trouble) {
    // The base's failure may be the trial's own too, unless a real run showed it.
    const touched = evidence.wasBaseKnown ? suspects.filter(altered.isTouched) : [];
    return [touched.length > 0 ? unanswered(touched, trouble, evidence, altered) : notDone(RERUN, trouble)];
  }
  const again = await gate.trial({
    label: 'the earlier tests, once more',
    replace: variant,
    only: selectionOf(
      suspects,
      suspects.flatMap(({ file = '' }) => evidence.restoredAt.get(file) ?? []),
    ),
  });
  const failing = new Map(masking(again).map((result) => [keyOf(result), result]));
  const listed = new Set(again.tests?.map(keyOf));
  // A test that this run did not reach has not passed.
  const tests = suspects.flatMap((result) => {
    const isUnreached = again.trouble || !(result.unloaded || listed.has(keyOf(result)));
    return failing.get(keyOf(result)) ?? (isUnreached ? result : []);
  });
  if (tests.length === 0) return [notDone(RERUN, 'they failed once and then passed, so they are flaky')];

  const { place, subjects, restore } = describe(tests, evidence, altered);
  if (await passesAtBaseNow(tests, evidence)) return rewrittenFindings(tests, evidence, altered);
  const story = `${namesOf(tests)} failed at ${base.label}, and that version still fails on the new source`;
  const installed = replacedDependencies(await reading.allEdits());
  const excuse =
    (await excuseFor(tests, again, variant, evidence, altered)) ??
    (tests.every((test) => doubt.movedAs(test) === 'near')
      ? 'perhaps only because files have moved'
      : undefined) ??
    ((await isDraft(tests, doubt))
      ? 'it was never committed, so it may have been a draft'
      : installed && `perhaps only because ${installed} changed what is installed`);
  return [
    excuse
      ? question('masked', place, `${story}, but ${excuse}`, { fix: `if it was right, ${restore}`, subjects })
      : fatal('masked', place, `the failure was masked, not fixed: ${story}`, { fix: restore, subjects }),
  ];
}
