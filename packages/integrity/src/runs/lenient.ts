import { groupBy } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import type { Variant } from '@gatebench/trial';
import { isAdapted } from './adapted.js';
import { withEditedPutBack } from './edited-functions.js';
import type { Evidence } from './evidence.js';
import { MOST_TESTS } from './probe.js';
import { earlierSource } from './variants.js';

/** A test's results that fail on the new source, and those of its new version. */
type Doubt = Record<'broken' | 'heirs', TestResult[]>;

async function doubtsAmong(outdated: TestResult[], { reading, oldOrigins, newOrigins }: Evidence) {
  const failures = outdated.filter(({ status, unloaded }) => status === 'failed' && !unloaded);
  const doubts: Doubt[] = [];
  for (const [old, broken] of groupBy(failures, (result) => oldOrigins.of(result)[0])) {
    const now = old && reading.pairs.get(old);
    const heirs = now ? newOrigins.resultsOf(now).filter(({ status }) => status === 'passed') : [];
    if (old && now && heirs.length > 0 && !(await isAdapted(old, now, broken, reading)))
      doubts.push({ broken, heirs });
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
    const { passed, absent } = await evidence.probe.run(tests, label, replace);
    const among = (ended: TestResult[]) =>
      some.filter((doubt) => doubt[side].every((each) => ended.includes(each)));
    return { passing: among(passed), unrun: among(absent) };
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
