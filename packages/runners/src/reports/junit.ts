import { SaxesParser } from 'saxes';
import type { Reported } from '../probes/types.js';

const DID_NOT_RUN = /^(disabled|notrun|skipped|suppressed|ignored)$/i;
/** Surefire's and Gradle's marks for a try that failed beside the one that counts. */
const OTHER_TRY = /^(flaky|rerun)(Failure|Error)$/;

type Attributes = Record<string, string | undefined>;

function caseOf(attributes: Attributes, suites: Attributes[]): Reported {
  const { name = '', classname = '', time, status = '', result = '' } = attributes;
  const file = attributes.file ?? suites.findLast((suite) => suite.file)?.file;
  const names = [...suites.map((suite) => suite.name ?? ''), classname];
  const seconds = Number(time?.replaceAll(',', ''));
  return {
    name,
    suites: [...new Set(names)].filter((each) => each && each !== name && each !== file),
    file,
    status: DID_NOT_RUN.test(status) || DID_NOT_RUN.test(result) ? 'skipped' : 'passed',
    durationMs: Number.isFinite(seconds) ? seconds * 1000 : undefined,
    line: Number(attributes.line) || undefined,
  };
}

/** Each `testcase` of a JUnit report, and whether the report has its end. */
export function readJunit(text: string): { cases: Reported[]; isWhole: boolean } {
  const parser = new SaxesParser();
  const cases: Reported[] = [];
  const suites: Attributes[] = [];
  let current: Reported | undefined;
  let failure: Reported | undefined;
  let [depth, hasSuite] = [0, false];

  // Runners let control characters and stray markup into their reports, and the cases are still there to read.
  parser.on('error', () => {});
  parser.on('opentag', ({ name, attributes }) => {
    depth++;
    hasSuite ||= name.startsWith('testsuite');
    if (name === 'testsuite') suites.push(attributes);
    else if (name === 'testcase') {
      current = caseOf(attributes, suites);
      cases.push(current);
    } else if (!current) return;
    else if (name === 'skipped') current.status = 'skipped';
    else if (OTHER_TRY.test(name)) current.tries = (current.tries ?? 1) + 1;
    else if (current.status === 'passed' && (name === 'failure' || name === 'error')) {
      failure = Object.assign(current, { status: 'failed', message: attributes.message, stack: '' });
    }
  });
  const addText = (piece: string) => {
    if (failure) failure.stack += piece;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', ({ name }) => {
    depth--;
    if (failure) failure.message ||= failure.stack;
    failure = undefined;
    if (name === 'testsuite') suites.pop();
    else if (name === 'testcase') current = undefined;
  });
  parser.write(text).close();
  return { cases, isWhole: hasSuite && depth === 0 };
}

/** Some runners list each try as a case of its own. */
export function withTriesJoined(cases: readonly Reported[], hasPassed: boolean): Reported[] {
  const joined: Reported[] = [];
  const places = new Map<string, number>();
  for (const each of cases) {
    const key = JSON.stringify([each.variant, each.file, each.suites, each.name]);
    const place = places.get(key) ?? -1;
    const earlier = joined[place];
    // pytest's names are unique, and it lists an earlier try without its failure.
    const isRetry =
      each.suites[0] === 'pytest' ||
      (earlier?.status === 'failed' && (hasPassed || each.status === 'failed'));
    if (earlier && isRetry && each.status !== 'skipped')
      joined[place] = { ...each, tries: (earlier.tries ?? 1) + 1 };
    // TestNG lists a failed try as skipped. The pass takes the place, and so the id, of the first.
    else if (earlier?.status === 'skipped' && each.status === 'passed')
      joined.push(...joined.splice(place, 1, each));
    else if (earlier?.status === 'skipped' && each.status === 'skipped') joined.push(each);
    else places.set(key, joined.push(each) - 1);
  }
  return joined;
}
