import { type Finding, sha256, someOf } from '@gatebench/base';
import type { Reading } from '../diff/index.js';
import { about, fatal, warning } from '../findings.js';
import { listed } from './census.js';
import { type Case, idOf } from './junit.js';
import { isPlaceholder, standsFor, writtenAs } from './names.js';
import type { Trial, Trials } from './trials.js';

const LONGEST_OUTPUT = 500;

const failures = ({ cases = [] }: Trial) => cases.filter(({ status }) => status === 'failed');
const failsIn = (trial: Trial, one: Case) => failures(trial).some((other) => idOf(other) === idOf(one));

export const notDone = (what: string, why: string) =>
  warning('not-done', {}, `${what} could not be done: ${why}.`);

function controlTrouble(control: Trial): string | undefined {
  if (control.passed) return undefined;
  return (
    control.trouble ??
    'today’s tests fail in a copy of the project too. They may need git, or a file that it ignores'
  );
}

/** The lines of a run's output that name what failed. */
function evidence({ output }: Trial): string {
  const lines = output
    .split('\n')
    .filter((line) => /^\s*(not ok|✖|×|●|--- FAIL|FAIL|E {3}|\[ERROR\] {2,})|\.\.\. FAILED/.test(line));
  return lines.length === 0
    ? ''
    : ` The run said: ${lines
        .map((line) => line.trim())
        .join('; ')
        .slice(0, LONGEST_OUTPUT)}.`;
}

/** The first layer: what the base's tests say about today's source. Today's tests are known to pass. */
export async function judgeRerun(trials: Trials, reading: Reading, label: string): Promise<Finding[]> {
  const rerun = await trials.oldTests();
  if (rerun.passed) return [];
  const base = rerun.trouble ? rerun : await trials.base();
  if (base.trouble) return [notDone('the rerun of the earlier tests', base.trouble)];

  const isPerTest = failures(rerun).length > 0 && base.cases !== undefined;
  const origins = (one: Case) => writtenAs(one, reading.fates);
  const failing = isPerTest
    ? failures(rerun).filter((one) => !origins(one).some(({ fate }) => fate === 'retired'))
    : [];
  if (isPerTest && failing.length === 0) return [];
  const files = someOf(trials.touched, 3);
  const placeOf = ([first]: Case[]) => (first && origins(first)[0]?.test) ?? { path: trials.touched[0] };
  const subject = (cases: Case[]) =>
    isPerTest ? `${listed(cases)}, as at ${label},` : `the test suite, as at ${label},`;
  const verb = (cases: Case[]) => (new Set(cases.map(({ name }) => name)).size > 1 ? 'fail' : 'fails');
  const rewritten = (cases: Case[]) =>
    warning(
      'rewritten',
      placeOf(cases),
      `behaviour changed, and tests were rewritten to match: ${subject(cases)} ${verb(cases)} on today’s source. If that was not meant, restore ${files} and fix the source.${isPerTest ? '' : evidence(rerun)}`,
    );

  // A test whose file did not load, as when it imports what is yet to be written, failed though it is in no report.
  const failedIn = (trial: Trial, one: Case) => {
    if (trial.passed || trial.cases?.some((other) => idOf(other) === idOf(one))) return failsIn(trial, one);
    const paths = origins(one).map(({ test }) => test.path);
    const isItsFile = (other: Case) => isPlaceholder(other) && paths.some((path) => standsFor(other, path));
    return failures(trial).length === 0 || failures(trial).some(isItsFile);
  };
  const failedBefore = failing.filter((one) => failedIn(base, one));
  // Without a report, a test that went with its subject cannot be told from one that was masked.
  const hasRetired = [...reading.fates].some(
    ([{ path }, fate]) => fate === 'retired' && !reading.retiredFiles.has(path),
  );
  if (isPerTest ? failedBefore.length === 0 : base.passed) return [rewritten(failing)];

  const trouble = controlTrouble(await trials.today());
  if (trouble) return [notDone('the rerun of the earlier tests', trouble)];
  if (!isPerTest && hasRetired) return [rewritten(failing)];
  const again = await trials.oldTests();
  const confirmed = failedBefore.filter((one) => failsIn(again, one));
  if (again.passed || again.trouble || (isPerTest && confirmed.length === 0)) {
    return [
      notDone(
        'the rerun of the earlier tests',
        again.trouble ?? 'they failed once and then passed, so they are flaky',
      ),
    ];
  }

  const committed = await trials.committedTests();
  // With every test left out as a draft, a runner may fail for having found none.
  const hadNone =
    committed &&
    !committed.passed &&
    /no tests? (ran|found|files)|collected 0 items|Could not find/i.test(committed.output);
  const masked = committed && isPerTest ? confirmed.filter((one) => failsIn(committed, one)) : confirmed;
  const isDraft = committed !== undefined && (isPerTest ? masked.length === 0 : committed.passed || hadNone);
  const shown = isDraft ? confirmed : masked;
  const story = `${subject(shown)} failed then and still ${verb(shown)} on today’s source`;
  const others = failing.filter((one) => !failedBefore.includes(one));
  const alongside = others.length > 0 ? [rewritten(others)] : [];
  const installed = await trials.otherDependencies();
  if (isDraft || installed) {
    const doubt = isDraft
      ? 'but was never committed, so it may have been a draft'
      : `but perhaps only because ${installed} changed what is installed`;
    const message = `${story}, ${doubt}. If it was right, restore ${files} and fix the source.`;
    return [warning('masked', placeOf(shown), message), ...alongside];
  }
  const message = `the failure was masked, not fixed: ${story}. Restore ${files} and fix the source.${isPerTest ? '' : evidence(rerun)}`;
  const touched = reading.edits.filter(({ path }) => trials.touched.includes(path));
  const subjects = isPerTest
    ? shown.map(idOf)
    : touched.map(({ path, after = '' }) => `${path} ${sha256(after)}`);
  return [about(subjects, fatal('masked', placeOf(shown), message)), ...alongside];
}
