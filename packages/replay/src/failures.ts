import { type Finding, plural, someOf } from '@gatebench/base';
import type { TestResult } from '@gatebench/runners';
import type { TestRun } from '@gatebench/trial';

const TELLS_WHY = /(Error|Exception)( \[\w+\])?: |:\d+:\d+: |^error\b|not found/;
const LONGEST_CAUSE = 200;

const failedIn = ({ tests = [] }: TestRun) => tests.filter(({ status }) => status === 'failed');

function about(tests: readonly TestResult[]) {
  const subjects = tests.map(({ name }) => name);
  return { subjects, names: `${plural(tests.length, 'test')} (${someOf(subjects, 3)})` };
}

/** The first failure in its own words, such as a module that is not installed. */
function causeIn(run: TestRun): string {
  const lines = `${failedIn(run)[0]?.message ?? ''}\n${run.output}`.split('\n');
  const line = lines.find((each) => TELLS_WHY.test(each))?.replace(/^[#\s]*(E +)?/, '');
  return line ? `: ${line.slice(0, LONGEST_CAUSE)}` : '';
}

/**
 * What a commit's own run shows. An old commit runs on what is installed now, so only a failure that its
 * parent does not share is held against it. `isUsable`: the later gates can go by this run.
 */
export function judgeRun(current: TestRun, atBase: TestRun): { findings: Finding[]; isUsable: boolean } {
  if (current.passed) return { findings: [], isUsable: true };
  const earlier = new Set(failedIn(atBase).map(({ id }) => id));
  const broken = failedIn(current).filter(({ id }) => !earlier.has(id));
  if (!current.trouble && (atBase.passed || (atBase.complete && broken.length > 0))) {
    const { subjects, names } = about(broken);
    const isOfNoTest = broken.every(({ unloaded }) => unloaded);
    const message = isOfNoTest ? `the test command failed${causeIn(current)}` : `${names} failed`;
    return {
      findings: [{ rule: 'command/failed', severity: 'fatal', message, path: broken[0]?.file, subjects }],
      isUsable: false,
    };
  }
  const hasPassed = current.tests?.some(({ status }) => status === 'passed');
  if (current.finished && broken.length === 0 && hasPassed) {
    const { subjects, names } = about(failedIn(current));
    const message = `${subjects.length > 0 ? names : 'the test command'} failed here, as at its parent`;
    return {
      findings: [{ rule: 'command/old-failure', severity: 'warn', message, subjects }],
      isUsable: true,
    };
  }
  const hasStopped = broken.length === 0 && failedIn(current).length > 0 && hasPassed;
  const what = hasStopped ? `they stop at ${about(failedIn(current)).names}, as` : 'they fail';
  const why =
    current.trouble ?? `${what} at its parent too, perhaps on what is installed now${causeIn(current)}`;
  return {
    findings: [
      {
        rule: 'replay/not-run',
        severity: 'warn',
        message: `the tests could not be run, so only the diff was read: ${why}`,
      },
    ],
    isUsable: false,
  };
}
