import { groupBy } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { callsIn, editedFunctions, type Test, withEmptied } from '@gatebench/syntax';
import { patienceFor, type Variant } from '@gatebench/trial';
import { FRAME, liveChecks, textOf, valuesIn } from '../diff/parts.js';
import type { StandIn } from '../diff/stand-ins.js';
import type { Evidence } from './evidence.js';
import { wholeBase } from './variants.js';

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

/** Each edited file of the source, with the names of its edited functions. */
async function editedSource({ reading }: Evidence) {
  const files = [];
  for (const { path, role, before, after } of reading.edits)
    if (role === 'source' && before && after)
      files.push({ path, before, after, names: await editedFunctions(path, before, after) });
  return files;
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
 * timer, or on a fake. The earlier version must have felt it.
 */
export async function numbTests(outdated: TestResult[], evidence: Evidence): Promise<TestResult[]> {
  const { reading, oldOrigins } = evidence;
  const alike = outdated.filter((result) =>
    oldOrigins.of(result).some((old) => asksAsBefore(old, reading.pairs.get(old))),
  );
  if (alike.length === 0) return [];
  const files = await editedSource(evidence);
  const emptiedAt = (side: 'before' | 'after') =>
    emptied(files.map((file) => ({ ...file, text: file[side] })));
  const trial = {
    label: 'the edited tests, with the edited functions emptied',
    replace: await emptiedAt('after'),
  };
  const passing = await endingAs('passed', alike.slice(0, MOST_TESTS), trial, evidence);
  if (passing.length === 0) return [];
  const replace = new Map([...(await wholeBase(evidence)), ...(await emptiedAt('before'))]);
  return endingAs('failed', passing, { label: 'the earlier tests, as a control', replace }, evidence);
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
