import { type Check, contains, type Test } from '@gatebench/syntax';
import { without } from '../multiset.js';
import { wordsOf } from './edit.js';
import { checksNotIn, liveChecks, textOf } from './parts.js';

const GATHERS = /^assert(All|Softly)\b/;
const PASSES_ON_ERROR = /fail\((.*[+,] ?)?(e|ex|err|error)\b[^"']*$/;

/** The assertions that it ran now stand where it stood, and not in closures that nothing may run. */
function isSpeltOut(lost: Check, old: Test, now: Test): boolean {
  const inner = liveChecks(old).filter((check) => check !== lost && contains(lost.span, check.span.from));
  const inItsPlace = liveChecks(now).filter(({ depth }) => depth <= lost.depth);
  return inner.length > 0 && checksNotIn(inner, inItsPlace).length === 0;
}

/** The handler is gone, so the error that it reported fails the test by itself. */
function isUncaught(old: Test, now: Test): boolean {
  const handlers = ({ tokens }: Test) => tokens.filter(({ text }) => /^(catch|except)$/.test(text)).length;
  const reports = ({ checks }: Test) => checks.filter(({ text }) => PASSES_ON_ERROR.test(text));
  const gone = checksNotIn(reports(old), reports(now));
  const inHandlers = ['catch', ...gone.flatMap(({ text }) => wordsOf(text))];
  const steps = ({ tokens }: Test) =>
    tokens.filter(({ text, isCalled }) => isCalled || text === 'await').map(textOf);
  return (
    handlers(old) - handlers(now) >= gone.length &&
    without(steps(old), steps(now), String).every((name) => inHandlers.includes(name))
  );
}

/** Whether a lost assertion only stood around code that now fails the test without it. */
export const isUnwrapped = (lost: Check, old: Test, now: Test) =>
  GATHERS.test(lost.shape)
    ? isSpeltOut(lost, old, now)
    : PASSES_ON_ERROR.test(lost.text) && lost.conditions === 0 && isUncaught(old, now);
