import { join } from 'node:path';
import {
  didNotRun,
  errorMessage,
  type Finding,
  type GateVerdict,
  type Outcome,
  sha256,
  someOf,
} from '@gatebench/base';
import type { Manifest } from '@gatebench/manifest';
import type { CheckContext } from './gate.js';
import { invoke, stopped } from './invoke.js';
import { buildCleanly, type Leftovers } from './outputs.js';
import { slotName } from './receipt-files.js';
import type { Result } from './results.js';
import type { Session } from './session.js';
import type { Subject } from './subject.js';

export interface Row {
  verdict: GateVerdict;
  outcome?: Outcome;
}

/** A check that has to run. */
export interface Attempt {
  row: Row;
  subject: Subject;
  previous?: CheckContext['previous'];
  leftovers?: Leftovers;
  /** Set for a second try: the files that were written during the first. */
  writtenBefore?: readonly string[];
}

export interface Finished extends Result {
  attempt: Attempt;
  /** By the system's clock. */
  startedAt: number;
}

function contextFor(
  session: Session,
  attempt: Attempt,
  outcomesOf: (gate: string) => Map<string, Outcome>,
): CheckContext {
  const { root, signal, options } = session;
  const { row, subject, previous } = attempt;
  const { unit, files, fingerprint } = subject;
  const unreadable = new Set(files.unreadable);
  const isReadable = (path: string) => !unreadable.has(path);
  const paths = unreadable.size > 0 ? files.paths.filter(isReadable) : files.paths;
  return {
    ...{ root, unit, signal, previous, outcomesOf },
    outcomeOf: (gate) => outcomesOf(gate).get(unit) ?? outcomesOf(gate).get('.'),
    cwd: join(root, unit),
    files: paths,
    manifest: files,
    inputs: sha256(JSON.stringify([fingerprint.inputs, fingerprint.upstream])),
    progress: (text) => options.onEvent?.({ type: 'progress', gate: row.verdict, text }),
    fresh: options.fresh ?? false,
    logFile: join(session.stateDir, 'logs', `${slotName(unit, subject.gate.name)}.log`),
    get changed() {
      if (previous && previous.outcome.status !== 'fail')
        return previous.changed.filter(({ path }) => isReadable(path));
      return paths.map((path) => ({ path, change: 'added' as const }));
    },
  };
}

function outcomeFor(
  { root, stateDir }: Session,
  { subject, leftovers = 'unknown' }: Attempt,
  context: CheckContext,
) {
  const { gate, snapshot, outputs, unit } = subject;
  const run = () => invoke(gate.check, context);
  if (!outputs) return run();
  const asideFolder = join(stateDir, 'set-aside', slotName(unit, gate.name));
  return buildCleanly({ root, snapshot, outputs: outputs.paths, leftovers, asideFolder }, run).catch(
    (error) => didNotRun('gate/output', `its earlier output could not be cleared: ${errorMessage(error)}`),
  );
}

const UNREADABLE = 'gate/unreadable';

function withUnreadable(outcome: Outcome, { unreadable = [] }: Manifest): Outcome {
  if (unreadable.length === 0 || outcome.status === 'error') return outcome;
  const note: Finding = {
    rule: UNREADABLE,
    severity: 'warn',
    message: `${someOf(unreadable)} cannot be read, and ${unreadable.length === 1 ? 'was' : 'were'} not judged`,
    fix: 'make it readable, or leave it out with .gitignore or the gate’s "files"',
    subjects: [...unreadable],
  };
  const findings = [...outcome.findings.filter(({ rule }) => rule !== UNREADABLE), note];
  return { ...outcome, findings, status: outcome.status === 'pass' ? 'warn' : outcome.status };
}

export async function runAttempt(
  session: Session,
  attempt: Attempt,
  earlier: readonly Row[],
): Promise<Finished> {
  const { signal, options } = session;
  const isSeen = (unit: string) => attempt.subject.unit === '.' || [attempt.subject.unit, '.'].includes(unit);
  let restsOnExcuse = false;
  const context = contextFor(session, attempt, (name) => {
    const outcomes = new Map<string, Outcome>();
    for (const { verdict, outcome } of earlier)
      if (outcome && verdict.name === name && isSeen(verdict.unit)) outcomes.set(verdict.unit, outcome);
    restsOnExcuse ||= [...outcomes.values()].some(({ excused }) => excused !== undefined);
    return outcomes;
  });

  const [startedAt, start] = [Date.now(), performance.now()];
  if (!signal.aborted) options.onEvent?.({ type: 'started', gate: attempt.row.verdict });
  const judged = signal.aborted ? stopped(signal) : await outcomeFor(session, attempt, context);
  const outcome = withUnreadable(judged, attempt.subject.files);
  const durationMs = Math.round(performance.now() - start);
  return { attempt, outcome, startedAt, durationMs, isLasting: !signal.aborted && !restsOnExcuse };
}
