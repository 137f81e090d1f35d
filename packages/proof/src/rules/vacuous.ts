import type { Finding } from '@gatebench/base';
import { type Codebase, subjectOf, type Uses } from '@gatebench/reach';
import { callsIn, fixedPiecesOf, type Test } from '@gatebench/syntax';
import type { Code } from '../edits.js';
import { finding, quote } from '../findings.js';
import { nameOf, type Work } from '../work.js';
import { triesOnlyEdits } from './earlier-functions.js';
import { assertsOnlyIfThrown, FAILS, onlyRefuses, SURVIVES } from './errors.js';
import { type Flaw, textOf } from './flaw.js';
import { ownMockIn } from './mocks.js';
import { expectsWhatItGets, meansToCompare, readsTheText, takesValueForMessage } from './seeming-checks.js';

/** These talk to a program that is already running, or have a framework find the code. */
const CLIENT =
  /^(fetch|requests?|httpx?|urlopen|client|page|browser|driver|cy|axios|mockMvc|Template|render_to_string|call_command)$/;

/** What such a client talks to is then written in the test's own file. */
const OWN_SERVER = /= (express|[Ff]astify|Flask|FastAPI)\(|= http\.HandlerFunc\(func\(/;

/** The compiler is what checks these. */
const OF_TYPES = /[/.]typ(e|ing)s\.(test|spec)\.tsx?$/;
const INHERITED = /^(Abstract|Base)[A-Z]\w*$|^\w+(Base|Mixin)$/;
/** These show that a callback came, and so nothing in a test that has none. */
const PLAN = /\w+\.plan\(\d+\)/;
const DONE = /\(done\)(?= ?(=>|\{))|\bdone(?= =>)|\bdone\(\)/g;
const withoutIdle = (sign: RegExp, text: string) =>
  text.match(/=>|\bfunction\b/g)?.length === 1 ? text.replace(sign, '') : text;

function assertsNothing(test: Test, code: Code, uses: Uses, work: Work): Flaw | undefined {
  if (test.checks.some(({ inert }) => !inert) || OF_TYPES.test(test.path)) return undefined;
  const called = callsIn(test.tokens);
  const [inert] = test.checks;
  const written = textOf(code, test);
  // Whether a test of a crash guards its fix is for the trial on the earlier source to show.
  const isOfCrash = !inert && SURVIVES.test(written) && triesOnlyEdits(work, test);
  const comparesCalls =
    inert?.inert === 'always holds' && uses.ofSource.size > 0 && callsIn(inert.tokens).length > 1;
  if (isOfCrash || (comparesCalls && meansToCompare(test, inert, work))) return undefined;
  if (!inert && work.functions.some((each) => called.includes(each.func.name) && onlyRefuses(each)))
    return undefined;
  const onlyLogs = (name: string) => written.includes(`console.${name}(`);
  // The project's own `checkStock` gives an answer, where a helper's would throw.
  const answers = (name: string) =>
    uses.ofSource.has(name) && new RegExp(`(= |print\\(|log\\()(await )?[\\w.]*\\b${name}\\(`).test(written);
  const isIdle = (name: string) =>
    /^(expect|assertThat|Ok)$|^check(out|point|sum|box)/.test(name) || onlyLogs(name) || answers(name);
  const mayFail = [...(inert ? [] : called.filter((name) => !isIdle(name))), ...uses.ofHelpers].some((name) =>
    FAILS.test(name),
  );
  const untitled = test.name.includes(' ') ? written.replace(test.name, '') : written;
  const live =
    inert?.inert === 'is not awaited' ? untitled.replace(inert.text, '').replace('waitFor', '') : untitled;
  const said = withoutIdle(DONE, inert ? withoutIdle(PLAN, live) : live);
  if (mayFail || SURVIVES.test(test.name) || code.language.code.signs.checksItself.test(said))
    return undefined;
  return {
    problem: inert ? `cannot fail: ${quote(inert.text)} ${inert.inert}` : 'asserts nothing',
    fix: 'assert on what the code gives back, or on what it does',
  };
}

/** A list that is empty at first may be filled by the code under test. */
function hasNoRows({ tables, tokens, checks }: Test): Flaw | undefined {
  const isFilled = tables.some(
    ({ variable }) =>
      tokens.filter(({ text }) => text === variable).length > 2 ||
      checks.some(({ text }) => !!variable && text.includes(variable)),
  );
  const isEmpty = tables.length > 0 && tables.every(({ rows }) => rows.length === 0);
  return isEmpty && !isFilled
    ? { problem: 'goes through a table with no rows', fix: 'add its cases' }
    : undefined;
}

/** AVA's `test(macro, input)`. */
const isOfMacro = (test: Test, code: Code) => /^(it|test)\([^'"`]/.test(textOf(code, test));

/** A plug-in is tried through its host, which a fixture starts. */
const startsHost = ({ tokens }: Test, { ofHelpers }: Uses) =>
  tokens.some(
    ({ text, isMember }) => text === 'CliRunner' || (isMember && /^run_/.test(text) && !ofHelpers.has(text)),
  );

const OF_TESTS = /helper|util|harness|support|factor(y|ies)|fixture/i;

/** A project's helpers for tests may have tests of their own, in a file named after them. */
const isOfHelper = ({ path }: Test, { language, source }: Code) =>
  language.code.imports.find(source).some(({ from = '' }) => {
    const names = from.split(path.endsWith('.py') ? '.' : '/');
    return OF_TESTS.test(from) && names.some((name) => subjectOf(name) === subjectOf(path));
  });

function callsNothing(test: Test, code: Code, uses: Uses, codebase: Codebase): Flaw | undefined {
  // The classes that inherit a test give it what to try, and so do the callers of a function that declares one.
  const isWrapper = test.checks.length === 0 && (!!fixedPiecesOf(test) || isOfMacro(test, code));
  if (isWrapper || startsHost(test, uses) || test.suites.some((name) => INHERITED.test(name)))
    return undefined;
  if (uses.ofHelpers.size > 0 && isOfHelper(test, code)) return undefined;
  // A project's matchers reach its tests through the runner's set-up.
  const isOwnMatcher = (name: string) => /^to[A-Z]/.test(name) && codebase.defines(name);
  const isClient = (name: string) => CLIENT.test(name) && !OWN_SERVER.test(code.source.bare);
  if (uses.usesSource || [...uses.names].some((name) => isClient(name) || isOwnMatcher(name)))
    return undefined;
  return { problem: 'calls no code of the project', fix: 'import the real code, and have the test call it' };
}

function testsItsMock(test: Test, code: Code, uses: Uses): Flaw | undefined {
  const name = ownMockIn(test, code, uses);
  const fix = 'call the real code, and mock only what that code uses';
  return name ? { problem: `asserts only on its own mock of ${quote(name)}`, fix } : undefined;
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
      assertsNothing(test, code, uses, work) ??
      assertsOnlyIfThrown(test, code) ??
      expectsWhatItGets(test, code, uses) ??
      takesValueForMessage(test) ??
      hasNoRows(test) ??
      readsTheText(test, code, uses) ??
      testsItsMock(test, code, uses) ??
      callsNothing(test, code, uses, codebase);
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
