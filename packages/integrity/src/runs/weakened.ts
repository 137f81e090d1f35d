import type { TestResult } from '@gatebench/runners';
import { type Check, callsIn, codeOf, type Test } from '@gatebench/syntax';
import { rowsNotIn } from '../diff/compare/rows.js';
import { isEquality } from '../diff/covered/equations.js';
import { expectsError } from '../diff/covered/replacements.js';
import type { Reading } from '../diff/index.js';
import { liveChecks, textOf, valuesIn } from '../diff/parts.js';
import { without } from '../multiset.js';

/** Python's `is`, Go's `if got != want`, and the matchers that allow one value. */
const PINS =
  /^(assert (is|not)$|fail !)|(?<!not\.?\w*)(null|nil|none|undefined|empty|fals[ey]|snapshot|equals?)$/i;

/** Rust's way to name one variant of an enum that cannot be compared. */
const OF_A_VARIANT = /^assert!\( ?matches!\([^|]*, (\w+\()?\w+::[A-Z][^|]*$/;

/** The one field that an assertion compares. */
const KEY_READ = /(?:\[['"](\w+)['"]\]|\.(\w+))(?: ==|, |\)\.to)/;
const DENIES = /^(assert not in|assertNotIn|expect\.not\.toHaveProperty)$/;

const isExact = (check: Check) =>
  isEquality(check) || PINS.test(check.shape) || OF_A_VARIANT.test(check.text);
const namesAnError = (check: Check) =>
  expectsError({ checks: [check] }) || /EqualError|ErrorIs/.test(check.shape);
/** Unlike `checksNotIn`, this tells one variable from another. */
const gainsOf = (old: Test | undefined, now: Test) =>
  without(liveChecks(now), old ? liveChecks(old) : [], (check) => `${check.shape} ${codeOf(check)}`);
const sizeOf = (test: Test) => liveChecks(test).length + test.tables.flatMap(({ rows }) => rows).length;
const subjectOf = ({ tokens }: Check) => codeOf({ tokens: tokens.filter(({ kind }) => kind === 'word') });

/** A file's top level gains the imports of any new test. */
const wasOnlyCut = (old: Test, now: Test) =>
  sizeOf(now) < sizeOf(old) &&
  gainsOf(old, now).length + rowsNotIn([now], [old]).length === 0 &&
  (old.kind === 'top level' || without(now.tokens, old.tokens, textOf).length === 0);

/** The exact assertion that fails is gone, and no new one says what holds instead. */
export function dropsExactCheck({ file, line, status }: TestResult, old: Test, reading: Reading): boolean {
  const { pairs, oldOf, inUse, losses } = reading;
  const now = pairs.get(old);
  // Where the earlier version could not be loaded, or was put back in another file, any may be the one.
  const isUnplaced = status === 'passed' || (file !== old.path && file === now?.path);
  const mayFail = (check: Check) => (isUnplaced ? isExact(check) : file === old.path && check.line === line);
  const failing = now && gainsOf(now, old).find(mayFail);
  if (!now || !failing || !isExact(failing) || losses.some(({ mark }) => mark === failing)) return false;
  const newCalls = without(callsIn(now.tokens), callsIn(old.tokens), String);
  const isUpdated = (check: Check) =>
    subjectOf(check) === subjectOf(failing) && codeOf(check) !== codeOf(failing);
  // That a key is gone is all that can be said of it.
  const key = KEY_READ.exec(failing.text)?.slice(1).join('');
  const deniesItsKey = ({ shape, tokens }: Check) =>
    DENIES.test(shape) && valuesIn(tokens).includes(`"${key}`);
  if (gainsOf(old, now).some(deniesItsKey)) return false;
  return !inUse.some((part) => {
    const isItsOwn = part === now || (part.kind === 'helper' && newCalls.includes(part.name));
    return gainsOf(oldOf.get(part), part).some(
      (check) => (isExact(check) || namesAnError(check)) && (isItsOwn || isUpdated(check)),
    );
  });
}

/**
 * Whether a test that fails on the new source, or the helpers and tables of its file, now ask less, with no finding of a
 * loss. What was cut may have seemed to move, but a check that passes is not the one that fails.
 */
export function asksLess(result: TestResult, test: Test, reading: Reading): boolean {
  const isItsPart = (old: Test) => old === test || (old.kind !== 'test' && old.path === test.path);
  const isTold = (old: Test) => reading.losses.some((loss) => loss.test === old);
  return (
    dropsExactCheck(result, test, reading) ||
    [...reading.pairs].some(([old, now]) => isItsPart(old) && !isTold(old) && wasOnlyCut(old, now))
  );
}
