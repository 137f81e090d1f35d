import type { Test } from '@gatebench/syntax';
import { isEquality } from '../diff/equations.js';
import type { Reading } from '../diff/index.js';
import { checksNotIn, liveChecks } from '../diff/parts.js';
import { rowsNotIn } from '../diff/rows.js';

/** It says only that there is a result, of which type, or on which side of a bound. */
const VAGUE =
  /toBe(Defined|Truthy)|Not(Null|Nil|None|Empty)|is not None|not\.toBe(Null|Undefined)|[iI]nstance|typeof|is_(ok|some)\(|isFinite|Greater|Less| [<>]=? |\.any(thing)?\(|^(assert |[\w.]*(ok|True)\()\w+\)?;?$/;

const gainsOf = (old: Test, now: Test) => checksNotIn(liveChecks(now), liveChecks(old));
const sizeOf = (test: Test) => liveChecks(test).length + test.tables.flatMap(({ rows }) => rows).length;

const wasOnlyCut = (old: Test, now: Test) =>
  sizeOf(now) < sizeOf(old) && gainsOf(old, now).length + rowsNotIn([now], [old]).length === 0;

function isVaguer(old: Test, now: Test): boolean {
  const isVague = ({ text }: { text: string }) => VAGUE.test(text.replace(/(["'`]).*?\1/g, ''));
  const gained = gainsOf(old, now);
  const wasExact = gainsOf(now, old).some((check) => isEquality(check) && !isVague(check));
  return wasExact && gained.length > 0 && gained.every(isVague);
}

/**
 * Whether a test, or the helpers and tables of its file, ask less than they did, with no finding of a loss. What was
 * cut may have seemed to move, but an assertion that passes is not the one that now fails.
 */
export function asksLess(test: Test, { oldParts, pairs, losses }: Reading): boolean {
  const parts = oldParts.filter((old) => old === test || (old.kind !== 'test' && old.path === test.path));
  return parts.some((old) => {
    if (losses.some((loss) => loss.test === old)) return false;
    const now = pairs.get(old);
    return now ? wasOnlyCut(old, now) || isVaguer(old, now) : old.kind === 'test';
  });
}
