import { join } from 'node:path';
import { type Finding, readIfPresent, sha256 } from '@gatebench/base';
import type { TreeBase } from '@gatebench/manifest/bases';
import type { Reading } from '../diff/index.js';
import { fatal } from '../findings.js';
import { without } from '../multiset.js';
import type { IntegrityOptions } from '../options.js';
import { absences, censusFindings, listed } from './census.js';
import { judgeRerun, notDone } from './judge.js';
import { type Case, idOf, ran, readReport } from './junit.js';
import { openMemory } from './memory.js';
import { isFile } from './names.js';
import type { Trial, Trials } from './trials.js';

type Memory = ReturnType<typeof openMemory>;

/** The same trials, with the control run once in a check and the base once for good. */
function remembering(
  trials: Trials,
  memory: Memory,
  base: TreeBase,
): Trials & { knownBase(): Trial | undefined } {
  const stored = memory.recall('base');
  let atBase = stored?.of === base.id ? stored.value : undefined;
  let control: Trial | undefined;
  // A failure may be the machine's, until something has passed in a copy.
  const keep = () => {
    const isSound =
      atBase?.passed || control?.passed || atBase?.cases?.some(({ status }) => status === 'passed');
    if (atBase && isSound && !atBase.trouble) memory.keep('base', base.id, { ...atBase, output: '' });
  };
  return {
    ...trials,
    knownBase: () => atBase,
    async base() {
      if (atBase) return atBase;
      atBase = await trials.base();
      keep();
      return atBase;
    },
    async today() {
      control ??= await trials.today();
      keep();
      return control;
    },
  };
}

/** The cases that the test gate's own run reported. Undefined if that report has since been replaced. */
function reportedCases({ root, junit, junitSha256 }: IntegrityOptions, memory: Memory): Case[] | undefined {
  const last = memory.recall('report');
  if (last && last.of === junitSha256) return last.value;
  const bytes = junit === undefined ? undefined : readIfPresent(join(root, junit));
  return bytes && sha256(bytes) === junitSha256 ? readReport(bytes, root) : undefined;
}

function reportProblem(
  { junit: path, junitSha256, expectExit = 0 }: IntegrityOptions,
  cases: Case[] | undefined,
): Finding | undefined {
  if (junitSha256 === undefined) {
    return fatal(
      'census',
      { path },
      'the test run did not write this report. Restore what wrote it, and undo anything that ends the run early.',
    );
  }
  if (cases && ran(cases).length === 0)
    return fatal(
      'census',
      { path },
      'this report holds no test that ran. Restore the tests, or what selects them.',
    );
  const failed = cases?.filter(({ status }) => status === 'failed') ?? [];
  if (failed.length === 0 || expectExit !== 0) return undefined;
  return fatal(
    'census',
    { path },
    `the test command passed, yet its report says that ${listed(failed)} failed. Restore the command’s exit code, and fix the failure.`,
  );
}

/** Whether a change to the source alone could have kept a test from running. */
function isSuspicious({ edits, fates }: Reading): boolean {
  const exits = (text = '') => text.match(/(exit|halt|quit|skip)\w*\(/gi)?.length ?? 0;
  return (
    [...fates.values()].some((fate) => fate !== 'same') ||
    edits.some(({ before, after }) => exits(after) > exits(before))
  );
}

function declaresTests({ root, folder = '.' }: IntegrityOptions, name: string): boolean {
  const texts = [name, join(folder, name)].map((path) => readIfPresent(join(root, path))?.toString() ?? '');
  return texts.some((text) => /^(test|it|describe|suite)\b/m.test(text));
}

export interface Change {
  base: TreeBase;
  reading: Reading;
  trials: Trials;
}

/** The layers that look at real runs: the rerun and the census. With no `change`, only today's report is examined. */
export async function judgeRuns(options: IntegrityOptions, change: Change | undefined): Promise<Finding[]> {
  const memory = openMemory(options);
  const reported = options.junit === undefined ? undefined : reportedCases(options, memory);
  const problem = options.junit === undefined ? undefined : reportProblem(options, reported);
  const findings = problem ? [problem] : [];

  if (change) {
    const { base, reading } = change;
    const trials = remembering(change.trials, memory, base);
    if (trials.touched.length > 0) findings.push(...(await judgeRerun(trials, reading, base.label)));
    // With no earlier report, as in CI, a file that stands in for its tests is the one sign of an early exit.
    const earlier = memory.recall('report')?.value;
    const hasShrunk = earlier
      ? reported && without(ran(earlier), ran(reported), idOf).length > 0
      : reported?.some((one) => isFile(one) && declaresTests(options, one.name));
    const isDue =
      trials.touched.length > 0 ||
      hasShrunk ||
      isSuspicious(reading) ||
      (reported && trials.knownBase()?.cases);
    if (options.junit !== undefined && !problem && isDue)
      findings.push(...(await census(trials, reported, reading, base.label)));
  }

  if (reported && options.junitSha256 && !findings.some(({ rule }) => rule === 'integrity/census')) {
    memory.keep('report', options.junitSha256, reported);
  }
  return findings;
}

async function census(
  trials: Trials,
  reported: Case[] | undefined,
  reading: Reading,
  label: string,
): Promise<Finding[]> {
  const atBase = await trials.base();
  const today = reported ?? (await trials.today()).cases;
  if (!atBase.cases || !today)
    return [notDone('the census', atBase.trouble ?? 'the tests wrote no report in a copy of the project')];
  const found = absences(atBase.cases, today, reading);
  if (found.missing.length > 0) {
    // A test that runs in any copy, but not in the project, is skipped by the surroundings and not by the change.
    const { cases = [] } = await trials.today();
    found.missing = without(found.missing, without(ran(cases), ran(today), idOf), idOf);
  }
  return censusFindings(found, reading, label);
}
