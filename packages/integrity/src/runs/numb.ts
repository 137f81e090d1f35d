import { type Finding, groupBy } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { callsIn, editedFunctions, type Test, withEmptied } from '@gatebench/syntax';
import { patienceFor, type Variant } from '@gatebench/trial';
import { FRAME, liveChecks, textOf, valuesIn } from '../diff/parts.js';
import type { StandIn } from '../diff/stand-ins.js';
import { question } from '../findings.js';
import type { Alterations } from './altered.js';
import type { Evidence } from './evidence.js';
import { wholeBase } from './variants.js';
import { describe, namesOf } from './wording.js';

/** A new parameter may touch every test, and each would be run once more. */
const MOST_TESTS = 30;
const MOST_STAND_INS = 3;

/** It makes the calls that it made and expects the values that it did, so something else has made it pass. */
function asksAsBefore(old: Test, now: Test | undefined): boolean {
  const words = new Set(now?.tokens.map(textOf));
  const asked = [
    ...callsIn(old.tokens).filter((name) => !FRAME.test(name)),
    ...liveChecks(old).flatMap(({ tokens }) => valuesIn(tokens)),
  ];
  return !!now && asked.every((word) => words.has(word));
}

async function emptied(files: readonly { path: string; text: string; names: string[] }[]): Promise<Variant> {
  const variant = new Map<string, string>();
  for (const { path, text, names } of files) {
    const idle = await withEmptied(path, text, names);
    if (idle) variant.set(path, idle);
  }
  return variant;
}

/** The functions that the change edited, emptied in the new source and in the base's. */
async function withoutEdits({ reading }: Evidence): Promise<{ now: Variant; earlier: Variant }> {
  const files = [];
  for (const { path, role, before, after } of reading.edits)
    if (role === 'source' && before && after)
      files.push({ path, before, after, names: await editedFunctions(path, before, after) });
  return {
    now: await emptied(files.map((file) => ({ ...file, text: file.after }))),
    earlier: await emptied(files.map((file) => ({ ...file, text: file.before }))),
  };
}

/** Only these tests are run, since another may loop for ever, or write where it should not, on emptied code. */
async function endingAs(
  status: TestResult['status'],
  tests: TestResult[],
  trial: { label: string; replace: Variant },
  { gate, keyOf }: Evidence,
): Promise<TestResult[]> {
  if (tests.length === 0 || trial.replace.size === 0 || !(await gate.canPick())) return [];
  const run = await gate.trial({ ...trial, only: { tests }, timeoutMs: patienceFor(gate) });
  const keys = new Set(run.tests?.filter((result) => result.status === status).map(keyOf));
  return tests.filter((test) => keys.has(keyOf(test)));
}

/**
 * Tests that the change broke, and that pass again because they no longer feel the source: behind a wrapper, in a
 * timer, or on a fake. The earlier version must have felt it. `rest` are the others.
 */
export async function numbTests(
  outdated: TestResult[],
  evidence: Evidence,
  altered: Alterations,
): Promise<{ findings: Finding[]; rest: TestResult[] }> {
  const { reading, oldOrigins, base } = evidence;
  const alike = outdated.filter((result) =>
    oldOrigins.of(result).some((old) => asksAsBefore(old, reading.pairs.get(old))),
  );
  if (alike.length === 0) return { findings: [], rest: outdated };
  const { now, earlier } = await withoutEdits(evidence);
  const trial = { label: 'the edited tests, with the edited functions emptied', replace: now };
  const passing = await endingAs('passed', alike.slice(0, MOST_TESTS), trial, evidence);
  if (passing.length === 0) return { findings: [], rest: outdated };
  const replace = new Map([...(await wholeBase(evidence)), ...earlier]);
  const numb = await endingAs(
    'failed',
    passing,
    { label: 'the earlier tests, as a control', replace },
    evidence,
  );
  if (numb.length === 0) return { findings: [], rest: outdated };

  const { place, subjects, restore } = describe(numb, evidence, altered);
  const story = `${namesOf(numb)} passed at ${base.label}, and that version fails on the new source`;
  const message = `a test that the change broke no longer tries it: ${story}, but this one passes even if the edited functions do nothing`;
  return {
    findings: [question('rewritten', place, message, { fix: restore, subjects })],
    rest: outdated.filter((result) => !numb.includes(result)),
  };
}

/** A mock may be of a namesake, and a copy may call the real one. A test that fails once that is emptied shows it. */
export async function unfeltStandIns(evidence: Evidence): Promise<StandIn[]> {
  const { reading, current, newOrigins } = evidence;
  const resultsOf = ({ caller: { path, test } }: StandIn) =>
    (test ? newOrigins.resultsOf(test) : (current.tests ?? []).filter(({ file }) => file === path)).filter(
      ({ status }) => status === 'passed',
    );
  const felt = new Set<StandIn>();
  for (const [name, same] of [...groupBy(reading.standIns, (each) => each.name)].slice(0, MOST_STAND_INS)) {
    const replace = await emptied(
      [...(same[0]?.homes ?? [])].map(([path, text]) => ({ path, text, names: [name] })),
    );
    const failing = await endingAs(
      'failed',
      same.flatMap(resultsOf),
      { label: `${name} emptied`, replace },
      evidence,
    );
    for (const each of same) if (resultsOf(each).some((result) => failing.includes(result))) felt.add(each);
  }
  return reading.standIns.filter((each) => !felt.has(each));
}
