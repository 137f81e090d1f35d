import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { decodeText, readIfPresent } from '@gatebench/base';
import type { Entry, Reported } from '../probes/types.js';
import type { ReadContext, Report } from '../runner.js';
import type { Survey } from '../survey.js';
import { readJunit, withTriesJoined } from './junit.js';

type Run = Pick<ReadContext, 'root' | 'ran' | 'bail'>;

const MAX_BYTES = 400 * 2 ** 20;

function entriesIn(file: string): Entry[] {
  const bytes = readIfPresent(file, { maxBytes: MAX_BYTES, shownAs: "the test runner's report" });
  return (bytes?.toString().split('\n') ?? []).flatMap((line) => {
    try {
      return [JSON.parse(line)];
    } catch {
      // A runner that is killed leaves half a line, and its report has no end.
      return [];
    }
  });
}

function reportOf(entries: readonly Entry[], { root, ran }: Run): Report {
  const report: Report = { runner: '', folder: '', tests: [], output: [] };
  const cases: Reported[][] = [];
  const running = new Map<string, Reported>();
  const keyOf = ({ file, suites, name }: Omit<Reported, 'status'>) => [file, suites, name].join();
  let latest = '';
  let damaged: string | undefined;
  for (const entry of entries) {
    if ('runner' in entry) Object.assign(report, { runner: entry.runner, folder: relative(root, entry.cwd) });
    else if ('began' in entry) {
      latest = keyOf(entry.began);
      running.set(latest, { ...entry.began, status: 'failed' });
    } else if ('isRunning' in entry) {
      const { file, isRunning } = entry;
      if (isRunning) running.set(file, { file, name: file, suites: [], status: 'failed' });
      else running.delete(file);
    } else if ('test' in entry) {
      report.tests.push(entry.test);
      running.delete(keyOf(entry.test));
      // A hook that fails takes its test with it.
      if (entry.test.unloaded) running.delete(latest);
    } else if ('output' in entry) report.output.push(entry.output);
    else if ('end' in entry) report.closing = entry.end;
    else {
      const path = relative(root, entry.path);
      const junit = readJunit(decodeText(Buffer.from(entry.junit, 'base64')));
      if (!junit.isWhole) damaged = `${path || 'its report'} is not a whole JUnit report`;
      cases.push(junit.cases.map((each) => ({ ...each, variant: dirname(path) })));
    }
  }
  // Two tests of one name look like two tries, so a failure is taken for a try only if the command passed.
  const hasPassed = ran.ended === 'exit' && ran.code === 0;
  const joined = withTriesJoined(cases.flat(), hasPassed);
  return {
    ...report,
    tests: [...report.tests, ...joined],
    unfinished: report.closing ? [] : [...running.values()],
    closing: damaged ? { cutShort: damaged } : report.closing,
  };
}

function completed(report: Report, { runners, steps, tree }: Survey, run: Run): Report {
  const runner = runners.find(({ name }) => name === report.runner);
  return (
    runner?.read?.(report, { ...run, tree, steps: steps.filter((step) => step.runner === runner) }) ?? report
  );
}

/** What the probes left in the exchange folder, in the order in which the runners started. */
export function readReports(exchange: string, survey: Survey, run: Run): Report[] {
  const folder = join(exchange, 'reports');
  // A command may empty the temporary folder.
  return (existsSync(folder) ? readdirSync(folder) : [])
    .sort()
    .map((name) => completed(reportOf(entriesIn(join(folder, name)), run), survey, run));
}
