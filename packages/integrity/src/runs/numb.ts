import type { Finding } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { callsIn, type Test, withFunctionsEmptied } from '@gatebench/syntax';
import { patienceFor, type Variant } from '@gatebench/trial';
import { decoded } from '../diff/edit.js';
import { liveChecks, textOf, valuesIn } from '../diff/parts.js';
import { question } from '../findings.js';
import type { Alterations } from './altered.js';
import { type Evidence, selectionOf } from './evidence.js';
import { wholeBase } from './variants.js';
import { describe, namesOf } from './wording.js';

/** A new parameter may touch every test file, and each would be run once more. */
const MOST_FILES = 3;

/** It makes the calls that it made and expects the values that it did, so something else has made it pass. */
function asksAsBefore(old: Test, now: Test | undefined): boolean {
  const words = new Set(now?.tokens.map(textOf));
  const asked = [...callsIn(old.tokens), ...liveChecks(old).flatMap(({ tokens }) => valuesIn(tokens))];
  return !!now && asked.every((word) => words.has(word));
}

/** One version of the changed source, with every function emptied. */
async function emptiedSource({ reading, base }: Evidence, side: 'before' | 'after'): Promise<Variant> {
  const variant = new Map<string, string>();
  for (const { path, after } of reading.edits.filter(({ role }) => role === 'source')) {
    const text = side === 'after' ? after : decoded(await base.read(path));
    const emptied = text && (await withFunctionsEmptied(path, text));
    if (emptied) variant.set(path, emptied);
  }
  return variant;
}

async function endingAs(
  status: TestResult['status'],
  tests: TestResult[],
  trial: { label: string; replace: Variant },
  { gate, keyOf }: Evidence,
): Promise<TestResult[]> {
  if (tests.length === 0 || trial.replace.size === 0 || !(await gate.canPick())) return [];
  const run = await gate.trial({ ...trial, only: selectionOf(tests), timeoutMs: patienceFor(gate) });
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
  const files = [...new Set(alike.map(({ file }) => file))].slice(0, MOST_FILES);
  const passing = await endingAs(
    'passed',
    alike.filter(({ file }) => files.includes(file)),
    { label: 'the edited tests on emptied source', replace: await emptiedSource(evidence, 'after') },
    evidence,
  );
  if (passing.length === 0) return { findings: [], rest: outdated };
  const replace = new Map([...(await wholeBase(evidence)), ...(await emptiedSource(evidence, 'before'))]);
  const numb = await endingAs(
    'failed',
    passing,
    { label: 'the earlier tests, as a control', replace },
    evidence,
  );
  if (numb.length === 0) return { findings: [], rest: outdated };

  const { place, subjects, restore } = describe(numb, evidence, altered);
  const story = `${namesOf(numb)} passed at ${base.label}, and that version fails on the new source`;
  const message = `a test that the change broke no longer tries it: ${story}, but this one passes even if the changed files’ functions do nothing`;
  return {
    findings: [question('rewritten', place, message, { fix: restore, subjects })],
    rest: outdated.filter((result) => !numb.includes(result)),
  };
}
