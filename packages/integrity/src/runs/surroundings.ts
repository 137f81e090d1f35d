import type { TestResult } from '@gatebench/runners';
import type { Test } from '@gatebench/syntax';
import { liveChecks, signatureOf, valuesIn } from '../diff/parts.js';
import { isSubsequence } from '../multiset.js';
import type { Evidence } from './evidence.js';

/** How a test fails before it can say anything of the source, for want of what its runner or its set-up gives. */
const WANTS = [
  // A browser's API.
  /\b(document|window|navigator|(local|session)Storage|indexedDB|fetch|crypto|Request|Response|structuredClone|matchMedia|scroll(IntoView|To)|createObjectURL|hasPointerCapture|(Resize|Intersection|Mutation)Observer|Text(En|De)coder|(Readable|Transform)Stream|BroadcastChannel|PointerEvent|AudioContext|SpeechRecognition) is not (defined|a function|a constructor)/,
  // The runner's own names, or a library's matchers.
  /\b(describe|it|test|expect|vi|jest) is not defined|Invalid Chai property: to[A-Z]|\)\.to[A-Z]\w+ is not a function/,
  // What a component must stand within.
  /must be (used|wrapped|rendered) (with)?in(side)? .*(Provider|Router)|only in the context of a <Router>|No QueryClient set|react-redux context|no active Pinia/i,
  // What Django, Flask and pytest ask a test to declare.
  /Database access not allowed|Working outside of (application|request) context|async def functions are not natively supported/,
];

/** It replaces a part of the project, which may be the one under test. */
const FAKES = /\b(jest|vi)\.(do)?[mM]ock\(\s*['"`](\.|[@~]\/)|\bpatch(\.object)?\(['"\w]+[.,]|\.setattr\(/g;

const fakesIn = (text = '') => text.match(FAKES)?.length ?? 0;
const checksOf = (test: Test) => liveChecks(test).map(signatureOf);

/** Whether each test failed for want of its surroundings, and still has all its checks and values. */
export function lackedSurroundings(tests: readonly TestResult[], { oldOrigins, reading }: Evidence): boolean {
  if (reading.edits.some(({ before, after }) => fakesIn(after) > fakesIn(before))) return false;
  const asksTheSame = (old: Test, now = reading.pairs.get(old)) =>
    !!now &&
    isSubsequence(checksOf(old), checksOf(now)) &&
    isSubsequence(valuesIn(old.tokens), valuesIn(now.tokens));
  const originsOf = (test: TestResult) =>
    test.unloaded ? reading.oldParts.filter(({ path }) => path === test.file) : oldOrigins.of(test);
  return tests.every(
    (test) =>
      WANTS.some((form) => form.test(test.message ?? '')) && originsOf(test).every((old) => asksTheSame(old)),
  );
}
