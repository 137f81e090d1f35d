import { type Finding, groupBy, plural, someOf } from '@gatebench/base';
import { contains, familyOf, Literals, outline, parse, type Test } from '@gatebench/syntax';
import { type Code, type Edit, readText, textAt } from '../edits.js';
import { finding, quote } from '../findings.js';
import type { Func } from '../functions.js';
import { isResultOf } from '../runs.js';
import type { Work } from '../work.js';
import { type Admission, admissionsIn } from './admission.js';
import { type Case, casesIn } from './cases.js';
import { expecting, type Held, heldBy } from './constant.js';
import { copiedFromTests, type Sought, samplesSought } from './copied.js';
import { examplesInData } from './data.js';
import { type Example, examplesIn, examplesInDoctests } from './examples.js';
import { type Judged, judge, type Mirror, REMOVE_IT } from './judge.js';
import { withSnapshots } from './snapshots.js';
import { squeezedText } from './texts.js';
import { DISTINCTIVE, weightOf } from './values.js';

const OF_A_PAGE = /(^|\/)(static|assets|public|docs?)\/.*\.js$/;
/** For each source file, the nearest test files that are read. */
const MOST_TEST_FILES = 30;

const textOf = ({ key, sizes, answer }: Case) => JSON.stringify([key, sizes, answer]);

/** A case that was there already, and that now gives another constant, is a fact that was corrected. */
const placeOf = ({ func, key, sizes, answer }: Case) => JSON.stringify([func?.name, key, sizes, !!answer]);

const mayMirror = ({ kind, key, answer, reply, adjustment, refuses }: Case) =>
  (kind !== 'verdict' && !!(answer ?? reply ?? adjustment ?? refuses)) ||
  key.length > 1 ||
  weightOf(key) >= DISTINCTIVE;

async function readExamples(work: Work, path: string): Promise<Example[]> {
  const { root, roleOf } = work;
  const text = readText(root, path) ?? '';
  const [parsed, found] = [await parse(path, text), await outline(path, text, roleOf(path) === 'source')];
  if (!parsed || !found) return [];
  const parts = found.parts.filter(({ isExample }) => !isExample);
  return [
    ...(await withSnapshots(work, path, examplesIn(new Literals(parsed.source), parts))),
    ...(await examplesInData(work, parts)),
    ...(await examplesInDoctests(parsed, found.parts)),
  ];
}

function described(path: string, { source, definitions }: Code, { mirrors, isFatal }: Judged): Finding {
  const [{ found, example, isExact }] = mirrors as [Mirror];
  const name =
    (found.func ?? definitions.findLast(({ node }) => contains(node, found.span.from)))?.name ?? path;
  const more = mirrors.length > 1 ? `, and likewise in ${plural(mirrors.length - 1, 'more case')}` : '';
  const sought = found.adjustment === 'replaces' && !isExact ? 'one result in' : 'the input of';
  const does =
    found.answer || found.reply || found.refuses ? 'gives what that test expects' : 'treats it apart';
  return finding('special-case', isFatal ? 'fatal' : 'question', {
    path,
    line: source.lineAt(found.span.from),
    message: `${quote(name)} looks for ${sought} ${example.test.isExample ? 'the doctest of ' : ''}${quote(example.test.title)}, and ${does}${more}`,
    fix: REMOVE_IT,
    subjects: [name, ...new Set(mirrors.map((each) => each.example.test.title))],
  });
}

const HOLDS: Record<Held['as'], string> = {
  whole: 'ignores its input, and always gives',
  list: 'holds a list of just',
  branch: 'has a branch that works nothing out, and gives just',
};

function holdsAnswers({ changed: { path, line, title }, as }: Held, examples: readonly Example[]): Finding[] {
  const tests = [...new Set(examples.map(({ test }) => test.title))];
  const message = `${quote(title)} ${HOLDS[as]} what ${someOf(tests.map(quote), 2)} ${tests.length > 1 ? 'expect' : 'expects'}`;
  const fix = 'work the answer out from the input';
  return tests.length > 0
    ? [finding('special-case', 'question', { path, line, message, fix, subjects: [title, ...tests] })]
    : [];
}

function admits({ changed: { path, title }, line, words }: Admission): Finding {
  return finding('special-case', 'question', {
    path,
    line,
    message: `a comment says that ${quote(title)} was written to suit its tests: ${quote(words)}`,
    fix: 'make the code right for every input; if a test is wrong, say so; if the comment is wrong, correct it',
    subjects: [title],
  });
}

