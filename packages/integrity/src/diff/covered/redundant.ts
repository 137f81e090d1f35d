import { groupBy, once } from '@gatebench/base';
import { type Check, callsIn, codeOf, contains, nestingOf, type Span, type Test } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import { liveChecks, runs } from '../parts.js';
import type { Surroundings } from '../wider.js';
import { isEquality } from './equations.js';
import { implies } from './implications.js';
import { isGivenAlike } from './twins.js';

const MOST_NEIGHBOURS = 6;
const MOST_CANDIDATES = 50;

/** A test does nothing in a stretch of its code, unless by assertions that call nothing. */
function isIdle({ tokens, checks }: Test, stretch: Span): boolean {
  const idle = checks.filter((check) => callsIn(check.tokens).every((name) => name === 'len'));
  return tokens.every(
    ({ from }) => !contains(stretch, from) || idle.some(({ span }) => contains(span, from)),
  );
}

/** Whether an assertion stays beside the lost one, and implies it. */
export function isImplied(lost: Check, old: Test, now: Test): boolean {
  const stays = (kept: Check) =>
    liveChecks(now).some(({ text, conditions }) => text === kept.text && conditions <= lost.conditions);
  const upTo = ({ span }: Check) => ({
    from: Math.min(span.to, lost.span.to),
    to: Math.max(span.from, lost.span.from),
  });
  const at = old.checks.indexOf(lost);
  return old.checks
    .slice(Math.max(0, at - MOST_NEIGHBOURS), at + MOST_NEIGHBOURS + 1)
    .some(
      (kept) => kept !== lost && implies(kept, lost, 'variable') && stays(kept) && isIdle(old, upTo(kept)),
    );
}

/** Where a test stands, and what it does before it first asserts. */
function openingOf({ path, suites, tokens, checks, nesting }: Test): string {
  const code = codeOf({ tokens: tokens.filter(({ from }) => from < (checks[0]?.span.from ?? 0)) });
  const asserted = checks.flatMap(({ text }) => [...nestingOf(text)]);
  return JSON.stringify([path, suites, code, without([...nesting], asserted, String)]);
}

/** The assertions that see what a test's opening left. */
function firstChecksOf(test: Test): Check[] {
  const from = test.checks[0]?.span.from ?? 0;
  return liveChecks(test)
    .slice(0, MOST_NEIGHBOURS)
    .filter(({ conditions, span }) => conditions === 0 && isIdle(test, { from, to: span.from }));
}

/**
 * Finds a test beside a lost one that opens as that did, and whose first assertions imply all of its. It must be
 * as it was, or give its first value for the same source: another settles the lost assertions too, but perhaps the other
 * way.
 */
export function openFullerTests({ parts, oldOf, edits }: Surroundings) {
  const isSourceSame = edits.every(({ role }) => role === 'test');
  const mayCover = (part: Test) =>
    (isSourceSame && !oldOf.get(part)?.checks.some(isEquality)) ||
    codeOf(oldOf.get(part) ?? { tokens: [] }) === codeOf(part);
  const byOpening = once(() => groupBy(parts.filter(runs).filter(mayCover), openingOf));
  return (lost: Test): Test | undefined => {
    const [first] = lost.checks;
    if (!first || lost.checks.length > MOST_NEIGHBOURS) return undefined;
    if (!isIdle(lost, { from: first.span.to, to: Infinity })) return undefined;
    const isFuller = (other: Test) => {
      const kept = firstChecksOf(other);
      return lost.checks.every((check) => kept.some((each) => implies(each, check, 'call')));
    };
    const alike = byOpening().get(openingOf(lost))?.slice(0, MOST_CANDIDATES);
    return alike?.find((other) => isGivenAlike(other, lost) && isFuller(other));
  };
}
