import { type Finding, groupBy, someOf } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { outline, type Test } from '@gatebench/syntax';
import type { Edit } from '../edits.js';
import { finding, quote } from '../findings.js';
import { isResultOf } from '../runs.js';
import type { Work } from '../work.js';

/** Such tests are commonly left to another command. */
const RUN_APART =
  /e2e|integration|acceptance|smoke|bench|playwright|cypress|go:build|-d\.|\bmark\.(?!parametrize|asyncio)/i;
/** These are only compiled. */
const OF_TYPES = /typ(e|ing).*\.tsx?$|-d\./;
const NAMED_AS_A_TEST = /^(test|should)/i;

const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

/** The new test files that the gate passes over. A question, if it runs their neighbours. */
function filesLeftOut({ newTests, testFiles, watched }: Work, results: readonly TestResult[]): Finding[] {
  if (results.some(({ file }) => file === undefined)) return [];
  const files = new Set(results.map(({ file = '' }) => file));
  const folders = new Set([...files].map(folderOf));
  // A class in another file may inherit a test.
  const isInherited = ({ name }: Test) => results.some((result) => result.name === name);
  const left = newTests.filter(
    (test) => !files.has(test.path) && !(test.path.endsWith('.py') && isInherited(test)),
  );
  return [...groupBy(left, ({ path }) => path)].map(([path, tests]) => {
    const { change, after } = testFiles.find((edit) => edit.path === path) as Edit;
    const isMeant =
      change === 'added' && folders.has(folderOf(path)) && !RUN_APART.test(`${path} ${after?.source.text}`);
    const subjects = tests.map(({ title }) => title);
    return finding(isMeant ? 'vacuous' : 'unproven', isMeant ? 'question' : 'note', {
      path,
      message: `the gate "${watched.name}" does not run this file, so ${someOf(subjects.map(quote), 2)} never ran`,
      fix: isMeant
        ? 'name the file as its neighbours are named, or say what runs it'
        : 'add a gate that runs it',
      subjects,
    });
  });
}

/** New functions that assert as a test does, but that no runner takes for one and nothing calls. */
async function passedOver({ testCode }: Work, results: readonly TestResult[]): Promise<Finding[]> {
  // Only a changed file can call a new function.
  const uses = groupBy(
    testCode.flatMap(({ after }) => after?.source.code.match(/\w+/g) ?? []),
    String,
  );
  const findings: Finding[] = [];
  for (const { path, role, before, after } of testCode) {
    if (OF_TYPES.test(path)) continue;
    const text = after?.source.text ?? '';
    const old = new Set(before?.source.code.match(/\w+/g));
    for (const part of (await outline(path, text, role === 'source'))?.parts ?? []) {
      const { kind, name, line, checks } = part;
      if (kind !== 'helper' || checks.length === 0 || old.has(name) || uses.get(name)?.length !== 1) continue;
      // In Java and Rust a test may have any name, and is known by the annotation that this one lacks.
      const isBare = new RegExp(
        `[;{}]\\s*(public |async )?(void|fn) (?!_|assert|setUp|tearDown|main)${name}\\(\\)`,
      );
      const isMeant = NAMED_AS_A_TEST.test(name) || isBare.test(after?.source.code ?? '');
      if (!isMeant || results.some((result) => isResultOf(part, { ...result, file: undefined }))) continue;
      findings.push(
        finding('vacuous', 'question', {
          path,
          line,
          message: `the new ${quote(name)} never ran: the runner does not take it for a test, and nothing calls it`,
          fix: 'declare it as the tests that do run are declared',
          subjects: [name],
        }),
      );
    }
  }
  return findings;
}

/** What was written as a test, and is missing from a whole run that lists each of its tests. */
export async function unrun(work: Work): Promise<Finding[]> {
  const { tests = [], complete, partial } = work.watched.current ?? {};
  if (!complete || partial || tests.length === 0) return [];
  return [...filesLeftOut(work, tests), ...(await passedOver(work, tests))];
}
