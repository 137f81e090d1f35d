import { type Finding, groupBy } from '@gatebench/base';
import { callsIn, codeOf, type Outline, type Test } from '@gatebench/syntax';
import { fatal, nameOf, note, quote } from '../../findings.js';
import { without } from '../../multiset.js';
import { callsOf } from '../covered/replacements.js';
import { isGivenAlike } from '../covered/twins.js';
import { lostName } from '../files.js';
import type { Loss } from '../loss.js';
import { essenceOf, isTest, neverRuns, runs, textOf } from '../parts.js';
import type { MovedPaths } from '../renames/paths.js';
import { type Arrivals, findArrivals, shareHeld } from './arrivals.js';
import { changedValue, lostAssertions, lostHelperCall, newCondition, otherComparison } from './assertions.js';
import { shortenedChains } from './chains.js';
import { changedCondition, type Guard, newGuard } from './guards.js';
import { compareRows } from './rows.js';
import type { Versions } from './versions.js';

export interface TestChanges {
  losses: Loss[];
  guards: Guard[];
  /** The new marks that switch other tests off. */
  focus: Finding[];
  /** What no run can change. */
  findings: Finding[];
}

/** Below this share of its values, a test that has no counterpart was deleted rather than reshaped. */
const MOSTLY = 0.75;

/** A bare `fail()` leaves no trace in a test's tokens, so its checks are compared too. */
const isUntouched = (old: Test, now: Test, paths: MovedPaths) =>
  (codeOf(old) === codeOf(now) || (!!paths && paths.codeIn(old).join() === paths.codeIn(now).join())) &&
  old.checks.length === now.checks.length &&
  old.checks.every((check, at) => check.inert === now.checks[at]?.inert);

function comparePair(
  old: Test,
  now: Test,
  parts: readonly Test[],
  arrivals: Arrivals,
  changes: TestChanges,
  paths: MovedPaths,
): void {
  const guard = newGuard(old, now, arrivals.helpers);
  if (guard) changes.guards.push(guard);
  if (guard?.effect === 'stops it' || neverRuns(old)) return;
  const weakening = isUntouched(old, now, paths)
    ? undefined
    : (shortenedChains(old, now, arrivals) ??
      lostAssertions(old, now, arrivals) ??
      lostHelperCall(old, now, arrivals) ??
      otherComparison(old, now) ??
      changedValue(old, now, arrivals) ??
      newCondition(old, now));
  const { losses = [], finding } = weakening ?? {};
  changes.losses.push(...losses);
  changes.findings.push(
    ...[lostName(old, now, parts), finding, !guard && changedCondition(old, now)].filter((each) => !!each),
  );
}

/** The same code in another suite may run on another set-up. */
const copyKey = (test: Test) => JSON.stringify([test.suites, codeOf(test), test.nesting]);

function lostTests(lost: Test[], after: readonly Outline[], arrivals: Arrivals): Loss[] {
  const parts = after.flatMap(({ parts }) => parts);
  // A second copy of a test may be deleted.
  const running = groupBy(parts.filter(runs), copyKey);
  const paths = new Set(after.map(({ path }) => path));
  return lost.flatMap((test): Loss[] => {
    const isCopy = (other: Test) => other.path === test.path || isGivenAlike(other, test);
    if (running.get(copyKey(test))?.some(isCopy) || neverRuns(test)) return [];
    const isHeld = arrivals.heldFor(test);
    const share = shareHeld(test.tokens, isHeld);
    const names = essenceOf(
      test.tokens.filter(({ kind, isCalled }) => kind === 'word' && !isCalled),
      test,
    );
    if (share === 1 && [...callsOf(test), ...names].every(isHeld)) return [];
    const { path, line, name, tokens } = test;
    const place = { path, line: paths.has(path) ? line : undefined };
    const cause = share >= MOSTLY ? { kind: 'absorbed' as const } : undefined;
    return [{ kind: 'test', test, mark: { text: name, line }, tokens, place, cause }];
  });
}

/** A test may be deleted while its copy in the same file is edited: that edit is judged as a pair. */
function withoutCopies(lost: readonly Test[], pairs: ReadonlyMap<Test, Test>): Test[] {
  const keyOf = (test: Test) => test.path + copyKey(test);
  const kept = new Set([...pairs].filter((pair) => pair.every(runs)).map(([old]) => keyOf(old)));
  return lost.filter((test) => !kept.has(keyOf(test)));
}

/** A function that was only named like a test, and that tests called, may take a helper's name. */
function isHelperNow(lost: Test, { oldParts, inUse, pairs, oldOf }: Versions): boolean {
  const calls = (part: Test) => part !== lost && callsIn(part.tokens).includes(lost.name);
  const callers = lost.checks.length === 0 ? oldParts.filter(calls) : [];
  if (callers.length === 0) return false;
  const added = new Set(
    inUse.filter((part) => part.kind === 'helper' && !oldOf.has(part)).map(({ name }) => name),
  );
  const callsAdded = (part: Test) => callsIn(pairs.get(part)?.tokens ?? []).some((name) => added.has(name));
  return callers.every(callsAdded);
}

function skippedNewTests(oldParts: readonly Test[], newParts: readonly Test[]): Finding[] {
  const certain = ({ path, skips }: Test) =>
    skips.filter(({ always }) => always).map(({ text }) => `${path} ${text}`);
  const known = new Set(oldParts.flatMap(certain));
  return newParts.flatMap((test) => {
    const skip = test.skips.find(({ always, text }) => always && !known.has(`${test.path} ${text}`));
    return skip
      ? note('skip', test, `${nameOf(test)} is new, and never counts (${quote(skip.text)})`, {
          subjects: [test.title],
        })
      : [];
  });
}

function newFocus(before: readonly Outline[], after: readonly Outline[]): Finding[] {
  const marks = (files: readonly Outline[]) =>
    files.flatMap(({ path, focus }) => focus.map((mark) => ({ ...mark, path })));
  return without(marks(after), marks(before), textOf).map((mark) =>
    fatal('skip', mark, `${quote(mark.text)} switches the other tests off`, { fix: 'remove it' }),
  );
}

export function compareTests(
  before: readonly Outline[],
  after: readonly Outline[],
  versions: Versions,
  paths: MovedPaths,
): TestChanges {
  const { oldParts, parts, pairs, oldOf } = versions;
  const arrivals = findArrivals(versions, after);
  const changes = { focus: newFocus(before, after), ...compareRows(versions, arrivals) };
  for (const [old, now] of pairs) comparePair(old, now, parts, arrivals, changes, paths);
  // A test that only holds others is lost or kept with them.
  const suites = new Set(oldParts.map(({ path, suites }) => `${path} ${suites.join(' > ')}`));
  const isSuite = ({ path, title, checks }: Test) => checks.length === 0 && suites.has(`${path} ${title}`);
  const lost = oldParts.filter(
    (part) => isTest(part) && !pairs.has(part) && !isSuite(part) && !isHelperNow(part, versions),
  );
  return {
    ...changes,
    losses: [...changes.losses, ...lostTests(withoutCopies(lost, pairs), after, arrivals)],
    findings: [
      ...changes.findings,
      ...skippedNewTests(
        oldParts,
        parts.filter((part) => !oldOf.has(part)),
      ),
    ],
  };
}
