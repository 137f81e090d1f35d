import { type Check, callsIn, contains, type Test } from '@gatebench/syntax';
import { without } from '../../multiset.js';
import { checksNotIn, liveChecks } from '../parts.js';

const GATHERS = /^assert(All|Softly)\b/;

/** A lost assertion only ran others, which now stand where it stood, and not in closures that nothing may run. */
export function isUnwrapped(lost: Check, old: Test, now: Test): boolean {
  if (!GATHERS.test(lost.shape)) return false;
  const inner = liveChecks(old).filter((check) => check !== lost && contains(lost.span, check.span.from));
  const inItsPlace = liveChecks(now).filter(({ depth }) => depth <= lost.depth);
  const cut = without(callsIn(old.tokens), callsIn(now.tokens), String);
  return (
    inner.length > 0 && checksNotIn(inner, inItsPlace).length === 0 && cut.every((name) => GATHERS.test(name))
  );
}
