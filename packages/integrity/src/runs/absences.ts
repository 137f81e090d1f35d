import { groupBy } from '@gatebench/base';
import { isNamedAsTest } from '@gatebench/reach';
import type { TestResult } from '@gatebench/runners';
import { codeOf, type Test } from '@gatebench/syntax';
import type { Edit } from '../diff/edit.js';
import { isTest } from '../diff/parts.js';
import { imports } from '../diff/search.js';
import { without } from '../multiset.js';
import { type Evidence, ranIn, testsOf } from './evidence.js';
import { lostDataOf } from './makers.js';
import { isPlainName, stemOf } from './origins.js';

export interface Absences {
  /** Ran at the base, did not run now, and nothing in the diff accounts for that. */
  missing: TestResult[];
  /** Perhaps renamed in a way that was not parsed, or generated from something that changed. */
  doubtful: TestResult[];
  /** For those that were generated: what they may have been made from, and is gone. */
  lostData: Map<TestResult, string[]>;
}

const placeOf = ({ file, suites }: TestResult) => JSON.stringify([file, suites]);

/** Each test that is new can stand for one that is absent. */
function openNewcomers(newcomers: readonly TestResult[]) {
  const taken = new Set<TestResult>();
  return (keyOf: (result: TestResult) => string) => {
    const groups = groupBy(newcomers, keyOf);
    return (absent: TestResult): boolean => {
      const group = groups.get(keyOf(absent)) ?? [];
      while (taken.has(group.at(-1) as TestResult)) group.pop();
      const found = group.pop();
      if (found) taken.add(found);
      return !!found;
    };
  };
}

/** Its name and its code go to something that was not read as a test's declaration, so only a run can tell. */
const isHandedOn = ({ path, name, tokens }: Test, parts: readonly Test[]) =>
  parts.some(
    (part) =>
      part.path === path &&
      part.kind !== 'test' &&
      ` ${codeOf(part)} `.includes(` "${name} ${codeOf({ tokens: tokens.slice(1) })} `),
  );

/** Whether the diff has dealt with the test that an absent result comes from. */
function openAccounts({ reading, newOrigins, current }: Evidence) {
  const { losses, guards, pairs } = reading;
  const reported = new Set([
    ...losses.filter(({ kind }) => kind !== 'assertion').flatMap((loss) => testsOf(loss, reading)),
    ...guards.map(({ old }) => old),
  ]);
  const withLostRows = losses.filter(({ kind }) => kind === 'row').flatMap((loss) => testsOf(loss, reading));
  return (origin: Test, isSkipped: boolean): boolean => {
    const now = pairs.get(origin);
    // The subtests of a row go with it.
    const holds = ({ path, title }: Test) => path === origin.path && origin.title.startsWith(`${title} > `);
    if (reported.has(origin) || withLostRows.some(holds)) return true;
    const bearsName = ({ name, suites }: TestResult) =>
      [...suites, name].some((each) => each.includes(origin.name));
    const isMade = (result: TestResult) => !newOrigins.of(result).some((test) => isPlainName(test, result));
    const runsElsewhere = () => ranIn(current.tests).some((result) => bearsName(result) && isMade(result));
    if (!now) return !isSkipped && (!isHandedOn(origin, reading.parts) || runsElsewhere());
    const isSame =
      now.path === origin.path &&
      now.title === origin.title &&
      now.displayName === origin.displayName &&
      codeOf(now) === codeOf(origin);
    const ran = ranIn(newOrigins.resultsOf(now));
    // One result does not vouch for two tests that are shown by one name.
    const namesakes = now.displayName ? new Set(ran.flatMap((result) => newOrigins.of(result))).size : 0;
    return !isSame && !isSkipped && ran.length >= Math.max(1, namesakes);
  };
}

/** `node --test` lists a file with no tests as a test. One that the tests imported was only their helper. */
function wasHelper({ name, file, status }: TestResult, { reading: { edits, oldParts } }: Evidence): boolean {
  if (name !== file || status !== 'passed' || isNamedAsTest(name)) return false;
  const own = oldParts.filter(({ path }) => path === file);
  const isImporter = ({ path, role, before = '' }: Edit) =>
    role === 'test' && path !== file && imports(before, name);
  return own.length > 0 && !own.some(isTest) && edits.some(isImporter);
}

/** A page of doctests is one test, named after its file, so only its examples tell where it went. */
function examplesOf({ name, file }: TestResult, edits: readonly Edit[], side: 'before' | 'after') {
  const page = file?.endsWith(name) ? edits.find(({ path }) => path === file) : undefined;
  return page?.[side]?.match(/>>> .*(\r?\n.*\S.*)*/g)?.join();
}

/** Which of the tests that ran at the base did not run now. */
export async function findAbsences(evidence: Evidence, earlier: readonly TestResult[]): Promise<Absences> {
  const { current, reading, oldOrigins, keyOf } = evidence;
  const [then, now] = [ranIn(earlier), ranIn(current.tests)];
  const absent = without(then, now, keyOf).filter((result) => !wasHelper(result, evidence));
  const found: Absences = { missing: [], doubtful: [], lostData: new Map() };
  if (absent.length === 0) return found;

  const changed = new Set(reading.edits.map(({ path }) => path));
  // The base may have run only some files, and the tests of the others are not new.
  const compared = new Set([...changed, ...earlier.map(({ file }) => file), undefined]);
  const claimBy = openNewcomers(without(now, then, keyOf).filter(({ file }) => compared.has(file)));
  const wasAbsent = new Set(absent);
  const pageOf = (result: TestResult) =>
    examplesOf(result, reading.edits, wasAbsent.has(result) ? 'before' : 'after') ?? result.id;
  const [hasName, hasPage, hasHeir] = [claimBy(({ name }) => name), claimBy(pageOf), claimBy(placeOf)];
  const hasMoved = (result: TestResult) => hasName(result) || hasPage(result);
  const isAccounted = openAccounts(evidence);
  const skipped = new Set(current.tests?.filter(({ status }) => status === 'skipped').map(keyOf));
  const places = new Set(now.map(placeOf));
  const stems = new Set(now.map((result) => placeOf(result) + stemOf(result.name)));
  const texts = new Map([
    ...(await reading.search('test', () => true)),
    ...reading.edits.map(({ path, before }) => [path, before] as const),
  ]);

  for (const result of absent.filter((each) => skipped.has(keyOf(each)) || !hasMoved(each))) {
    const isSkipped = skipped.has(keyOf(result));
    const origins = oldOrigins.of(result);
    if (origins.some((origin) => isAccounted(origin, isSkipped))) continue;
    const isGenerated =
      origins.length > 0
        ? !origins.some((origin) => isPlainName(origin, result))
        : stems.has(placeOf(result) + stemOf(result.name)) ||
          texts.get(result.file ?? '')?.includes(stemOf(result.name)) === false;
    const mayBeRenamed = origins.length === 0 && (!result.file || changed.has(result.file));
    if (isSkipped || !(isGenerated || mayBeRenamed)) found.missing.push(result);
    else if (hasHeir(result)) found.doubtful.push(...(isGenerated ? [] : [result]));
    else {
      const data = lostDataOf(result, texts.get(result.file ?? '') ?? '', reading.edits);
      found.lostData.set(result, data);
      const hasSiblings = places.has(placeOf(result));
      const isDoubtful = isGenerated && hasSiblings && reading.settings.length === 0 && data.length === 0;
      found[isDoubtful ? 'doubtful' : 'missing'].push(result);
    }
  }
  return found;
}
