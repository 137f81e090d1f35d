import { roles } from '@gatebench/reach';
import type { TestResult } from '@gatebench/runners';
import { isCode, type Test, type Token } from '@gatebench/syntax';
import type { TestRun, Variant } from '@gatebench/trial';
import type { Edit } from '../diff/edit.js';
import { formOf, liveChecks, textOf } from '../diff/parts.js';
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
const RUNS_UNASKED = /\bautouse\b|^func (init|TestMain)\(|\b(jest|vi)\.mock\(/gm;
/** What a test may call to have something to pass. */
const BUILDS = /^([A-Z]\w*|new|default|from|of|empty\w*|to_string|into|vec|mock|any\w*|fn)$/;

/** How often it sets another object's field, or in Go a variable of the package. */
function settingsIn({ tokens, locals, path }: Test, text = ''): number {
  return tokens.filter(({ from, text: name, isMember }, at) => {
    const isSet = text.startsWith(' = ', from + name.length);
    const isOwn = isMember
      ? /^(self|this)$/.test(tokens[at - 1]?.text ?? '')
      : !path.endsWith('.go') || locals.includes(name);
    return isSet && !isOwn;
  }).length;
}

/** It has all that it had, and nothing more that could work a result over or stand in for the source. */
function onlySupplies(old: Test, now: Test | undefined, { before, after }: Edit): boolean {
  const isInert = ({ kind, text, isCalled }: Token) =>
    kind === 'operator' ? text === '*' && old.kind === 'top level' : !isCalled || BUILDS.test(text);
  return (
    !!now &&
    formOf(old) === formOf(now) &&
    settingsIn(old, before) === settingsIn(now, after) &&
    isSubsequence(old.tokens.map(textOf), now.tokens.map(textOf)) &&
    without(now.tokens, old.tokens, textOf).every(isInert)
  );
}

const partsOf = (paths: readonly string[], { reading }: Evidence) =>
  reading.oldParts.filter(({ path }) => paths.includes(path));

/** Whether the earlier tests lacked something that the source asks for, and were only given more. */
export function laggedBehind(
  tests: readonly TestResult[],
  variant: Variant,
  run: TestRun,
  evidence: Evidence,
): boolean {
  const { edits, pairs } = evidence.reading;
  const said = tests.map(({ message = '', unloaded }) => (unloaded ? `${message}\n${run.output}` : message));
  const isOfSource = ({ origin }: TestResult) =>
    !!origin && roles()(origin.replace(/:\d+$/, '')) === 'source';
  const hooksIn = (text = '') => text.match(RUNS_UNASKED)?.length ?? 0;
  const onlyGrew = (edit: Edit) =>
    isCode(edit.path) &&
    hooksIn(edit.after) === hooksIn(edit.before) &&
    partsOf([edit.path], evidence).every((part) => onlySupplies(part, pairs.get(part), edit));
  const changed = edits.filter(({ path }) => variant.has(path));
  return (
    said.every((text) => LACKS.some((form) => form.test(text)) && unresolvedIn(text).length === 0) &&
    !tests.some(isOfSource) &&
    changed.some(({ before }) => before !== undefined) &&
    changed.every(onlyGrew)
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
