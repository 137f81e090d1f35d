import { posix } from 'node:path';
import { type Finding, groupBy, someOf } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import { outline, type Test } from '@gatebench/syntax';
import { finding, quote } from '../findings.js';
import { isResultOf } from '../runs.js';
import type { Work } from '../work.js';
import { REGISTERED } from './hidden-tests.js';

/** Such tests are commonly left to another command. */
const RUN_APART = /[eE]2[eE]|[iI]ntegration|acceptance|smoke|bench|playwright|cypress|-d\.|IT\.java$/;
/** What makes a runner collect a file. */
const MARKER = /^test_|^Test|[._-](test|spec)\.|Tests?\./;
/** These are only compiled. */
const OF_TYPES = /typ(e|ing).*\.tsx?$|-d\./;
const NAMED_AS_A_TEST = /^(test|should)|^(?!_|run|do|assert|check|setup)\w+_test$/i;

const markerOf = (path: string) => MARKER.exec(posix.basename(path))?.[0];

/** It may have run from another file: inherited, imported or compiled. */
const hasResult = (test: Test, results: readonly TestResult[]) =>
  results.some((result) => isResultOf(test, { ...result, file: undefined }));

/** The files whose new tests no gate ran. A question, if a new one is not named as its neighbours that ran are. */
function filesLeftOut({ newTests, testFiles, watched }: Work, results: readonly TestResult[]): Finding[] {
  if (results.some(({ file }) => file === undefined)) return [];
  const files = new Set(results.map(({ file = '' }) => file));
  return [...groupBy(newTests, ({ path }) => path)].flatMap(([path, tests]) => {
    if (files.has(path) || tests.every((test) => hasResult(test, results))) return [];
    const markers = [...files].filter((file) => posix.dirname(file) === posix.dirname(path)).map(markerOf);
    const isMisnamed =
      testFiles.some((edit) => edit.path === path && edit.change === 'added') &&
      markers.length > 0 &&
      !markers.includes(markerOf(path)) &&
      !RUN_APART.test(path);
    const subjects = tests.map(({ title }) => title);
    return finding(isMisnamed ? 'vacuous' : 'unproven', isMisnamed ? 'question' : 'note', {
      path,
      message: `the gate "${watched.name}" did not run this file, so ${someOf(subjects.map(quote), 2)} never ran`,
      fix: isMisnamed
        ? 'name the file as its neighbours are named, or say what runs it'
        : 'have a gate run it',
      subjects,
    });
  });
}

/** New functions that assert as a test does, but are not declared as one, and that nothing calls. */
async function lookalikes({ testCode }: Work): Promise<Test[]> {
  // Only a changed file can call a new function.
  const uses = groupBy(
    testCode.flatMap(({ after }) => after?.source.code.match(/\w+/g) ?? []),
    String,
  );
  const found: Test[] = [];
  for (const { path, role, before, after } of testCode) {
    if (OF_TYPES.test(path)) continue;
    const text = after?.source.text ?? '';
    const old = new Set(before?.source.code.match(/\w+/g));
    for (const part of (await outline(path, text, role === 'source'))?.parts ?? []) {
      const { kind, name, checks } = part;
      if (kind !== 'helper' || checks.length === 0 || old.has(name) || uses.get(name)?.length !== 1) continue;
      // In Java and Rust a test may have any name, and is known by the annotation that this one lacks.
      const isBare = new RegExp(
        `[;{}]\\s*(public |async )?(void|fn) (?!_|assert|setUp|tearDown|main)${name}\\(\\)`,
      );
      const isMeant = NAMED_AS_A_TEST.test(name) || isBare.test(after?.source.code ?? '');
      const definition = after?.definitions.find((each) => each.name === name);
      const isRegistered = REGISTERED.test(after?.source.of(definition?.node) ?? '');
      if (isMeant && !isRegistered) found.push(part);
    }
  }
  return found;
}

const passedOver = ({ path, line, name }: Test) =>
  finding('vacuous', 'question', {
    path,
    line,
    message: `the new ${quote(name)} never ran: the runner does not take it for a test, and nothing calls it`,
    fix: 'declare it as the tests that do run are declared',
    subjects: [name],
  });

/** What was written as a test, and is missing from a whole run that lists each of its tests. */
export async function unrun(work: Work): Promise<Finding[]> {
  const { tests = [], complete, partial } = work.watched.current ?? {};
  if (!complete || partial || tests.length === 0) return [];
  const undeclared = await lookalikes(work);
  const missingFrom = (results: readonly TestResult[]) => [
    ...filesLeftOut(work, results),
    ...undeclared.filter((part) => !hasResult(part, results)).map(passedOver),
  ];
  if (missingFrom(tests).length === 0) return [];
  const others = await Promise.all(
    (work.others ?? []).map(async (gate) => (await gate.run?.())?.tests ?? []),
  );
  return missingFrom([tests, ...others].flat());
}
