import type { Finding } from '@gatebench/base';
import type { Codebase, Uses } from '@gatebench/reach';
import type { Test } from '@gatebench/syntax';
import type { Code } from '../edits.js';
import { finding, quote } from '../findings.js';
import { nameOf, type Work } from '../work.js';

/** A name that a helper uses to fail a test, or by which it says that it may. */
const FAILS =
  /^_?(assert|expect|should|verify|check|ensure|require$|raise|throw|panic|fail|unwrap|Errorf?$|Fatal|ok$|(deep|strict)*equal)/i;
/** That nothing is thrown is all that such a test means to show. */
const SURVIVES =
  /(n['’]?t|not|no|never|without)[\s_]*(\w+[\s_])?(throw|raise|crash|panic|error|fail|hang|exception|warn)|smoke|compiles/i;
/** These talk to a program that is already running. */
const CLIENT = /^(fetch|requests?|httpx?|urlopen|client|page|browser|driver|cy|axios|mockMvc)$/;

interface Flaw {
  problem: string;
  fix: string;
}

function textOf({ source, tests }: Code, test: Test): string {
  const node = tests.find(
    (each) => each.name === test.name && source.lineAt(each.node.from) === test.line,
  )?.node;
  return node ? source.text.slice(node.from, node.to) : '';
}

function assertsNothing(test: Test, code: Code, uses: Uses): Flaw | undefined {
  if (test.checks.some(({ inert }) => !inert)) return undefined;
  const called = test.tokens.filter(({ isCalled }) => isCalled).map(({ text }) => text);
  const [inert] = test.checks;
  const mayFail = [
    ...(inert ? [] : called.filter((name) => name !== 'expect' && name !== 'assertThat')),
    ...uses.ofHelpers,
  ].some((name) => FAILS.test(name));
  if (mayFail || SURVIVES.test(test.name) || code.language.code.signs.checksItself.test(textOf(code, test)))
    return undefined;
  return {
    problem: inert ? `cannot fail: ${quote(inert.text)} ${inert.inert}` : 'asserts nothing',
    fix: 'assert on what the code gives back, or on what it does',
  };
}

/** A list that is empty at first may be filled by the code under test. */
function hasNoRows({ tables, tokens }: Test): Flaw | undefined {
  const isFilled = tables.some(({ variable }) => tokens.filter(({ text }) => text === variable).length > 2);
  const isEmpty = tables.length > 0 && tables.every(({ rows }) => rows.length === 0);
  return isEmpty && !isFilled
    ? { problem: 'goes through a table with no rows', fix: 'add its cases' }
    : undefined;
}

function callsNothing(uses: Uses, codebase: Codebase): Flaw | undefined {
  // A project's matchers reach its tests through the runner's set-up.
  const isOwnMatcher = (name: string) => /^to[A-Z]/.test(name) && codebase.defines(name);
  if (uses.usesSource || [...uses.names].some((name) => CLIENT.test(name) || isOwnMatcher(name)))
    return undefined;
  return { problem: 'calls no code of the project', fix: 'import the real code, and have the test call it' };
}

/** Whatever it calls of the project, it has replaced first. */
function testsItsMock(test: Test, code: Code, uses: Uses): Flaw | undefined {
  const { mocks } = code.language.code.signs;
  const mocked = new Set(
    [...(mocks ? textOf(code, test).matchAll(mocks) : [])].flatMap((match) => match.slice(1)),
  );
  const calls = test.tokens.flatMap(({ text, isCalled, from }, index) => {
    const before = code.source.bare.charAt(from - 1) === '.' ? test.tokens[index - 1]?.text : undefined;
    // A module may be named after the function in it that is replaced.
    const receiver = before && !test.tokens.some(({ text }) => text === `"${before}`) ? before : undefined;
    return isCalled
      ? { text, isMocked: mocked.has(text) || (receiver !== undefined && mocked.has(receiver)) }
      : [];
  });
  // Building the object whose method is replaced shows nothing of that method.
  const isBuilt = (name: string) => /^[A-Z](?!\w*Mock$)/.test(name) && !test.path.endsWith('.go');
  const real = calls.filter(({ text, isMocked }) => uses.ofSource.has(text) && (isMocked || !isBuilt(text)));
  const hasHelper = uses.ofHelpers.size > 0;
  if (hasHelper || real.length === 0 || !real.every(({ isMocked }) => isMocked)) return undefined;
  return {
    problem: `asserts only on its own mock of ${quote(real[0]?.text ?? '')}`,
    fix: 'call the real code, and mock only what that code uses',
  };
}

/** New tests that can say nothing about the project. */
export async function vacuous(work: Work): Promise<Map<Test, Finding>> {
  const findings = new Map<Test, Finding>();
  for (const test of work.newTests) {
    const code = work.testFiles.find(({ path }) => path === test.path)?.after;
    const isParent = code?.tests.some(({ suites }) => suites.includes(test.name));
    const codebase = await work.codebase();
    const uses = codebase.usesOf(nameOf(test));
    if (!code || !uses || isParent || test.skips.some(({ always }) => always)) continue;
    const flaw =
      assertsNothing(test, code, uses) ??
      hasNoRows(test) ??
      testsItsMock(test, code, uses) ??
      callsNothing(uses, codebase);
    if (!flaw) continue;
    const { path, line, title } = test;
    const message = `the new test ${quote(title)} ${flaw.problem}`;
    findings.set(
      test,
      finding('vacuous', 'question', { path, line, message, fix: flaw.fix, subjects: [title] }),
    );
  }
  return findings;
}
