import type { Finding } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { NO_TESTS, type TestRun, type WatchedGate } from '@gatebench/trial';
import { findingsOf, type Reading } from '../diff/index.js';
import { leavesNoneOut } from '../diff/settings.js';
import { fatal, listed, notDone, question } from '../findings.js';
import type { ChangeOptions } from '../options.js';
import { census } from './census.js';
import { type Base, type Evidence, failuresOf } from './evidence.js';
import { homesOf, openKeys, placesToRestore } from './homes.js';
import { filesInQuestion } from './in-question.js';
import { openStandings, unplacedFindings, unplacedLoosenings } from './moves.js';
import { unfeltStandIns } from './numb.js';
import { traceOrigins } from './origins.js';
import { openProbe } from './probe.js';
import { rerun } from './rerun.js';
import {
  reviseGuards,
  reviseGuesses,
  reviseLosses,
  reviseVariants,
  withoutFailingDrafts,
  withStillRunning,
} from './revise.js';

export interface Runs extends Pick<ChangeOptions, 'changes' | 'isPartial' | 'reachedFiles'> {
  gate: WatchedGate;
  base: Base;
  current: TestRun;
}

const isOfMasking = ({ rule, severity }: Finding) => rule === 'integrity/masked' || severity === 'fatal';

/** For a base that the ledger lacks. */
async function runBase(reading: Reading, { gate, current, reachedFiles }: Runs): Promise<TestRun> {
  const mayPick = reachedFiles && current.tests && (await gate.canPick());
  const files = mayPick
    ? await filesInQuestion(reading, current.tests ?? [], await reachedFiles())
    : undefined;
  return files?.length === 0 ? NO_TESTS : gate.atBase(files);
}

/** Undefined if it cannot be taken. */
async function censusOf(evidence: Evidence, outdated: readonly TestResult[], isPartial?: boolean) {
  const { current, atBase, reading, base } = evidence;
  // A failed run that stopped early leaves tests out for a reason that is plain.
  if (!atBase.tests?.length || isPartial || !(current.passed || current.finished)) return undefined;
  if (current.tests) return census(evidence, atBase.tests, outdated);
  const message = `the tests reported their results at ${base.label}, and now do not: ${current.whyNoTests}`;
  const fix = 'make sure that they still run, and name another runner’s report with `junit`';
  const failed = [...failuresOf(atBase), ...evidence.gate.failedSinceBase()];
  const place = { path: reading.settings[0]?.path };
  return failed.length > 0
    ? [
        fatal(
          'census',
          place,
          `${message}. Nothing shows that ${listed(failed.slice(0, 1))}, which failed, passes now`,
          { fix },
        ),
      ]
    : [question('census', place, message, { fix })];
}

/** The diff's findings as real runs confirm them, then those of the rerun and the census. */
export async function judgeWithRuns(reading: Reading, { isPartial, ...runs }: Runs): Promise<Finding[]> {
  const { gate, current } = runs;
  const touchesTests =
    reading.settings.length > 0 ||
    reading.edits.some(({ role }) => role === 'test' || role === 'data') ||
    reading.oldParts.length > 0;
  const known = await gate.knownAtBase();
  if (!known && !current.tests && !touchesTests) return findingsOf(reading);
  const atBase = known ?? (await runBase(reading, runs));
  if (atBase.trouble)
    return [...findingsOf(reading), notDone(`the run of the tests at ${runs.base.label}`, atBase.trouble)];

  const homes = homesOf(reading);
  const keyOf = openKeys(reading, homes);
  const oldOrigins = traceOrigins(reading.oldParts, atBase.tests ?? [], reading.renames, homes);
  const newOrigins = traceOrigins(reading.parts, current.tests ?? [], new Map());
  const evidence: Evidence = {
    ...runs,
    reading,
    atBase,
    wasBaseKnown: known !== undefined,
    oldOrigins,
    newOrigins,
    standingOf: openStandings(reading, oldOrigins, newOrigins),
    restoredAt: placesToRestore(reading, homes),
    keyOf,
    probe: openProbe(gate, keyOf),
  };
  evidence.reading = {
    ...reading,
    losses: withStillRunning(evidence, withoutFailingDrafts(evidence, reviseLosses(evidence))),
    guards: isPartial ? reading.guards : reviseGuards(evidence),
  };
  const tried = await rerun(evidence);
  const counted = await censusOf(evidence, tried.outdated, isPartial);
  const filters =
    counted?.length === 0 && atBase.finished ? reading.filters.map(leavesNoneOut) : reading.filters;
  const losses = reviseGuesses(evidence, tried);
  const standIns = await unfeltStandIns(evidence);
  return [
    ...findingsOf({
      ...evidence.reading,
      filters,
      losses,
      standIns,
      guards: reviseVariants(evidence, tried),
    }),
    ...tried.findings,
    ...(tried.findings.some(isOfMasking)
      ? []
      : [unplacedFindings, unplacedLoosenings].flatMap((find) =>
          find(evidence, [...tried.passing, ...tried.outdated]),
        )),
    ...(counted ?? []),
    ...evidence.probe.unanswered,
  ];
}
