import { basename, relative } from 'node:path';
import { groupBy } from '@gatebench/base';
import type { Reported } from '../../probes/types.js';
import type { ReadContext, Report } from '../../runner.js';
import type { TestEvent } from './events.js';
import type { Package } from './packages.js';

/** The probe's first line. */
interface Listing {
  packages: Package[];
  stopsEarly: boolean;
}

const STATUSES: Record<string, Reported['status']> = { pass: 'passed', fail: 'failed', skip: 'skipped' };
const FRAMING = /^\s*(=== [A-Z]+ |--- [A-Z]+: |FAIL\b|exit status )/;

const ENTRY = /^(?=\S+\.go:\d+: )/m;
const MOST_ENTRIES = 10;
const MOST_REPEATS = 3;

/** A loop's log lines read as failures do, and would crowd out the one that ended the test. */
function withoutRepeats(printed: string): { text: string; last?: string } {
  const entries = printed.split(ENTRY);
  if (entries.length <= MOST_ENTRIES) return { text: printed };
  const byPlace = groupBy(entries.keys(), (at) => entries[at]?.split(' ', 1)[0]);
  const kept = new Set([...byPlace.values()].flatMap((places) => places.slice(-MOST_REPEATS)));
  const latest = entries.filter((_, at) => kept.has(at)).slice(-MOST_ENTRIES);
  return { text: latest.join(''), last: latest.at(-1) };
}

/** Go prints `t.Log` as it does `t.Error`. Only the line in the test's file tells them apart. */
function withoutLogs(printed: string, file: string, { root, tree }: ReadContext): string {
  const source = tree.read(relative(root, file))?.split('\n') ?? [];
  const rest = printed.replace(/^(\S+):(\d+): .*\n(?: {4}.*\n)*/gm, (entry, name, line) =>
    name === basename(file) && /^\s*[\w.()]+\.Logf?\(/.test(source[line - 1] ?? '') ? '' : entry,
  );
  // Before `t.FailNow()`, a log line is the reason.
  return /\.go:\d+/.test(rest) ? rest : printed;
}

const beforeStack = (text: string) => text.replace(/^goroutine \d+ \[[\s\S]*/m, '');

function readPackage(
  name: string,
  events: TestEvent[],
  listing: Listing,
  builds: Map<string, string>,
  context: ReadContext,
) {
  const homes = listing.packages.find((each) => each.name === name)?.homes ?? {};
  const tests: Reported[] = [];
  const printed = new Map<string, string>();
  const running = new Set<string>();
  let reachedEnd = false;

  function add(test: string, status: Reported['status'], seconds?: number): void {
    const suites = test.split('/');
    const file = homes[suites[0] ?? ''];
    const whole = printed.get(test)?.replace(/^ {4}/gm, '') ?? '';
    const said = (status === 'failed' && file && withoutLogs(whole, file, context)) || whole;
    const { text, last: stack = text } = withoutRepeats(said);
    const durationMs = seconds === undefined ? undefined : seconds * 1000;
    tests.push({
      name: suites.pop() ?? '',
      suites,
      file,
      variant: file ? undefined : name,
      status,
      durationMs,
      message: beforeStack(withoutRepeats(whole).text),
      // A few log lines help, and many crowd out the failure.
      shown: beforeStack(whole).split('\n').length > MOST_ENTRIES ? beforeStack(text) : undefined,
      stack,
    });
    running.delete(test);
    printed.delete(test);
  }

  for (const { Action = '', Test = '', Output = '', Elapsed } of events) {
    if (!FRAMING.test(Output)) printed.set(Test, (printed.get(Test) ?? '') + Output);
    reachedEnd ||= !Test && /^(PASS|FAIL)\n/.test(Output);
    if (Test.startsWith('Benchmark')) continue;
    if (Action === 'run') running.add(Test);
    const status = STATUSES[Action];
    if (Test && status) add(Test, status, Elapsed);
  }
  const last = events.at(-1);
  const ended = tests.length;
  for (const test of running) add(test, 'failed');
  if (last?.Action !== 'fail') return { unfinished: tests.splice(ended), tests };

  if (!tests.some(({ status }) => status === 'failed')) {
    const message = builds.get(last.FailedBuild ?? '') ?? printed.get('');
    tests.push({ name, suites: [], status: 'failed', unloaded: true, message, stack: message });
  }
  const isCut = listing.stopsEarly || (!reachedEnd && tests.some((test) => !test.unloaded));
  return { tests, cutShort: isCut ? `the tests of ${name} stopped before the last` : undefined };
}

export function read(report: Report, context: ReadContext): Report {
  const [first = '{ "packages": [] }', ...lines] = report.output;
  const listing: Listing = JSON.parse(first);
  const byPackage = new Map<string, TestEvent[]>();
  const builds = new Map<string, string>();
  for (const event of lines.map((line): TestEvent => JSON.parse(line))) {
    const { Package: name, ImportPath = '', Output = '' } = event;
    if (!name) builds.set(ImportPath, (builds.get(ImportPath) ?? '') + Output);
    else if (!byPackage.get(name)?.push(event)) byPackage.set(name, [event]);
  }
  const packages = [...byPackage].map(([name, events]) =>
    readPackage(name, events, listing, builds, context),
  );
  return {
    ...report,
    tests: packages.flatMap(({ tests }) => tests),
    unfinished: packages.flatMap(({ unfinished = [] }) => unfinished),
    closing: report.closing && { cutShort: packages.find(({ cutShort }) => cutShort)?.cutShort },
  };
}
