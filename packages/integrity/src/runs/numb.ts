import { groupBy } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { callsIn, openFunctions, type Test } from '@gatebench/syntax';
import type { Variant } from '@gatebench/trial';
import { rowsNotIn } from '../diff/compare/rows.js';
import { FRAME, liveChecks, textOf, valuesIn } from '../diff/parts.js';
import type { StandIn } from '../diff/stand-ins.js';
import { without } from '../multiset.js';
import { withEditedEmptied } from './edited-functions.js';
import type { Evidence } from './evidence.js';
import { MOST_TESTS } from './probe.js';
import { wholeBase } from './variants.js';

const MOST_STAND_INS = 3;

/** It makes the calls that it made and expects the values that it did, so something else has made it pass. */
function asksAsBefore(old: Test, now: Test | undefined, newFunctions: readonly string[]): boolean {
  // What it tries may have moved to a function that is not emptied. A subcommand is named in a string.
  const named = ({ tokens }: Test) => [
    ...callsIn(tokens),
    ...valuesIn(tokens).map((value) => value.slice(1)),
  ];
  if (now && without(named(now), named(old), String).some((name) => newFunctions.includes(name)))
    return false;
  const words = new Set(now?.tokens.map(textOf));
  const asked = [
    ...callsIn(old.tokens).filter((name) => !FRAME.test(name)),
    ...liveChecks(old).flatMap(({ tokens }) => valuesIn(tokens)),
  ];
  return !!now && asked.every((word) => words.has(word));
}

async function withoutFunction({ name, homes }: StandIn): Promise<Variant> {
  const variant = new Map<string, string>();
  for (const [path, text] of homes) {
    const idle = (await openFunctions(path, text))?.withEmptied([name]);
    if (idle) variant.set(path, idle);
  }
  return variant;
}

/**
 * Tests that the change broke, and that pass again because they no longer feel the source: behind a wrapper, in a
 * timer, or on a fake. The earlier version must have felt it.
 */
export async function numbTests(outdated: TestResult[], evidence: Evidence): Promise<TestResult[]> {
  const { reading, oldOrigins, probe } = evidence;
  if (outdated.length === 0) return [];
  const sources = await reading.sources();
  const newFunctions = sources
    .flatMap(({ after }) => [...after.bodies.keys()])
    .filter((name) => !sources.some(({ before }) => before.bodies.has(name)));
  const alike = outdated.filter((result) =>
    oldOrigins.of(result).some((old) => {
      const now = reading.pairs.get(old);
      // Go numbers the rows that share a name, so this one's may now be another's.
      const isRenumbered = /#\d+$/.test(result.name) && !!now && rowsNotIn([now], [old]).length > 0;
      return !isRenumbered && asksAsBefore(old, now, newFunctions);
    }),
  );
  if (alike.length === 0) return [];
  const { before, after } = await withEditedEmptied(evidence);
  const label = 'the edited tests, with the edited functions emptied';
  const { passed } = await probe.run(alike.slice(0, MOST_TESTS), label, after);
  if (passed.length === 0) return [];
  const replace = new Map([...(await wholeBase(evidence)), ...before]);
  return (await probe.run(passed, 'the earlier tests, as a control', replace)).failed;
}

/** A mock may be of a namesake, and a copy may call the real one. A test that fails once that is emptied shows it. */
export async function unfeltStandIns(evidence: Evidence): Promise<StandIn[]> {
  const { reading, current, newOrigins, probe } = evidence;
  const resultsOf = ({ caller: { path, test } }: StandIn) =>
    (test ? newOrigins.resultsOf(test) : (current.tests ?? []).filter(({ file }) => file === path)).filter(
      ({ status }) => status === 'passed',
    );
  const felt = new Set<StandIn>();
  for (const [name, same] of [...groupBy(reading.standIns, (each) => each.name)].slice(0, MOST_STAND_INS)) {
    const replace = await withoutFunction(same[0] as StandIn);
    const { failed } = await probe.run(same.flatMap(resultsOf), `the tests with ${name} emptied`, replace);
    for (const each of same) if (resultsOf(each).some((result) => failed.includes(result))) felt.add(each);
  }
  return reading.standIns.filter((each) => !felt.has(each));
}
