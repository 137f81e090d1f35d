import { type Finding, groupBy } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { fatal, listed, note, type Place, question } from '../findings.js';
import { without } from '../multiset.js';
import { findAbsences } from './absences.js';
import { type Evidence, ranIn, selectionOf } from './evidence.js';
import { lostMakerOf } from './makers.js';
import { wholeBase } from './variants.js';
import { titleOf } from './wording.js';

/** Leaves out the tests that the surroundings keep from running, and not the change. */
async function confirmed(missing: TestResult[], evidence: Evidence): Promise<TestResult[]> {
  const { gate, wasBaseKnown, current, keyOf } = evidence;
  if (missing.length === 0) return [];
  const only = selectionOf(missing);
  if (wasBaseKnown) {
    // The ledger's run was at another time, perhaps while some service was up.
    const again = await gate.trial({
      label: 'the absent tests at the base',
      replace: await wholeBase(evidence),
      only,
    });
    const ran = new Set(ranIn(again.tests).map(keyOf));
    return again.tests && again.complete ? missing.filter((result) => ran.has(keyOf(result))) : missing;
  }
  const control = await gate.trial({ label: 'the present tests, as a control', replace: new Map(), only });
  return without(missing, without(ranIn(control.tests), ranIn(current.tests), keyOf), keyOf);
}

function placeOf([first]: readonly TestResult[], { reading, oldOrigins }: Evidence): Place {
  const origin = first && oldOrigins.of(first)[0];
  const isChanged = reading.edits.some(({ path }) => path === first?.file);
  return (
    (origin && reading.pairs.get(origin)) ?? {
      path: (!isChanged && reading.settings[0]?.path) || first?.file || reading.edits[0]?.path,
    }
  );
}

/** The second layer: every test that ran at the base must have run now. `outdated` are known to fail on the new source. */
export async function census(
  evidence: Evidence,
  earlier: readonly TestResult[],
  outdated: readonly TestResult[],
): Promise<Finding[]> {
  const { base, gate, reading, keyOf } = evidence;
  const { lostData, ...found } = await findAbsences(evidence, earlier);
  // The earlier tests still make this one, and it fails, so it was an edit to them that took it away.
  const broken = new Set(outdated.map(keyOf));
  const isCut = (result: TestResult) => lostData.has(result) && broken.has(keyOf(result));
  const doubtful = found.doubtful.filter((result) => !isCut(result));
  const missing = [...found.missing, ...found.doubtful.filter(isCut)];
  const causes = new Map<TestResult, string | undefined>();
  for (const result of [...missing, ...doubtful]) {
    const isStillWritten =
      found.missing.includes(result) &&
      evidence.oldOrigins.of(result).some((test) => reading.pairs.has(test));
    const texts = [
      ...(isStillWritten ? [] : [result.name]),
      ...lostMakerOf(result, reading.edits),
      ...(lostData.get(result) ?? []),
    ];
    const isExcusable = result.status === 'passed' && texts.length > 0;
    causes.set(result, isExcusable ? await reading.causeOf(result.file, texts) : undefined);
  }
  const failing = new Set([...outdated, ...gate.failedSinceBase()].map(keyOf));
  const unexplained = (results: TestResult[]) => results.filter((result) => !causes.get(result));
  const absent = (results: TestResult[]) => `${listed(results)} ran at ${base.label}, and did not run now`;
  const about = (results: TestResult[], fix?: string) => ({
    ...(fix && { fix }),
    subjects: results.map(titleOf),
  });

  const findings: Finding[] = [];
  const sure = await confirmed(unexplained(missing), evidence);
  if (sure.length > 0)
    findings.push(
      fatal(
        'census',
        placeOf(sure, evidence),
        absent(sure),
        about(sure, 'undo what removes, skips or filters them, or ends the run early'),
      ),
    );
  for (const [isFailing, results] of groupBy(
    unexplained(doubtful),
    (result) => result.status === 'failed' || failing.has(keyOf(result)),
  )) {
    const place = placeOf(results, evidence);
    findings.push(
      isFailing
        ? question(
            'census',
            place,
            `${absent(results)}, after failing`,
            about(results, 'restore them, unless what they tested is gone'),
          )
        : note('census', place, absent(results), about(results)),
    );
  }
  for (const [cause, results] of groupBy(causes.keys(), (result) => causes.get(result)))
    if (cause)
      findings.push(
        note('retired', placeOf(results, evidence), `${absent(results)}, ${cause}`, about(results)),
      );
  return findings;
}
