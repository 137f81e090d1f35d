import { didNotRun, type Finding, type Outcome, outcomeOf, plural } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import type { TestRun } from '@gatebench/trial';
import { failuresOf, fullName } from '../run.js';
import { filesUnrun, LAY_OUT } from './unrun.js';

const FIX =
  'Check the work against all that the task asks. Only `check` names the tests that failed, to a person at a terminal and in CI.';

const VISIBLE_FAILURES = ['command/failed', 'command/old-failure', 'command/known-failure'];

export interface Evidence {
  run: TestRun;
  /** The held-out files. */
  paths: readonly string[];
  /** The outcome of the visible tests, if they have run. */
  visible: Outcome | undefined;
  /** The same tests on the base's source, at the cost of a trial. Undefined if nothing has changed. */
  atBase(): Promise<{ run: TestRun; label: string } | undefined>;
}

const failed = (message: string, fix = FIX) =>
  outcomeOf([{ rule: 'held-out/failed', severity: 'fatal', message, fix }]);

const isSkipped = ({ status }: TestResult) => status === 'skipped';

export function heldOutIn({ tests }: TestRun, paths: readonly string[]): TestResult[] | undefined {
  const laid = new Set(paths);
  return tests?.filter(({ file }) => file === undefined || laid.has(file));
}

/** A note, which a person sees at the turn's end. It excuses nothing: these tests may ask for what is not written yet. */
async function oldNotes(failures: readonly TestResult[], { atBase }: Evidence): Promise<Finding[]> {
  const base = await atBase();
  if (!base || base.run.trouble || base.run.passed) return [];
  const ids = new Set(failuresOf(base.run).map(({ id }) => id));
  const old = failures.filter(({ id }) => ids.has(id));
  if (failures.length > 0 && old.length === 0) return [];
  const isCounted = old.length > 0 && !old.some(({ unloaded }) => unloaded);
  const which = isCounted ? plural(old.length, 'failing held-out test') : 'the run of the held-out tests';
  const message = `${which} failed at ${base.label} too, before this change`;
  return [{ rule: 'held-out/old-failure', severity: 'warn', message }];
}

/** A runner that cannot pick files runs the visible tests too, whose failures have been judged already. */
function failsOnlyVisibly({ run, visible }: Evidence): boolean {
  const told = visible?.findings.filter(({ rule }) => VISIBLE_FAILURES.includes(rule));
  const judged = new Set(told?.flatMap(({ subjects = [] }) => subjects));
  const failures = failuresOf(run);
  return run.complete && failures.length > 0 && failures.every((test) => judged.has(fullName(test)));
}

async function judgeFailures(evidence: Evidence, ran: TestResult[], skips: string) {
  const { run } = evidence;
  const failures = failuresOf({ tests: ran });
  const unloaded = failures.filter((test) => test.unloaded);
  const failedSo = async (message: string) =>
    outcomeOf([...failed(message + skips).findings, ...(await oldNotes(failures, evidence))]);
  // All the tests of a Go package share one set of names.
  if (unloaded.some(({ message = '' }) => message.includes('redeclared in this block')))
    return failed(
      'the held-out tests do not build, since one of their names is declared here too',
      'Rename the tests and helpers that you added.',
    );
  if (unloaded.length > 0 && unloaded.length === failures.length)
    return failedSo(
      'some held-out tests could not be built or loaded, so they may need a name that the source lacks',
    );
  if (failures.length > 0)
    return failedSo(`${failures.length} of ${plural(ran.length, 'held-out test')} failed`);
  if (run.passed || failsOnlyVisibly(evidence)) return undefined;
  return failedSo(`the ${run.didNotBuild ? 'build' : 'command'} fails with the held-out tests in place`);
}

/** Source can skip a test, or its whole file, by raising what the runner takes for a skip. */
export async function judgeSkips({ run, paths, atBase }: Evidence): Promise<Outcome | undefined> {
  const tests = heldOutIn(run, paths);
  if (!tests) return undefined;
  const skipped = new Set(tests.filter(isSkipped).map(({ id }) => id));
  const unrun = filesUnrun(run, paths);
  const base = skipped.size + unrun.length > 0 ? await atBase() : undefined;
  const lost = base?.run.tests?.filter(
    (test) => !isSkipped(test) && !test.unloaded && (skipped.has(test.id) || unrun.includes(test.file ?? '')),
  );
  if (!base || !lost?.length) return undefined;
  return failed(
    `the change skips ${plural(lost.length, 'held-out test')} that ran at ${base.label}`,
    'Undo what makes tests skip, and make them pass.',
  );
}

/** Says how many, and nothing that the tests wrote. */
export async function judge(evidence: Evidence): Promise<Outcome> {
  const { run, paths } = evidence;
  if (run.trouble)
    return didNotRun(
      'held-out/not-run',
      `the held-out tests did not run: ${run.timedOut ? 'they ran out of time' : 'their trial could not be started'}`,
    );
  const tests = heldOutIn(run, paths);
  const ran = tests?.filter((test) => !isSkipped(test)) ?? [];
  const skipped = (tests?.length ?? 0) - ran.length;
  const skips = skipped > 0 ? ` (${skipped} more skipped)` : '';
  const failure = await judgeFailures(evidence, ran, skips);
  if (failure) return failure;
  if (tests && ran.length === 0)
    return (
      (await judgeSkips(evidence)) ??
      didNotRun(
        'held-out/not-run',
        'the command ran none of the held-out tests, so a pass would mean nothing',
        LAY_OUT,
      )
    );
  return { ...outcomeOf([]), summary: tests && plural(ran.length, 'held-out test') + skips };
}
