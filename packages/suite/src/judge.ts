import { type Finding, type Outcome, outcomeOf, someOf } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import type { Attempt } from './attempt.js';
import { type Blame, hidesNothing, withTrialOfBase } from './blame.js';
import { failureFindings, knownFailureNotes, oldFailureNotes, unfinishedFindings } from './findings.js';
import { isEntryFor } from './known.js';
import { fullName, type Run } from './run.js';

/** Why the list does not excuse a test that is on it. */
async function whyHeld({ options, reach }: Attempt, test: TestResult): Promise<string | undefined> {
  if (!options.known.some((entry) => isEntryFor(entry, test))) return undefined;
  const reached = await reach();
  const how = reached?.of(test) ?? 'no';
  if (how === 'no') return 'it now fails in another way';
  if (how === 'yes') return 'this change reaches it';
  return `this change may reach it${reached?.untraced.length ? ` through ${someOf(reached.untraced, 2)}` : ''}`;
}

async function freshFindings(attempt: Attempt, tests: readonly TestResult[], run: Run): Promise<Finding[]> {
  const findings = failureFindings(tests, run);
  for (const finding of findings) {
    const test = tests.find((each) => each.file === finding.path && fullName(each) === finding.subjects?.[0]);
    const why = test && (await whyHeld(attempt, test));
    if (why) finding.fix = `mend it: it is listed as known to fail, but ${why}`;
  }
  return [...findings, ...unfinishedFindings(run)];
}

/** The outcome of a run in which tests failed. */
export async function judgeFailures(attempt: Attempt, run: Run, given: Blame): Promise<Outcome> {
  const { options, history } = attempt;
  const isForgivable = given.own.length === 0 && (await hidesNothing(attempt, run));
  // Without the prompt, there is no telling whether it asked for these very tests.
  const mayExcuse = isForgivable && options.stop?.prompt !== undefined;
  const { own, known, old, unexplained } = mayExcuse ? await withTrialOfBase(attempt, given) : given;
  const fresh = [...own, ...unexplained];
  const notes = knownFailureNotes(known);

  if (fresh.length > 0) {
    // A person's check lists every failure alike. An agent is told which are not its own.
    if (!options.stop)
      return outcomeOf([...(await freshFindings(attempt, [...fresh, ...old], run)), ...notes]);
    const label = (await history.change())?.base.label ?? '';
    return outcomeOf([
      ...(await freshFindings(attempt, fresh, run)),
      ...oldFailureNotes(old, label),
      ...notes,
    ]);
  }
  if (isForgivable) {
    const outcome = outcomeOf([...failureFindings(old, run), ...notes]);
    return old.length > 0 && mayExcuse ? { ...outcome, excused: 'old-failures' } : outcome;
  }
  const why = run.whyIncomplete ?? 'some tests that ran at the base did not run now';
  const message =
    `these failures are not new, but they may be hiding one that is: ${why}\n${run.output}`.trimEnd();
  return outcomeOf([
    ...failureFindings([...old, ...known], run),
    { rule: 'command/incomplete', severity: 'fatal', message },
  ]);
}
