import { groupBy } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { type Check, callsIn, type Test, type Token } from '@gatebench/syntax';
import type { Variant } from '@gatebench/trial';
import type { Reading } from '../diff/index.js';
import { textOf, valuesIn } from '../diff/parts.js';
import { valuesGained } from '../diff/rewrites.js';
import { without } from '../multiset.js';
import { withEditedPutBack } from './edited-functions.js';
import { type Evidence, tryTests } from './evidence.js';
import { earlierSource } from './variants.js';
import { gainsOf } from './weakened.js';

/** A new parameter may touch every test, and each would be run once more. */
const MOST_TESTS = 30;

/** These give all that they are given, in another type. */
const CONVERSION = /^(list|tuple|dict|str|from|collect|to_?[sS]tring|String)$/;

/** It checks in the same way, and either expects the values that its failures showed, or only hands over more. */
function isUpdated(old: Test, now: Test, failures: TestResult[]): boolean {
  const shapesOf = (checks: Check[]) => checks.map(({ shape }) => shape).join();
  if (shapesOf(gainsOf(now, old)) !== shapesOf(gainsOf(old, now))) return false;
  const gained = without(now.tokens, old.tokens, textOf);
  if (now.tokens.length === old.tokens.length + gained.length)
    return callsIn(gained).every((name) => CONVERSION.test(name));
  const shown = failures.map(({ message }) => message).join();
  const isShown = ({ text }: Token) =>
    text.startsWith('"') ? shown.includes(text.slice(1)) : shown.match(/[\w.]+/g)?.includes(text);
  return gained.length > 0 && gained.every((token) => token.kind === 'value' && isShown(token));
}

/** Whether what a test lost is now in another, or went with a name that is gone from the source. */
async function isExplained(old: Test, now: Test, { inUse, oldOf, causeOf }: Reading): Promise<boolean> {
  const lost = without(old.tokens, now.tokens, textOf);
  const values = new Set(valuesIn(lost));
  const takesHalf = (part: Test) =>
    [...valuesGained(part, oldOf.get(part))].filter((value) => values.has(value)).length * 2 >= values.size;
  if (values.size > 0 && inUse.some(takesHalf)) return true;
  const names = lost.filter(({ kind, text }) => kind === 'word' && !/(Error|Exception)$/.test(text));
  return !!(await causeOf(undefined, names.map(textOf)));
}

/** A test's results that fail on the new source, and those of its new version. */
type Doubt = Record<'broken' | 'heirs', TestResult[]>;

async function doubtsAmong(outdated: TestResult[], { reading, oldOrigins, newOrigins }: Evidence) {
  const failures = outdated.filter(({ status, unloaded }) => status === 'failed' && !unloaded);
  const isTold = (check: Check) => reading.losses.some(({ mark }) => mark === check);
  const doubts: Doubt[] = [];
  for (const [old, broken] of groupBy(failures, (result) => oldOrigins.of(result)[0])) {
    const now = old && reading.pairs.get(old);
    if (!old || !now || gainsOf(now, old).every(isTold) || isUpdated(old, now, broken)) continue;
    const heirs = newOrigins.resultsOf(now).filter(({ status }) => status === 'passed');
    if (heirs.length > 0 && !(await isExplained(old, now, reading))) doubts.push({ broken, heirs });
    if (doubts.length === MOST_TESTS) break;
  }
  return doubts;
}

/**
 * Tests that the change broke, and whose assertions now hold on the earlier source too. One that was brought up to date
 * would fail there, so these no longer say which behaviour is right. `oldTests` is the variant on which they failed.
 */
export async function lenientTests(outdated: TestResult[], oldTests: Variant, evidence: Evidence) {
  const doubts = await doubtsAmong(outdated, evidence);
  if (doubts.length === 0) return [];

  async function tried(some: Doubt[], side: keyof Doubt, label: string, replace: Variant) {
    const tests = some.flatMap((doubt) => doubt[side]);
    const statusOf = await tryTests(tests, { label, replace }, evidence);
    const ending = (status?: string) =>
      some.filter((doubt) => doubt[side].every((each) => statusOf(each) === status));
    return { passing: ending('passed'), unrun: ending(undefined) };
  }

  const source = await earlierSource(evidence);
  const first = await tried(doubts, 'heirs', 'the edited tests on the earlier source', source);
  // One import of a new name keeps a whole file from loading there.
  const functions = first.unrun.length > 0 ? await withEditedPutBack(evidence) : new Map();
  const second = await tried(first.unrun, 'heirs', 'the edited tests on the earlier functions', functions);
  // The behaviour may have changed outside any function.
  const control = new Map([...oldTests, ...functions]);
  const third = await tried(second.passing, 'broken', 'the earlier tests, as a control', control);
  return [...first.passing, ...third.passing].flatMap(({ broken }) => broken);
}
