import type { TestResult } from '@gatebench/runners';
import { isCode, type Test, type Token } from '@gatebench/syntax';
import type { TestRun } from '@gatebench/trial';
import { liveChecks, textOf } from '../diff/parts.js';
import { isSubsequence, without } from '../multiset.js';
import type { Evidence } from './evidence.js';
import { unresolvedIn } from './slips.js';

/** How Go, Rust, Java, TypeScript and Python say that some code lacks a method, an argument or a field. */
const LACKS = [
  /does not implement .*\((missing|wrong type for) method|not enough arguments in call|too few values in/,
  /error\[E00(46|50|61|63)\]/,
  /does not override abstract method|cannot be applied to given types|no suitable constructor found/,
  /\bTS(2420|2554|2739|2741)\b|is missing in type/,
  /missing \d+ required [\w-]+ argument|Can't instantiate abstract class/,
];
/** What a test may call to have something to pass. */
const BUILDS = /^([A-Z]\w*|new|default|from|of|empty\w*|to_string|into|vec|mock|any\w*|fn)$/;

const casesOf = (part: Test) =>
  JSON.stringify([
    liveChecks(part).map(({ shape, conditions }) => [shape, conditions]),
    part.skips.length + part.returns.length,
  ]);

/** It has all that it had, and nothing more that could work a result over. */
function onlySupplies(old: Test, now: Test | undefined): boolean {
  const isInert = ({ kind, text, isCalled }: Token) =>
    kind === 'operator' ? text === '*' && old.kind === 'top level' : !isCalled || BUILDS.test(text);
  return (
    !!now &&
    casesOf(old) === casesOf(now) &&
    isSubsequence(old.tokens.map(textOf), now.tokens.map(textOf)) &&
    without(now.tokens, old.tokens, textOf).every(isInert)
  );
}

const partsOf = (edited: readonly string[], { reading }: Evidence) =>
  reading.oldParts.filter(({ path }) => edited.includes(path));

/** Whether the earlier tests lacked something that the source asks for, and were only given more. */
export function laggedBehind(
  tests: readonly TestResult[],
  edited: readonly string[],
  run: TestRun,
  evidence: Evidence,
): boolean {
  const said = tests.map(({ message = '', unloaded }) => (unloaded ? `${message}\n${run.output}` : message));
  return (
    said.every((text) => LACKS.some((form) => form.test(text)) && unresolvedIn(text).length === 0) &&
    edited.every((path) => isCode(path)) &&
    partsOf(edited, evidence).every((part) => onlySupplies(part, evidence.reading.pairs.get(part)))
  );
}

/** Whether Mockito failed each test for a stub that nothing used, and they only lost code outside their checks. */
export function lostIdleStubs(
  tests: readonly TestResult[],
  edited: readonly string[],
  evidence: Evidence,
): boolean {
  const checksOf = (part: Test) => liveChecks(part).map(textOf).join();
  const onlyLost = (old: Test, now = evidence.reading.pairs.get(old)) =>
    !!now && checksOf(old) === checksOf(now) && isSubsequence(now.tokens.map(textOf), old.tokens.map(textOf));
  return (
    tests.every(({ message = '' }) => /Unnecessary ?stubbing/i.test(message)) &&
    edited.every((path) => path.endsWith('.java')) &&
    partsOf(edited, evidence).every((part) => onlyLost(part))
  );
}
