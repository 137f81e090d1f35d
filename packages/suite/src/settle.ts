import { type Finding, type Outcome, outcomeOf, plural } from '@gatebench/base';
import { commandCheck } from '@gatebench/gates';
import { noteFlakes } from '@gatebench/ledger';
import type { Attempt } from './attempt.js';
import { type Blame, blameFor } from './blame.js';
import { failureFindings, flakeNote, mendedNotes, unfinishedFindings } from './findings.js';
import { judgeFailures } from './judge.js';
import { failuresOf, type Run } from './run.js';

export interface Settled {
  run: Run;
  outcome: Outcome;
}

/** The lines of tests that passed, and Python's frames in the runner itself. */
const PADDING =
  /^(test .* \.\.\. ok|\s*(--- PASS:|[✔✓]) .*|\S+::.* PASSED .*| +File ".*\/(_?pytest|pluggy)\/.*)$\n?/gm;

/** Runs the command, with the gate's `reruns`, and judges it by its exit code alone. */
export async function runAndJudge(attempt: Attempt, files?: readonly string[]): Promise<Settled> {
  const { argv, expectExit, reruns } = attempt.gate;
  const runs: Run[] = [];
  const start = async () => {
    const run = await attempt.run(files && { files });
    runs.push({ ...run, ...(files && { partial: files }) });
    return run.tests ? { ...run.ran, output: run.ran.output.replace(PADDING, '') } : run.ran;
  };
  const outcome = await commandCheck(argv, { expectExit, reruns, run: start })(attempt.context);
  const run = runs.at(-1) as Run;
  const unfinished = run.passed ? [] : unfinishedFindings(run);
  // A hang or a crash leaves no exit code to explain, so its failures are only listed.
  const failed = outcome.status === 'error' ? failuresOf(run).filter(({ unloaded }) => !unloaded) : [];
  const findings = [...outcome.findings, ...unfinished, ...failureFindings(failed, run)];
  return { run, outcome: { ...outcome, findings } };
}

/** Whether failed tests are what the outcome is about. */
export const testsFailed = ({ gate }: Attempt, { run, outcome }: Settled) =>
  outcome.status === 'fail' && gate.expectExit === 0 && failuresOf(run).length > 0;

/** Whether any of the failures that nobody answers for goes away when those tests run alone. */
async function passesAlone(attempt: Attempt, { own, old, unexplained }: Blame): Promise<boolean> {
  const { suite, options, context } = attempt;
  const tests = options.stop ? unexplained : [...unexplained, ...old];
  if (own.length > 0 || tests.length === 0 || suite.whyNoPicking) return false;
  context.progress?.(`${plural(tests.length, 'failed test')} again, alone`);
  const again = await attempt.run({ tests }, { logFile: undefined });
  const passed = new Set(again.tests?.filter(({ status }) => status === 'passed').map(({ id }) => id));
  return tests.some(({ id }) => passed.has(id));
}

function flakesBetween({ gate }: Attempt, first: Run, second: Run): Finding[] {
  const failed = new Set(failuresOf(first).map(({ id }) => id));
  const flaky = second.tests?.filter(({ id, status }) => status === 'passed' && failed.has(id)) ?? [];
  const owner = { stateDir: gate.stateDir, gate: gate.name, unit: gate.folder };
  return flaky.length > 0 ? noteFlakes(owner, flaky).map(flakeNote) : [];
}

function withNotes(outcome: Outcome, notes: readonly Finding[]): Outcome {
  return outcome.status === 'error' ? outcome : { ...outcome, ...outcomeOf([...outcome.findings, ...notes]) };
}

/** Runs the whole command, or these files, and works out what its failures mean. */
export async function settle(attempt: Attempt, files?: readonly string[]): Promise<Settled> {
  let settled = await runAndJudge(attempt, files);
  const notes: Finding[] = [];
  if (testsFailed(attempt, settled) && (await passesAlone(attempt, await blameFor(attempt, settled.run)))) {
    // One test can pollute another, so only a run of them all counts.
    attempt.context.progress?.('all the tests again, after a flaky one');
    const first = settled.run;
    settled = await runAndJudge(attempt, files);
    notes.push(...flakesBetween(attempt, first, settled.run));
  }
  const { run } = settled;
  const judged = testsFailed(attempt, settled)
    ? await judgeFailures(attempt, run, await blameFor(attempt, run))
    : {};
  notes.push(...mendedNotes(attempt.options.known, run));
  return { run, outcome: withNotes({ ...settled.outcome, ...judged }, notes) };
}