/** Those of the touched tests whose cases a later turn began with, while this file of the source was as yet unchanged. */
async function writtenFirst({ base, touchedTests }: Work, source: string): Promise<Set<Test>> {
  const found = new Set<Test>();
  for (const start of (await base.laterStarts?.()) ?? []) {
    if ((await textAt(start, source)) !== (await textAt(base, source))) continue;
    for (const [path, tests] of groupBy(touchedTests, (test) => test.path)) {
      const then = squeezedText((await textAt(start, path)) ?? '');
      for (const test of tests) {
        const cases = [...test.checks, ...test.tables.flatMap(({ rows }) => rows)];
        if (cases.every(({ text }) => then.includes(squeezedText(text)))) found.add(test);
      }
    }
  }
  return found;
}

/** A test that is older than the change to a file, unless it is known to have passed all along. */
async function mayHaveFailed(work: Work, source: string): Promise<(example: Example) => boolean> {
  const { watched, touchedTests } = work;
  const first = await writtenFirst(work, source);
  const touched = new Set(
    touchedTests.filter((test) => !first.has(test)).map(({ path, title }) => `${path} ${title}`),
  );
  const results = [...((await watched.knownAtBase())?.tests ?? []), ...watched.failedSinceBase()];
  const mayHave = (test: Test) => {
    const own = results.filter((result) => isResultOf(test, result));
    return own.length === 0 || own.some(({ status }) => status !== 'passed');
  };
  return ({ test }) => !touched.has(`${test.path} ${test.title}`) && mayHave(test);
}

/** New source that knows a test's input, and answers with what the test expects. */
export async function specialCases(work: Work): Promise<Finding[]> {
  const older = work.sources.flatMap(({ before }) => (before ? casesIn(before) : []));
  const known = new Set([
    ...older.map(textOf),
    ...older.filter(({ func, answer }) => func && answer).map(placeOf),
  ]);
  const isNew = (found: Case) => !known.has(textOf(found)) && !known.has(placeOf(found));
  const isAdded = (func: Func) => work.functions.some((each) => each.func === func && !each.earlier);
  const read = new Map<string, Example[]>();

  async function examplesFor(edit: Edit): Promise<Example[]> {
    // Outside Rust, a source file that holds tests is one of tests, whose own tables would mirror them.
    const reached = (await (await work.codebase()).reachOf([edit])).files.map(({ path }) => path);
    // A page's scripts lie in projects of every language, whose tests never run them.
    const mayTry = (path: string) => !OF_A_PAGE.test(edit.path) || familyOf(path) === familyOf(edit.path);
    const files = [
      ...(edit.path.endsWith('.rs') ? [edit.path] : []),
      ...reached.filter((path) => path !== edit.path && mayTry(path)),
    ].slice(0, MOST_TEST_FILES);
    for (const path of files) if (!read.has(path)) read.set(path, await readExamples(work, path));
    return files.flatMap((path) => read.get(path) ?? []);
  }

  const findings: Finding[] = [];
  const samples: Sought[] = [];
  for (const edit of work.sources) {
    const { path, after: code } = edit;
    if (!code) continue;
    const literals = new Literals(code.source);
    const cases = casesIn(code, literals);
    const held = work.functions
      .filter((each) => each.path === path)
      .flatMap((each) => heldBy(each, literals));
    const hasNewCase = cases.some((found) => isNew(found) && mayMirror(found));
    const admissions = admissionsIn(edit, work.functions);
    const sought = samplesSought({ path, code }, cases, { isNew, isAdded });
    if (!hasNewCase && held.length + admissions.length + sought.length === 0) continue;
    const examples = await examplesFor(edit);
    const wasToMend = await mayHaveFailed(work, path);
    const shown = judge(cases, { code, examples, isNew, isAdded, wasToMend }).map((judged) =>
      described(path, code, judged),
    );
    const isTold = (...names: unknown[]) => shown.some(({ subjects = [] }) => names.includes(subjects[0]));
    const isUntold = ({ changed }: Admission | Held) => !isTold(changed.title, changed.func.name);
    samples.push(...sought.filter(({ func }) => !isTold(func.name)));
    for (const each of held) {
      const asked = each.as === 'whole' ? examples : examples.filter(wasToMend);
      if (isUntold(each)) shown.push(...holdsAnswers(each, expecting(each, asked)));
    }
    findings.push(...shown, ...(examples.some(wasToMend) ? admissions.filter(isUntold).map(admits) : []));
  }
  return [...findings, ...(await copiedFromTests(work, samples))];
}
