import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { type Outcome, outcomeOf, plural } from '@gatebench/base';
import type { CheckContext } from '@gatebench/gates';
import { NO_TESTS } from '@gatebench/trial';
import { type Attempt, type CheckOptions, openAttempt } from './attempt.js';
import { blameFor } from './blame.js';
import { knownFailureNotes, summaryOf } from './findings.js';
import { affectedFiles, filesToRunFirst } from './first.js';
import type { GateData, SuiteGate } from './gate.js';
import { judgeFailures } from './judge.js';
import { entryFor } from './known.js';
import { failuresOf, resultsOf } from './run.js';
import { runAndJudge, type Settled, settle, testsFailed } from './settle.js';

/** Ends a stop on the tests most likely to fail, if one does and it holds the agent. Passing them earns nothing. */
async function failEarly(attempt: Attempt): Promise<Settled | undefined> {
  const files = await filesToRunFirst(attempt);
  if (files.length === 0) return undefined;
  const label = `the ${plural(files.length, 'test file')} most likely to fail`;
  attempt.context.progress?.(label);
  const settled = await runAndJudge(attempt, files);
  const { run, outcome } = settled;
  attempt.history.ledger.noteFirstStep(run.durationMs);
  const blame = await blameFor(attempt, run);
  if (testsFailed(attempt, settled) && blame.own.some(({ file = '' }) => files.includes(file)))
    return { run, outcome: { ...outcome, ...(await judgeFailures(attempt, run, blame)) } };
  attempt.history.trials.note({ label, durationMs: run.durationMs });
  attempt.context.progress?.('all the tests');
  return undefined;
}

/** Undefined where only the whole command can tell. */
async function runAffected(attempt: Attempt): Promise<Settled | undefined> {
  const partial = await affectedFiles(attempt);
  if (!partial) return undefined;
  if (partial.length === 0) {
    const ran = { ended: 'exit', code: 0, output: '' } as const;
    const run = { ...NO_TESTS, ran, partial };
    return { run, outcome: { ...outcomeOf([]), excused: 'affected' } };
  }
  const { run, outcome } = await settle(attempt, partial);
  if (!run.tests?.length) return undefined;
  return {
    run,
    outcome: ['pass', 'warn'].includes(outcome.status) ? { ...outcome, excused: 'affected' } : outcome,
  };
}

/** Lists the tests that fail, unless something else is wrong too. */
async function listFailures(attempt: Attempt): Promise<Settled> {
  const { gate, options } = attempt;
  const settled = await runAndJudge(attempt);
  const { run, outcome } = settled;
  if (outcome.status === 'error') return settled;
  if (!run.passed && !(testsFailed(attempt, settled) && run.complete)) {
    const message = `nothing was listed as known: ${run.whyIncomplete ?? 'no failed test explains the exit code'}`;
    const findings = [
      ...outcome.findings,
      { rule: 'command/incomplete', severity: 'fatal', message } as const,
    ];
    return { run, outcome: { ...outcome, findings } };
  }
  const failures = run.passed ? [] : failuresOf(run);
  await options.listFailures?.(failures.map((test) => entryFor(test, gate.root)));
  return { run, outcome: { ...outcome, ...outcomeOf(knownFailureNotes(failures)), incomplete: !run.passed } };
}

async function decide(attempt: Attempt): Promise<Settled> {
  const { stop, listFailures: isListing } = attempt.options;
  if (isListing) return listFailures(attempt);
  const early = stop && (await (stop.affectedOnly ? runAffected(attempt) : failEarly(attempt)));
  return early || settle(attempt);
}

function heldStill({ root, files }: CheckContext, since: number): boolean {
  try {
    return files.every((path) => lstatSync(join(root, path)).ctimeMs < since);
  } catch {
    return false;
  }
}

async function record(
  attempt: Attempt,
  { run }: Settled,
  began: number,
  unread: readonly string[],
): Promise<string> {
  const { history, tree, context } = attempt;
  const compared = await history.change();
  const isSteady = heldStill(context, began);
  if (compared?.changes.length && isSteady) history.ledger.noteFailures(compared.base.id, failuresOf(run));
  const isWhole = isSteady && !run.partial;
  return history.ledger.record(tree, resultsOf(run), { unread, isWhole, keep: await history.baseRunId() });
}

/** One check of a command gate, whether or not it runs tests. */
export async function checkSuite(
  gate: SuiteGate,
  context: CheckContext,
  options: CheckOptions,
): Promise<Outcome> {
  const began = Date.now();
  const attempt = await openAttempt(gate, context, options);
  const settled = await decide(attempt);
  const { run, outcome } = settled;
  const { unread = [] } = run;
  const isKept = outcome.status !== 'error' && (run.tests !== undefined || options.isWatched);
  const data: GateData = {
    durationMs: run.durationMs,
    run: isKept ? await record(attempt, settled, began, unread) : undefined,
    unread,
  };
  const trials = attempt.history.trials.times();
  return { ...outcome, data, summary: summaryOf(run), ...(trials.length > 0 && { trials }) };
}
